//! The library's answers to an editor, and the language server under a real one.

use llup_rewrite::editor::Buffer;
use llup_rewrite::{Options, TextRange, TextSize};
use llup_tests::corpus::cases;
use llup_tests::{Run, sandbox};
use serde_json::{Value, json};

fn open(text: &str) -> Buffer {
    Buffer::new(text.to_owned(), Options::default())
}

fn at(buffer: &Buffer, words: &str) -> TextSize {
    TextSize::new(buffer.text().find(words).unwrap() as u32)
}

fn fixed_line(text: &str, words: &str) -> Option<String> {
    let mut buffer = open(text);
    let fix = buffer.fix_lines(TextRange::empty(at(&buffer, words)))?;
    Some(fix.edits.apply(text))
}

#[test]
fn an_edit_finds_the_items_and_errors_of_a_fresh_start() {
    let cases = cases();
    let modules = cases.iter().filter(|case| case.is_module && case.input.is_ascii());
    for case in modules.filter(|case| !case.input.contains(": ") && !case.input.contains("triple"))
    {
        let mut random = fastrand::Rng::with_seed(case.input.len() as u64);
        let mut buffer = open(&case.input);
        for _ in 0..4 {
            let start = random.u32(..=buffer.text().len() as u32);
            let end = random.u32(start..=(start + 9).min(buffer.text().len() as u32));
            let typed =
                random.choice(["", "{", "}", "\"", "\n", ", ", "%x", "\n@new = global i8 0\n"]);
            buffer.replace(TextRange::new(start.into(), end.into()), typed.unwrap());
            let seen = |buffer: &Buffer| {
                let errors =
                    buffer.diagnostics().iter().filter(|it| it.code.name == "syntax-error");
                (buffer.headings(), errors.cloned().collect::<Vec<_>>())
            };
            assert_eq!(
                seen(&buffer),
                seen(&open(buffer.text())),
                "{}:\n{}",
                case.name(),
                buffer.text()
            );
        }
    }
}

#[test]
fn a_broken_function_hides_nothing_of_the_others() {
    let text = "define void @open(i8 %x) {\n  call void @g(\n\ndefine void @g() {\n  call void @llvm.gone()\n  ret void\n}\n\
        declare void @llvm.gone()\n@n = global i8 0\n@p = global i8* @n\n";
    let mut buffer = open(text);
    let mut codes: Vec<_> = buffer.diagnostics().iter().map(|found| found.code.name).collect();
    codes.dedup();
    assert_eq!(codes, ["syntax-error", "unknown-intrinsic"]);
    assert_eq!(buffer.definition(at(&buffer, "@g(\n")).unwrap().start(), at(&buffer, "@g() {"));
    let renamed = buffer.rename(at(&buffer, "@n"), "count").unwrap().apply(text);
    assert_eq!(renamed, text.replace("@n", "@count"));
    assert!(buffer.rename(at(&buffer, "@g() {"), "h").is_err(), "the broken function uses it");
    assert_eq!(fixed_line(text, "@p").unwrap(), text.replace("i8* @n", "ptr @n"));
    assert!(buffer.fix_file().is_none());
}

#[test]
fn a_fix_takes_along_what_must_change_with_it_and_nothing_else() {
    let old = "declare void @llvm.memset.i32(i8*, i8, i32, i32)\n@g = global i8* null\ndefine void @f() {\n  \
        call void @llvm.memset.i32(i8* null, i8 0, i32 4, i32 0)\n  ret void\n}\n";
    let new = "declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)\n@g = global i8* null\ndefine void @f() {\n  \
        call void @llvm.memset.p0.i32(ptr null, i8 0, i32 4, i1 false)\n  ret void\n}\n";
    assert_eq!(fixed_line(old, "call").unwrap(), new);
    assert_eq!(fixed_line(old, "ret void"), None);
}

#[test]
fn a_refused_file_has_only_an_unsafe_fix() {
    let fix = open("define webkit_jscc void @f(i8* %p) {\n  ret void\n}\n").fix_file().unwrap();
    assert!(fix.is_unsafe && !fix.edits.is_empty());
}

