//! The diagnostics that belong to no pass.

use llup_text::{Code, Diagnostic, PassId, Severity, TextRange};

pub static CODES: &[&Code] = &[
    &SYNTAX_ERROR,
    &LIMIT,
    &CONFLICT,
    &INVALID_EDIT,
    &BAD_OUTPUT,
    &PASS_NEEDED,
    &NEEDS_MORE_LINES,
    &GAVE_UP,
    &INCOMPLETE_EXCERPT,
    &SPLIT_FIX,
];

pub static SYNTAX_ERROR: Code = Code {
    name: "syntax-error",
    severity: Severity::Error,
    explanation: "The text is not IR of any release from 2.5 to 23, so its meaning is unknown.",
    remedy: "Mend the line, or put `; llup: skip` at the top of a file that is invalid on purpose.",
};

pub static LIMIT: Code = Code {
    name: "limit",
    severity: Severity::Error,
    explanation: "Types, constants and metadata may nest 256 levels deep, a type name may stand for 65,536 parts, \
        and a text may have 2 GiB. Compilers stay far below all three.",
    remedy: "Split the construct, for example with named structs or numbered metadata.",
};

pub static CONFLICT: Code = Code {
    name: "conflicting-edits",
    severity: Severity::Error,
    explanation: "Two passes asked for changes to the same text that cannot both be made.",
    remedy: "Skip one of the two passes. If both are built in, report this as a fault in llup.",
};

pub static INVALID_EDIT: Code = Code {
    name: "invalid-edit",
    severity: Severity::Error,
    explanation: "A pass asked for a change that IR does not allow, such as an empty name.",
    remedy: "Mend the pass. If it is built in, report this as a fault in llup.",
};

pub static BAD_OUTPUT: Code = Code {
    name: "bad-output",
    severity: Severity::Error,
    explanation: "llup parses its own result before handing it over. Here the result does not parse, so it is \
        not written. Either the input is invalid in a way that its syntax does not show, or a pass is at fault.",
    remedy: "Check that the LLVM that wrote the file accepts it; if so, report this as a fault in llup.",
};

pub static PASS_NEEDED: Code = Code {
    name: "pass-needed",
    severity: Severity::Error,
    explanation: "`opaque-pointers` erases what pointers point to. A pass that moves this knowledge elsewhere \
        has work in the file but is not selected, so the knowledge would be lost for good.",
    remedy: "Select that pass too, or skip `opaque-pointers`.",
};

pub static NEEDS_MORE_LINES: Code = Code {
    name: "needs-more-lines",
    severity: Severity::Warning,
    explanation: "A listing keeps its number of lines, and this instruction takes several in modern IR. It is left in its old form.",
    remedy: "Upgrade the file that the listing was taken from, and list it again.",
};

pub static GAVE_UP: Code = Code {
    name: "gave-up",
    severity: Severity::Error,
    explanation: "This is a form that a pass must rewrite, but something that the rewrite needs is missing or \
        has a shape that llup does not know. The target would reject it, or read it in another way.",
    remedy: "Rewrite it by hand. If the LLVM that wrote the file accepts it, report this as a fault in llup.",
};

pub static INCOMPLETE_EXCERPT: Code = Code {
    name: "incomplete-excerpt",
    severity: Severity::Warning,
    explanation: "This is an old form in a text that is no valid module, such as a code block or a listing, and \
        too little of it is there to rewrite it. It stays as it is.",
    remedy: "Write what the upgraded module has in its place.",
};

pub static SPLIT_FIX: Code = Code {
    name: "split-fix",
    severity: Severity::Error,
    explanation: "`llup: skip` keeps this line as it is, but it must change together with others: a call with its \
        declaration, or a use with the value that it names. Half of that rewrite would break the program or change it.",
    remedy: "Take the `llup: skip` out, skip the other lines too, or leave the pass out with `--skip`.",
};

/// Whether an error is about the meaning of the result, so that the user may choose to have it written
/// anyway. The others leave no result to write.
pub fn is_overridable(code: &Code) -> bool {
    ![&SYNTAX_ERROR, &LIMIT, &CONFLICT, &INVALID_EDIT, &BAD_OUTPUT, &SPLIT_FIX].contains(&code)
}

/// The error for a fix of which a skipped line would miss its part.
pub fn split_fix(range: TextRange, pass: PassId) -> Diagnostic {
    SPLIT_FIX.at(range, format!("this line is skipped, but `{pass}` changes it along with others"))
}

/// The error for a text that is past the limit. Offsets have 32 bits, and the result may be longer.
pub fn too_large(text: &str) -> Option<Diagnostic> {
    (text.len() > 1 << 31).then(|| LIMIT.at(TextRange::default(), "the text is larger than 2 GiB"))
}
