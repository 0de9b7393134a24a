use llup_rewrite::syntax::SyntaxKind::RET;
use llup_rewrite::{Context, EditError, Edited, Upgrade, edit};

use crate::{instruction, item, local};

const MODULE: &str = "@g = global i32 0
define i32 @f() {
  %1 = load i32, ptr @g
  %2 = add i32 %1, 1
  ret i32 %2
}
";

#[track_caller]
fn error_of<T>(change: impl FnOnce(&mut Context<'_>) -> T) -> EditError {
    edit(MODULE, |cx| Some(_ = change(cx))).unwrap_err()
}

#[track_caller]
fn assert_invalid(error: EditError, message: &str) {
    assert!(matches!(error, EditError::Invalid(_)), "{error:?}");
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_text_that_does_not_parse_is_not_shown_to_the_closure() {
    let error = edit("ret i32", |_| unreachable!()).unwrap_err();
    assert!(matches!(error, EditError::Syntax(_)), "{error:?}");
}

#[test]
fn half_an_edit_is_never_made() {
    let abandoned = edit(MODULE, |cx| {
        cx.rename(item(cx, "@g"), "h");
        None
    });
    assert_eq!(abandoned.unwrap_err(), EditError::Abandoned);
}

#[test]
fn edits_that_disagree_are_a_conflict() {
    let conflicts = [
        error_of(|cx| ["ret i32 0", "ret i32 1"].map(|new| cx.replace(instruction(cx, 2), new))),
        error_of(|cx| ["a", "b"].map(|name| cx.rename(&local(cx, "%1"), name))),
        error_of(|cx| ["a", "b"].map(|name| cx.rename(item(cx, "@g"), name))),
    ];
    assert!(conflicts.iter().all(|error| matches!(error, EditError::Conflict(_))), "{conflicts:?}");
}

#[test]
fn a_use_that_is_left_does_not_come_to_mean_the_next_value() {
    let error = error_of(|cx| cx.erase_instruction(instruction(cx, 0)));
    assert_invalid(error, "`%erased.1` would be used but not defined");
    let error = error_of(|cx| cx.erase_item(item(cx, "@g")));
    assert_invalid(error, "`@g` would be used but not defined");
}

#[test]
fn new_text_must_parse_and_define_nothing_twice() {
    let error = error_of(|cx| cx.replace(instruction(cx, 2), "ret i32"));
    assert_invalid(error, "the new text does not parse: expected a value");
    let error = error_of(|cx| cx.insert_line_before(instruction(cx, 0), "call i32 @f()"));
    assert_invalid(error, "`%1` would be defined twice: a new value needs a name");
    let error = error_of(|cx| cx.append_item("@f = global i8 0"));
    assert_invalid(error, "`@f` would be defined twice");
    let error = error_of(|cx| cx.rename(item(cx, "@g"), ""));
    assert_invalid(error, "a name can neither be empty nor hold a null byte");
}

#[test]
fn a_new_value_cannot_take_a_number_that_is_not_written() {
    let old = "define i32 @f() {\n  add i32 1, 1\n  add i32 2, 2\n  ret i32 %1\n}";
    let error = edit(old, |cx| {
        cx.insert_line_before(instruction(cx, 0), "call i32 @f()");
        Some(())
    });
    let error = error.unwrap_err();
    assert!(old[error.diagnostic().unwrap().range.start().into()..].starts_with("add i32 1"));
    assert_invalid(error, "this would take the number of `%1`: a new value needs a name");

    let edited = edit(old, |cx| {
        cx.replace(instruction(cx, 0), "call i32 @f()");
        cx.insert_line_before(instruction(cx, 2), "call i32 @f()");
        Some(())
    });
    let body = "  call i32 @f()\n  add i32 2, 2\n  call i32 @f()\n  ret i32 %1";
    assert_eq!(edited.unwrap().text, format!("define i32 @f() {{\n{body}\n}}"));
}

#[test]
fn every_kind_of_name_stays_defined_once() {
    let module = "$f = comdat any\n%T = type {}\n@a = global ptr blockaddress(@f, %b)\n\
        define void @f() #0 comdat {\n  ret void\nb:\n  ret void\n}\n\
        attributes #0 = { cold }\n!0 = !{}\n";
    let error_of = |change: &dyn Fn(&mut Context<'_>)| {
        let change = |cx: &mut Context<'_>| {
            change(cx);
            Some(())
        };
        edit(module, change).unwrap_err()
    };
    for (erased, used) in [("$f", "comdat"), ("attributes", "#0")] {
        let error = error_of(&|cx| cx.erase_item(item(cx, erased)));
        assert_invalid(error, &format!("`{used}` would be used but not defined"));
    }
    assert_invalid(error_of(&|cx| cx.erase(local(cx, "%b"))), "`%b` would be used but not defined");
    for (name, value) in [("$f", "comdat largest"), ("%T", "type opaque"), ("!0", "!{i8 0}")] {
        let error = error_of(&|cx| cx.append_item(format!("{name} = {value}")));
        assert_invalid(error, &format!("`{name}` would be defined twice"));
    }
}

#[test]
fn a_fault_that_the_input_had_is_no_error() {
    let edited = edit("@p = global ptr @lost", |cx| Some(_ = cx.rename(item(cx, "@p"), "q")));
    assert_eq!(edited.unwrap().text, "@q = global ptr @lost");
}

#[test]
fn a_visitor_cannot_edit_another_item() {
    let error = error_of(|cx| {
        cx.on(&[RET], |_, cx| {
            cx.erase(item(cx, "@g"));
            Some(())
        })
    });
    assert_invalid(error, "a visitor of `edit` changes this from another item");
    let error = error_of(|cx| cx.on(&[RET], |_, cx| Some(_ = cx.rename(item(cx, "@f"), "h"))));
    assert_invalid(error, "only a module hook may change the uses of an item");
}

#[test]
fn results_cross_threads() {
    let edited: Result<Edited, EditError> =
        std::thread::spawn(|| edit(MODULE, |_| Some(()))).join().unwrap();
    let upgraded: Upgrade =
        std::thread::spawn(|| llup_rewrite::upgrade(MODULE, &Default::default())).join().unwrap();
    assert_eq!([edited.unwrap().text, upgraded.text], [MODULE; 2]);
}

#[test]
fn a_range_outside_the_text_is_an_error() {
    let (message, beyond) = ("`edit` names a range that is no part of the text", 1000.into());
    let range = llup_rewrite::TextRange::new(3.into(), beyond);
    assert_invalid(error_of(|cx| cx.erase(range)), message);
    assert_invalid(error_of(|cx| cx.replace(instruction(cx, 0), range)), message);
}
