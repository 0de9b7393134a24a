//! Which line of the new output stands for which line of the old one.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashSet;
use similar::{Algorithm, DiffOp};

use super::{Line, Output};

/// A diff takes quadratic time at worst, so longer stretches are compared in parts.
const MAX_DIFFED: usize = 2000;

pub(crate) struct Alignment<'a> {
    pub(crate) old: &'a Output<'a>,
    pub(crate) new: &'a Output<'a>,
    /// The pairs of lines that start the same function, in order.
    headers: Vec<(usize, usize)>,
    /// Those, and all pairs of lines with the same shape, in order.
    pub(crate) pairs: Vec<(usize, usize)>,
    new_of: Vec<Option<usize>>,
    old_of: Vec<Option<usize>>,
}

/// The indices of a long common subsequence.
pub(crate) fn common<T: Hash + Ord>(old: &[T], new: &[T]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    let (mut old_at, mut new_at) = (0, 0);
    while old_at < old.len() && new_at < new.len() {
        let old_part = &old[old_at..old.len().min(old_at + MAX_DIFFED)];
        let new_part = &new[new_at..new.len().min(new_at + MAX_DIFFED)];
        let is_last = old_at + old_part.len() == old.len() && new_at + new_part.len() == new.len();
        let known = pairs.len();
        for operation in similar::capture_diff_slices(Algorithm::Myers, old_part, new_part) {
            if let DiffOp::Equal { old_index, new_index, len } = operation {
                pairs.extend(
                    (0..len).map(|step| (old_at + old_index + step, new_at + new_index + step)),
                );
            }
        }
        if is_last {
            break;
        }
        // The end of a part is aligned again with what follows it.
        let half = MAX_DIFFED / 2;
        let sure =
            pairs[known..].partition_point(|pair| pair.0 < old_at + half && pair.1 < new_at + half);
        pairs.truncate(known + sure + 1);
        (old_at, new_at) = match pairs[known..].last() {
            Some(&(old, new)) => (old + 1, new + 1),
            None => (old_at + half, new_at + half),
        };
    }
    pairs
}

impl<'a> Alignment<'a> {
    pub(crate) fn new(old: &'a Output<'a>, new: &'a Output<'a>) -> Alignment<'a> {
        let starts =
            |(a, b): (usize, usize)| (old.functions[a].lines.start, new.functions[b].lines.start);
        let headers: Vec<_> =
            common(&names(old, new), &names(new, old)).into_iter().map(starts).collect();
        let mut pairs = headers.clone();
        // Lines with the same names are paired first, as many lines have the same shape.
        let keys: [fn(&Line) -> u64; 2] =
            [|line| line.spelling.close_key, |line| line.spelling.key];
        for key in keys {
            let keys = |lines: &[Line]| lines.iter().map(key).collect::<Vec<_>>();
            let mut found = Vec::new();
            for (a, b) in gaps(&pairs, (old.lines.len(), new.lines.len())) {
                let pairs = common(&keys(&old.lines[a.clone()]), &keys(&new.lines[b.clone()]));
                found.extend(pairs.into_iter().map(|pair| (a.start + pair.0, b.start + pair.1)));
            }
            pairs.extend(found);
            pairs.sort();
        }
        let (mut new_of, mut old_of) = (vec![None; old.lines.len()], vec![None; new.lines.len()]);
        for &(a, b) in &pairs {
            (new_of[a], old_of[b]) = (Some(b), Some(a));
        }
        Alignment { old, new, headers, pairs, new_of, old_of }
    }

    pub(crate) fn new_of(&self, old: usize) -> Option<usize> {
        self.new_of[old]
    }

    pub(crate) fn old_of(&self, new: usize) -> Option<usize> {
        self.old_of[new]
    }

    /// The new lines between the same two starts of functions as an old line.
    pub(crate) fn surroundings(&self, old: usize) -> Range<usize> {
        self.between(&self.headers, old)
    }

    /// The new lines that took the place of an old line and of its changed neighbours.
    pub(crate) fn hunk(&self, old: usize) -> Range<usize> {
        self.between(&self.pairs, old)
    }

    fn between(&self, pairs: &[(usize, usize)], old: usize) -> Range<usize> {
        let next = pairs.partition_point(|pair| pair.0 <= old);
        let start = pairs[..next].last().map_or(0, |pair| pair.1 + 1);
        start..pairs.get(next).map_or(self.new.lines.len(), |pair| pair.1)
    }
}

/// The names of the functions. Those that `other` lacks lose their digits, as the compiler numbers the functions that it makes.
fn names(output: &Output, other: &Output) -> Vec<String> {
    let known: FxHashSet<_> = other.functions.iter().map(|function| function.name).collect();
    let name = |name: &str| {
        if known.contains(name) {
            name.to_owned()
        } else {
            name.replace(|c: char| c.is_ascii_digit(), "\0")
        }
    };
    output.functions.iter().map(|function| name(function.name)).collect()
}

/// What lies before, between and after `pairs`, on both sides.
fn gaps(
    pairs: &[(usize, usize)],
    ends: (usize, usize),
) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    pairs.iter().copied().chain([ends]).scan((0, 0), |from, (a, b)| {
        let from = std::mem::replace(from, (a + 1, b + 1));
        Some((from.0..a, from.1..b))
    })
}
