//! What `llc`, the analyses and `llvm-dwarfdump` now spell in another way, in output that is no IR.
//!
//! A row belongs here only if the old text says all that the new one needs, and both mean the same.

use std::sync::OnceLock;

use llup_engine::PassId;
use llup_ir::Release;
use llup_text::{Changes, Outcome, TextSize, line_at, range_in, search};
use regex_lite::Regex;

use crate::script::{Output, Platform};

/// Where a spelling is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// A pattern for this output.
    Pattern(Output),
    /// The machine functions of a MIR file.
    MirFile,
}

struct Spelling {
    /// The first release with the new one.
    since: u8,
    is_in: fn(Place) -> bool,
    /// A word of the old one, which spares the search where it is missing.
    word: &'static str,
    /// Its group `it` is what `new` takes the place of. A blank stands for a tab too, as it does in FileCheck.
    old: &'static str,
    new: &'static str,
}

impl Spelling {
    fn regex(&self) -> Regex {
        Regex::new(&self.old.replace(' ', r"\s")).expect("the test below compiles each row")
    }
}

const fn row(
    since: u8,
    is_in: fn(Place) -> bool,
    word: &'static str,
    old: &'static str,
    new: &'static str,
) -> Spelling {
    Spelling { since, is_in, word, old, new }
}

