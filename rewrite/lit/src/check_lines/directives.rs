//! The directives of a test, and what each is matched against.

use llup_syntax::SyntaxKind::*;
use llup_text::{CommentStyle, Comments, line_at, range_in, until_comment_ends};
use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::Line;
use crate::filecheck::{Directive, Kind, Options, Pattern, Tag};
use crate::script::{Output, Script};

/// Tags in capitals that lit reads, or people do.
const OTHER_TAGS: &[&str] = &[
    "BUG",
    "FIXME",
    "NB",
    "NOTE",
    "REQUIRES",
    "RUNX",
    "TODO",
    "UNSUPPORTED",
    "WARNING",
    "XFAIL",
    "XXX",
];

/// The directives that are matched against the same kinds of output.
pub(super) struct Group<'h> {
    pub(super) outputs: Vec<Output>,
    pub(super) directives: Vec<Directive<'h>>,
}

/// Every directive that some FileCheck may read, be its RUN line in this file or elsewhere.
pub(super) fn groups<'h>(comments: &Comments<'h>, script: &Script<'_>) -> Vec<Group<'h>> {
    let commands = script.commands_with_inputs();
    let checks: Vec<(Options, Output)> =
        commands.filter_map(|(it, input)| Some((it.filecheck_options()?, input))).collect();
    let mut outputs: FxHashMap<&str, Vec<Output>> = FxHashMap::default();
    let mut hiding = FxHashSet::from_iter(["DEFINE", "REDEFINE", "RUN"]);
    hiding.extend(checks.is_empty().then_some("COM"));
    for (options, input) in &checks {
        hiding.extend(options.comment_prefixes());
        for prefix in options.prefixes() {
            let known = outputs.entry(prefix).or_default();
            known.extend((!known.contains(input)).then_some(*input));
        }
    }
    hiding.retain(|word| !outputs.contains_key(word));
    let mut guessed = FxHashSet::default();
    for comment in &comments.list {
        let (prefix, kind) = Kind::split(comment.tag.trim_end_matches("{LITERAL}"));
        // Only FileCheck has such suffixes, so their RUN line must be elsewhere.
        if kind != Kind::Plain || prefix == "CHECK" {
            outputs.entry(prefix).or_insert_with(|| vec![Output::Unknown]);
        } else if !hiding.contains(prefix) && looks_like_directive(prefix, comment.body) {
            guessed.insert(range_in(comments.text, comment.tag).start());
        }
    }
    if outputs.is_empty() && guessed.is_empty() {
        return Vec::new();
    }
    let mut directives = Vec::new();
    Tag::scan(comments.text, |tag| {
        let is_guessed = guessed.contains(&range_in(comments.text, tag.word).start());
        let directive = tag.directive(|prefix| is_guessed || outputs.contains_key(prefix));
        directives.extend(directive.and_then(|it| within_comment(comments.text, it)));
        directive.is_some() || hiding.contains(tag.word)
    });
    let is_ir_file = matches!(comments.style, CommentStyle::Ir | CommentStyle::Mir);
    let shows_ir = |it: &&Directive<'_>| !is_ir_file && is_surely_ir(it.pattern.text);
    let of_ir: FxHashSet<_> = directives.iter().filter(shows_ir).map(|it| it.prefix).collect();
    let mut groups: Vec<Group<'h>> = Vec::new();
    for directive in directives {
        if comments.skipped.covers(directive.tag) {
            continue;
        }
        let settled = |&output: &Output| match (output, comments.style) {
            (Output::Unknown, CommentStyle::Mir) => Output::MachineIr,
            (Output::Unknown, _) if is_ir_file || of_ir.contains(directive.prefix) => Output::Ir,
            _ => output,
        };
        let known = outputs.get(directive.prefix).map_or(&[Output::Unknown][..], Vec::as_slice);
        let outputs = known.iter().map(settled);
        match groups.iter_mut().find(|it| outputs.clone().eq(it.outputs.iter().copied())) {
            Some(group) => group.directives.push(directive),
            None => groups.push(Group { outputs: outputs.collect(), directives: vec![directive] }),
        }
    }
    groups
}

fn within_comment<'h>(text: &'h str, directive: Directive<'h>) -> Option<Directive<'h>> {
    let start = directive.tag.start();
    let lead = &text[line_at(text, start).start().into()..start.into()];
    let inside = until_comment_ends(lead, directive.pattern.text)?.trim_ascii_end();
    let pattern = Pattern { text: inside, range: range_in(text, inside), ..directive.pattern };
    Some(Directive { pattern, ..directive })
}

/// A tag in capitals before IR that has no word of prose in it.
fn looks_like_directive(tag: &str, body: &str) -> bool {
    tag.starts_with(|first: char| first.is_ascii_uppercase())
        && !tag.bytes().any(|letter| letter.is_ascii_lowercase())
        && !OTHER_TAGS.contains(&tag)
        && !Line::new(body, body).kinds.contains(&WORD)
}

/// Whether a pattern has a form that IR has, and that C, assembly and prose have not.
pub(super) fn is_surely_ir(pattern: &str) -> bool {
    let line = Line::new(pattern, pattern);
    let is_name = |kind| matches!(kind, LOCAL_NAME | GLOBAL_NAME);
    (0..line.kinds.len()).any(|index| match line.kinds[index..] {
        [INTEGER_TYPE | LOCAL_NAME, STAR, ..] => true,
        [GETELEMENTPTR_KW | BITCAST_KW | ADDRSPACE_KW | METADATA_ID, ..] => true,
        [GLOBAL_NAME, ..] if line.token(index).starts_with("@llvm.") => true,
        [DEFINE_KW | DECLARE_KW, ref rest @ ..] if index == 0 => rest.contains(&GLOBAL_NAME),
        [ATTRIBUTES_KW, GROUP_ID | HOLE, ..] => true,
        [LOCAL_NAME | HOLE, EQUALS, next, ..] => next.is_opcode(),
        [STAR | INTEGER_TYPE | PTR_KW, next, ..] if is_name(next) => true,
        [opcode, next, ..] => opcode.is_opcode() && (next == INTEGER_TYPE || next.is_float_type()),
        _ => false,
    })
}
