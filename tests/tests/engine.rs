//! What the engine does with any pass: it writes all of a fix or none, and nothing that does not parse.

use llup_rewrite::syntax::SyntaxKind::*;
use llup_rewrite::syntax::{Ranged, parse};
use llup_rewrite::{Format, Options, Pass, Passes, Regions, TextRange, TextSize, Upgrade, upgrade};
use llup_tests::corpus::cases;

fn alone(passes: impl IntoIterator<Item = Pass>) -> Options {
    let mut options = Options { passes: Passes::none(), ..Options::default() };
    passes.into_iter().for_each(|pass| options.passes.add(pass));
    options
}

fn codes(upgraded: &Upgrade) -> Vec<&str> {
    upgraded.diagnostics.iter().map(|found| found.code.name).collect()
}

fn globals_to(name: &'static str, new: &'static str) -> Pass {
    Pass::new(name).on(&[GLOBAL_REF], move |global, cx| {
        cx.replace(global, new);
        Some(())
    })
}

#[test]
fn what_would_not_parse_is_written_nowhere_and_never() {
    let module = "@p = global ptr @g\n";
    for (text, format) in
        [(module, Format::Ir), (&format!("```llvm\n{module}```\n"), Format::Markdown)]
    {
        let options = Options { format, allows_unsafe: true, ..alone([globals_to("broken", "(")]) };
        let upgraded = upgrade(text, &options);
        assert_eq!((codes(&upgraded), &*upgraded.text), (vec!["bad-output"], text));
    }
}

#[test]
fn two_texts_for_one_range_conflict() {
    let options = alone([globals_to("one", "@a"), globals_to("other", "@b")]);
    assert_eq!(codes(&upgrade("@p = global ptr @g", &options)), ["conflicting-edits"]);
}

#[test]
fn a_range_outside_the_text_is_an_invalid_edit() {
    let far = Pass::new("far").on_module(|cx| {
        cx.erase(TextRange::up_to(TextSize::new(1000)));
        Some(())
    });
    assert_eq!(codes(&upgrade("@g = global i8 0", &alone([far]))), ["invalid-edit"]);
}

#[test]
fn a_fix_that_gives_up_leaves_nothing_and_is_reported() {
    // It can rewrite a store of a literal, and finds that out after its first edit.
    let options = alone([Pass::new("halves").on(&[STORE], |store, cx| {
        let fix = cx.fix(store, |cx| {
            cx.insert_after(store.token(STORE_KW)?, " volatile");
            cx.replace(store.child(TYPED_VALUE)?.child(LITERAL)?, "1");
            Some(())
        });
        fix.ok()
    })]);
    let text = "store i8 0, ptr %p\nstore i8 %x, ptr %p\n";
    let refused = upgrade(text, &options);
    assert_eq!((codes(&refused), refused.is_refused()), (vec!["gave-up"], true));
    assert_eq!(&text[refused.diagnostics[0].range], "store i8 %x, ptr %p");

    let forced = upgrade(text, &Options { allows_unsafe: true, ..options.clone() });
    assert_eq!(forced.text, "store volatile i8 1, ptr %p\nstore i8 %x, ptr %p\n");
    assert_eq!((codes(&forced), forced.is_refused()), (vec!["gave-up"], false));

    let listed = upgrade(text, &Options { format: Format::Listing, ..options });
    assert_eq!((codes(&listed), &listed.text), (vec!["incomplete-excerpt"], &forced.text));
}

#[test]
fn only_a_pass_that_declares_its_regions_must_finish_each_visit() {
    let stops_early = || {
        Pass::new("early").on(&[GLOBAL_REF], |global, cx| {
            cx.replace(global, "@new");
            None
        })
    };
    let text = "@p = global ptr @old";
    assert_eq!(upgrade(text, &alone([stops_early()])).text, "@p = global ptr @new");
    let strict = alone([stops_early().serves(Regions::MODULE)]);
    assert_eq!(codes(&upgrade(text, &strict)), ["gave-up"]);
    let elsewhere = upgrade(text, &alone([stops_early().serves(Regions::PATTERN)]));
    assert!(elsewhere.edits.is_empty() && elsewhere.diagnostics.is_empty());
}

#[test]
fn the_parts_of_a_fix_are_skipped_together_or_not_at_all() {
    let options = alone([Pass::new("rename").on(&[GLOBAL_REF], |global, cx| {
        let subject = cx.module().items().next()?.range();
        let part = cx.fix_part(subject, global, |cx| {
            cx.replace(global, "@new");
            Some(())
        });
        part.ok()
    })]);
    let with = |first: &str, second: &str| {
        let text = format!(
            "@x = global i8 0\n{first}@a = global ptr @old\n{second}@b = global ptr @old\n"
        );
        upgrade(&text, &options)
    };
    const SKIP: &str = "; llup: skip\n";
    assert_eq!(with("", "").edits.len(), 2);
    assert_eq!(codes(&with(SKIP, "")), ["split-fix"]);
    let both = with(SKIP, SKIP);
    assert!(both.edits.is_empty() && both.diagnostics.is_empty());
}

#[test]
fn any_skipped_line_stays_in_a_result_that_parses() {
    let mut skipped = 0;
    for case in
        cases().iter().filter(|case| case.is_module && parse(&case.input).errors().is_empty())
    {
        let lines: Vec<&str> = case.input.split_inclusive('\n').collect();
        let line = fastrand::Rng::with_seed(case.input.len() as u64).usize(..lines.len());
        let kept = format!("; llup: skip-next-line\n{}", lines[line]);
        let text = [lines[..line].concat(), kept.clone(), lines[line + 1..].concat()].concat();
        if parse(&text).errors().is_empty() {
            let result = case.upgrade(&text).text;
            assert!(result.contains(&kept), "{}:\n{result}", case.name());
            assert!(parse(&result).errors().is_empty(), "{}:\n{result}", case.name());
            skipped += 1;
        }
    }
    assert!(skipped > 0);
}
