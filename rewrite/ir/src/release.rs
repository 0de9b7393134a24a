use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A release of LLVM, such as 3.7 or 22.
///
/// ```
/// use llup_rewrite::Release;
///
/// let old: Release = "3.7".parse()?;
/// assert!(old < Release::major(15));
/// # Ok::<(), llup_rewrite::UnknownRelease>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release {
    major: u8,
    minor: u8,
}

/// The text given for a [`Release`] names none that llup reads.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected an LLVM release from {} to {}, such as 3.7 or 14",
    Release::OLDEST,
    Release::NEWEST
)]
pub struct UnknownRelease;

impl Release {
    /// The oldest release that llup reads.
    pub const OLDEST: Release = Release::new(2, 5);
    /// The default target: the latest release whose own tools have checked all of llup's results.
    pub const LATEST: Release = Release::major(22);
    /// The newest release that llup reads and writes.
    pub const NEWEST: Release = Release::major(23);
    /// The releases that llup can write for.
    pub const TARGETS: RangeInclusive<Release> = Release::major(15)..=Release::NEWEST;

    /// A release before 4, when the second number counted.
    pub const fn new(major: u8, minor: u8) -> Release {
        Release { major, minor }
    }

    /// A release from 4 on.
    pub const fn major(major: u8) -> Release {
        Release::new(major, 0)
    }

    /// The first number: 22 for LLVM 22.
    pub const fn major_number(self) -> u8 {
        self.major
    }
}

impl FromStr for Release {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Release, UnknownRelease> {
        let numbers: Result<Vec<u8>, _> = text.split('.').map(str::parse).collect();
        let release = match numbers.as_deref() {
            Ok(&[major, ..]) if major >= 4 => Release::major(major),
            Ok(&[major]) => Release::major(major),
            Ok(&[major, minor, ..]) if minor <= 9 => Release::new(major, minor),
            _ => return Err(UnknownRelease),
        };
        (Release::OLDEST..=Release::NEWEST)
            .contains(&release)
            .then_some(release)
            .ok_or(UnknownRelease)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.major {
            ..4 => write!(f, "{}.{}", self.major, self.minor),
            _ => write!(f, "{}", self.major),
        }
    }
}
