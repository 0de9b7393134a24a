//! Times llup beside `opt-22 -S`, and prints the tables of `docs/performance.md`.

mod inputs;
mod measure;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use llup_rewrite::model::Module;
use llup_rewrite::syntax::{SyntaxKind, parse};
use llup_rewrite::{Options, edit, upgrade};

use crate::measure::{Cost, side_by_side};

/// Needs `clang++-14`, `llvm-dis-14` and `opt-22`. Inputs that are not given are generated.
#[derive(Parser)]
struct Args {
    /// A folder of small `.ll` files
    #[arg(long)]
    tree: Option<PathBuf>,
    /// A module in old syntax with an annotation on nearly every line
    #[arg(long)]
    annotated: Option<PathBuf>,
    /// Only make the inputs
    #[arg(long, hide = true)]
    prepare: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Bench {
    folder: PathBuf,
    llup: String,
}

fn main() {
    let args = Args::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let llup = scratch.with_file_name("release").join("llup").display().to_string();
    let bench = Bench { folder: scratch.join("speed"), llup };
    if args.prepare {
        let given = |path: Option<PathBuf>| path.map(|path| root.join(path));
        return inputs::prepare(
            &bench.folder,
            &bench.llup,
            given(args.tree),
            given(args.annotated),
        );
    }
    let run = |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?}");
    run(Command::new(env!("CARGO")).args(["build", "--release", "-p", "llup"]).current_dir(root));
    // In a process of its own, as a child's peak memory starts from that of its parent.
    run(Command::new(env::current_exe().unwrap()).args(env::args_os().skip(1)).arg("--prepare"));
    bench.against_the_peer();
    bench.other_work();
    bench.library();
}

impl Bench {
    fn megabytes(&self, input: &str) -> f64 {
        let files = walkdir::WalkDir::new(self.folder.join(input)).into_iter().map(Result::unwrap);
        files
            .filter(|file| file.file_type().is_file())
            .map(|file| file.metadata().unwrap().len())
            .sum::<u64>() as f64
            / 1e6
    }

    fn rate(&self, input: &str, cost: Cost) -> f64 {
        self.megabytes(input) / cost.seconds()
    }

    fn against_the_peer(&self) {
        println!(
            "| Input | `llup upgrade` | Peer | Ratio | `diff` ÷ `upgrade` |\n|---|---|---|---|---|"
        );
        let each_file =
            "find tree -name '*.ll' -print0 | xargs -0 -P2 -n1 opt-22 -S -o /dev/null || true";
        for input in ["large.ll", "debug.ll", "tree", "small.ll", "annotated.ll"] {
            let peer: &[&str] = match input {
                "tree" => &["sh", "-c", each_file],
                "annotated.ll" => &[&self.llup, "upgrade", "large.ll", "--out-dir", "out"],
                _ => &["opt-22", "-S", input, "-o", "out/peer.ll"],
            };
            let upgrade: &[&str] = &[&self.llup, "upgrade", input, "--out-dir", "out"];
            let [upgrade, diff, peer] =
                side_by_side(&self.folder, [upgrade, &[&self.llup, "diff", input], peer]);
            let ratio = match input {
                "annotated.ll" => self.rate(input, upgrade) / self.rate("large.ll", peer),
                _ => peer.seconds() / upgrade.seconds(),
            };
            let (size, diff) = (self.megabytes(input), diff.seconds() / upgrade.seconds());
            println!("| `{input}`, {size:.3} MB | {upgrade} | {peer} | {ratio:.2} | {diff:.2} |");
        }
    }

    fn other_work(&self) {
        println!("\n| Command | Input | Time, memory | MB/s |\n|---|---|---|---|");
        for (input, words) in [
            ("modern", "check"),
            ("tree", "check --format json"),
            ("checks.ll", "check"),
            ("book.md", "check"),
            ("large.ll", "check"),
            ("large.ll", "check --jobs 1"),
            ("large.ll", "check --simplify"),
            ("large.ll", "check --annotations add"),
            ("large.ll", "check --format json"),
            ("huge.ll", "upgrade --out-dir out"),
            ("one-function.ll", "check"),
            ("one-line.ll", "check"),
            ("tiny-items.ll", "check"),
        ] {
            let command: Vec<&str> =
                [self.llup.as_str()].into_iter().chain(words.split(' ')).chain([input]).collect();
            let [cost] = side_by_side(&self.folder, [&command]);
            println!(
                "| `{words}` | `{input}`, {:.1} MB | {cost} | {:.0} |",
                self.megabytes(input),
                self.rate(input, cost)
            );
        }
    }

    fn library(&self) {
        let text = std::fs::read_to_string(self.folder.join("large.ll")).unwrap();
        let count_locals = || {
            let module = Module::new(&text);
            module
                .items_of(SyntaxKind::FUNCTION)
                .map(|function| module.scope(function).locals().len())
                .sum::<usize>()
        };
        let rename = || {
            let renamed = edit(&text, |cx| {
                Some(_ = cx.rename(cx.module().global(&"_ZdlPv".into())?, "delete"))
            });
            renamed.unwrap()
        };
        println!("\n| Library call on `large.ll` | Time | MB/s |\n|---|---|---|");
        for (name, time) in [
            ("`parse`", measure::call(|| parse(&text))),
            ("`Module::new`", measure::call(|| Module::new(&text))),
            ("`Module::new` and every `Scope`", measure::call(count_locals)),
            ("`edit` that renames a global", measure::call(rename)),
            ("`upgrade`", measure::call(|| upgrade(&text, &Options::default()))),
        ] {
            println!(
                "| {name} | {:.0} ms | {:.0} |",
                time.as_secs_f64() * 1e3,
                text.len() as f64 / 1e6 / time.as_secs_f64()
            );
        }
    }
}