fn framed(messages: &[Value]) -> String {
    let frame = |message: &Value| {
        let mut message = message.clone();
        message["jsonrpc"] = json!("2.0");
        let body = message.to_string();
        format!("Content-Length: {}\r\n\r\n{body}", body.len())
    };
    messages.iter().map(frame).collect()
}

#[test]
fn the_server_counts_utf16_and_heeds_llup_toml() {
    let sandbox = sandbox!();
    sandbox.write("my tests/llup.toml", "to = 15\n");
    let uri = format!("file://{}", sandbox.path("my tests/a.ll").display()).replace(' ', "%20");
    let (document, text) =
        (json!({ "uri": uri }), "@\"😀\" = global i8 0\r\n@\"😀😀\" = global i8* @\"😀\"\r\n");
    let position = |line: u32, character: u32| json!({ "line": line, "character": character });
    let ask = |id: u32, method: &str, mut params: Value| {
        params["textDocument"] = document.clone();
        json!({ "id": id, "method": format!("textDocument/{method}"), "params": params })
    };
    let opened =
        json!({ "textDocument": { "uri": uri, "languageId": "llvm", "version": 1, "text": text } });
    let input = framed(&[
        json!({ "id": 0, "method": "initialize", "params": { "capabilities": {} } }),
        json!({ "method": "initialized", "params": {} }),
        json!({ "method": "textDocument/didOpen", "params": opened }),
        ask(
            1,
            "references",
            json!({ "position": position(0, 0), "context": { "includeDeclaration": false } }),
        ),
        ask(2, "rename", json!({ "position": position(0, 1), "newName": "😀😀" })),
        ask(3, "hover", json!({ "position": position(99, 99) })),
        ask(4, "unheardOf", json!({})),
        json!({ "id": 5, "method": "shutdown" }),
        json!({ "method": "exit" }),
    ]);
    let run = sandbox.pipe("server", input).exits(0);
    let bodies =
        run.stdout.split("Content-Length").filter_map(|frame| frame.split_once("\r\n\r\n"));
    let said: Vec<Value> = bodies.map(|(_, body)| serde_json::from_str(body).unwrap()).collect();
    let hint = &said[1]["params"]["diagnostics"][0];
    assert_eq!(hint["message"], "this file can be upgraded for LLVM 15");
    assert_eq!(hint["range"], json!({ "start": position(1, 17), "end": position(1, 20) }));
    assert_eq!(
        said[2]["result"][0]["range"],
        json!({ "start": position(1, 21), "end": position(1, 26) })
    );
    assert_eq!(said[3]["error"]["code"], -32803, "the name is taken");
    assert_eq!((&said[4]["id"], &said[4]["result"]), (&json!(3), &Value::Null));
    assert_eq!(said[5]["error"]["code"], -32601);
}

#[test]
#[ignore = "needs Neovim"]
fn neovim_edits_a_file_with_the_server() {
    let sandbox = sandbox!();
    let old = "; CHECK-LABEL: @get(\n@\"é😀\" = global i32 0\ndefine i32 @get(i32* %p) {\nentry:\n  \
        %v = load i32* %p ; 😀\n  store i32 %v, i32* @\"é😀\"\n  ret i32 %v\n}\n";
    let new = "; CHECK-LABEL: @fetch(\n@\"é😀\" = global i32 0\ndefine i32 @fetch(ptr %p) {\nentry:\n  \
        %v = load i32, ptr %p ; 😀\n  store i32 %v, ptr @\"é😀\"\n  ret i32 %v\n}\n";
    sandbox.write("a.ll", old.replace('\n', "\r\n")).write("edit.lua", include_str!("neovim.lua"));
    let mut editor = sandbox.command("nvim");
    editor.args(["--headless", "--clean", "-n", "a.ll", "-c", "luafile edit.lua"]);
    Run::of(editor.env("LLUP", env!("CARGO_BIN_EXE_llup-under-test"))).exits(0);
    assert_eq!(sandbox.read("a.ll"), new.replace('\n', "\r\n"));
}
