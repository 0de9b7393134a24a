-- Edits the open file as a user would, with Neovim's own LSP client. It exits with 1 at the first wrong answer.

local function await(what, holds)
  assert(vim.wait(20000, holds, 10), 'timed out waiting for ' .. what)
end

local function equal(expected, actual)
  assert(vim.deep_equal(expected, actual), vim.inspect({ expected = expected, actual = actual }))
end

local function shown(severity)
  return vim.diagnostic.get(0, { severity = severity })
end

local function edit_file()
  local id = vim.lsp.start_client({ name = 'llup', cmd = { vim.env.LLUP, 'server' } })
  vim.lsp.buf_attach_client(0, id)
  await('the hint of an upgrade', function() return #shown('HINT') == 1 end)

  local function ask(method, line, column, more)
    vim.api.nvim_win_set_cursor(0, { line, column })
    local params = vim.tbl_extend('force', vim.lsp.util.make_position_params(), more or {})
    local response = vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, 20000)[id]
    assert(not response.error, vim.inspect(response.error))
    return response.result
  end
  local function actions(line)
    local place = { line = line - 1, character = 0 }
    return ask('codeAction', line, 0, { range = { start = place, ['end'] = place }, context = { diagnostics = {} } })
  end
  local function apply(edit)
    vim.lsp.util.apply_workspace_edit(edit, 'utf-16')
  end

  -- A syntax error comes and goes with the keystrokes, and the rest of the file stays known.
  vim.api.nvim_buf_set_text(0, 6, 9, 6, 9, { '(' })
  await('the syntax error', function() return #shown('ERROR') > 0 end)
  equal(6, shown('ERROR')[1].lnum)
  equal({ line = 1, character = 6 }, ask('definition', 6, 22).range['end'])
  vim.api.nvim_buf_set_text(0, 6, 9, 6, 10, { '' })
  await('the error to go', function() return #shown('ERROR') == 0 end)

  equal(3, #ask('references', 5, 3, { context = { includeDeclaration = true } }))
  equal('```llvm\n%v = load i32* %p\n; type: i32\n; uses: 2\n```', ask('hover', 7, 11).contents.value)
  local symbols = ask('documentSymbol', 1, 0)
  equal({ '@get', '%entry' }, { symbols[2].name, symbols[2].children[1].name })
  equal({ startLine = 2, endLine = 7 }, ask('foldingRange', 1, 0)[1])

  apply(actions(5)[1].edit)
  equal({ '  %v = load i32, ptr %p ; 😀', '  store i32 %v, i32* @"é😀"' }, vim.api.nvim_buf_get_lines(0, 4, 6, true))
  apply(ask('rename', 3, 12, { newName = 'fetch' }))
  local offered = actions(7)
  equal({ 1, 'Upgrade this file' }, { #offered, offered[1].title })
  apply(offered[1].edit)
  equal({}, actions(5))
  await('the hint to go', function() return #vim.diagnostic.get(0) == 0 end)
  vim.cmd('write')
end

local succeeded, fault = pcall(edit_file)
if not succeeded then
  io.stderr:write(tostring(fault), '\n')
end
vim.cmd(succeeded and 'quitall' or 'cquit')
