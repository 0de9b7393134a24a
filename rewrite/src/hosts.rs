//! Where IR lies in other kinds of file.
//!
//! A programming language is a [`Language`], which is only data. Any other format implements [`Host`].
//!
//! ```
//! use llup_rewrite::hosts::{Holes, Language, Quote};
//! use llup_rewrite::{Format, Options, upgrade};
//!
//! static LUA: Language = Language {
//!     name: "lua",
//!     line_comments: &["--"],
//!     quotes: &[Quote::new("\""), Quote::new("'")],
//!     joiners: &[".."],
//!     holes: &[Holes::Percent],
//!     ..Language::NEW
//! };
//! let options = Options { format: Format::Host(&LUA), ..Options::default() };
//! let upgraded = upgrade("emit(('%%v = load i%d, i8* %%p'):format(bits))", &options);
//! assert_eq!(upgraded.text, "emit(('%%v = load i%d, ptr %%p'):format(bits))");
//! ```

pub use llup_hosts::{
    Certainty, Content, Delimiters, Embedded, Escapes, Holes, Host, Interpolation, Language,
    Obstacle, OldPointer, Quote, is_m4, mentions_old_ir,
};
pub use llup_text::{CommentStyle, Region};
