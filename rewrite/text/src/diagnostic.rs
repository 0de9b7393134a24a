use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use text_size::TextRange;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// A side effect worth knowing, with nothing to do.
    Note,
    /// The text still says what it said, and needs a person. Every later run repeats it.
    Warning,
    /// The text stays untouched.
    Error,
}

/// A kind of [`Diagnostic`]. Declare one as a `static` beside the code that reports it.
/// Codes compare by their names.
#[derive(Debug, Eq)]
pub struct Code {
    /// The stable kebab-case name that users see and filter by.
    pub name: &'static str,
    /// The severity of every diagnostic with this code.
    pub severity: Severity,
    /// Why this is reported, in a few sentences of Markdown.
    pub explanation: &'static str,
    /// What the user can do about it, in one sentence.
    pub remedy: &'static str,
}

/// Something that llup has to say about one place in its input.
///
/// ```
/// use llup_rewrite::syntax::SyntaxKind::INLINE_ASM;
/// use llup_rewrite::{Code, Options, Pass, Severity, upgrade};
///
/// static ASSEMBLY: Code = Code {
///     name: "inline-assembly",
///     severity: Severity::Warning,
///     explanation: "Inline assembly ties a module to one target.",
///     remedy: "Call an intrinsic instead.",
/// };
/// let mut options = Options::default();
/// options.passes.add(Pass::new("portable").on(&[INLINE_ASM], |asm, cx| {
///     cx.report(&ASSEMBLY, asm, "this is not portable");
///     Some(())
/// }));
/// let text = r#"call void asm "nop", ""()"#;
/// let found = &upgrade(text, &options).diagnostics[0];
/// assert_eq!((found.code.name, &text[found.range]), ("inline-assembly", r#"asm "nop", """#));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The kind, with its severity and remedy.
    pub code: &'static Code,
    /// The bytes of the input that it is about.
    pub range: TextRange,
    /// The cause. It may quote the input.
    pub message: String,
}

impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        self.name == other.name
    }
}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl Code {
    /// The same code as a warning, for an error that the user has chosen to write past.
    pub fn as_warning(&'static self) -> &'static Code {
        static WARNINGS: Mutex<Vec<&Code>> = Mutex::new(Vec::new());
        let mut warnings = WARNINGS.lock().unwrap_or_else(PoisonError::into_inner);
        warnings.iter().copied().find(|&known| known == self).unwrap_or_else(|| {
            let warning = Box::leak(Box::new(Code { severity: Severity::Warning, ..*self }));
            warnings.push(warning);
            warning
        })
    }

    /// A diagnostic of this kind.
    pub fn at(&'static self, range: TextRange, message: impl Into<String>) -> Diagnostic {
        Diagnostic { code: self, range, message: message.into() }
    }
}

impl Diagnostic {
    /// Whether this keeps the text from being upgraded.
    pub fn is_error(&self) -> bool {
        self.code.severity == Severity::Error
    }
}
