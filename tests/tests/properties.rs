//! Seeded damage to the corpus, as a quick stand-in for the fuzzer.

use llup_rewrite::syntax::{Dialect, tokenize};
use llup_rewrite::{Format, Options, Passes, Release};
use llup_tests::{corpus, properties};

/// How many damaged copies each file gets. `LLUP_ROUNDS` asks for a longer run.
fn rounds() -> u64 {
    std::env::var("LLUP_ROUNDS").map_or(8, |rounds| rounds.parse().unwrap())
}

fn damaged_corpus(mut check: impl FnMut(&str, Format, &mut fastrand::Rng)) {
    for case in corpus::cases() {
        for seed in 0..rounds() {
            let mut random = fastrand::Rng::with_seed(seed + case.input.len() as u64 * 1000);
            check(&damage(&case.input, &mut random), case.options.format, &mut random);
        }
    }
}

/// Drops, repeats, swaps or cuts off tokens or lines.
fn damage(text: &str, random: &mut fastrand::Rng) -> String {
    let mut parts: Vec<&str> = match random.bool() {
        true => tokenize(text, Dialect::Ir).map(|(_, range)| &text[range]).collect(),
        false => text.split_inclusive('\n').collect(),
    };
    for _ in 0..random.usize(1..=3) {
        let (Some(one), Some(other)) =
            (random.choice(0..parts.len()), random.choice(0..parts.len()))
        else {
            break;
        };
        match random.u8(..10) {
            0 => parts.truncate(one),
            1..4 => _ = parts.remove(one),
            4..6 => parts.insert(one, parts[other]),
            6..8 => parts[one] = parts[other],
            _ => parts.swap(one, other),
        }
    }
    parts.concat()
}

#[test]
fn any_text_prints_back() {
    damaged_corpus(|text, _, _| properties::prints_back(text));
}

#[test]
fn any_text_settles_in_one_run() {
    damaged_corpus(|text, format, random| {
        let target =
            if random.bool() { Release::LATEST } else { Release::major(random.u8(15..22)) };
        let passes = if random.u8(..4) == 0 { Passes::all() } else { Passes::default() };
        properties::settles(text, &Options { format, target, passes, ..Options::default() });
    });
}
