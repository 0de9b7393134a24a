//! `llup explain`: the passes and the codes, from their own descriptions.

use std::io::{self, Write};

use llup_rewrite::{Code, Format, Group, Pass, Passes};

use crate::codes;
use crate::finding::severity_name;
use crate::terminal::{Stream, styles};

const TEXT_WIDTH: usize = 80;

/// The name under which the formats are listed.
pub const FORMATS: &str = "formats";

pub fn list(out: &mut Stream) -> io::Result<()> {
    let (passes, codes) = (Passes::all(), codes::all());
    let names = passes.iter().map(Pass::name).chain(codes.iter().map(|code| code.name));
    let width = names.map(str::len).max().unwrap_or(0);

    writeln!(out, "{}", out.paint(styles::STRONG, "Passes, for --only and --skip:"))?;
    for pass in passes.iter() {
        let opt_in = if pass.is_opt_in() { "(opt-in) " } else { "" };
        writeln!(out, "  {:width$}  {opt_in}{}", pass.name(), pass.summary())?;
    }
    writeln!(out, "\n{}", out.paint(styles::STRONG, "Groups of passes, for --only and --skip:"))?;
    for group in Group::all() {
        writeln!(out, "  {:width$}  {}", group.name, group.summary)?;
    }
    let heading = "Diagnostics; --allow silences a warning or a note:";
    writeln!(out, "\n{}", out.paint(styles::STRONG, heading))?;
    for code in codes {
        let severity = out.paint(styles::of(code.severity), severity_name(code.severity));
        writeln!(out, "  {:width$}  {severity}", code.name)?;
    }
    writeln!(
        out,
        "\n`llup explain NAME` describes one, and `llup explain formats` lists the formats."
    )
}

/// A pass and a code may have the same name, and then both are described.
pub fn describe(name: &str, out: &mut Stream) -> io::Result<()> {
    if name == FORMATS {
        return list_formats(out);
    } else if let Some(group) = Group::named(name) {
        return describe_group(group, out);
    }
    let passes = Passes::all();
    let pass = passes.get(name);
    if let Some(pass) = pass {
        describe_pass(pass, out)?;
    }
    if let Some(code) = codes::all().into_iter().find(|code| code.name == name) {
        if pass.is_some() {
            writeln!(out)?;
        }
        describe_code(code, out)?;
    }
    Ok(())
}

fn list_formats(out: &mut Stream) -> io::Result<()> {
    let width = Format::all().map(|format| format.host().name().len()).max().unwrap_or(0);
    writeln!(out, "{}", out.paint(styles::STRONG, "Formats, for --as GLOB=FORMAT:"))?;
    let indent = " ".repeat(width + 4);
    for host in Format::all().map(Format::host) {
        writeln!(out, "  {:width$}  {}", host.name(), host.summary())?;
        let endings = format!(".{}", host.extensions().join(" ."));
        let layout =
            textwrap::Options::new(TEXT_WIDTH).initial_indent(&indent).subsequent_indent(&indent);
        writeln!(out, "{}", out.paint(styles::FAINT, textwrap::fill(&endings, layout)))?;
    }
    Ok(())
}

fn describe_group(group: &Group, out: &mut Stream) -> io::Result<()> {
    writeln!(out, "{} (group)\n\n{}\n", out.paint(styles::STRONG, group.name), group.summary)?;
    group.passes.iter().try_for_each(|pass| writeln!(out, "  {pass}"))
}

fn describe_pass(pass: &Pass, out: &mut Stream) -> io::Result<()> {
    writeln!(out, "{} (pass)\n", out.paint(styles::STRONG, pass.name()))?;
    writeln!(out, "{}", pass.documentation().trim_end())?;
    if let Some(targets) = pass.target_summary() {
        writeln!(out, "\n{targets}")?;
    }
    if !pass.codes().is_empty() {
        let names: Vec<_> = pass.codes().iter().map(|code| code.name).collect();
        writeln!(out, "\nIt may report: {}.", names.join(", "))?;
    }
    Ok(())
}

fn describe_code(code: &Code, out: &mut Stream) -> io::Result<()> {
    writeln!(out, "{} ({})", out.paint(styles::STRONG, code.name), severity_name(code.severity))?;
    let way_past = codes::is_overridable(code)
        .then_some("`--unsafe` writes the file anyway, and makes this a warning.");
    for paragraph in [code.explanation, code.remedy].into_iter().chain(way_past) {
        writeln!(out, "\n{}", textwrap::fill(paragraph.trim(), TEXT_WIDTH))?;
    }
    Ok(())
}
