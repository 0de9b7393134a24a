//! The diagnostics that belong to no pass.

use crate::{Code, Diagnostic, Severity, TextRange};

pub(crate) static CODES: &[&Code] = &[
    &SYNTAX_ERROR,
    &LIMIT,
    &CONFLICT,
    &INVALID_EDIT,
    &BAD_OUTPUT,
    &PASS_NEEDED,
    &NEEDS_MORE_LINES,
];

pub(crate) static SYNTAX_ERROR: Code = Code {
    name: "syntax-error",
    severity: Severity::Error,
    explanation: "The text is not IR of any release from 2.5 to 22, so its meaning is unknown.",
    remedy: "Mend the line, or put `; llup: skip` at the top of a file that is invalid on purpose.",
};

pub(crate) static LIMIT: Code = Code {
    name: "limit",
    severity: Severity::Error,
    explanation: "Types, constants and metadata may nest 256 levels deep, a type name may stand for 65,536 parts, \
        and a text may have 2 GiB. Compilers stay far below all three.",
    remedy: "Split the construct, for example with named structs or numbered metadata.",
};

pub(crate) static CONFLICT: Code = Code {
    name: "conflicting-edits",
    severity: Severity::Error,
    explanation: "Two passes asked for changes to the same text that cannot both be made.",
    remedy: "Skip one of the two passes. If both are built in, report this as a fault in llup.",
};

pub(crate) static INVALID_EDIT: Code = Code {
    name: "invalid-edit",
    severity: Severity::Error,
    explanation: "A pass asked for a change that IR does not allow, such as an empty name.",
    remedy: "Mend the pass. If it is built in, report this as a fault in llup.",
};

pub(crate) static BAD_OUTPUT: Code = Code {
    name: "bad-output",
    severity: Severity::Error,
    explanation: "llup parses its own result before handing it over. Here the result does not parse, or still has \
        a form that LLVM rejects. Either the input is invalid in a way that its syntax does not show, or a pass is at fault.",
    remedy: "Check that the LLVM that wrote the file accepts it; if so, report this as a fault in llup.",
};

pub(crate) static PASS_NEEDED: Code = Code {
    name: "pass-needed",
    severity: Severity::Error,
    explanation: "`opaque-pointers` erases what pointers point to. A pass that moves this knowledge elsewhere \
        has work in the file but is not selected, so the knowledge would be lost for good.",
    remedy: "Select that pass too, or skip `opaque-pointers`.",
};

pub(crate) static NEEDS_MORE_LINES: Code = Code {
    name: "needs-more-lines",
    severity: Severity::Warning,
    explanation: "A listing keeps its number of lines, and this instruction takes several in modern IR. It is left in its old form.",
    remedy: "Upgrade the file that the listing was taken from, and list it again.",
};

/// The error for a text that is past the limit. Offsets have 32 bits, and the result may be longer.
pub(crate) fn too_large(text: &str) -> Option<Diagnostic> {
    (text.len() > 1 << 31).then(|| LIMIT.at(TextRange::default(), "the text is larger than 2 GiB"))
}
