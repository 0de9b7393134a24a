//! The directives of a file, and the edits that are asked of them.

use llup_text::lines::{self, line_end_near};
use llup_text::{Changes, CommentStyle, Comments, Outcome, TextRange, TextSize, line_at, range_in};
use rustc_hash::FxHashMap;

use super::{PASS, STALE_DIRECTIVE, Subject, owners};
use crate::filecheck::{self, Directive, Kind, Pattern};
use crate::script::{Output, Script};

/// What a line is matched against, or is itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Language {
    /// Assembly, or anything else that has symbols with no sigil.
    Assembly,
    MachineIr,
    Ir,
    /// The line is a command.
    Shell,
    /// The line is a part of a machine function.
    MachineCode,
}

/// A directive, or another line outside the IR that may name a part of it.
pub(super) struct Check<'t> {
    pub(super) directive: Directive<'t>,
    pub(super) language: Language,
    /// The index of the subject that it is about.
    pub(super) owner: Option<usize>,
    /// Whether it is the first of its prefix that is about that subject.
    pub(super) is_first: bool,
    pub(super) is_dropped: bool,
    edits: Vec<(TextRange, String)>,
}

pub(super) struct Checks<'t> {
    pub(super) text: &'t str,
    pub(super) subjects: &'t [Subject],
    /// The directives in order, and then the other lines.
    pub(super) list: Vec<Check<'t>>,
    changes: Changes,
}

impl<'t> Checks<'t> {
    pub(super) fn read(text: &'t str, style: CommentStyle, subjects: &'t [Subject]) -> Checks<'t> {
        let comments = Comments::scan(text, style);
        let mut languages = languages(&Script::read(&comments));
        // Only FileCheck has such suffixes, so their RUN line must be elsewhere.
        let suffixed =
            comments.list.iter().map(|it| Kind::split(it.tag)).filter(|it| it.1 != Kind::Plain);
        let unknown = languages.values().copied().max().unwrap_or(Language::Ir);
        for prefix in suffixed.map(|(prefix, _)| prefix).chain(["CHECK"]) {
            languages.entry(prefix.to_owned()).or_insert(unknown);
        }
        let options = filecheck::Options {
            check_prefixes: languages.keys().cloned().collect(),
            ..Default::default()
        };
        let directives = filecheck::directives(text, &options).into_iter();
        let is_in_comment = |it: &Directive<'_>| {
            let lead = &text[TextRange::new(line_at(text, it.tag.start()).start(), it.tag.start())];
            lead.contains([';', '#', '/', '*'])
                || (lead.trim().is_empty() && style != CommentStyle::Ir)
        };
        let mut list: Vec<_> = directives
            .filter(is_in_comment)
            .map(|it| Check::new(it, languages[it.prefix]))
            .collect();
        let functions =
            if style == CommentStyle::Mir { machine_functions(text, subjects) } else { Vec::new() };
        owners::assign(text, subjects, &functions, &mut list);

        let commands = comments.list.iter().filter(|it| it.tag == "RUN");
        list.extend(commands.map(|it| Check::of_line(text, it.body, Language::Shell, None)));
        for (range, owner) in functions {
            let code =
                text[range].lines().filter(|line| !line.trim_start().starts_with([';', '#']));
            list.extend(code.map(|line| Check::of_line(text, line, Language::MachineCode, owner)));
        }
        Checks { text, subjects, list, changes: Changes::default() }
    }

    /// The indices of the checks of each subject and prefix, in order.
    pub(super) fn sections(&self) -> Vec<(usize, Vec<usize>)> {
        let mut sections = FxHashMap::<_, Vec<_>>::default();
        for (index, check) in self.list.iter().enumerate() {
            if let Some(owner) = check.owner {
                sections.entry((owner, check.directive.prefix)).or_default().push(index);
            }
        }
        let mut sections: Vec<_> =
            sections.into_iter().map(|((owner, _), checks)| (owner, checks)).collect();
        sections.sort();
        sections
    }

    pub(super) fn warn(&mut self, place: TextRange, message: impl Into<String>) {
        self.changes.diagnostics.push(STALE_DIRECTIVE.at(place, message));
    }

    /// Puts a directive with the same prefix on a line before another.
    pub(super) fn insert_before(&mut self, index: usize, kind: Kind, pattern: &str) {
        let (text, Directive { prefix, tag, pattern: next, .. }) =
            (self.text, self.list[index].directive);
        let line = line_at(text, tag.start()).start();
        let lead = &text[TextRange::new(line, tag.start())];
        let lead = if is_comment_mark(lead) { lead } else { "; " };
        let literal =
            if pattern.contains("[[") || pattern.contains("{{") { "{LITERAL}" } else { "" };
        let new_tag = format!("{prefix}{kind}{literal}:");
        let width = usize::from(next.range.start() - tag.start()).saturating_sub(1);
        let new = format!("{lead}{new_tag:width$} {pattern}{}", line_end_near(text, line));
        self.changes.replace(TextRange::empty(line), new, PASS);
    }

    /// What goes with a directive: its line, or its comment if that follows IR.
    pub(super) fn extent(&self, check: &Check<'_>) -> TextRange {
        let (text, start) = (self.text, check.directive.tag.start());
        let line = line_at(text, start);
        let lead = &text[TextRange::new(line.start(), start)];
        match lead.rfind(';').filter(|_| !lead.trim_start().starts_with(';')) {
            Some(mark) => lines::blanks_before(text, line.start() + TextSize::new(mark as u32))
                .cover(check.directive.pattern.range),
            None => line,
        }
    }

    pub(super) fn finish(mut self) -> Outcome {
        for mut check in std::mem::take(&mut self.list) {
            if check.is_dropped {
                check.edits = vec![(self.extent(&check), String::new())];
            }
            check.edits.into_iter().for_each(|(range, new)| self.changes.replace(range, new, PASS));
        }
        self.changes.finish()
    }
}

