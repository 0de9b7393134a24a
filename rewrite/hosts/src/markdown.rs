//! Code blocks in Markdown: fenced, indented, or between Jekyll's `highlight` tags.

use llup_text::{Region, TextRange, line_at, range_in};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::embedded::with_prose;
use crate::host::Reader;
use crate::{Embedded, Holes};

pub(crate) static MARKDOWN: Reader = Reader {
    name: "markdown",
    summary: "Code blocks that are marked `llvm`, or are plainly IR",
    extensions: &["md", "markdown", "mdx"],
    comment_style: None,
    embedded,
};

fn embedded(text: &str) -> Vec<Embedded<'_>> {
    let body = text.trim_start_matches('\u{feff}');
    let mut tagged = highlighted(text).into_iter().peekable();
    let (mut blocks, mut lines, mut language) = (Vec::new(), None, String::new());
    let add_tagged = |(language, range), blocks: &mut Vec<_>| {
        blocks.extend(code_block(Region::verbatim(text, range), language));
    };
    for (event, range) in Parser::new(body).into_offset_iter() {
        let place = range_in(text, &body[range.clone()]);
        match (event, &mut lines) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                while let Some(earlier) = tagged.next_if(|(_, it)| it.end() <= place.start()) {
                    add_tagged(earlier, &mut blocks);
                }
                // Tags in a code block are only shown, and a code block in tags is none.
                while tagged.next_if(|&(_, inside)| is_within(inside, place)).is_some() {}
                let is_in_tags = tagged.peek().is_some_and(|(_, it)| it.start() <= place.start());
                lines = (!is_in_tags).then(Vec::new);
                language = match kind {
                    CodeBlockKind::Fenced(info) => language_in(&info).to_owned(),
                    CodeBlockKind::Indented => String::new(),
                };
            }
            (Event::Text(_), Some(lines)) if !range.is_empty() => {
                // The parser steps over the first half of a CRLF.
                let is_in_crlf = body[..range.start].ends_with('\r');
                let start = range.start - usize::from(is_in_crlf);
                lines.push(range_in(text, &body[start..range.end]));
            }
            (Event::End(TagEnd::CodeBlock), _) => {
                let region = lines.take().and_then(|lines| block(text, &lines));
                blocks.extend(region.and_then(|region| code_block(region, &language)));
            }
            _ => {}
        }
    }
    tagged.for_each(|later| add_tagged(later, &mut blocks));
    with_prose(text, blocks)
}

fn is_within(inner: TextRange, outer: TextRange) -> bool {
    outer.start() < inner.start() && inner.start() < outer.end()
}

/// A block of a document, unless its language says that old IR is there to be shown.
pub(crate) fn code_block<'h>(region: Region<'h>, language: &str) -> Option<Embedded<'h>> {
    match language.to_ascii_lowercase().as_str() {
        "llvm" | "ll" | "llvm-ir" | "llvmir" => {
            Some(Embedded::marked(region, &[Holes::Placeholders]))
        }
        "diff" | "patch" | "markdown" | "md" | "rst" => None,
        _ => Some(Embedded::of_block(region)),
    }
}

/// Reads `llvm`, `llvm,ignore`, Pandoc's `{.llvm}` and MyST's `{code-block} llvm`.
fn language_in(info: &str) -> &str {
    let mut words = info.split([' ', '\t', ',', ':', '{', '}', '.']);
    words.find(|word| !matches!(*word, "" | "code" | "code-block")).unwrap_or_default()
}

/// The language and the lines of each `{% highlight llvm %}` … `{% endhighlight %}`.
fn highlighted(text: &str) -> Vec<(&str, TextRange)> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for line in text.split_inclusive('\n') {
        let tag = line.trim().strip_prefix("{%").and_then(|rest| rest.strip_suffix("%}"));
        let mut words = tag.unwrap_or_default().trim_matches('-').split_whitespace();
        let range = range_in(text, line);
        match words.next() {
            Some("highlight") => open = Some((words.next().unwrap_or_default(), range.end())),
            Some("endhighlight") => blocks.extend(
                open.take()
                    .map(|(language, start)| (language, TextRange::new(start, range.start()))),
            ),
            _ => {}
        }
    }
    blocks
}

/// A block in a list or a quotation has the same prefix before each line.
fn block<'h>(text: &'h str, lines: &[TextRange]) -> Option<Region<'h>> {
    let filled = lines.iter().find(|&&line| !text[line].trim().is_empty())?;
    let prefix = TextRange::new(line_at(text, filled.start()).start(), filled.start());
    let mut region = Region::indented(text, line_at(text, lines[0].start()).start(), &text[prefix]);
    lines.iter().for_each(|&line| region.push(line));
    Some(region)
}
