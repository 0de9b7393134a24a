//! What `memory(…)` says, and how the releases that tell fewer places apart write it.

use crate::prelude::*;
use crate::releases;

/// The kinds of access by their bits: one for reading, and one for writing.
const ACCESSES: [&str; 4] = ["none", "read", "write", "readwrite"];

/// The places that have a label, in the order in which LLVM prints them.
const PLACES: [&str; 5] = ["argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1"];

/// Each access is an index into [`ACCESSES`].
pub(crate) struct MemoryEffects {
    labelled: [usize; PLACES.len()],
    other: usize,
    /// The first release that has all of the labels that were written.
    since: Release,
}

impl MemoryEffects {
    pub(crate) fn of(attribute: ast::Attribute<'_>) -> Option<MemoryEffects> {
        let (mut labelled, mut other, mut since) = ([0; PLACES.len()], 0, 16);
        for (label, access) in releases::entries(attribute.node())? {
            let access = ACCESSES.iter().position(|&it| it == access.text())?;
            match label {
                None => (labelled, other) = ([access; PLACES.len()], access),
                Some("target_mem") => labelled[3..].fill(access),
                Some(label) => labelled[PLACES.iter().position(|&it| it == label)?] = access,
            }
            since = since.max(match label {
                Some("errnomem") => 21,
                Some("target_mem0" | "target_mem1") => 22,
                Some("target_mem") => 23,
                _ => 16,
            });
        }
        Some(MemoryEffects { labelled, other, since: Release::major(since) })
    }

    /// The attribute with only the labels that a target has, if it was written with others.
    pub(crate) fn respelled_for(&self, target: Release) -> Option<String> {
        let (labelled, other) = Some(self).filter(|_| target < self.since)?.seen_by(target);
        let differing = PLACES.iter().zip(&labelled).filter(|&(_, &access)| access != other);
        let mut entries: Vec<String> =
            differing.map(|(place, &access)| format!("{place}: {}", ACCESSES[access])).collect();
        if other != 0 || entries.is_empty() {
            entries.insert(0, ACCESSES[other].to_owned());
        }
        Some(format!("memory({})", entries.join(", ")))
    }

    /// The words of LLVM 15 that allow all of these effects, and whether they allow no more.
    pub(super) fn as_words(&self) -> (String, bool) {
        let (labelled, other) = self.seen_by(Release::major(15));
        let accesses = [labelled[0], labelled[1], other];
        let any = accesses.iter().fold(0, |any, access| any | access);
        let (place, covered) = match accesses {
            [0, 0, 0] | [_, _, (1..)] => (None, &accesses[..]),
            [_, 0, 0] => (Some("argmemonly"), &accesses[..1]),
            [0, _, 0] => (Some("inaccessiblememonly"), &accesses[1..2]),
            [_, _, 0] => (Some("inaccessiblemem_or_argmemonly"), &accesses[..2]),
        };
        let access = ["readnone", "readonly", "writeonly"].get(any).copied();
        let words: Vec<&str> = place.into_iter().chain(access).collect();
        (words.join(" "), covered.iter().all(|&access| access == any))
    }

    /// The accesses to the places that a target knows, each with those that were later split from it.
    fn seen_by(&self, target: Release) -> (Vec<usize>, usize) {
        let [arguments, inaccessible, errno, first, second] = self.labelled;
        match target.major_number() {
            ..21 => (vec![arguments, inaccessible | first | second], self.other | errno),
            21 => (vec![arguments, inaccessible | first | second, errno], self.other),
            _ => (self.labelled.to_vec(), self.other),
        }
    }
}
