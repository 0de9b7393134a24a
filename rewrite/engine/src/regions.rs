//! The kinds of text that a pass may serve.

use llup_syntax::Dialect;

/// What a piece of IR is, which decides how much may be assumed of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionKind {
    /// A whole module, or instructions with no function around them. A syntax error refuses it.
    Module,
    /// A module that is invalid on purpose. What parses is upgraded, and its errors stay unreported.
    Invalid,
    /// Part of a module, as a document shows it. What parses is upgraded, and uses are out of sight.
    Excerpt,
    /// Lines picked from a module: an excerpt that also keeps its number of lines.
    Listing,
    /// FileCheck patterns, one to a line: a listing with holes, whose lines may be cut off anywhere.
    Pattern,
}

/// A set of kinds of region: those that a pass [serves](crate::Pass::serves).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Regions(u8);

impl RegionKind {
    pub(crate) fn keeps_lines(self) -> bool {
        matches!(self, RegionKind::Listing | RegionKind::Pattern)
    }

    pub(crate) fn dialect(self) -> Dialect {
        if self == RegionKind::Pattern { Dialect::Pattern } else { Dialect::Ir }
    }
}

impl Regions {
    /// A module that is meant to be valid, with all uses and definitions in sight.
    pub const WHOLE_MODULE: Regions = Regions(1);
    /// Instructions that are meant to be valid, with no function around them.
    pub const FRAGMENT: Regions = Regions(1 << 1);
    const WHOLE_INVALID: Regions = Regions(1 << 2);
    const INVALID_FRAGMENT: Regions = Regions(1 << 3);
    /// [`RegionKind::Excerpt`]
    pub const EXCERPT: Regions = Regions(1 << 4);
    /// [`RegionKind::Listing`]
    pub const LISTING: Regions = Regions(1 << 5);
    /// [`RegionKind::Pattern`]
    pub const PATTERN: Regions = Regions(1 << 6);

    /// [`RegionKind::Module`]
    pub const MODULE: Regions = Regions::WHOLE_MODULE.or(Regions::FRAGMENT);
    /// [`RegionKind::Invalid`]
    pub const INVALID: Regions = Regions::WHOLE_INVALID.or(Regions::INVALID_FRAGMENT);
    /// A module with all uses and definitions in sight, even if it is invalid on purpose.
    pub const WHOLE: Regions = Regions::WHOLE_MODULE.or(Regions::WHOLE_INVALID);
    /// Text in which a form that LLVM rejects is surely old. In a pattern it may be a modern line that
    /// is cut off, and in a module that is invalid on purpose it may be the very error under test.
    pub const ONCE_VALID: Regions = Regions::MODULE.or(Regions::EXCERPT).or(Regions::LISTING);
    /// Every region.
    pub const ALL: Regions = Regions::ONCE_VALID.or(Regions::INVALID).or(Regions::PATTERN);

    /// Those in either set.
    pub const fn or(self, other: Regions) -> Regions {
        Regions(self.0 | other.0)
    }

    /// Those that are not in the other set.
    pub const fn except(self, other: Regions) -> Regions {
        Regions(self.0 & !other.0)
    }

    pub(crate) fn contains(self, other: Regions) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) fn of(kind: RegionKind, has_fragment: bool) -> Regions {
        match (kind, has_fragment) {
            (RegionKind::Module, false) => Regions::WHOLE_MODULE,
            (RegionKind::Module, true) => Regions::FRAGMENT,
            (RegionKind::Invalid, false) => Regions::WHOLE_INVALID,
            (RegionKind::Invalid, true) => Regions::INVALID_FRAGMENT,
            (RegionKind::Excerpt, _) => Regions::EXCERPT,
            (RegionKind::Listing, _) => Regions::LISTING,
            (RegionKind::Pattern, _) => Regions::PATTERN,
        }
    }
}
