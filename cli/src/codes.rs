//! The diagnostics about files as a whole, which the library never sees.

use llup_rewrite::{Code, Severity};

pub static UNREADABLE: Code = Code {
    name: "unreadable",
    severity: Severity::Error,
    explanation: "The system would not let llup read this file or list this folder.",
    remedy: "Check the path and its permissions, or leave it out with `--exclude`.",
};

pub static UNWRITABLE: Code = Code {
    name: "unwritable",
    severity: Severity::Error,
    explanation: "llup writes the new text to a temporary file in the same folder, then renames it \
        over the old one. A step of that failed, so the old file is as it was.",
    remedy: "Check the free space and the folder's permissions, then run llup again.",
};

pub static READ_ONLY: Code = Code {
    name: "read-only",
    severity: Severity::Error,
    explanation: "The file needs changes but is not writable. Some version control systems mark \
        files that are not checked out this way, so llup does not replace it.",
    remedy: "Make the file writable, or write the result elsewhere with `--out-dir`.",
};

pub static CHANGED_MEANWHILE: Code = Code {
    name: "changed-meanwhile",
    severity: Severity::Error,
    explanation: "Another program changed the file after llup had read it. Writing the result \
        would have undone that change.",
    remedy: "Run llup again when nothing else is writing to the file.",
};

pub static FILE_TOO_LARGE: Code = Code {
    name: "file-too-large",
    severity: Severity::Error,
    explanation: "llup holds a file and its result in memory, and takes files of up to 1 GiB.",
    remedy: "Split the module, with `llvm-split` or `llvm-extract` of the release that wrote it.",
};

pub static UTF_16: Code = Code {
    name: "utf-16",
    severity: Severity::Error,
    explanation: "The file is in UTF-16 or UTF-32, which LLVM does not read. The `>` of Windows \
        PowerShell writes UTF-16.",
    remedy: "Save it as UTF-8, for example with `iconv -f UTF-16 -t UTF-8`.",
};

pub static BITCODE: Code = Code {
    name: "bitcode",
    severity: Severity::Error,
    explanation: "The file holds binary bitcode, which compilers write for `-emit-llvm` without \
        `-S`. llup reads only text. LLVM itself upgrades bitcode from 3.0 on when it reads it.",
    remedy: "Turn it into text with `llvm-dis`.",
};

pub static COMPRESSED: Code = Code {
    name: "compressed",
    severity: Severity::Error,
    explanation: "The file is compressed, or is an archive. llup reads only text.",
    remedy: "Unpack it, or use llup as a filter: `zcat a.ll.gz | llup upgrade - | gzip > b.ll.gz`.",
};

pub static UNKNOWN_FORMAT: Code = Code {
    name: "unknown-format",
    severity: Severity::Error,
    explanation: "The file's name does not say what it holds, and it is not plain IR. It may well \
        have IR in strings, in comments or between macros, but llup must know which to find it.",
    remedy: "Name its format with `--as GLOB=FORMAT`; `llup explain formats` lists them.",
};

pub static MERGE_CONFLICT: Code = Code {
    name: "merge-conflict",
    severity: Severity::Error,
    explanation: "The file holds both sides of a merge, between `<<<<<<<` and `>>>>>>>` lines.",
    remedy: "Resolve the conflict, then run llup again.",
};

pub static VERIFY_FAILED: Code = Code {
    name: "verify-failed",
    severity: Severity::Error,
    explanation: "Under `--verify`, `llvm-as` rejected the result or said that it drops its debug \
        info. The message is LLVM's, about the upgraded text; the place is where that text came \
        from. A test that is invalid on purpose, or a part of a module, fails this way too.",
    remedy: "Mend the input, or upgrade this file without `--verify` and mend the result.",
};

pub static PANIC: Code = Code {
    name: "panic",
    severity: Severity::Error,
    explanation: "A bug in llup stopped the work on this file. Other files are not affected.",
    remedy: "Please report it, with the file and what a run with `RUST_BACKTRACE=1` prints.",
};

/// Those that refuse a file before it is read as IR.
pub static FOREIGN_CONTENT: &[&Code] = &[&UTF_16, &BITCODE, &COMPRESSED, &MERGE_CONFLICT];

static OWN: &[&Code] = &[
    &UNREADABLE,
    &UNWRITABLE,
    &READ_ONLY,
    &CHANGED_MEANWHILE,
    &FILE_TOO_LARGE,
    &UTF_16,
    &BITCODE,
    &COMPRESSED,
    &UNKNOWN_FORMAT,
    &MERGE_CONFLICT,
    &VERIFY_FAILED,
    &PANIC,
];

/// Whether `--unsafe` writes a file in spite of this error. It never does for those of the command line.
pub fn is_overridable(code: &Code) -> bool {
    llup_rewrite::is_overridable(code) && !OWN.contains(&code)
}

/// Every code of the library and of the command line, ordered by name.
pub fn all() -> Vec<&'static Code> {
    let mut codes = llup_rewrite::codes();
    codes.extend(llup_rewrite::refactor::codes());
    codes.extend(OWN);
    codes.sort_by_key(|code| code.name);
    codes
}
