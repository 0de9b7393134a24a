use crate::{Format, Passes, Release};

/// What [`upgrade`](crate::upgrade) does.
///
/// ```
/// use llup_rewrite::{Options, Release, upgrade};
///
/// let options = Options { target: Release::major(15), ..Options::default() };
/// let upgraded = upgrade("declare void @f(i8* nocapture)", &options);
/// assert_eq!(upgraded.text, "declare void @f(ptr nocapture)");
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    /// The release that must accept the result: one of [`Release::TARGETS`].
    pub target: Release,
    /// The release that wrote the input. It only settles what the text itself cannot.
    pub from: Option<Release>,
    /// The kind of file that the text is.
    pub format: Format,
    /// What becomes of `[#uses=N]` comments.
    pub annotations: Annotations,
    /// The passes to run.
    pub passes: Passes,
}

/// What becomes of `; [#uses=N]` comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Annotations {
    /// Give those that exist their true type and count, in the style that they have.
    #[default]
    Refresh,
    /// Refresh those that exist, and annotate every other value too.
    Add,
    /// Remove them.
    Strip,
    /// Leave them as they are, true or not.
    Keep,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: Release::LATEST,
            from: None,
            format: Format::default(),
            annotations: Annotations::default(),
            passes: Passes::default(),
        }
    }
}
