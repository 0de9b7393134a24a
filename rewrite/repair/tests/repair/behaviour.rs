//! What is reported, and written only under `--accept`.

use llup_repair::{Recording, Run, no_longer_changed};
use llup_text::Edits;

use crate::{changed, function, repair, respelled};

#[test]
fn these_are_no_spelling() {
    for (old, new) in [
        ("%x = add nsw i32 %a, %b", "%x = add i32 %a, %b"),
        ("%x = add i32 %a, %b", "%x = or i32 %a, %b"),
        ("%x = add i32 %a, 1", "%x = add i32 %a, 2"),
        ("%x = sub i32 %a, %b", "%x = sub i32 %b, %a"),
        ("%x = add i32 %a, 1", "%x = add i32 %b, 1"),
        ("%x = load i32, ptr %p, align 8", "%x = load i32, ptr %p, align 4"),
        ("%x = load i32, ptr %p", "%x = load volatile i32, ptr %p"),
        ("%x = call i32 @g(i32 undef)", "%x = call i32 @g(i32 poison)"),
        ("%x = call i32 @g(ptr nonnull %p)", "%x = call i32 @g(ptr %p)"),
        ("%x = call i32 @g() #0", "%x = call i32 @g()"),
        ("%x = call i32 @g()", "%x = call i32 @h()"),
    ] {
        let test = |line: &str| format!("; CHECK: {line}\n");
        assert_eq!(changed(&test(old), &function(old), &function(new)), test(new));
    }
}

#[test]
fn a_flag_that_is_no_longer_dropped_was_not_inferred() {
    let input = function("%x = add nsw i32 %a, 1 | %y = mul i32 %x, 1 | ret i32 %y");
    let old = function("%x = add i32 %a, 1 | ret i32 %x");
    let test = format!("; CHECK: add i32\n{input}");
    assert!(
        changed(&test, &old, &old.replace("add", "add nsw")).starts_with("; CHECK: add nsw i32\n")
    );
}

#[test]
fn a_number_that_stands_for_another_value() {
    let old = function("%1 = add i32 %a, 1 | %2 = mul i32 %a, 3 | ret i32 %2");
    assert_eq!(
        changed("; CHECK: ret i32 %2\n", &old, &old.replace("i32 %2", "i32 %1")),
        "; CHECK: ret i32 %1\n"
    );
}

#[test]
fn a_change_names_its_function_and_shows_the_outputs() {
    let old = function("%1 = shl i32 %a, 1 | ret i32 %1");
    let repair = repair("; CHECK: shl i32\n", &old, &function("%1 = shl i64 %a, 1 | ret i32 %1"));
    let [change] = &repair.changes[..] else { panic!("{repair:?}") };
    assert_eq!(
        (change.function.as_deref(), &change.run_lines[..], change.is_no_longer_changed),
        (Some("f"), &[1][..], false)
    );
    assert!(
        change.diff.contains("- %1 = shl i32 %a, 1\n+ %1 = shl i64 %a, 1\n  ret i32 %1\n"),
        "{}",
        change.diff
    );
}

#[test]
fn a_function_that_comes_out_as_it_went_in() {
    let input = function("%x = add i32 %a, 0 | ret i32 %x");
    let repair = repair(&format!("; CHECK: ret i32 %a\n{input}"), &function("ret i32 %a"), &input);
    assert!(repair.changes[0].is_no_longer_changed);
}

#[test]
fn a_chain_takes_in_new_lines_and_keeps_its_variables() {
    let test = "# CHECK-LABEL: f:\n# CHECK-NEXT:  ldr [[R:x[0-9]+]], [x0]\n# CHECK-NOT: mul\n# CHECK: str [[R]], [{{.*}}]\n";
    assert_eq!(
        changed(
            test,
            "f:\n\tldr x8, [x0]\n\tstr x8, [x1]\n",
            "f:\n\tbti c\n\tldr x9, [x0, #8]\n\tstur x9, [x2]\n"
        ),
        "# CHECK-LABEL: f:\n# CHECK-NEXT:  bti c\n# CHECK-NEXT:  ldr [[R:x[0-9]+]], [x0, #8]\n# CHECK-NOT: mul\n# CHECK: stur [[R]], [{{.*}}]\n"
    );
}

