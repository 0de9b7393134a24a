//! Code blocks and literal blocks in reStructuredText.

use llup_text::{indented_block, range_in};

use crate::Embedded;
use crate::embedded::with_prose;
use crate::host::Reader;
use crate::markdown::code_block;

pub(crate) static RST: Reader = Reader {
    name: "rst",
    summary: "Code and literal blocks that are marked `llvm`, or are plainly IR",
    extensions: &["rst"],
    comment_style: None,
    embedded,
};

fn embedded(text: &str) -> Vec<Embedded<'_>> {
    let mut blocks = Vec::new();
    // `.. highlight::` sets the language of the literal blocks after it.
    let mut highlighted = "";
    let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let content = without_list_markers(line);
        let directive = content.strip_prefix(".. ").and_then(|rest| rest.split_once("::"));
        let language = match directive.map(|(name, argument)| (name.trim(), argument.trim())) {
            Some(("code" | "code-block" | "sourcecode", "")) => highlighted,
            Some(("code" | "code-block" | "sourcecode", language)) => language,
            Some(("highlight", language)) => {
                highlighted = language;
                continue;
            }
            None if content.trim_end().ends_with("::") => highlighted,
            _ => continue,
        };
        let mut start = range_in(text, line).end();
        while let Some(option) = lines.next_if(|next| next.trim_start().starts_with(':')) {
            start = range_in(text, option).end();
        }
        // The text of a list item lies deeper than its marker, and the block deeper still.
        let block = indented_block(text, start, line.len() - content.len() + 1);
        // What a block holds is no markup, whatever its language.
        lines.by_ref().take(block.text().lines().count()).for_each(drop);
        // Sphinx needs no mark for IR, so a block that is marked as plain text is meant as that.
        if directive.is_none() || !matches!(language, "text" | "none") {
            blocks.extend(code_block(block, language));
        }
    }
    with_prose(text, blocks)
}

/// A line without its indentation and any `*`, `1.`, `#.`, `a)` or `(iv)`.
fn without_list_markers(line: &str) -> &str {
    let is_ordinal = |word: &str| {
        let all = |test: fn(char) -> bool| !word.is_empty() && word.chars().all(test);
        all(|it| it.is_ascii_digit())
            || all(|it| "ivxIVX#".contains(it))
            || (word.len() == 1 && all(|it| it.is_ascii_alphabetic()))
    };
    let is_marker = |word: &str| {
        let ordinal = word.strip_suffix(['.', ')']).map(|word| word.trim_start_matches('('));
        matches!(word, "*" | "-" | "+") || ordinal.is_some_and(is_ordinal)
    };
    let mut rest = line.trim_start_matches([' ', '\t']);
    while let Some((_, after)) = rest.split_once([' ', '\t']).filter(|(word, _)| is_marker(word)) {
        rest = after.trim_start_matches([' ', '\t']);
    }
    rest
}
