//! One open file, with the answers of the library in the terms of LSP.

use std::collections::HashMap;

use llup_rewrite::editor::{Buffer, Fix, FixKind, Heading, HeadingKind};
use llup_rewrite::{Edits, Options, Severity, TextRange, TextSize};
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, Diagnostic, DiagnosticSeverity,
    DocumentSymbol, FoldingRange, Hover, HoverContents, Location, MarkupContent, MarkupKind,
    NumberOrString, Position, PublishDiagnosticsParams, Range, SymbolKind,
    TextDocumentContentChangeEvent, TextDocumentItem, TextEdit, Uri, WorkspaceEdit,
};

use super::lines::Lines;

/// The most characters of a definition that a hover shows.
const LONGEST_DEFINITION: usize = 400;

pub const UPGRADE_FILE: CodeActionKind = CodeActionKind::new("source.fixAll.llup");
/// Editors may run all of the other kind on saving, which must never force a result.
const FORCE_FILE: CodeActionKind = CodeActionKind::new("source.llup.unsafe");

pub struct File {
    uri: Uri,
    pub version: i32,
    pub buffer: Buffer,
    lines: Lines,
    /// The codes to silence.
    allowed: Vec<String>,
}

impl File {
    pub fn open(item: TextDocumentItem, options: Options, allowed: Vec<String>) -> File {
        let lines = Lines::new(&item.text);
        let buffer = Buffer::new(item.text, options);
        File { uri: item.uri, version: item.version, buffer, lines, allowed }
    }

    pub fn change(&mut self, change: &TextDocumentContentChangeEvent) {
        let whole = TextRange::up_to(TextSize::of(self.buffer.text()));
        let range =
            change.range.map_or(whole, |range| self.lines.offsets(self.buffer.text(), range));
        self.buffer.replace(range, &change.text);
        self.lines.follow(self.buffer.text(), range, change.text.len());
    }

    pub fn diagnostics(&self) -> PublishDiagnosticsParams {
        let is_allowed = |name| self.allowed.iter().any(|allowed| allowed == name);
        let said = |range, severity, message| Diagnostic {
            range: self.range(range),
            severity: Some(severity),
            source: Some("llup".to_owned()),
            message,
            ..Diagnostic::default()
        };
        let shown = self
            .buffer
            .diagnostics()
            .iter()
            .filter(|it| it.is_error() || !is_allowed(it.code.name));
        let shown = shown.map(|found| {
            let severity = match found.code.severity {
                Severity::Error => DiagnosticSeverity::ERROR,
                Severity::Warning => DiagnosticSeverity::WARNING,
                Severity::Note => DiagnosticSeverity::INFORMATION,
            };
            let code = Some(NumberOrString::String(found.code.name.to_owned()));
            let message = format!("{}\n{}", found.message, found.code.remedy);
            Diagnostic { code, ..said(found.range, severity, message) }
        });
        let hint = self.buffer.first_old_form().map(|range| {
            let message =
                format!("this file can be upgraded for LLVM {}", self.buffer.options().target);
            said(range, DiagnosticSeverity::HINT, message)
        });
        PublishDiagnosticsParams::new(
            self.uri.clone(),
            shown.chain(hint).collect(),
            Some(self.version),
        )
    }

    pub fn definition(&self, at: Position) -> Option<Location> {
        self.buffer.definition(self.offset(at)).map(|range| self.location(range))
    }

    pub fn references(&self, at: Position, with_definition: bool) -> Vec<Location> {
        let definition = self.buffer.definition(self.offset(at)).filter(|_| with_definition);
        let all = definition.into_iter().chain(self.buffer.references(self.offset(at)));
        all.map(|range| self.location(range)).collect()
    }

