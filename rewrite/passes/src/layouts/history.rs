//! How the release that wrote a module laid its types out, and how the target does.
//!
//! `llc` takes the layout from the triple and overrides the module's own, which only shows the release.

use llup_ir::{DataLayout, FloatKind};

use crate::prelude::*;

/// Written by `scripts/layouts.py`, which says what a row holds.
const TABLE: &str = include_str!("history.txt");

/// From this release on a vector is aligned by its bits. Before, `<16 x i1>` took a byte for each lane.
const DENSE_VECTORS: Release = Release::major(14);

/// One item of a data layout, such as `i128:128`, and the release that brought it.
#[derive(Clone, Copy)]
pub(super) struct Change {
    release: Release,
    item: &'static str,
}

/// A triple's oldest known layout, and the changes to it up to the target.
pub(super) struct History {
    first: &'static str,
    changes: Vec<Change>,
    /// Those that came after the target.
    later: Vec<Change>,
}

/// The layouts of the two releases.
#[derive(Clone, Debug)]
pub(super) struct Drift {
    old: String,
    new: String,
    had_wide_lanes: bool,
}

impl History {
    pub(super) fn of(module: &Module<'_>, target: Release) -> History {
        let row = module.triple().and_then(|triple| row(triple.unquoted())).unwrap_or("");
        let mut steps = row.split(' ').filter_map(|step| step.split_once('='));
        let first = steps.next().map_or("", |(_, layout)| layout);
        let changes = steps.flat_map(|(release, items)| {
            let release = release.parse().expect("the table names releases");
            items.split('-').map(move |item| Change { release, item })
        });
        let (changes, later) = changes.partition(|change| change.release <= target);
        History { first, changes, later }
    }

    pub(super) fn is_known(&self) -> bool {
        !self.first.is_empty()
    }

    /// The changes that a module's own layout does not have yet.
    pub(super) fn open_changes(&self, module: &Module<'_>) -> Vec<Change> {
        let is_open = |change: &Change| {
            module.data_layout().is_none() || !self.has(&module.layout(), *change, module)
        };
        self.changes.iter().copied().filter(is_open).collect()
    }

    /// The changes that a module's own layout has already, and the target has not.
    pub(super) fn early_changes(&self, module: &Module<'_>) -> Vec<Change> {
        let is_early = |change: &Change| {
            module.data_layout().is_some()
                && self.has(&module.layout(), *change, module)
                && !self.has(&module.layout_by(self.first), *change, module)
        };
        self.later.iter().copied().filter(is_early).collect()
    }

    /// What lies between a module's own layout and that of an older target, if a later release can have written it.
    pub(super) fn drift_back(&self, module: &Module<'_>, latest: Release) -> Option<Drift> {
        self.early_changes(module).iter().find(|change| change.release <= latest)?;
        let items = [self.first].into_iter().chain(self.changes.iter().map(|change| change.item));
        let (old, new) =
            (module.data_layout()?.unquoted().to_owned(), Vec::from_iter(items).join("-"));
        Some(Drift { old, new, had_wide_lanes: false })
    }

    /// What lies between the target and the releases from `earliest` to `latest`, if anything does.
    pub(super) fn drift(
        &self,
        module: &Module<'_>,
        earliest: Release,
        latest: Release,
    ) -> Option<Drift> {
        let (own, first) = (module.layout(), module.layout_by(self.first));
        let lacks = |change: Change| change.measure(&own) == change.measure(&first);
        let open = self.open_changes(module);
        // One that is neither the old nor the new layout was written by hand, and `llc` never heeded it.
        let trusted = module.data_layout().filter(|_| open.iter().all(|&change| lacks(change)));
        let written_by = if trusted.is_some() { earliest } else { latest };
        let mut old = trusted.map_or(self.first, Token::unquoted).to_owned();
        let mut later = String::new();
        for change in &self.changes {
            let is_later =
                written_by < change.release && open.iter().any(|it| it.item == change.item);
            let layout = if is_later { &mut later } else { &mut old };
            layout.extend(["-", change.item]);
        }
        // With neither a layout nor a known triple, nothing says where anything lay.
        let had_wide_lanes = latest < DENSE_VECTORS && !old.is_empty();
        (had_wide_lanes || !later.is_empty()).then(|| Drift {
            new: format!("{old}{later}"),
            old,
            had_wide_lanes,
        })
    }

