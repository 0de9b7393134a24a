use crate::SyntaxKind;

/// A set of [`SyntaxKind`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KindSet([u64; SyntaxKind::ALL.len().div_ceil(64)]);

impl KindSet {
    /// Adds a kind.
    #[inline]
    pub fn insert(&mut self, kind: SyntaxKind) {
        self.0[kind as usize / 64] |= 1 << (kind as usize % 64);
    }

    /// Whether the set has this kind.
    #[inline]
    pub fn contains(&self, kind: SyntaxKind) -> bool {
        self.0[kind as usize / 64] & (1 << (kind as usize % 64)) != 0
    }
}

impl FromIterator<SyntaxKind> for KindSet {
    fn from_iter<I: IntoIterator<Item = SyntaxKind>>(kinds: I) -> KindSet {
        let mut set = KindSet::default();
        kinds.into_iter().for_each(|kind| set.insert(kind));
        set
    }
}
