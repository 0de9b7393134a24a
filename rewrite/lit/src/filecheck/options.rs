//! FileCheck's command line.

/// The options of one FileCheck command that decide what it matches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The file with the directives.
    pub check_file: Option<String>,
    /// `--input-file`, without which it reads its standard input.
    pub input_file: Option<String>,
    /// `--check-prefix` and `--check-prefixes` as given. [`prefixes`](Options::prefixes) has the default.
    pub check_prefixes: Vec<String>,
    /// `--comment-prefixes` as given.
    pub given_comment_prefixes: Vec<String>,
    /// The patterns of `--implicit-check-not`.
    pub implicit_check_not: Vec<Argument>,
    /// The `NAME=value` or `#NAME=expression` of each `-D`.
    pub definitions: Vec<Argument>,
    pub allow_deprecated_dag_overlap: bool,
    pub allow_empty: bool,
    pub allow_unused_prefixes: bool,
    pub enable_var_scope: bool,
    pub ignore_case: bool,
    pub match_full_lines: bool,
    pub strict_whitespace: bool,
}

/// The value of an option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub value: String,
    /// The place of the argument that it is, or is the end of.
    pub index: usize,
}

/// The other options that take a value, which may be the next argument.
const WITH_VALUE: [&str; 3] = ["dump-input", "dump-input-context", "dump-input-filter"];

impl Options {
    /// Reads the arguments after the program's name. Options that it does not know are passed over.
    pub fn parse(arguments: impl IntoIterator<Item = impl AsRef<str>>) -> Options {
        let mut options = Options::default();
        let mut arguments = arguments.into_iter().enumerate();
        while let Some((index, argument)) = arguments.next() {
            let argument = argument.as_ref();
            let Some(option) = argument.strip_prefix("--").or(argument.strip_prefix('-')) else {
                options.check_file.get_or_insert_with(|| argument.to_owned());
                continue;
            };
            let (name, attached) = match (option.strip_prefix('D'), option.split_once('=')) {
                (Some(definition), _) => ("D", Some(definition)),
                (_, Some((name, value))) => (name, Some(value)),
                _ => (option, None),
            };
            let mut value = || match attached {
                Some(value) => Some(Argument { value: value.to_owned(), index }),
                None => (arguments.next())
                    .map(|(index, next)| Argument { value: next.as_ref().to_owned(), index }),
            };
            let is_on = !matches!(attached, Some("0" | "false" | "False" | "FALSE"));
            match name {
                "check-prefix" | "check-prefixes" => options.check_prefixes.extend(list(value())),
                "comment-prefixes" => options.given_comment_prefixes.extend(list(value())),
                "implicit-check-not" => options.implicit_check_not.extend(value()),
                "D" => options.definitions.extend(value()),
                "input-file" => options.input_file = value().map(|it| it.value),
                "allow-deprecated-dag-overlap" => options.allow_deprecated_dag_overlap = is_on,
                "allow-empty" => options.allow_empty = is_on,
                "allow-unused-prefixes" => options.allow_unused_prefixes = is_on,
                "enable-var-scope" => options.enable_var_scope = is_on,
                "ignore-case" => options.ignore_case = is_on,
                "match-full-lines" => options.match_full_lines = is_on,
                "strict-whitespace" => options.strict_whitespace = is_on,
                _ if WITH_VALUE.contains(&name) => _ = value(),
                _ => {}
            }
        }
        options
    }

    /// The prefixes of the directives: those given, or `CHECK`.
    pub fn prefixes(&self) -> impl Iterator<Item = &str> {
        given_or(&self.check_prefixes, &["CHECK"])
    }

    /// The prefixes that hide the rest of their line: those given, or `COM` and `RUN`.
    pub fn comment_prefixes(&self) -> impl Iterator<Item = &str> {
        given_or(&self.given_comment_prefixes, &["COM", "RUN"])
    }
}

fn list(argument: Option<Argument>) -> Vec<String> {
    argument.iter().flat_map(|it| it.value.split(',')).map(str::to_owned).collect()
}

fn given_or<'o>(given: &'o [String], defaults: &'o [&str]) -> impl Iterator<Item = &'o str> {
    let defaults = if given.is_empty() { defaults } else { &[] };
    given.iter().map(String::as_str).chain(defaults.iter().copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_attached_or_next() {
        let line = "-dump-input never a.ll -DT=i8* --implicit-check-not load -check-prefixes=A,B \
            --check-prefix C --input-file=out --enable-var-scope --ignore-case=false";
        let options = Options::parse(line.split(' '));
        assert_eq!(options.prefixes().collect::<Vec<_>>(), ["A", "B", "C"]);
        assert_eq!(options.definitions, [Argument { value: "T=i8*".into(), index: 3 }]);
        assert_eq!(options.implicit_check_not, [Argument { value: "load".into(), index: 5 }]);
        assert_eq!(options.check_file.as_deref(), Some("a.ll"));
        assert_eq!(options.input_file.as_deref(), Some("out"));
        assert!(options.enable_var_scope && !options.ignore_case);
    }
}