    pub fn hover(&self, at: Position) -> Option<Hover> {
        let found = self.buffer.describe(self.offset(at))?;
        let definition = self.buffer.text()[found.definition].trim_end();
        let shown: String = definition.chars().take(LONGEST_DEFINITION).collect();
        let ellipsis = if shown.len() < definition.len() { " …" } else { "" };
        let ty = found.ty.map(|ty| format!("\n; type: {ty}")).unwrap_or_default();
        let code = format!("{shown}{ellipsis}{ty}\n; uses: {}", found.uses);
        // No run of backquotes in the text can close a longer one.
        let fence =
            "`".repeat(code.split(|it| it != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
        let value = format!("{fence}llvm\n{code}\n{fence}");
        let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
        Some(Hover { contents, range: Some(self.range(found.range)) })
    }

    /// The name at a position without its sigil or colon, which is what an editor lets the user type over.
    pub fn renamed_range(&self, at: Position) -> Option<Range> {
        let range = self.buffer.describe(self.offset(at))?.range;
        let one = TextSize::new(1);
        Some(self.range(match self.buffer.text()[range].ends_with(':') {
            true => TextRange::new(range.start(), range.end() - one),
            false => TextRange::new(range.start() + one, range.end()),
        }))
    }

    pub fn rename(&mut self, at: Position, new: &str) -> anyhow::Result<WorkspaceEdit> {
        let edits = self.buffer.rename(self.offset(at), new)?;
        Ok(self.workspace_edit(&edits))
    }

    pub fn actions(
        &mut self,
        range: Range,
        only: Option<&[CodeActionKind]>,
    ) -> Vec<CodeActionOrCommand> {
        let is_wanted = |kind: &CodeActionKind| {
            let is_under = |wanted: &CodeActionKind| {
                let rest = kind.as_str().strip_prefix(wanted.as_str());
                rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            only.is_none_or(|only| only.iter().any(is_under))
        };
        let range = self.lines.offsets(self.buffer.text(), range);
        let of_lines = is_wanted(&CodeActionKind::QUICKFIX).then(|| self.buffer.fix_lines(range));
        let fixes = of_lines.flatten().into_iter().chain(self.buffer.fix_file());
        let fixes =
            fixes.map(|fix| (title_and_kind(&fix), fix)).filter(|((_, kind), _)| is_wanted(kind));
        let action = |((title, kind), fix): (_, Fix)| CodeAction {
            title,
            kind: Some(kind),
            is_preferred: Some(!fix.is_unsafe),
            edit: Some(self.workspace_edit(&fix.edits)),
            ..CodeAction::default()
        };
        fixes.map(action).map(CodeActionOrCommand::CodeAction).collect()
    }

    pub fn symbols(&self) -> Vec<DocumentSymbol> {
        self.buffer.headings().into_iter().map(|heading| self.symbol(heading)).collect()
    }

    pub fn folds(&self) -> Vec<FoldingRange> {
        let fold = |range: TextRange| FoldingRange {
            start_line: self.lines.line(range.start()),
            end_line: self.lines.line(range.end()),
            ..FoldingRange::default()
        };
        self.buffer.folds().into_iter().map(fold).filter(|it| it.start_line < it.end_line).collect()
    }

    fn symbol(&self, heading: Heading) -> DocumentSymbol {
        let kind = match heading.kind {
            HeadingKind::Function => SymbolKind::FUNCTION,
            HeadingKind::Global => SymbolKind::VARIABLE,
            HeadingKind::Type => SymbolKind::STRUCT,
            HeadingKind::NamedMetadata => SymbolKind::ARRAY,
            HeadingKind::Block => SymbolKind::KEY,
        };
        #[allow(deprecated, reason = "the struct has no other constructor")]
        DocumentSymbol {
            name: heading.name,
            detail: None,
            kind,
            tags: None,
            deprecated: None,
            range: self.range(heading.range),
            selection_range: self.range(heading.name_range),
            children: Some(heading.blocks.into_iter().map(|block| self.symbol(block)).collect()),
        }
    }

    fn workspace_edit(&self, edits: &Edits) -> WorkspaceEdit {
        let edits =
            edits.iter().map(|edit| TextEdit::new(self.range(edit.range), edit.text.to_owned()));
        WorkspaceEdit::new(HashMap::from([(self.uri.clone(), edits.collect())]))
    }

    fn offset(&self, at: Position) -> TextSize {
        self.lines.offset(self.buffer.text(), at)
    }

    fn range(&self, range: TextRange) -> Range {
        self.lines.range(self.buffer.text(), range)
    }

    fn location(&self, range: TextRange) -> Location {
        Location::new(self.uri.clone(), self.range(range))
    }
}

fn title_and_kind(fix: &Fix) -> (String, CodeActionKind) {
    let caution = if fix.is_unsafe { ", although that is unsafe" } else { "" };
    match fix.kind {
        FixKind::Lines => {
            let passes: Vec<_> =
                fix.edits.counts_by_pass().into_iter().map(|(pass, _)| pass).collect();
            (format!("Upgrade this ({}){caution}", passes.join(", ")), CodeActionKind::QUICKFIX)
        }
        FixKind::File => (
            format!("Upgrade this file{caution}"),
            if fix.is_unsafe { FORCE_FILE } else { UPGRADE_FILE },
        ),
    }
}