impl<'t> Check<'t> {
    fn new(directive: Directive<'t>, language: Language) -> Check<'t> {
        Check {
            directive,
            language,
            owner: None,
            is_first: false,
            is_dropped: false,
            edits: Vec::new(),
        }
    }

    fn of_line(
        text: &'t str,
        line: &'t str,
        language: Language,
        owner: Option<usize>,
    ) -> Check<'t> {
        let range = range_in(text, line);
        let pattern = Pattern { text: line, range, is_literal: true };
        let directive = Directive {
            prefix: "",
            kind: Kind::Plain,
            tag: TextRange::empty(range.start()),
            pattern,
        };
        Check { owner, ..Check::new(directive, language) }
    }

    pub(super) fn pattern(&self) -> Pattern<'t> {
        self.directive.pattern
    }

    pub(super) fn is_directive(&self) -> bool {
        self.language <= Language::Ir
    }

    /// Replaces a part of it. That takes the place of earlier edits inside the part.
    pub(super) fn replace(&mut self, range: TextRange, new: impl Into<String>) {
        self.edits
            .retain(|(edited, _)| edited.end() <= range.start() || range.end() <= edited.start());
        self.edits.push((range, new.into()));
    }

    /// Lets it match on any later line.
    pub(super) fn make_plain(&mut self) {
        let Directive { prefix, kind, tag, pattern } = self.directive;
        let literal = if pattern.is_literal { "{LITERAL}" } else { "" };
        match kind {
            Kind::Empty => self.is_dropped = true,
            _ => self.replace(tag, format!("{prefix}{literal}:")),
        }
    }

    /// A part of it as the edits so far leave it.
    pub(super) fn edited(&self, text: &str, part: TextRange) -> String {
        let mut edits: Vec<_> =
            self.edits.iter().filter(|(range, _)| part.contains_range(*range)).collect();
        edits.sort_by_key(|(range, _)| range.start());
        let (mut new, mut copied) = (String::new(), part.start());
        for (range, replacement) in edits {
            new.extend([&text[TextRange::new(copied, range.start())], replacement]);
            copied = range.end();
        }
        new + &text[TextRange::new(copied, part.end())]
    }
}

fn is_comment_mark(lead: &str) -> bool {
    lead.chars().all(|it| " \t;#/".contains(it))
}

/// What the directives of each prefix are matched against.
fn languages(script: &Script<'_>) -> FxHashMap<String, Language> {
    let mut languages = FxHashMap::default();
    for (command, input) in script.commands_with_inputs() {
        let language = match input {
            Output::MachineIr => Language::MachineIr,
            Output::Assembly(_) | Output::DwarfDump | Output::Foreign => Language::Assembly,
            _ => Language::Ir,
        };
        for prefix in command.filecheck_options().iter().flat_map(filecheck::Options::prefixes) {
            let known = languages.entry(prefix.to_owned()).or_insert(language);
            *known = language.max(*known);
        }
    }
    languages
}

/// Each YAML document of a machine function from its `name:` on, with the subject of that name.
fn machine_functions(text: &str, subjects: &[Subject]) -> Vec<(TextRange, Option<usize>)> {
    let by_name: FxHashMap<_, _> =
        subjects.iter().enumerate().filter_map(|(at, it)| Some((it.name.as_str()?, at))).collect();
    let (mut functions, mut is_open) = (Vec::<(TextRange, _)>::new(), false);
    for line in text.lines() {
        is_open &= !line.starts_with("---") && !line.starts_with("...");
        if let Some(name) = line.strip_prefix("name:") {
            functions.push((
                range_in(text, line),
                by_name.get(name.trim().trim_matches(['\'', '"'])).copied(),
            ));
            is_open = true;
        } else if let Some((range, _)) = functions.last_mut().filter(|_| is_open) {
            *range = range.cover(range_in(text, line));
        }
    }
    functions
}