#[test]
fn lines_that_change_places() {
    let test = "; CHECK: one {{.*}}\n; CHECK: two\n; CHECK: three\n";
    assert_eq!(
        changed(test, "one 1\ntwo\nthree\n", "two\nthree\none 1\n"),
        "; CHECK: two\n; CHECK: three\n; CHECK: one {{.*}}\n"
    );
}

#[test]
fn a_group_in_any_order() {
    let test =
        "; CHECK-DAG: load [[A:r.]], 0\n; CHECK-DAG: load [[B:r.]], 4\n; CHECK: add [[A]], [[B]]\n";
    let repaired = changed(
        test,
        "load r1, 0\nload r2, 4\nadd r1, r2\n",
        "load r4, 8\nload r3, 0\nadd r3, r4\n",
    );
    assert_eq!(repaired, test.replace(", 4", ", 8"));
}

#[test]
fn a_count() {
    let repaired =
        changed("; CHECK-COUNT-3: nop\n; CHECK: ret\n", "nop\nnop\nnop\nret\n", "nop\nnop\nret\n");
    assert_eq!(repaired, "; CHECK-COUNT-2: nop\n; CHECK: ret\n");
}

#[test]
fn brackets_of_the_output_stay_text() {
    let repaired = changed(
        "; CHECK: x = 1\n; CHECK-NEXT: end\n",
        "x = 1\nend\n",
        "x = 1\ny = [[1], {{2}}]\nend\n",
    );
    assert_eq!(
        repaired,
        "; CHECK: x = 1\n; CHECK-NEXT: y = {{\\[\\[}}1], {{\\{\\{}}2}}]\n; CHECK-NEXT: end\n"
    );
}

#[test]
fn that_is_found_in_a_test_that_still_passes_too() {
    let input = format!("\n{}", function("%x = add i32 %a, 0 | ret i32 %x"));
    let test = format!("; CHECK: ret i32\n{input}");
    let run = |input: &str| vec![Run { line: 1, arguments: Vec::new(), input: input.to_owned() }];
    let idle = |old: &str| {
        let recording = Recording::new(test.clone(), run(old));
        no_longer_changed(&recording, &test, &run(&input), &|_, _| Edits::default())
    };
    assert_eq!(idle(&function("ret i32 %a"))[0].function.as_deref(), Some("f"));
    assert_eq!(idle(&input.replace("%x", "%y")), []);
}

#[test]
fn what_a_name_leads_to_must_be_the_same() {
    let module = |number, name| {
        function(&format!("store i32 %a, ptr %p, !tbaa !{number}"))
            + &format!("!{number} = !{{!9}}\n!9 = !{{!\"{name}\"}}\n")
    };
    let test = "; CHECK: store {{.*}} !tbaa !0\n";
    assert_eq!(respelled(test, &module(0, "int"), &module(1, "int")), test.replace('0', "1"));
    assert_eq!(changed(test, &module(0, "int"), &module(1, "float")), test.replace('0', "1"));
}

#[test]
fn an_offset_in_bytes_must_be_the_same_and_new() {
    let typed = "%x = getelementptr { i8, i32 }, ptr %p, i64 1, i32 1";
    let in_bytes = |offset| format!("%x = getelementptr i8, ptr %p, i64 {offset}");
    let test = |line: &str| format!("; CHECK: {line}\n");
    assert_eq!(
        respelled(&test(typed), &function(typed), &function(&in_bytes(12))),
        test(&in_bytes(12))
    );
    changed(&test(typed), &function(typed), &function(&in_bytes(8)));
    changed(&test(&in_bytes(12)), &function(&in_bytes(12)), &function(typed));
}

#[test]
fn operands_may_change_places_but_not_back_to_those_of_the_input() {
    let (old, new) = (
        function("%x = add i32 %a, %b | ret i32 %x"),
        function("%x = add i32 %b, %a | ret i32 %x"),
    );
    let test = "; CHECK: add i32 %a, %b\n";
    assert_eq!(respelled(test, &old, &new), "; CHECK: add i32 %b, %a\n");
    changed(
        &(test.to_owned() + &function("%x = add i32 %b, %a | %y = or i32 %x, 0 | ret i32 %y")),
        &old,
        &new,
    );
}

#[test]
fn a_cast_that_is_no_longer_removed() {
    let new = function("%c = bitcast ptr %p to ptr | store i32 0, ptr %c");
    changed("; CHECK: store i32 0, ptr %p\n", &function("store i32 0, ptr %p"), &new);
}
