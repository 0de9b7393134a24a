//! An old output as it would read in today's syntax.

use llup_text::{TextRange, TextSize};

use crate::{Dialect, Upgrader};

const AS_DIRECTIVE: &str = "; CHECK: ";

pub(crate) struct Upgraded {
    pub(crate) text: String,
    /// The line of that text that each old line has become.
    pub(crate) lines: Vec<usize>,
}

impl Upgraded {
    pub(crate) fn new(old: &str, upgrade: Upgrader) -> Upgraded {
        let edits = upgrade(old, if old.starts_with("---") { Dialect::Mir } else { Dialect::Ir });
        if edits.is_empty() {
            return Upgraded::line_by_line(old, upgrade);
        }
        let (text, map) = (edits.apply(old), edits.source_map());
        let new_ends: Vec<_> = line_ends(&text).collect();
        // What an upgrade adds for an instruction comes before it, so a line is found by its end.
        let new_line = |end: usize| {
            let last = TextRange::empty(TextSize::new(end as u32));
            let end = usize::from(map.new_range(last).start());
            new_ends.partition_point(|&it| it < end).min(new_ends.len() - 1)
        };
        Upgraded { lines: line_ends(old).map(new_line).collect(), text }
    }

    /// An analysis quotes instructions amid other text, as a directive does.
    fn line_by_line(old: &str, upgrade: Upgrader) -> Upgraded {
        let mut lines: Vec<&str> = old.split('\n').collect();
        let has_pointer = |line: &&str| line.contains('*') && line.contains(['%', '@']);
        let directives: String = lines
            .iter()
            .copied()
            .filter(has_pointer)
            .flat_map(|it| [AS_DIRECTIVE, it, "\n"])
            .collect();
        let upgraded = upgrade(&directives, Dialect::Ir).apply(&directives);
        let new: Vec<_> =
            upgraded.split('\n').filter_map(|it| it.strip_prefix(AS_DIRECTIVE)).collect();
        if new.len() == directives.matches('\n').count() {
            lines
                .iter_mut()
                .filter(|it| has_pointer(it))
                .zip(new)
                .for_each(|(line, new)| *line = new);
        }
        Upgraded { text: lines.join("\n"), lines: (0..lines.len()).collect() }
    }
}

fn line_ends(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()])
}
