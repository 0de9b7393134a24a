//! The values that patterns have captured.

use llup_lit::filecheck::Options;
use rustc_hash::FxHashMap;

use super::numeric::{Expected, Number, Numeric};

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(String),
    Number(Number),
}

#[derive(Default)]
pub(crate) struct Variables {
    values: FxHashMap<String, Value>,
    /// What each change replaced, so that a block that failed can be tried anew without a copy.
    history: Vec<(String, Option<Value>)>,
    /// Where in the history the local variables were last cleared.
    scope_start: usize,
}

impl Variables {
    /// Those that `-D` defines.
    pub(crate) fn of(options: &Options) -> Variables {
        let mut variables = Variables::default();
        for (name, value) in options.definitions.iter().filter_map(|it| it.value.split_once('=')) {
            let Some(name) = name.strip_prefix('#') else {
                variables.set(name, Some(Value::Text(value.to_owned())));
                continue;
            };
            let (format, name) = name.split_once(',').unwrap_or(("", name));
            if let Some(numeric) = Numeric::new(format.trim(), Some(name.trim()), value)
                && let Some(Expected::Exactly(number)) = numeric.expected(&variables, 0)
                && let Some(name) = &numeric.defines
            {
                variables.set(name, Some(Value::Number(number)));
            }
        }
        variables
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        match self.values.get(name)? {
            Value::Text(text) => Some(text),
            Value::Number(_) => None,
        }
    }

    pub(crate) fn number(&self, name: &str) -> Option<Number> {
        match self.values.get(name)? {
            Value::Number(number) => Some(*number),
            Value::Text(_) => None,
        }
    }

    /// The first variable by name that holds `value` and is wanted.
    pub(crate) fn holder(&self, value: &str, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        let names = self.values.keys().map(String::as_str);
        names.filter(|name| self.text(name) == Some(value) && is_wanted(name)).min()
    }

    pub(crate) fn set(&mut self, name: &str, value: Option<Value>) {
        let replaced = self.replace(name.to_owned(), value);
        self.history.push((name.to_owned(), replaced));
    }

    /// What `--enable-var-scope` does at each label.
    pub(crate) fn clear_locals(&mut self) {
        for (name, _) in &self.history[self.scope_start..] {
            if !name.starts_with('$') {
                self.values.remove(name);
            }
        }
        self.scope_start = self.history.len();
    }

    pub(crate) fn checkpoint(&self) -> usize {
        self.history.len()
    }

    pub(crate) fn roll_back(&mut self, checkpoint: usize) {
        for (name, value) in self.history.split_off(checkpoint).into_iter().rev() {
            self.replace(name, value);
        }
    }

    fn replace(&mut self, name: String, value: Option<Value>) -> Option<Value> {
        match value {
            Some(value) => self.values.insert(name, value),
            None => self.values.remove(&name),
        }
    }
}
