//! Files as people save them.

use std::ffi::OsString;

use llup_tests::samples::{NEW, OLD};
use llup_tests::sandbox;

/// A file before and after its upgrade.
pub struct Saved {
    pub name: OsString,
    pub old: Vec<u8>,
    pub new: Vec<u8>,
}

pub fn saved_files() -> Vec<Saved> {
    let saved = |name: &str, save: fn(&str) -> Vec<u8>| Saved {
        name: name.into(),
        old: save(OLD),
        new: save(NEW),
    };
    let marked = |file: Saved| Saved { old: [b"\xef\xbb\xbf", &file.old[..]].concat(), ..file };
    let latin1 = |ir: &str| {
        let string = b"@s = global [2 x i8] c\"\xe5\xff\"\n";
        [b"; caf\xe9 \x85\xa0 and caf\xc3\xa9\n", &string[..], ir.as_bytes()].concat()
    };
    let mut files = vec![
        saved("crlf.ll", |ir| ir.replace('\n', "\r\n").into()),
        saved("cr.ll", |ir| ir.replace('\n', "\r").into()),
        saved("mixed.ll", |ir| ir.replacen('\n', "\r\n", 2).into()),
        saved("tabs.ll", |ir| ir.replace("  ", "\t").into()),
        saved("unended.ll", |ir| ir.trim_end().into()),
        saved("one-unended-line.ll", |ir| ir.trim_end().replace('\n', " ").into()),
        saved("controls.ll", |ir| format!("; \x1b[31m\x0c\x07\n{ir}").into()),
        saved("utf-8.ll", |ir| format!("; café, 日本語\n{ir}").into()),
        saved("latin-1.ll", latin1),
        marked(saved("mark.ll", |ir| ir.into())),
        marked(saved("mark-and-latin-1.ll", latin1)),
        marked(saved("mark-alone.ll", |_| Vec::new())),
    ];
    let names = ["a b/c d.ll", "\"it's\" here.ll", "résumé.ll", "tab\t\n\\.ll", "-dash.ll"];
    files.extend(names.map(|name| saved(name, |ir| ir.into())));
    // The file systems of macOS take only Unicode.
    #[cfg(target_os = "linux")]
    files.push(Saved {
        name: std::os::unix::ffi::OsStringExt::from_vec(b"caf\xe9.ll".into()),
        ..saved("", |ir| ir.into())
    });
    files
}

#[test]
fn every_other_byte_is_kept() {
    let (sandbox, files) = (sandbox!(), saved_files());
    for Saved { name, old, new } in &files {
        sandbox.write(sandbox.path("t").join(name), old);
        assert_eq!(&sandbox.pipe("upgrade -", old).exits(0).stdout_bytes, new, "{name:?}");
    }
    sandbox.llup("upgrade t --out-dir out").exits(0);
    sandbox.llup("upgrade t").exits(0);
    for Saved { name, new, .. } in &files {
        for folder in ["t", "out"] {
            assert_eq!(&sandbox.read_bytes(sandbox.path(folder).join(name)), new, "{name:?}");
        }
    }
    sandbox.llup("check t").exits(0);
}

#[test]
fn a_long_latin_1_file_is_kept_too() {
    let saved = |ir: &str| [&b"; "[..], &[0xe9; 600_001], b"\n", ir.as_bytes()].concat();
    let sandbox = sandbox!();
    sandbox.write("a.ll", saved(OLD)).llup("upgrade a.ll").exits(0);
    assert!(sandbox.read_bytes("a.ll") == saved(NEW));
}

#[test]
fn what_is_not_ir_gets_its_cause_named() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let conflict = format!("; f\n<<<<<<< HEAD\n{OLD}=======\n{NEW}>>>>>>> topic\n");
    let cases: [(Vec<u8>, &str); 7] = [
        (utf16(&format!("\u{feff}{OLD}"), u16::to_le_bytes), "error[utf-16]"),
        (utf16(&format!("\u{feff}{OLD}"), u16::to_be_bytes), "error[utf-16]"),
        (utf16(OLD, u16::to_le_bytes), "error[utf-16]"),
        (b"BC\xc0\xde\x35\x14\0\0".into(), "error[bitcode]"),
        (b"\xde\xc0\x17\x0b\0\0\0\0".into(), "error[bitcode]"),
        (conflict.clone().into(), "error[merge-conflict]"),
        (conflict.replace('\n', "\r\n").into(), "a.ll:2:1"),
    ];
    let sandbox = sandbox!();
    for (content, said) in cases {
        sandbox.write("a.ll", &content).llup("upgrade .").exits(1).says(said).says("a.ll");
        assert_eq!(sandbox.read_bytes("a.ll"), content);
    }
}

#[test]
fn arrows_in_comments_are_no_conflict() {
    let arrows = "; <<<<<<< before\n; >>>>>>> after\n";
    sandbox!().pipe("upgrade -", [arrows, OLD].concat()).exits(0).prints(&[arrows, NEW].concat());
}

#[test]
fn lines_that_end_in_cr_alone_are_lines() {
    let with_cr = |text: &str| text.replace('\n', "\r");
    let old = "; RUN: opt -S %s | FileCheck %s\n; CHECK: load i32* %p\n\
        define i32 @f(i32* %p) {\n  free i32* %p\n  %v = load i32* %p\n  ret i32 %v\n}\n";
    let sandbox = sandbox!();
    let new = sandbox.pipe("upgrade -", old).exits(0).stdout;
    assert!(new.contains("; CHECK: load i32, ptr %p\n") && new.contains("\ndeclare void @free"));
    sandbox.pipe("upgrade -", with_cr(old)).exits(0).prints(&with_cr(&new));
    let json = sandbox.pipe("check --format json -", with_cr(old)).exits(1).stdout;
    assert!(json.contains(r"\r") && !json.contains(r"\n"), "{json}");
}

#[test]
fn a_stray_character_is_named() {
    for (pasted, said) in [
        ("declare\u{a0}void @f()", "but found U+00A0, a no-break space"),
        ("\x1b[32mdeclare void @f()", "but found U+001B, the escape that begins"),
        ("@café = global i8 0", "but found U+00E9, which may stand only in quotes"),
    ] {
        sandbox!().pipe("check -", pasted).exits(1).says("error[syntax-error]").says(said);
    }
    sandbox!().pipe("check -", "@g = global \"café\"").exits(1).says("error[syntax").omits("U+");
}
