use llup_rewrite::{NewParameter, Reason, try_edit};

use crate::{assert_refused, check, check_operation};

const LEVEL: NewParameter<'_> = NewParameter { ty: "i8", name: "level", argument: "7" };

#[test]
fn a_parameter_is_added_to_calls_types_and_directives() {
    let diff = "
 ; CHECK-LABEL: define void @f(
-; CHECK-SAME: ptr [[P:%.*]], ...)
-define void @f(ptr %level, ...) {
-; CHECK: call void (ptr, ...) @f(ptr [[P]], i32 1)
-  call void (ptr, ...) @f(ptr %level, i32 1)
+; CHECK-SAME: ptr [[P:%.*]], i8 %level1, ...)
+define void @f(ptr %level, i8 %level1, ...) {
+; CHECK: call void (ptr, i8, ...) @f(ptr [[P]], i8 7, i32 1)
+  call void (ptr, i8, ...) @f(ptr %level, i8 7, i32 1)
   ret void
 }";
    check_operation(diff, |cx| cx.add_parameter(cx.function("f")?, 1, LEVEL));
    check_operation("\n-declare void @f()\n+declare void @f(i8)", |cx| {
        cx.add_parameter(cx.function("f")?, 0, LEVEL)
    });
}

#[test]
fn a_removed_parameter_gives_up_its_number_and_is_optimised_out() {
    let diff = "
-define i32 @f(i8, i32) {
-    #dbg_value(i8 %0, !0, !DIExpression(), !0)
-  %3 = call i32 @f(i8 1, i32 %1)
-  ret i32 %3
+define i32 @f(i32) {
+    #dbg_value(i8 poison, !0, !DIExpression(), !0)
+  %2 = call i32 @f(i32 %0)
+  ret i32 %2
 }
 !0 = !{ptr @f}";
    check_operation(diff, |cx| cx.remove_parameter(cx.function("f")?, 0));
}

#[test]
fn unnamed_parameters_trade_numbers() {
    let diff = "
-define i32 @f(i8 %0, ptr %p, i32 %1) {
-  %3 = call i32 @f(i8 %0, ptr null, i32 %1)
+define i32 @f(i32 %0, i8 %1, ptr %p) {
+  %3 = call i32 @f(i32 %0, i8 %1, ptr null)
   ret i32 %3
 }";
    check_operation(diff, |cx| cx.reorder_parameters(cx.function("f")?, &[2, 0, 1]));
}

#[test]
fn a_parameter_that_is_erased_as_text_gives_up_its_number() {
    let diff = "
-define i32 @f(i8, i32) {
-  %3 = add i32 %1, 1
-  ret i32 %3
+define i32 @f(i32) {
+  %2 = add i32 %0, 1
+  ret i32 %2
 }";
    check(diff, |cx| {
        let parameters: Vec<_> = cx.function("f").ok()?.params().collect();
        cx.erase_from_list(&parameters, |position| position == 0);
        Some(())
    });
}

#[test]
fn what_would_break_is_refused_at_its_place() {
    let text = "@table = global ptr @taken\ndeclare void @taken()\ndeclare ptr @alloc(i64) allocsize(0)\n\
        declare void @out(i8, ptr sret(i8))\ndeclare void @llvm.trap()\n\
        define i8 @used(i8 %x) {\n  call void @out()\n  ret i8 %x\n}\ndeclare void @result(i8, ptr sret(i8))";
    let add = |name, new| try_edit(text, |cx| cx.add_parameter(cx.function(name)?, 0, new));
    assert_refused(text, add("taken", LEVEL), Reason::AddressTaken, "@taken");
    assert_refused(text, add("alloc", LEVEL), Reason::Forbidden, "allocsize(0)");
    assert_refused(text, add("out", LEVEL), Reason::Forbidden, "call void @out()");
    assert_refused(text, add("result", LEVEL), Reason::Forbidden, "sret(i8)");
    assert_refused(text, add("llvm.trap", LEVEL), Reason::Forbidden, "@llvm.trap");
    assert_refused(text, add("table", LEVEL), Reason::NotFound, "@table");
    for argument in ["null", "%x", "1, i8 2", ""] {
        assert_refused(
            text,
            add("used", NewParameter { argument, ..LEVEL }),
            Reason::BadArgument,
            "@used",
        );
    }
    let remove =
        |position| try_edit(text, |cx| cx.remove_parameter(cx.function("used")?, position));
    assert_refused(text, remove(0), Reason::StillUsed, "%x");
    assert_refused(text, remove(1), Reason::BadArgument, "(i8 %x)");
}