    fn has(&self, layout: &DataLayout<'_>, change: Change, module: &Module<'_>) -> bool {
        let changed = module.layout_by(&format!("{}-{}", self.first, change.item));
        change.measure(layout) == change.measure(&changed)
    }
}

impl Change {
    /// The type that it is about. Wider integers follow it.
    pub(super) fn subject(self) -> Type {
        let (letter, rest) = self.item.split_at(1);
        let number: u32 = rest.split(':').next().and_then(|it| it.parse().ok()).unwrap_or(0);
        match (letter, number) {
            ("i", bits) => Type::Int(bits),
            ("f", 64) => Type::Float(FloatKind::Double),
            ("f", 80) => Type::Float(FloatKind::X86Fp80),
            ("v", bits) => Type::vector(u64::from(bits / 8), Type::Int(8)),
            ("p", space) => Type::pointer(space, None),
            _ => unreachable!("the table has a new kind of change: {}", self.item),
        }
    }

    fn measure(self, layout: &DataLayout<'_>) -> [Option<u64>; 2] {
        [layout.size(&self.subject()), layout.alignment(&self.subject())]
    }
}

impl Drift {
    pub(super) fn old_layout<'a>(&self, module: &'a Module<'a>) -> DataLayout<'a> {
        let layout = module.layout_by(&self.old);
        if self.had_wide_lanes { layout.with_wide_lanes() } else { layout }
    }

    pub(super) fn new_layout<'a>(&self, module: &'a Module<'a>) -> DataLayout<'a> {
        module.layout_by(&self.new)
    }
}

/// A module's own layout, or else the one that `opt` and `llc` take from its triple, if that is known.
pub(crate) fn layout_in_force<'a>(module: &'a Module<'a>) -> Option<DataLayout<'a>> {
    if module.data_layout().is_some() || module.triple().is_none() {
        return Some(module.layout());
    }
    let history = Some(History::of(module, Release::LATEST)).filter(History::is_known)?;
    Some(module.layout_by(history.first))
}

/// The history in the row that names most of a triple.
fn row(triple: &str) -> Option<&'static str> {
    let (architecture, rest) = triple.split_once('-').unwrap_or((triple, ""));
    // Arm's architectures have their versions in them, as in `thumbv7em`.
    let family = architecture.split_once('v').map(|(family, _)| family);
    let family = family.filter(|family| matches!(*family, "arm" | "armeb" | "thumb" | "thumbeb"));
    let architecture = family.unwrap_or(architecture);
    // A version may follow, as in `darwin10` and `aix7.2`.
    let is_named = |word: &str| rest.split('-').any(|part| part.starts_with(word));
    let fit = |system: &str| match system {
        "*" => Some(0),
        _ => system.split('-').all(is_named).then_some(system.len()),
    };
    let fitting = TABLE.lines().filter_map(|row| {
        let (spellings, row) = row.split_once(' ')?;
        spellings.split('|').find(|&spelling| spelling == architecture)?;
        let (systems, history) = row.split_once(' ')?;
        Some((systems.split('|').filter_map(fit).max()?, history))
    });
    fitting.max_by_key(|&(fit, _)| fit).map(|(_, history)| history)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_row_is_taken() {
        let has = |triple, item| row(triple).is_some_and(|history| history.contains(item));
        assert!(has("i686-pc-windows-msvc19.20", "14=f80:128"));
        assert!(has("i386-pc-win32", "14=f80:128"));
        assert!(!has("i686-w64-windows-gnu", "14=f80:128"));
        assert!(has("powerpc-ibm-aix7.2.0.0", "22=f64:32:64"));
        assert!(has("x86_64", "18=i128:128"));
        assert!(!has("i586-intel-elfiamcu", "i128"));
        assert!(has("thumbv7em-none-eabi", "v128:64"));
        assert_eq!(row("z80-unknown-none"), None);
    }

    #[test]
    fn every_change_has_a_subject() {
        for row in TABLE.lines() {
            let mut words = row.split(' ').map(|word| word.split('|').next().unwrap());
            let text =
                format!("target triple = \"{}--{}\"", words.next().unwrap(), words.next().unwrap());
            let module = Module::new(&text);
            for change in History::of(&module, Release::LATEST).changes {
                assert!(module.layout().size(&change.subject()).is_some(), "{row}");
            }
        }
    }
}
