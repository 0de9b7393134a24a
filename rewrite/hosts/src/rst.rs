//! `llvm` code blocks in reStructuredText.

use super::markdown::is_ir_language;
use llup_text::{Region, indented_block, range_in};

pub fn regions(text: &str) -> Vec<Region<'_>> {
    let mut regions = Vec::new();
    // `.. highlight::` sets the language of the literal blocks after it.
    let mut highlights_ir = false;
    let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let directive = line.trim().strip_prefix(".. ").and_then(|rest| rest.split_once("::"));
        let is_ir = match directive.map(|(name, argument)| (name.trim(), argument.trim())) {
            Some(("code" | "code-block" | "sourcecode", "")) => highlights_ir,
            Some(("code" | "code-block" | "sourcecode", language)) => is_ir_language(language),
            Some(("highlight", language)) => {
                highlights_ir = is_ir_language(language);
                continue;
            }
            None if line.trim_end().ends_with("::") => highlights_ir,
            _ => continue,
        };
        let mut start = range_in(text, line).end();
        while let Some(option) = lines.next_if(|next| next.trim_start().starts_with(':')) {
            start = range_in(text, option).end();
        }
        // The text of a list item lies deeper than its bullet, and the block deeper still.
        let margin = line.len() - line.trim_start_matches([' ', '\t', '*', '-', '+']).len();
        let block = indented_block(text, start, margin + 1);
        // What a block holds is no markup, whatever its language.
        lines.by_ref().take(block.text().lines().count()).for_each(drop);
        if is_ir {
            regions.push(block);
        }
    }
    regions
}
