//! Upgrades patterns, wherever they stand, to suit the output that they are matched against.

use llup_engine::Settings;
use llup_passes::ids;
use llup_text::{Changes, CommentStyle, Comments, Edits, Outcome, Region, TextRange, range_in};

use super::cut_off::MissingStars;
use super::debug_calls::{self, OpenCalls};
use super::directives::is_surely_ir;
use super::page::{ID, STALE_CHECK};
use super::regex::{self, Syntax};
use super::{attributes, holes, negative, parts, patterns};
use crate::age::{self, Age};
use crate::filecheck::{Directive, Kind, Pattern, PieceKind};
use crate::script::Output;
use crate::spellings::{self, Place};

/// The patterns of one test.
pub(crate) struct Upgrader<'t> {
    age: &'t Age<'t>,
    settings: Settings,
    /// The text of the test, if that is IR.
    ir: Option<&'t str>,
}

/// A pattern on a RUN line.
#[derive(Clone, Copy)]
pub(crate) struct Argument<'p> {
    pub(crate) text: &'p str,
    /// That of `grep`'s expression. Without one it is FileCheck's.
    pub(crate) syntax: Option<Syntax>,
    /// Whether the test fails where it matches.
    pub(crate) is_negative: bool,
}

impl<'t> Upgrader<'t> {
    pub(crate) fn new(
        comments: &Comments<'t>,
        age: &'t Age<'t>,
        settings: &Settings,
    ) -> Upgrader<'t> {
        let ir = (comments.style == CommentStyle::Ir).then_some(comments.text);
        Upgrader { age, settings: age::settings_for_patterns(comments.text, settings), ir }
    }

    pub(crate) fn argument(&self, argument: Argument<'_>, output: Output) -> Outcome {
        let is_ir = output == Output::Unknown && (self.ir.is_some() || is_surely_ir(argument.text));
        let outputs = [if is_ir { Output::Ir } else { output }];
        let step = |patterns: &str| {
            let as_directive = |text| Directive {
                prefix: "",
                kind: if argument.is_negative { Kind::Not } else { Kind::Plain },
                tag: TextRange::default(),
                pattern: Pattern {
                    text,
                    range: range_in(patterns, text),
                    is_literal: argument.syntax == Some(Syntax::Fixed),
                },
            };
            let directives: Vec<_> = patterns.lines().map(as_directive).collect();
            self.directives(patterns, &directives, &outputs)
        };
        match argument.syntax {
            Some(syntax) => regex::upgrade(argument.text, syntax, step),
            None => step(argument.text),
        }
    }

    /// Upgrades some directives of a `text`, which are matched against each of the `outputs`.
    pub(super) fn directives(
        &self,
        text: &str,
        directives: &[Directive<'_>],
        outputs: &[Output],
    ) -> Outcome {
        let mut region = Region::new(text);
        for Directive { pattern, .. } in directives {
            region.push(pattern.range);
            region.push_understood(pattern.range.end(), "\n");
        }
        let places: Vec<_> = outputs.iter().copied().map(Place::Pattern).collect();
        let outcome = spellings::upgrade(region.text(), &places, self.settings.target, ID)
            .then(region.text(), |patterns| self.upgrade_ir(patterns, directives, outputs));
        let mut changes = Changes::default();
        region.map_back(keep_literal(region.text(), directives, outcome), &mut changes);
        changes.finish_first_come()
    }

    /// `patterns` has one line for each of the `directives`.
    fn upgrade_ir(
        &self,
        patterns: &str,
        directives: &[Directive<'_>],
        outputs: &[Output],
    ) -> Outcome {
        let has_ir =
            |it: &Output| matches!(it, Output::Ir | Output::DemangledIr | Output::MachineIr);
        if !outputs.iter().any(has_ir) {
            return Outcome::default();
        }
        let mut settings = self.settings.clone();
        if outputs.contains(&Output::MachineIr) {
            // Machine code still says `volatile store`.
            settings.passes.remove(ids::VOLATILE_ORDER);
        }
        let is_demangled = outputs.contains(&Output::DemangledIr);
        let (region, owners) = self.ir_of(patterns, directives, is_demangled);
        let is_negative = |line: usize| owners.get(line).is_some_and(|it| it.kind == Kind::Not);
        let outcome = holes::upgrade_regexes(region.text(), &settings)
            .then(region.text(), |text| holes::upgrade_attributes(text, &settings, self.age))
            .then(region.text(), |text| debug_calls::uncover_keywords(text, &settings))
            .then(region.text(), |old| {
                patterns::upgrade(old, &settings)
                    .then(old, |new| attributes::upgrade_lone(new, &settings, self.age))
                    .then(old, |new| negative::widen(old, new, is_negative))
                    .then(old, |new| negative::report_vanished(new, &settings, is_negative))
                    .then(old, |new| debug_calls::upgrade_family(new, &settings, self.age))
                    .then(old, |new| holes::restore_variables(old, new, &owners))
            });
        let mut changes = Changes::default();
        region.map_back(outcome, &mut changes);
        changes.finish_first_come()
    }

    /// The IR in the patterns, one part to a line, and the directive of each line.
    fn ir_of<'p, 'd>(
        &self,
        patterns: &'p str,
        directives: &[Directive<'d>],
        is_demangled: bool,
    ) -> (Region<'p>, Vec<Directive<'d>>) {
        let (mut region, mut owners) = (Region::new(patterns), Vec::new());
        let mut missing_stars = self.ir.map(MissingStars::new);
        let mut open_calls = OpenCalls::default();
        for (line, directive) in patterns.lines().zip(directives) {
            let mut lead = open_calls.continued_by(directive);
            let mut parts = parts::ir_parts(patterns, line);
            if is_demangled {
                let outside = |part| parts::outside_demangled_names(patterns, part);
                parts = parts.into_iter().flat_map(outside).collect();
            }
            for part in parts {
                lead.take().into_iter().for_each(|lead| region.push_understood(part.start(), lead));
                let is_literal = directive.pattern.is_literal;
                region.push_with(
                    part,
                    if is_literal { holes::false_holes(&patterns[part]) } else { Vec::new() },
                );
                if missing_stars.as_mut().is_some_and(|it| it.lacks_star(&patterns[part])) {
                    region.push_understood(part.end(), "*");
                }
                region.push_understood(part.end(), "\n");
                owners.push(*directive);
            }
        }
        (region, owners)
    }
}

/// Takes back and reports the edits that would put a regular expression into a literal pattern.
fn keep_literal(patterns: &str, directives: &[Directive<'_>], mut outcome: Outcome) -> Outcome {
    let literal = patterns.lines().zip(directives).filter(|(_, it)| it.pattern.is_literal);
    let literal: Vec<TextRange> = literal.map(|(line, _)| range_in(patterns, line)).collect();
    if literal.is_empty() {
        return outcome;
    }
    let mut kept = Edits::default();
    for edit in outcome.edits.iter() {
        let line = literal.get(literal.partition_point(|line| line.end() < edit.range.start()));
        let is_regex =
            |piece: crate::filecheck::Piece<'_>| matches!(piece.kind, PieceKind::Regex { .. });
        if line.is_some_and(|it| it.contains_range(edit.range))
            && Pattern::new(edit.text).pieces().any(is_regex)
        {
            let message = format!("this pattern is literal, but needs `{}`", edit.text);
            outcome.diagnostics.push(STALE_CHECK.at(edit.range, message));
        } else {
            kept.push(edit);
        }
    }
    Outcome { edits: kept, ..outcome }
}
