//! Past the limits, a clear refusal; just below them, no overflow of a thread's stack.

use llup_rewrite::syntax::MAX_DEPTH;
use llup_rewrite::{Options, upgrade};
use llup_tests::{properties, sandbox};

fn nested(depth: usize) -> Vec<String> {
    let wrap = |open: &str, core: &str, close: &str| {
        format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
    };
    vec![
        format!("@g = external global {}", wrap("[1 x ", "i8*", "]")),
        format!("@g = external global i8{}", "*".repeat(depth)),
        format!("@g = external global {}", wrap("{", "i8*", "}")),
        format!("@g = global i8* {}", wrap("bitcast (i8* ", "null", " to i8*)")),
        format!("@g = global i32 {}", wrap("or (i32 1, i32 ", "2", ")")),
        format!("!0 = !{{{}}}", wrap("!{", "i8* null", "}")),
    ]
}

/// Names that each stand for the one before, or for two of it.
fn chain_of_names(length: usize, body: impl Fn(usize) -> String) -> String {
    (0..length).map(|index| format!("%t{} = type {}\n", index + 1, body(index))).collect::<String>()
        + "%t0 = type i8\n"
}

#[test]
#[cfg(unix)]
fn past_the_limits_a_file_is_refused_in_little_memory() {
    let mut texts = nested(1_000_000);
    texts.push(chain_of_names(100_000, |index| format!("[1 x %t{index}]")));
    texts.push(chain_of_names(64, |index| format!("[1 x {{ %t{index}, %t{index} }}]")));
    texts.push("%a = type [1 x %b]\n%b = type [1 x %a]\n".to_owned());
    let sandbox = sandbox!();
    for text in texts {
        sandbox.write("deep.ll", &text);
        sandbox
            .shell(r#"ulimit -v 2000000 && "$LLUP" upgrade deep.ll --format concise"#)
            .exits(1)
            .says("[limit]");
        assert!(sandbox.read("deep.ll") == text);
    }
}

#[test]
fn just_below_the_limit_a_file_upgrades() {
    for text in nested(MAX_DEPTH as usize / 2 - 4)
        .into_iter()
        .chain(nested(MAX_DEPTH as usize - 4).into_iter().take(5))
    {
        let upgraded = upgrade(&text, &Options::default());
        assert!(
            upgraded.diagnostics.is_empty() && !upgraded.edits.is_empty(),
            "{text}: {:?}",
            upgraded.diagnostics
        );
        properties::prints_back(&text);
    }
}

#[test]
fn structs_that_double_need_no_limit() {
    let types = chain_of_names(200, |index| format!("{{ %t{index}, %t{index} }}"));
    let text = format!(
        "{types}define void @f(%t200* %p) {{\n  %q = getelementptr %t200* %p, i32 1\n  ret void\n}}\n"
    );
    assert!(upgrade(&text, &Options::default()).text.contains("getelementptr %t200, ptr %p"));
}
