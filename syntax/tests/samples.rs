//! Runs the samples that stand in comments beside the lexer's and the grammar's functions:
//!
//! ```text
//! // test NAME RELEASE
//! //   TEXT
//! ```
//!
//! `RELEASE` is one whose parser has the form, if any has. A `test_err` must have errors, and a `test_pattern`
//! is FileCheck patterns. The trees are in `trees/`, which `LLUP_BLESS=1` writes anew.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, KindSet, Node, NodeOrToken, Parse, Ranged, outline, parse, tokenize};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Valid,
    Faulty,
    Pattern,
}

struct Sample {
    /// The stem of the source file.
    module: String,
    name: String,
    class: Class,
    release: Option<String>,
    text: String,
}

impl Sample {
    fn parse(&self) -> Parse<'_> {
        let dialect = if self.class == Class::Pattern { Dialect::Pattern } else { Dialect::Ir };
        llup_syntax::parse_dialect(&self.text, dialect)
    }
}

fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for folder in ["src/lexer", "src/grammar"] {
        let mut files: Vec<_> =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.sort();
        for file in files {
            let module = if file.ends_with("mod.rs") { Path::new(folder) } else { &file };
            let module = module.file_stem().unwrap().to_str().unwrap();
            samples.extend(samples_in(&fs::read_to_string(&file).unwrap(), module));
        }
    }
    samples
}

fn samples_in(source: &str, module: &str) -> Vec<Sample> {
    let (mut samples, mut lines) = (Vec::new(), source.lines().map(str::trim_start).peekable());
    while let Some(line) = lines.next() {
        let (class, name, release) = match line.split(' ').collect::<Vec<_>>()[..] {
            ["//", "test", name] => (Class::Valid, name, None),
            ["//", "test", name, release] => (Class::Valid, name, Some(release.to_owned())),
            ["//", "test_err", name] => (Class::Faulty, name, None),
            ["//", "test_pattern", name] => (Class::Pattern, name, None),
            _ => continue,
        };
        let mut text = String::new();
        while let Some(line) = lines.next_if(|line| line.starts_with("//   ")) {
            writeln!(text, "{}", &line["//   ".len()..]).unwrap();
        }
        samples.push(Sample { module: module.into(), name: name.into(), class, release, text });
    }
    samples
}

fn valid_samples() -> impl Iterator<Item = Sample> {
    samples().into_iter().filter(|sample| sample.class == Class::Valid)
}

/// Each node as `KIND(children)`, with a line for each item, block and statement.
fn dump(node: Node<'_>, depth: usize, out: &mut String) {
    let kind = node.kind();
    let has_line = kind.is_item() || kind.is_instruction() || matches!(kind, BLOCK | DEBUG_RECORD);
    if has_line {
        write!(out, "\n{:depth$}", "").unwrap();
    } else if !out.ends_with('(') {
        out.push(' ');
    }
    write!(out, "{kind:?}(").unwrap();
    for (index, element) in node.elements().enumerate() {
        match element {
            NodeOrToken::Node(child) => dump(child, depth + 2 * usize::from(has_line), out),
            NodeOrToken::Token(token) if token.kind().is_trivia() => {}
            NodeOrToken::Token(token) => {
                out.push_str(if index == 0 { "" } else { " " });
                match token.kind().text() {
                    Some(text) => write!(out, "'{text}'").unwrap(),
                    None => write!(out, "{:?}'{}'", token.kind(), token.text()).unwrap(),
                }
            }
        }
    }
    out.push(')');
}

#[test]
fn each_sample_has_its_tree() {
    for module in samples().chunk_by(|one, other| one.module == other.module) {
        let mut trees = String::new();
        for sample in module {
            let parsed = sample.parse();
            assert_eq!(parsed.syntax().to_string(), sample.text);
            write!(trees, "# {}", sample.name).unwrap();
            parsed.root().children().for_each(|item| dump(item, 0, &mut trees));
            if sample.class != Class::Pattern {
                let errors = parsed.errors();
                let is_valid = sample.class == Class::Valid;
                assert_eq!(errors.is_empty(), is_valid, "{}: {errors:?}", sample.name);
                for error in errors {
                    write!(trees, "\nerror at `{}`: {error}", &sample.text[error.range]).unwrap();
                }
            }
            trees.push_str("\n\n");
        }
        let file = format!("tests/trees/{}.txt", module[0].module);
        if env::var_os("LLUP_BLESS").is_some() {
            fs::write(&file, &trees).unwrap();
        }
        assert_eq!(fs::read_to_string(&file).unwrap(), trees, "{file}");
    }
}

