//! `llvm` code blocks in Markdown.

use llup_syntax::TextRange;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use llup_text::{Region, line_at, range_in};

pub fn regions(text: &str) -> Vec<Region<'_>> {
    let mut regions = Vec::new();
    let mut lines: Option<Vec<TextRange>> = None;
    let body = text.trim_start_matches('\u{feff}');
    for (event, range) in Parser::new(body).into_offset_iter() {
        match (event, &mut lines) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                lines = names_ir(&info).then(Vec::new);
            }
            (Event::Text(_), Some(lines)) if !range.is_empty() => {
                // The parser steps over the first half of a CRLF.
                let is_in_crlf = body[..range.start].ends_with('\r');
                let start = range.start - usize::from(is_in_crlf);
                lines.push(range_in(text, &body[start..range.end]));
            }
            (Event::End(TagEnd::CodeBlock), _) => {
                regions.extend(lines.take().and_then(|lines| block(text, &lines)));
            }
            _ => {}
        }
    }
    regions
}

/// Whether the name of a language, as a document gives it, means LLVM IR.
pub fn is_ir_language(name: &str) -> bool {
    ["llvm", "ll", "llvm-ir", "llvmir"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Reads `llvm`, `llvm,ignore`, Pandoc's `{.llvm}` and MyST's `{code-block} llvm`.
fn names_ir(info: &str) -> bool {
    let mut words = info.split([' ', '\t', ',', ':', '{', '}', '.']);
    words.find(|word| !matches!(*word, "" | "code" | "code-block")).is_some_and(is_ir_language)
}

/// A block in a list or a quotation has the same prefix before each line.
fn block<'h>(text: &'h str, lines: &[TextRange]) -> Option<Region<'h>> {
    let filled = lines.iter().find(|&&line| !text[line].trim().is_empty())?;
    let prefix = TextRange::new(line_at(text, filled.start()).start(), filled.start());
    let mut region = Region::indented(text, line_at(text, lines[0].start()).start(), &text[prefix]);
    lines.iter().for_each(|&line| region.push(line));
    Some(region)
}
