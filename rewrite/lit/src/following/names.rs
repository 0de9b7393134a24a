//! The new names of globals, types, comdats and named metadata.

use std::cell::LazyCell;

use llup_engine::operations::{ItemRenaming, metadata_name};
use llup_syntax::{Dialect, Name, SyntaxKind, tokenize};
use llup_text::{TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Subject;
use super::checks::{Check, Checks, Language};
use super::words::{Word, words};
use crate::filecheck::Kind;

/// What assemblers put before a symbol.
const MANGLINGS: &[&str] = &["", "_", ".", ".L", "L_", "l_", "L"];

/// What a bare word that spells a symbol is.
enum Reading {
    Symbol,
    Other,
    Unclear,
}

pub(super) fn follow(checks: &mut Checks<'_>, renamings: &[ItemRenaming]) {
    if renamings.is_empty() {
        return;
    }
    let renamed: FxHashMap<_, _> =
        renamings.iter().map(|it| ((it.sigil, &it.old), &it.new)).collect();
    let (text, subjects) = (checks.text, checks.subjects);
    let written = LazyCell::new(|| names_in(text, subjects));
    let mut unclear = Vec::new();
    for check in &mut checks.list {
        for word in words(check.pattern()) {
            // In assembly `$` marks an immediate, and `@` a relocation unless a blank comes first.
            let is_relocation = word.before.ends_with(|it: char| it.is_ascii_alphanumeric())
                && check.language == Language::Assembly;
            let is_immediate = word.sigil == Some('$') && check.language == Language::Assembly;
            let is_ir_only = matches!(word.sigil, Some('%' | '$' | '!'))
                && !matches!(check.language, Language::Ir | Language::Shell);
            match word.sigil.filter(|_| !is_immediate) {
                Some(sigil) if let Some(new) = renamed.get(&(sigil, &word.name())) => {
                    let new = if sigil == '!' {
                        metadata_name(new.as_str().unwrap_or_default())[1..].to_owned()
                    } else {
                        new.to_string()
                    };
                    let is_substitution = sigil == '%' && check.language == Language::Shell;
                    if !is_relocation && !is_ir_only && !is_substitution {
                        check.replace(word.range, word.spelling(new));
                    }
                }
                _ => {
                    let Some((span, old, new)) =
                        symbol_in(word, is_immediate, &renamed, |it| written.contains(it))
                    else {
                        continue;
                    };
                    let owns = check.owner.is_some_and(|it| subjects[it].name == old.into());
                    match reading(check, word, span.len() < word.range.len(), owns) {
                        Reading::Symbol => check.replace(span, word.spelling(new)),
                        Reading::Unclear => unclear.push((span, old)),
                        Reading::Other => {}
                    }
                }
            }
        }
    }
    unclear
        .into_iter()
        .for_each(|(span, old)| checks.warn(span, format!("this may still mean `@{old}`")));
}

/// The part of a word that is a renamed symbol, with its old and new name. Tools make names such as
/// `f.cold.1`, `f.exit` and `.Lf$local` from that of a function, so a word that the IR lacks may be one.
fn symbol_in<'t, 'r>(
    word: Word<'t>,
    is_immediate: bool,
    renamed: &FxHashMap<(char, &Name<'_>), &'r Name<'_>>,
    is_in_ir: impl Fn(&str) -> bool,
) -> Option<(TextRange, &'t str, &'r str)> {
    let is_bare = word.sigil.is_none() || is_immediate;
    MANGLINGS.iter().take(if is_bare { MANGLINGS.len() } else { 1 }).find_map(|mangling| {
        let rest = word.text.strip_prefix(mangling)?;
        let derived = rest.match_indices(['.', '$']).map(|it| it.0).chain(rest.find("_param_"));
        let mut stems =
            is_bare.then_some(rest.len()).into_iter().chain(derived).map(|end| &rest[..end]);
        let (old, new) =
            stems.find_map(|stem| Some((stem, renamed.get(&('@', &stem.into()))?.as_str()?)))?;
        let is_made_from_function =
            word.sigil != Some('%') || rest[old.len()..].starts_with(".exit");
        let span = TextRange::at(word.range.start() + TextSize::of(*mangling), TextSize::of(old));
        (is_made_from_function && (old == word.text || !is_in_ir(word.text)))
            .then_some((span, old, new))
    })
}

fn reading(check: &Check<'_>, word: Word<'_>, is_part: bool, is_about_it: bool) -> Reading {
    let is_in_string = word.before.matches('"').count() % 2 == 1;
    let heads_its_checks = check.directive.kind == Kind::Label || (is_about_it && check.is_first);
    let is_keyword = tokenize(word.text, Dialect::Ir).any(|(kind, _)| kind != SyntaxKind::WORD);
    match check.language {
        Language::MachineCode
            if word.before.trim_end_matches([' ', '\t', '\'', '"']) == "name:" =>
        {
            Reading::Symbol
        }
        Language::MachineCode => Reading::Other,
        _ if word.sigil.is_some_and(|it| it != '$') => Reading::Symbol,
        Language::Shell
            if word.is_first || word.before.ends_with('-') || word.after.starts_with('-') =>
        {
            Reading::Other
        }
        Language::Shell => Reading::Unclear,
        _ if word.before.ends_with("linkageName: \"") => Reading::Symbol,
        Language::Ir if is_in_string => Reading::Other,
        _ if is_in_string && !word.is_label() => Reading::Unclear,
        Language::Ir if word.before.ends_with('\'') || (is_part && word.is_label()) => {
            Reading::Symbol
        }
        Language::Ir if heads_its_checks && (!is_keyword || word.text == check.pattern().text) => {
            Reading::Symbol
        }
        Language::Ir if is_keyword || word.is_label() => Reading::Other,
        Language::Ir => Reading::Unclear,
        // The first word of a line of assembly is its mnemonic or its directive.
        _ if word.is_first && !word.is_label() && !heads_its_checks => match word.after.trim() {
            "" => Reading::Unclear,
            after if after.starts_with(['@', '(', '+', '=']) => Reading::Symbol,
            _ => Reading::Other,
        },
        _ => Reading::Symbol,
    }
}

/// The names that the IR has, without their sigils.
fn names_in<'t>(text: &'t str, subjects: &[Subject]) -> FxHashSet<&'t str> {
    let of_subject = |subject: &Subject| {
        let ir = &text[subject.range];
        let names = tokenize(ir, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia());
        names.map(move |(_, range)| ir[range].trim_start_matches(['@', '%']).trim_end_matches(':'))
    };
    subjects.iter().flat_map(of_subject).collect()
}
