//! Machine IR: the module in its first YAML document, and the constants that its bodies quote.

use llup_text::{Region, backquoted, indented_block, range_in};

/// The block scalar after `--- |`.
pub fn module(text: &str) -> Option<Region<'_>> {
    let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let opening = lines.find(|line| line.starts_with("---"))?;
    let is_scalar = opening["---".len()..].trim_start().starts_with('|');
    is_scalar.then(|| indented_block(text, range_in(text, opening).end(), 1))
}

/// The IR in a line: between backquotes in a memory operand, or as the value of a pooled constant.
pub fn quotations(line: &str) -> Vec<&str> {
    match line.trim_start().strip_prefix("value:") {
        Some(value) => vec![value.trim().trim_matches(['\'', '"'])],
        None if line.trim_start().starts_with([';', '#']) => Vec::new(),
        None => backquoted(line).collect(),
    }
}
