//! The POSIX regular expressions between `{{` and `}}`.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, MatchKind, nfa::thompson};
use rustc_hash::FxHashMap;

const MAX_BYTES: usize = 4 << 20;
const MAX_CACHED: usize = 1024;

pub(crate) struct Regex {
    automaton: dense::DFA<Vec<u32>>,
    pub(crate) crosses_lines: bool,
}

/// By the expression, and whether it ignores case.
type Cache = FxHashMap<(String, bool), Option<Rc<Regex>>>;

thread_local! {
    /// A suite has few different expressions, and uses each thousands of times.
    static CACHE: RefCell<Cache> = RefCell::default();
}

impl Regex {
    pub(crate) fn new(posix: &str, ignores_case: bool) -> Option<Rc<Regex>> {
        CACHE.with_borrow_mut(|cache| {
            if cache.len() > MAX_CACHED {
                cache.clear();
            }
            let compile = || Regex::compile(posix, ignores_case).map(Rc::new);
            cache.entry((posix.to_owned(), ignores_case)).or_insert_with(compile).clone()
        })
    }

    fn compile(posix: &str, ignores_case: bool) -> Option<Regex> {
        let dialect = syntax::Config::new().unicode(false).utf8(false).multi_line(true);
        let config = dense::Config::new()
            .match_kind(MatchKind::All)
            .start_kind(StartKind::Anchored)
            .accelerate(false)
            .dfa_size_limit(Some(MAX_BYTES))
            .determinize_size_limit(Some(MAX_BYTES));
        let automaton = dense::Builder::new()
            .configure(config)
            .syntax(dialect.case_insensitive(ignores_case))
            .thompson(thompson::Config::new().utf8(false).nfa_size_limit(Some(MAX_BYTES)))
            .build(&translate(posix)?)
            .ok()?;
        let crosses_lines = posix.contains("[:space:]") || posix.contains("[:cntrl:]");
        Some(Regex { automaton, crosses_lines })
    }

    /// Every place where a match that begins at `start` can end, the nearest first.
    pub(crate) fn ends(&self, text: &str, start: usize) -> Vec<usize> {
        let (automaton, bytes) = (&self.automaton, text.as_bytes());
        let before = start.checked_sub(1).map(|at| bytes[at]);
        let config = start::Config::new().anchored(Anchored::Yes).look_behind(before);
        let Ok(mut state) = automaton.start_state(&config) else { return Vec::new() };
        let mut ends = Vec::new();
        for at in start..=bytes.len() {
            // The automaton tells of a match one byte after its end.
            state = match bytes.get(at) {
                Some(&byte) => automaton.next_state(state, byte),
                None => automaton.next_eoi_state(state),
            };
            if automaton.is_match_state(state) && text.is_char_boundary(at) {
                ends.push(at);
            } else if automaton.is_dead_state(state) {
                break;
            }
        }
        ends
    }
}

/// In POSIX a backslash makes any character stand for itself, and is itself one within brackets.
fn translate(posix: &str) -> Option<String> {
    let mut rust = String::new();
    let mut rest = posix.as_bytes();
    let mut is_repeated = false;
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        match byte {
            b'\\' => literal(*rest.split_off_first()?, &mut rust),
            b'[' => rest = bracket(rest, &mut rust)?,
            b'{' if rest.first().is_some_and(u8::is_ascii_digit) => {
                let bound = rest.split_off(..=rest.iter().position(|&it| it == b'}')?)?;
                rust.push('{');
                rust.push_str(str::from_utf8(bound).ok()?);
            }
            // POSIX has no lazy repetition.
            b'?' if is_repeated => return None,
            b'.' | b'*' | b'+' | b'?' | b'(' | b')' | b'|' | b'^' | b'$' => rust.push(byte.into()),
            _ => literal(byte, &mut rust),
        }
        is_repeated = matches!(byte, b'*' | b'+' | b'?');
    }
    Some(rust)
}

fn bracket<'a>(mut rest: &'a [u8], rust: &mut String) -> Option<&'a [u8]> {
    rust.push('[');
    if let Some(after) = rest.strip_prefix(b"^") {
        rust.push_str("^\\n");
        rest = after;
    }
    let mut is_first = true;
    loop {
        match *rest {
            [] => return None,
            [b']', ..] if !is_first => break,
            [b'[', b':', ..] => {
                let end = rest.windows(2).position(|pair| pair == b":]")? + 2;
                rust.push_str(str::from_utf8(rest.split_off(..end)?).ok()?);
            }
            [low, b'-', high, ..] if high != b']' => {
                literal(low, rust);
                rust.push('-');
                literal(high, rust);
                rest = &rest[3..];
            }
            [byte, ..] => {
                literal(byte, rust);
                rest = &rest[1..];
            }
        }
        is_first = false;
    }
    rust.push(']');
    Some(&rest[1..])
}

fn literal(byte: u8, rust: &mut String) {
    write!(rust, "\\x{byte:02x}").expect("a string takes any text");
}
