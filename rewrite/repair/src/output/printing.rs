//! What LLVM's releases print differently for the same thing.

use std::borrow::Cow;

use super::Language;
use super::words::is_number;

/// What analyses and comments used to call a thing, and what they call it now.
const REWORDED: &[(&[&str], &[&str])] = &[
    (&["-IsGlobaLinkage"], &["-IsGlobalLinkage"]),
    (&["+", "IsGlobaLinkage"], &["+", "IsGlobalLinkage"]),
    (&["NumSgprs", ":"], &["TotalNumSgprs", ":"]),
    (&["Pointers", ":", "("], &["Memory", "locations", ":", "("]),
    (&[":", "max", "backedge-taken"], &[":", "constant", "max", "backedge-taken"]),
    (
        &["Unpredictable", "max", "backedge-taken"],
        &["Unpredictable", "constant", "max", "backedge-taken"],
    ),
];

/// The words of a line, with one spelling for each such thing.
pub(super) fn normalize<'t>(words: &[&'t str], language: Language) -> Vec<Cow<'t, str>> {
    let has = |word: &str| words.contains(&word);
    // LLVM turned to poison for lanes and locations that have no value.
    let has_unused_operands =
        has("shufflevector") || words.first().is_some_and(|it| it.starts_with("#dbg_"));
    let has_lane_index = has("insertelement") || has("extractelement");
    let mut normal = Vec::with_capacity(words.len());
    let mut rest = words;
    while let Some(&word) = rest.first() {
        let (taken, spelled): (usize, &[&str]) = match (language, rest) {
            (_, ["undef", ..]) if has_unused_operands => (1, &["poison"]),
            (_, ["<", ty, value, ..]) if let Some(length) = splat(rest) => {
                (length, &["splat", "(", ty, value, ")"])
            }
            (_, [",", "i32" | "i64", index] | [",", "i32" | "i64", index, ",", ..])
                if has_lane_index && is_number(index) && is_last_operand(&rest[3..]) =>
            {
                (2, &[","])
            }
            (Language::Yaml, [",", "flags", ":", "[", "]", ..]) => (5, &[]),
            // The comment names the register class of an inline asm operand, whose number varies.
            (Language::Mir, [flags, "/", "*", ..]) if is_number(flags) => (1, &[]),
            // The assembler pads with no-ops or zeros unasked.
            (Language::Other, [".p2align", power, ",", "0x90" | "0x0"]) => (4, &[word, power]),
            (Language::Other, ["..text..", "[", "PR", ..]) => (1, &[".text"]),
            (Language::Other, [".set", symbol, ",", ..]) => (3, &[symbol, "="]),
            (Language::Other, _)
                if let Some((old, new)) = REWORDED.iter().find(|it| rest.starts_with(it.0)) =>
            {
                (old.len(), new)
            }
            (Language::Other, [flags, ",", "@progbits" | "%progbits" | "@nobits", ..])
                if flags.starts_with('"') =>
            {
                let mut letters: Vec<char> = flags.chars().collect();
                letters.sort_unstable();
                normal.push(Cow::Owned(letters.into_iter().collect()));
                (1, &[])
            }
            // Scalar evolution has come to give the type of a constant count.
            (Language::Other, ["is" | ":", ty, _]) if has("count") && is_integer_type(ty) => {
                (2, &[word])
            }
            _ => (1, &[word]),
        };
        normal.extend(spelled.iter().copied().map(Cow::Borrowed));
        rest = &rest[taken..];
    }
    normal
}

/// The length of the vector at the start of `words`, if all its elements are the same.
fn splat(words: &[&str]) -> Option<usize> {
    let first = words.get(1..3)?;
    for (index, element) in words[1..].chunks(3).enumerate() {
        match element.split_last()? {
            (&">", element) if element == first => return Some(3 * index + 4),
            (&",", element) if element == first => {}
            _ => break,
        }
    }
    None
}

fn is_last_operand(after: &[&str]) -> bool {
    after.get(1).is_none_or(|word| word.starts_with('!'))
}

fn is_integer_type(word: &str) -> bool {
    word.strip_prefix('i').is_some_and(is_number)
}
