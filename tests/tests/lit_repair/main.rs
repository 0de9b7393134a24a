//! `llup lit record` and `llup lit repair`, with real lit and FileCheck.

#![cfg(unix)]

mod baselines;
mod compilers;
mod matching;
mod repairs;
mod safety;

use llup_tests::{Run, Sandbox, sandbox};

const LIT: &str = "/usr/lib/llvm-22/bin/lit";

/// `%cc NAME` stands for a compiler, and prints the file of that name from `old/` or `new/`.
const CONFIG: &str = r#"
import os, lit.formats
here = os.path.dirname(os.path.abspath(__file__))
config.name = "suite"
config.test_format = lit.formats.ShTest(execute_external="bash" in lit_config.params)
config.suffixes = [".ll"]
config.test_exec_root = os.path.join(here, "..", "build")
config.environment["PATH"] = "/usr/lib/llvm-%s/bin:/usr/bin:/bin" % lit_config.params.get("llvm", "22")
config.available_features.add(lit_config.params["cc"])
config.substitutions.append(("%cc ", "sh %s/../cc %s/../%s/" % (here, here, lit_config.params["cc"])))
config.substitutions.append(("%check", '"/usr/lib/llvm-22/bin/FileCheck"'))
"#;

const ADD: &str = "define i32 @f(i32 %a) {\n  %x = add nsw i32 %a, 1\n  ret i32 %x\n}\n";
const TEST: &str = "; CHECK-LABEL: @f(\n; CHECK-NEXT: add nsw i32 %a, 1\n";

struct Suite(Sandbox);

impl Suite {
    fn new() -> Suite {
        let suite = Suite(sandbox!());
        suite
            .0
            .write("test/lit.cfg.py", CONFIG)
            .write("cc", r#"cat "$1"; ! grep -q 'exits with 1' "$1""#)
            .write("tmp/.keep", "");
        suite
    }

    /// A test of one RUN line, which passes on `ADD` and gets `new` from the new compiler.
    fn add(&self, name: &str, new: &str) -> &Suite {
        self.add_script(name, &format!("; RUN: %cc {name} | FileCheck %s\n{TEST}"), ADD, new)
    }

    fn add_script(&self, name: &str, test: &str, old: &str, new: &str) -> &Suite {
        self.0
            .write(format!("test/{name}.ll"), test)
            .write(format!("old/{name}"), old)
            .write(format!("new/{name}"), new);
        self
    }

    fn record(&self) -> Run {
        self.0.shell(&format!("TMPDIR=$PWD/tmp $LLUP lit record --lit '{LIT} -Dcc=old' test"))
    }

    fn repair(&self, arguments: &str) -> Run {
        self.0
            .shell(&format!("TMPDIR=$PWD/tmp $LLUP lit repair --lit '{LIT} -Dcc=new' {arguments}"))
    }

    fn test(&self, name: &str) -> String {
        self.0.read(format!("test/{name}.ll"))
    }
}

fn with_inferred_flag() -> String {
    ADD.replace("nsw", "nuw nsw")
}

fn with_lost_flag() -> String {
    ADD.replace("nsw ", "")
}
