//! Each `.ll` file of the corpus, put into each host, comes back out as the same IR.

use llup_rewrite::hosts::Content;
use llup_rewrite::syntax::parse;
use llup_rewrite::{Format, Options, upgrade};
use llup_tests::corpus::{Case, cases};
use rayon::prelude::*;

/// A way to put IR into a file of one format.
struct Wrapping {
    format: &'static str,
    before: &'static str,
    after: &'static str,
    spell: fn(&str) -> String,
}

const fn wrapping(
    format: &'static str,
    before: &'static str,
    spell: fn(&str) -> String,
    after: &'static str,
) -> Wrapping {
    Wrapping { format, before, after, spell }
}

fn raw(ir: &str) -> String {
    ir.to_owned()
}

fn escaped(ir: &str) -> String {
    let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\t", "\\t")];
    escapes.iter().fold(ir.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
}

fn indented(ir: &str) -> String {
    let indent = |line: &str| if line == "\n" { line.to_owned() } else { format!("    {line}") };
    ir.split_inclusive('\n').map(indent).collect()
}

const WRAPPINGS: &[Wrapping] = &[
    wrapping("markdown", "`````llvm\n", raw, "`````\n"),
    wrapping("rst", ".. code-block:: llvm\n", indented, "Prose.\n"),
    wrapping("golden", "---\nsource: a.rs\n---\n", raw, ""),
    wrapping(
        "notebook",
        r#"{"cells":[{"cell_type":"code","source":"","outputs":[{"text":""#,
        escaped,
        "\"}]}]}",
    ),
    wrapping("cpp", "auto ir = R\"ir(", raw, ")ir\";\n"),
    wrapping("cpp", "auto ir = \"", escaped, "\";\n"),
    wrapping("rust", "const IR: &str = r###\"", raw, "\"###;\n"),
    wrapping("python", "IR = r'''", raw, "'''\n"),
    wrapping("python", "IR = f\"", |ir| escaped(ir).replace('{', "{{").replace('}', "}}"), "\"\n"),
    wrapping("julia", "ir = \"", |ir| escaped(ir).replace('$', "\\$"), "\"\n"),
    wrapping("go", "const ir = \"", escaped, "\"\n"),
    wrapping("d", "enum ir = q\"END_OF_IR\n", raw, "END_OF_IR\";\n"),
    wrapping("ocaml", "let ir = {ir|", raw, "|ir}\n"),
    wrapping("haskell", "ir = \"", escaped, "\"\n"),
    wrapping("java", "String ir = \"", escaped, "\";\n"),
    wrapping(
        "javascript",
        "const ir = `",
        |ir| ir.replace('\\', "\\\\").replace('`', "\\`").replace("${", "\\${"),
        "`;\n",
    ),
    wrapping("kotlin", "val ir = \"", |ir| escaped(ir).replace('$', "\\$"), "\"\n"),
    wrapping("swift", "let ir = \"", escaped, "\"\n"),
    wrapping("zig", "const ir = \"", escaped, "\";\n"),
];

impl Wrapping {
    fn around(&self, ir: &str) -> String {
        format!("{}{}{}", self.before, (self.spell)(ir), self.after)
    }

    /// What the host makes of a file, and the IR that it reads there.
    fn read(&self, file: &str) -> Option<(Content, String)> {
        let parts = Format::from_name(self.format).unwrap().host().embedded(file);
        let part = parts.iter().max_by_key(|part| part.region().text().len())?;
        Some((part.content(), part.region().text().to_owned()))
    }
}

/// How many hosts took the case for a whole module, or what went wrong.
fn try_in_each_host(case: &Case) -> Result<usize, String> {
    let plain = case.upgrade(&case.input);
    let mut modules = 0;
    for wrapping in WRAPPINGS {
        let fault = |what: &str, expected: &str, actual: &str| {
            let diff = similar::TextDiff::from_lines(expected, actual).unified_diff().to_string();
            Err(format!("{} in {} is {what}:\n{diff}", case.name(), wrapping.format))
        };
        let file = wrapping.around(&case.input);
        let (content, ir) = wrapping.read(&file).unwrap_or((Content::Other, String::new()));
        if ir != case.input {
            return fault("misread", &case.input, &ir);
        }
        // An excerpt may be added to, so it does not get all that a module gets.
        if content == Content::Module {
            let format = Format::from_name(wrapping.format).unwrap();
            let upgraded = upgrade(&file, &Options { format, ..case.options.clone() }).text;
            let ir = wrapping.read(&upgraded).map(|(_, ir)| ir).unwrap_or_default();
            if ir != plain.text
                || !upgraded.starts_with(wrapping.before)
                || !upgraded.ends_with(wrapping.after)
            {
                return fault("upgraded otherwise", &wrapping.around(&plain.text), &upgraded);
            }
            modules += 1;
        }
    }
    Ok(modules)
}

#[test]
fn each_corpus_file_comes_back_out_of_each_host() {
    let fits_all_hosts = |case: &Case| {
        let text = &case.input;
        // Documents drop a byte order mark and a common indentation, and end each block with a line.
        let is_block = text.ends_with('\n')
            && text.lines().any(|line| line.starts_with(char::is_alphanumeric));
        let is_plain = !text.contains(['\r', '\u{feff}'])
            && !text.lines().any(|it| !it.is_empty() && it.trim().is_empty());
        case.options.format == Format::Ir && is_block && is_plain && parse(text).errors().is_empty()
    };
    let cases: Vec<_> = cases().into_iter().filter(fits_all_hosts).collect();
    let results: Vec<_> = cases.par_iter().map(try_in_each_host).collect();
    let faults: Vec<_> = results.iter().filter_map(|result| result.clone().err()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let modules: usize = results.into_iter().flatten().sum();
    assert!(2 * modules > cases.len() * WRAPPINGS.len(), "only {modules} were whole modules");
}