#[test]
fn the_samples_have_every_kind_of_node_and_token() {
    let mut seen = KindSet::from_iter([SOURCE_FILE]);
    for sample in samples() {
        for element in sample.parse().root().descendant_elements() {
            seen.insert(kind_of(element));
        }
    }
    let needs_sample =
        |kind: SyntaxKind| !kind.is_keyword() && !matches!(kind, EOF | BYTE_ORDER_MARK);
    let missing =
        SyntaxKind::ALL.iter().filter(|&&kind| needs_sample(kind) && !seen.contains(kind));
    assert_eq!(missing.collect::<Vec<_>>(), [&ERROR; 0]);
}

fn kind_of(element: llup_syntax::Element<'_>) -> SyntaxKind {
    match element {
        NodeOrToken::Node(node) => node.kind(),
        NodeOrToken::Token(token) => token.kind(),
    }
}

fn tokens(text: &str) -> Vec<&str> {
    let tokens = tokenize(text, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia());
    tokens.map(|(_, range)| &text[range]).collect()
}

/// The same tokens with every kind of trivia between them, and with as little as keeps them apart.
fn respacings(text: &str) -> Vec<String> {
    let original = tokens(text);
    let mut glued = String::new();
    for (index, token) in original.iter().enumerate() {
        // Only LLVM 2 let a word touch `call`.
        let touches =
            !glued.ends_with("call") && tokens(&format!("{glued}{token}")) == original[..=index];
        glued.extend([if touches { "" } else { " " }, token]);
    }
    let blanks = [" ", "\t", "\n", "\r", "\r\n  ", "\0", " ; \"{(\n", " /* \"})\n */ "];
    blanks.iter().map(|blank| original.join(blank)).chain([glued]).collect()
}

/// The kinds in a tree, each node with its number of children.
fn shape(root: Node<'_>) -> Vec<(SyntaxKind, usize)> {
    let is_kept = |element: &llup_syntax::Element<'_>| !kind_of(*element).is_trivia();
    let children = |node: Node<'_>| node.elements().filter(is_kept).count();
    let elements = root.descendant_elements().filter(is_kept);
    elements.map(|element| (kind_of(element), element.into_node().map_or(0, children))).collect()
}

#[test]
fn blanks_change_neither_the_tree_nor_the_outline() {
    for sample in valid_samples() {
        let expected = shape(sample.parse().root());
        for text in respacings(&sample.text).iter().chain([&sample.text]) {
            let parsed = parse(text);
            assert_eq!(parsed.errors(), [], "{text:?}");
            assert_eq!(shape(parsed.root()), expected, "{text:?}");
            let items = parsed.root().children().map(|item| (item.kind(), item.range()));
            let outlined = outline(text, 0.into(), Dialect::Ir).map(|item| (item.kind, item.range));
            assert_eq!(outlined.collect::<Vec<_>>(), items.collect::<Vec<_>>(), "{text:?}");
        }
    }
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_reads_the_samples_of_its_release_with_any_blanks() {
    for sample in valid_samples() {
        let Some(release @ ("14" | "22")) = sample.release.as_deref() else { continue };
        let module = match sample.parse().root().child(FRAGMENT) {
            Some(_) => format!("define void @f() {{ {} unreachable a: unreachable }}", sample.text),
            None => sample.text.clone(),
        };
        for text in [module.clone(), tokens(&module).join("\n"), respacings(&module).pop().unwrap()]
        {
            let mut assembler = Command::new(format!("llvm-as-{release}"))
                .args(["-disable-verify", "-disable-output"])
                .stdin(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            assembler.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
            let output = assembler.wait_with_output().unwrap();
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{}: {message}", sample.name);
        }
    }
}
