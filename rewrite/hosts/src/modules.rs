//! The modules of a `.ll` file: the sections of `split-file`, or several in a row.

use llup_text::{TextRange, line_at, range_in, search};
use rustc_hash::FxHashSet;

/// Each part under a line such as `;--- a.ll` with its name, after the nameless part before the first.
pub fn sections(text: &str) -> Vec<(&str, TextRange)> {
    let mut sections = vec![("", TextRange::default())];
    for line in text.split_inclusive('\n') {
        let range = range_in(text, line);
        let unmarked = line.strip_prefix("//").or_else(|| line.get(1..));
        match (unmarked.and_then(|rest| rest.strip_prefix("--- ")), sections.last_mut()) {
            (None, Some((_, section))) => *section = section.cover(range),
            (name, _) => {
                sections.push((name.unwrap_or_default().trim(), TextRange::empty(range.end())))
            }
        }
    }
    sections
}

/// The parts that each begin with `; ModuleID`, if they cannot be one module. Otherwise nothing.
pub fn printed_modules(text: &str) -> Vec<TextRange> {
    let find_headings =
        |start, part| search::offsets(part, "; ModuleID = ").map(|at| start + at).collect();
    let headings = search::by_lines(text, find_headings).skip(1);
    let mut starts: Vec<_> =
        headings.map(|at| line_at(text, range_in(text, &text[at..]).start()).start()).collect();
    if starts.is_empty() {
        return Vec::new();
    }
    // People also paste the parts of one module together, headings and all.
    let mut defined = FxHashSet::default();
    if text.lines().filter_map(unique_name).all(|name| defined.insert(name)) {
        return Vec::new();
    }
    let all = range_in(text, text);
    starts.insert(0, all.start());
    starts.push(all.end());
    starts.windows(2).map(|pair| TextRange::new(pair[0], pair[1])).collect()
}

/// What a line defines that no module may define twice.
fn unique_name(line: &str) -> Option<&str> {
    match line.split_once(" = ") {
        _ if line.starts_with("define ") => line[line.find('@')?..].split('(').next(),
        Some(("source_filename", _)) => Some(line),
        Some((name, _)) if name == "!0" || name.starts_with('@') => Some(name),
        _ => None,
    }
}
