//! Makes the benchmark's inputs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A function as LLVM 3.6 wrote it. `N` stands for a number.
const FUNCTION: &str = "\
define i32 @sumN(%list* %head) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %node = phi %list* [ %head, %entry ], [ %next, %loop ]
  %field = getelementptr inbounds %list* %node, i32 0, i32 0
  %value = load i32* %field, align 4
  %link = getelementptr inbounds %list* %node, i32 0, i32 1
  %next = load %list** %link, align 8
  %done = icmp eq %list* %next, null
  br i1 %done, label %exit, label %loop

exit:                                             ; preds = %loop
  ret i32 %value
}
";
const LIST: &str = "%list = type { i32, %list* }\n";

pub fn prepare(folder: &Path, llup: &str, tree: Option<PathBuf>, annotated: Option<PathBuf>) {
    _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder.join("tree")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    let shell = |line: &str| {
        assert!(
            Command::new("sh").args(["-ec", line]).current_dir(folder).status().unwrap().success(),
            "{line}"
        )
    };
    let repeated = |count: usize, text: &str| {
        (0..count).map(|number| text.replace('N', &number.to_string())).collect::<String>()
    };

    write("templates.cpp", include_str!("templates.cpp"));
    // opt-22 cannot read the old `inrange`.
    let compile = |flags: &str| {
        format!(
            "clang++-14 -std=c++17 -S -emit-llvm templates.cpp {flags} -o - | sed 's/inrange //g'"
        )
    };
    shell(&format!("{} > large.ll", compile("-DCOUNT=24")));
    shell(&format!("{} > debug.ll", compile("-DCOUNT=2 -O2 -g")));
    write_copies(&folder.join("large.ll"), &folder.join("huge.ll"), 300_000_000);
    match annotated {
        Some(given) => _ = fs::copy(given, folder.join("annotated.ll")).unwrap(),
        None => shell(&format!(
            "{} | llvm-as-14 | llvm-dis-14 --show-annotations > annotated.ll",
            compile("-DCOUNT=2")
        )),
    }

    let small = LIST.to_owned() + &repeated(4, FUNCTION);
    write(
        "small.ll",
        &small
            .replace("load i32*", "load i32, i32*")
            .replace("load %list**", "load %list*, %list**")
            .replace("inbounds", "inbounds %list,"),
    );
    match tree {
        Some(given) => copy_modules(&given, &folder.join("tree")),
        None => (0..1500).for_each(|number| {
            _ = fs::copy(folder.join("small.ll"), folder.join(format!("tree/{number}.ll"))).unwrap()
        }),
    }
    Command::new(llup)
        .args(["upgrade", "tree", "--out-dir", "modern"])
        .current_dir(folder)
        .output()
        .unwrap();

    let checks: String = FUNCTION
        .lines()
        .filter(|line| line.starts_with("  "))
        .map(|line| format!("; CHECK: {line}\n"))
        .collect();
    write(
        "checks.ll",
        &format!(
            "; RUN: opt -S %s | FileCheck %s\n{LIST}{}",
            repeated(4000, &(checks.repeat(3) + FUNCTION))
        ),
    );
    write(
        "book.md",
        &repeated(
            8000,
            &format!("## Step N\n\nA few words on lists.\n\n```llvm\n{FUNCTION}```\n\n"),
        ),
    );
    let loads = repeated(500_000, "  %vN = load i32* %p\n");
    write("one-function.ll", &format!("define void @f(i32* %p) {{\n{loads}  ret void\n}}\n"));
    write(
        "one-line.ll",
        &format!("@g = global [1000001 x i8*] [{}i8* null]\n", "i8* null, ".repeat(1_000_000)),
    );
    write("tiny-items.ll", &repeated(1_000_000, "@gN = global i8* null\n"));
}

/// A module of at least `size` bytes: the given one, and its functions again under other names.
fn write_copies(module: &Path, to: &Path, size: usize) {
    let mut text = fs::read_to_string(module).unwrap();
    let functions =
        text[text.find("\ndefine ").unwrap()..text.rfind("\n}\n").unwrap() + 3].to_owned();
    for copy in (0..).take_while(|copy| copy * functions.len() < size - functions.len()) {
        for line in functions.split_inclusive('\n').filter(|line| !line.starts_with("declare ")) {
            text += &if line.starts_with("define ") {
                line.replacen('@', &format!("@copy{copy}"), 1)
            } else {
                line.to_owned()
            };
        }
    }
    fs::write(to, text).unwrap();
}

fn copy_modules(from: &Path, to: &Path) {
    for file in walkdir::WalkDir::new(from).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|extension| extension == "ll") {
            let copy = to.join(file.strip_prefix(from).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
    }
}
