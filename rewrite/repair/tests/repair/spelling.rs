//! What is absorbed without `--accept`.

use crate::{function, repair_runs, respelled};

#[test]
fn a_newly_inferred_flag() {
    let old = function("%x = zext i32 %a to i64 | ret i32 %b");
    let test = "; CHECK:   [[X:%.*]] = zext i32 {{.*}}  to i64\n";
    assert_eq!(
        respelled(test, &old, &old.replace("zext", "zext nneg")),
        "; CHECK:   [[X:%.*]] = zext nneg i32 {{.*}}  to i64\n"
    );
}

#[test]
fn newly_inferred_attributes() {
    let old = "define void @f(ptr %p) #0 {\n}\nattributes #0 = { nounwind }\n";
    let new = "define void @f(ptr captures(none) %p) #1 {\n}\nattributes #1 = { nofree nounwind memory(none) }\n";
    assert_eq!(
        respelled("; CHECK-LABEL: @f(ptr %p) #0\n; CHECK: #0 = { nounwind }\n", old, new),
        "; CHECK-LABEL: @f(ptr captures(none) %p) #1\n; CHECK: #1 = { nofree nounwind memory(none) }\n"
    );
}

#[test]
fn a_vanished_cast_and_the_numbers_after_it() {
    let old = function("%1 = bitcast ptr %p to ptr | %2 = load i32, ptr %1 | ret i32 %2");
    let new = function("%1 = load i32, ptr %p | ret i32 %1");
    let test = "; CHECK-LABEL: @f(\n; CHECK-NEXT: %1 = bitcast\n; Why.\n; CHECK-NEXT: %2 = load i32, ptr %1\n; CHECK-NEXT: ret i32 %2\n";
    assert_eq!(
        respelled(test, &old, &new),
        "; CHECK-LABEL: @f(\n; Why.\n; CHECK-NEXT: %1 = load i32, ptr %p\n; CHECK-NEXT: ret i32 %1\n"
    );
}

#[test]
fn the_head_of_a_chain_passes_its_kind_on() {
    let old = function(
        "call void @g() | %c = getelementptr i8, ptr %p, i64 0 | %v = load i32, ptr %c | ret i32 %v",
    );
    let new = function("call void @g() | %v = load i32, ptr %p | ret i32 %v");
    let test = "; CHECK: %[[C:.*]] = getelementptr\n; CHECK-NEXT: load i32, ptr %[[C]]\n";
    assert_eq!(respelled(test, &old, &new), "; CHECK: load i32, ptr %p\n");
}

#[test]
fn changes_of_printing() {
    for (old, new) in [
        ("  %x = add <2 x i8> %a, <i8 1, i8 1>", "  %x = add <2 x i8> %a, splat (i8 1)"),
        ("\t.p2align\t4, 0x90", "\t.p2align\t4"),
        (".set alias, f", "alias = f"),
        ("Loop %l: backedge-taken count is 2", "Loop %l: backedge-taken count is i32 2"),
    ] {
        let directive =
            |line: &str| format!("; CHECK: {}{{{{$}}}}\n", line.trim().replace('\t', " "));
        assert_eq!(respelled(&directive(old), old, new), directive(new));
    }
}

#[test]
fn local_labels_of_assembly() {
    let old = "f:\n\tjne .LBB0_2\n\tnop\n.LBB0_2:\n\tret\n";
    assert_eq!(
        respelled("# CHECK: jne\t.LBB0_2\n", old, &old.replace("_2", "_1")),
        "# CHECK: jne\t.LBB0_1\n"
    );
}

#[test]
fn several_directives_on_a_line() {
    let old = function("%x = add i32 %a, %b | ret i32 %x");
    let test = "; CHECK: = add i32\n; CHECK-SAME: %a,\n; CHECK-SAME: %b\n";
    assert_eq!(
        respelled(test, &old, &old.replace("add", "add nsw")),
        test.replace("add", "add nsw")
    );
}

#[test]
fn line_ends_and_a_directive_after_code_stay() {
    let old = function("%c = bitcast ptr %p to ptr | %x = add i32 %a, 1 | ret i32 %x");
    let new = function("%x = add nuw i32 %a, 1 | ret i32 %x");
    let test = "\u{feff}  a ; CHECK: bitcast\r\n  b ; CHECK: add i32";
    assert_eq!(respelled(test, &old, &new), "\u{feff}  a\r\n  b ; CHECK: add nuw i32");
}

#[test]
fn options_of_filecheck_count() {
    let old = function("%x = add i32 %a, 1 | ret i32 %x");
    let repair = repair_runs(
        "; X: %x = add [[TY]] %a, [[#N+1]]\n",
        &[(
            "--check-prefix X --match-full-lines -DTY=i32 -D#N=0",
            &old,
            &old.replace("add", "add nsw"),
        )],
    );
    assert_eq!(
        (repair.text.unwrap().as_str(), repair.changes.len()),
        ("; X: %x = add nsw [[TY]] %a, [[#N+1]]\n", 0)
    );
}

#[test]
fn the_variable_of_a_cast_passes_to_an_operand_that_has_only_a_number() {
    let old = function("%1 = load ptr, ptr %p | %2 = bitcast ptr %1 to ptr | call void @g(ptr %2)");
    let new = function("%1 = load ptr, ptr %p | call void @g(ptr %1)");
    let test = "; CHECK: [[D:%.*]] = bitcast ptr %{{.*}} to ptr\n; CHECK: @g(ptr [[D]])\n";
    assert_eq!(respelled(test, &old, &new), "; CHECK: @g(ptr [[D:%.*]])\n");
}

#[test]
fn an_array_that_is_indexed_by_its_elements() {
    let old = "%x = getelementptr [4 x [2 x i16]], ptr %p, i64 0, i32 %a, i64 1";
    let new = "%x = getelementptr [2 x i16], ptr %p, i32 %a, i64 1";
    let test = |line: &str| format!("; CHECK: {line}\n");
    assert_eq!(respelled(&test(old), &function(old), &function(new)), test(new));
}
