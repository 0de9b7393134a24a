//! Prefixes for FileChecks that no longer agree with the others that share their directives.

use std::ops::Range;

use crate::merge::Plan;

const PROGRAM: &str = "FileCheck";

pub(crate) struct Prefixes<'a> {
    test: &'a str,
    plans: &'a [Plan<'a>],
    /// Where the arguments of each FileCheck are written. There are none if the RUN lines have
    /// FileChecks that were not seen to run, which may share the directives too.
    commands: Option<Vec<Range<usize>>>,
    /// For each FileCheck, the prefixes that it is given.
    added: Vec<Vec<String>>,
}

impl<'a> Prefixes<'a> {
    pub(crate) fn new(test: &'a str, plans: &'a [Plan<'a>]) -> Prefixes<'a> {
        let commands = Some(commands(test)).filter(|commands| commands.len() == plans.len());
        Prefixes { test, plans, commands, added: vec![Vec::new(); plans.len()] }
    }

    pub(crate) fn added(&self, reader: usize) -> &[String] {
        &self.added[reader]
    }

    /// Prefixes of which each of `readers` has one, and no other FileCheck any.
    pub(crate) fn for_readers(&mut self, readers: &[usize], shared: &str) -> Option<Vec<String>> {
        self.commands.as_ref()?;
        let (mut left, mut chosen) = (readers.to_vec(), Vec::new());
        while !left.is_empty() {
            let having = |prefix: &str| -> Vec<usize> {
                (0..self.plans.len())
                    .filter(|&reader| self.of(reader).any(|it| it == prefix))
                    .collect()
            };
            let candidates = left
                .iter()
                .flat_map(|&reader| self.of(reader))
                .map(|it| (it.to_owned(), having(it)));
            let fitting =
                candidates.filter(|(_, having)| having.iter().all(|it| left.contains(it)));
            let best = fitting.min_by_key(|(_, having)| std::cmp::Reverse(having.len()));
            let (prefix, served) = best.unwrap_or_else(|| (self.add(&left, shared), left.clone()));
            left.retain(|reader| !served.contains(reader));
            chosen.push(prefix);
        }
        Some(chosen)
    }

    /// What gives the RUN lines their new prefixes.
    pub(crate) fn edits(&self) -> Vec<(Range<usize>, String)> {
        let mut edits = Vec::new();
        for (command, added) in
            self.commands.iter().flatten().zip(&self.added).filter(|it| !it.1.is_empty())
        {
            let (arguments, added) = (&self.test[command.clone()], added.join(","));
            let Some(option) = arguments.rfind("-check-prefix") else {
                let end =
                    command.start + arguments.find('\n').map_or(arguments, |_| "").trim_end().len();
                edits.push((end..end, format!(" --check-prefixes=CHECK,{added}")));
                continue;
            };
            let name_end = option + "-check-prefix".len();
            let value = arguments[name_end..]
                .trim_start_matches("es")
                .trim_start_matches(['=', ' ', '\t', '"', '\'']);
            let rest = value.trim_start_matches(|c: char| {
                c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | ',')
            });
            if !arguments[name_end..].starts_with("es") {
                edits.push((command.start + name_end..command.start + name_end, "es".to_owned()));
            }
            let end = command.end - rest.len();
            edits.push((end..end, format!(",{added}")));
        }
        edits
    }

    fn of(&self, reader: usize) -> impl Iterator<Item = &str> {
        self.plans[reader].options.prefixes().chain(self.added[reader].iter().map(String::as_str))
    }

    /// Gives `readers` a new prefix that is named after the one that they `shared`.
    fn add(&mut self, readers: &[usize], shared: &str) -> String {
        let is_free = |name: &String| {
            !self.test.contains(name) && !self.added.iter().flatten().any(|it| it == name)
        };
        let name = (1..)
            .map(|number| format!("{shared}-{number}"))
            .find(is_free)
            .expect("a text is finite");
        readers.iter().for_each(|&reader| self.added[reader].push(name.clone()));
        name
    }
}

/// Where each FileCheck on the RUN lines has its arguments.
fn commands(test: &str) -> Vec<Range<usize>> {
    let mut commands = Vec::new();
    let mut start = 0;
    for line in test.split_inclusive('\n') {
        let script = line.find("RUN:").unwrap_or(line.len());
        for (at, _) in line[script..].match_indices(PROGRAM) {
            let from = start + script + at + PROGRAM.len();
            let mut lines = test[from..].split_inclusive('\n').scan(true, |goes_on, line| {
                std::mem::replace(goes_on, line.trim_end().ends_with('\\')).then_some(line.len())
            });
            let arguments = &test[from..from + lines.by_ref().sum::<usize>()];
            let end = [arguments.find('|'), arguments.find("&&")].into_iter().flatten().min();
            commands
                .push(from..from + arguments[..end.unwrap_or(arguments.len())].trim_end().len());
        }
        start += line.len();
    }
    commands
}