#[rustfmt::skip]
const SPELLINGS: &[Spelling] = &[
    row(20, assembly, "0x90", r"\.p2align +[^\s,]+(?<it>, 0x90)(?:[^,]|$)", ""),
    row(21, assigns_symbols, ".set", r"(?<it>\.set +(?<name>[^\s,]+), *)", "$name = "),
    row(18, assembly, ".section", r#"\.section .*,"[a-z]*(?<it>G(?<rest>[wMST]+))o?""#, "${rest}G"),
    row(18, assembly, "Go\"", r#"(?<it>Go"(?<ty>,.\w+),(?<group>[^,\s]+,comdat),(?<link>[\w.$]+))"#, "oG\"$ty,$link,$group"),
    row(20, assembly, "NumSgprs", r"; (?<it>)NumSgprs\b", "Total"),
    row(19, assembly, "0x", r"^(?<it>0x[0-9a-f]+ \((?:SPI|COMPUTE)_\w+\)):", "'$it'"),
    row(21, assembly, ".entry_point:", r"\.entry_point:(?<it>) +[a-zA-Z]", " _amdgpu_{{[a-z_]+[[:space:]]+}}.entry_point_symbol:"),
    row(20, assembly, ".entry_point:", r"\.entry_point(?<it>): +[a-zA-Z]", "_symbol"),
    row(15, aix, ".text[PR]", r"\.csect \.text\[PR\],(?<it>2)\b", "5"),
    row(18, aix, ".text[PR]", r"\.csect (?<it>\.text)\[PR\]", "..text.."),
    row(22, aix, "IsGlobaLinkage", r"\bIsGloba(?<it>)Linkage\b", "l"),
    row(20, ptx, "+0]", r"\[(?:func_retval|retval|param)\d+(?<it>\+0)\]", ""),
    row(20, ptx, "selp.", r"\bselp\.(?<it>u)\d", "b"),
    row(21, ptx, "setp.", r"\bsetp\.(?:eq|ne)\.(?<it>s)\d", "b"),
    row(21, ptx, ".", r"\b(?:ld|ldu|st)(?:\.[\w:]+)*\.(?<it>[uf])(?:8|16|32|64)\b", "b"),
    row(21, ptx, "%f", r"%(?<it>f)d?(?:\{\{|\[)", "r"),

    row(7, mir, "di-", r"[ ,{](?<it>di)-(?:variable|expression|location):", "debug-info"),
    row(9, mir, "stack-id", r"\bstack-id: *(?<it>0)\b", "default"),
    row(14, mir, "RETQ", r"\bRET(?<it>Q)\b", "64"),
    row(14, mir, "RETL", r"\bRET(?<it>L)\b", "32"),
    row(21, mir, "hasEHCatchret", r"\bhasEH(?<it>Catchret):", "ContTarget"),
    row(22, mir_file, "Point:", r#"^ *(?:save|restore)Point: *(?<it>''|"")"#, "[]"),
    row(22, mir_file, "Point:", r#"^ *(?:save|restore)Point: *(?<it>['"]%bb[^'"]*['"])"#, "[ { point: $it } ]"),
    row(13, printed_mir, "::", r"(?:load|store) (?<it>1)(?: from | into | on |[,)])", "(s8)"),
    row(13, printed_mir, "::", r"(?:load|store) (?<it>2)(?: from | into | on |[,)])", "(s16)"),
    row(13, printed_mir, "::", r"(?:load|store) (?<it>4)(?: from | into | on |[,)])", "(s32)"),
    row(13, printed_mir, "::", r"(?:load|store) (?<it>8)(?: from | into | on |[,)])", "(s64)"),
    row(13, printed_mir, "::", r"(?:load|store) (?<it>16)(?: from | into | on |[,)])", "(s128)"),
    row(16, printed_mir, "address-taken", r"[( ](?<it>address-taken)[,)]", "{{(machine|ir)-block-address-taken[^,)]*}}"),
    row(20, printed_mir, "preferred-register", r"\bpreferred-register: '[^']*'(?<it>) \}", ", flags: [ ]"),

    row(16, report, "max backedge", r"(?:: |Unpredictable )(?<it>)max backedge-taken count", "constant "),
    row(19, report, "count", r"(?:backedge-taken count is|exit count for \S+:) (?<it>)-?\d+(?:[ ,{]|$)", "i{{[0-9]+}} "),
    row(17, report, "Divergence", r"(?<it>(?:Printing analysis )?'?(?:Legacy )?Divergence Analysis') for function", "UniformityInfo"),
    row(18, report, "Pointers:", r"\b(?:Mod|Ref|No access) +(?<it>Pointers): ", "Memory locations"),

    row(17, dwarf_dump, "Discriminator", r"\bDiscriminator(?<it>) +Flags\b", " OpIndex"),
    row(17, dwarf_dump, "---", r" -{3} +-{13}(?<it>) +-{13}", " -------"),
    row(17, dwarf_dump, "0x", r"^0x\S+(?: +\d+){5}(?<it>)(?: +[a-z]| *\{\{\$)", " 0"),
];

fn assembly(place: Place) -> bool {
    matches!(place, Place::Pattern(Output::Assembly(_)))
}

/// The assemblers of these two have no `a = b`.
fn assigns_symbols(place: Place) -> bool {
    assembly(place) && !aix(place) && place != Place::Pattern(Output::Assembly(Platform::Hexagon))
}

fn aix(place: Place) -> bool {
    place == Place::Pattern(Output::Assembly(Platform::Aix))
}

fn ptx(place: Place) -> bool {
    place == Place::Pattern(Output::Assembly(Platform::Nvptx))
}

fn mir(place: Place) -> bool {
    mir_file(place) || printed_mir(place)
}

fn mir_file(place: Place) -> bool {
    place == Place::MirFile
}

fn printed_mir(place: Place) -> bool {
    place == Place::Pattern(Output::MachineIr)
}

fn dwarf_dump(place: Place) -> bool {
    place == Place::Pattern(Output::DwarfDump)
}

fn report(place: Place) -> bool {
    place == Place::Pattern(Output::Ir)
}

/// Respells lines that must suit each of some places.
pub(crate) fn upgrade(lines: &str, places: &[Place], target: Release, pass: PassId) -> Outcome {
    static REGEXES: [OnceLock<Regex>; SPELLINGS.len()] = [const { OnceLock::new() }; _];
    let applies = |row: &Spelling| {
        Release::major(row.since) <= target && places.iter().all(|&place| (row.is_in)(place))
    };
    let mut outcome = Outcome::default();
    for (row, regex) in SPELLINGS.iter().zip(&REGEXES).filter(|(row, _)| applies(row)) {
        outcome = outcome.then(lines, |lines| {
            let mut changes = Changes::default();
            let mut with_word: Vec<_> = (search::offsets(lines, row.word))
                .map(|at| line_at(lines, TextSize::new(at as u32)))
                .collect();
            with_word.dedup();
            for line in with_word.into_iter().filter_map(|line| lines[line].lines().next()) {
                let regex = regex.get_or_init(|| row.regex());
                for found in regex.captures_iter(line) {
                    let mut new = String::new();
                    found.expand(row.new, &mut new);
                    changes.replace(range_in(lines, &found["it"]), new, pass);
                }
            }
            changes.finish()
        });
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_has_a_regex_with_a_part_to_replace() {
        for row in SPELLINGS {
            assert!(row.regex().capture_names().any(|name| name == Some("it")));
        }
    }
}
