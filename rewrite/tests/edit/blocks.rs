use llup_rewrite::{Context, EditError, Reason, edit, try_edit};

use crate::{assert_refused, check, check_operation, instruction, local};

#[test]
fn a_split_takes_phis_and_comments_along() {
    let diff = "
 define i32 @f(i32) {
   br label %loop
 
-loop:                                             ; preds = %loop, %1
-  %i = phi i32 [ 0, %1 ], [ %2, %loop ]
+loop:                                             ; preds = %last, %1
+  %i = phi i32 [ 0, %1 ], [ %2, %last ]
+  br label %step, !dbg !0
+
+step:                                             ; preds = %loop
   %2 = add i32 %i, 1, !dbg !0 ; next
+  br label %last
+
+last:                                             ; preds = %step
   br label %loop
 }
 !0 = !{}";
    for splits in [[(2, "step"), (3, "last")], [(3, "last"), (2, "step")]] {
        check_operation(diff, |cx| {
            splits
                .iter()
                .try_for_each(|&(at, name)| cx.split_block(instruction(cx, at), name).map(drop))
        });
    }
}

#[test]
fn nothing_comes_before_a_phi_or_after_a_musttail_call() {
    let text = "define void @f() {\n  br label %a\na:\n  %p = phi i8 [ 0, %0 ]\n  musttail call void @f()\n  ret void\n}";
    let split = |at| try_edit(text, |cx| cx.split_block(instruction(cx, at), "b").map(drop));
    assert_refused(text, split(1), Reason::Forbidden, "%p = phi i8 [ 0, %0 ]");
    assert_refused(text, split(3), Reason::Forbidden, "musttail call void @f()");
}

#[test]
fn a_merge_folds_phis_and_closes_the_numbers() {
    let diff = "
 define i32 @f(i32 %x) {
 entry:
-  br label %0
-
-0:                                                ; preds = %entry
-  %1 = phi i32 [ %x, %entry ]
-  %2 = add i32 %1, 1 ; stays
+  %0 = add i32 %x, 1 ; stays
   br label %end
 
-end:                                              ; preds = %0
-  %r = phi i32 [ %2, %0 ]
+end:                                              ; preds = %entry
+  %r = phi i32 [ %0, %entry ]
   ret i32 %r
 }";
    check_operation(diff, |cx| cx.merge_block(&local(cx, "%0")));
}

#[test]
fn a_block_moves_to_its_predecessor_with_its_comments() {
    let diff = "
 define i32 @f(i32 %x) {
 entry:
-  br label %far
+  ; Why.
+  %v1 = add i32 %x, 1 ; How.
+  br label %near ; Where.
 
 near:
-  %0 = mul i32 %1, 2
+  %0 = mul i32 %v1, 2
   ret i32 %0
-
-far:
-  ; Why.
-  %1 = add i32 %x, 1 ; How.
-  br label %near ; Where.
 }";
    check_operation(diff, |cx| cx.merge_block(&local(cx, "%far")));
}

#[test]
fn a_block_that_can_be_reached_otherwise_is_not_merged() {
    let text = "@p = global ptr blockaddress(@f, %a)\ndefine void @f() {\n  br label %a\na:\n  br label %b\nb:\n  br label %b\n}";
    let merge = |name| try_edit(text, |cx| cx.merge_block(&local(cx, name)));
    assert_refused(text, merge("%a"), Reason::AddressTaken, "%a");
    assert_refused(text, merge("%b"), Reason::Forbidden, "b:");
}

#[test]
fn phis_follow_a_label_that_is_put_in_as_text() {
    let diff = "
 define i32 @f(i1 %c) {
 entry:
+  br i1 %c, label %then, label %rest
+  then: br label %rest
+  rest:
   br label %end
 end:
-  %r = phi i32 [ 1, %entry ]
+  %r = phi i32 [ 1, %rest ]
   ret i32 %r
 }";
    let diamond = "br i1 %c, label %then, label %rest\nthen: br label %rest\nrest:";
    check(diff, |cx| {
        cx.insert_line_before(instruction(cx, 0), diamond);
        Some(())
    });
}

#[test]
fn a_phi_that_cannot_follow_is_an_error() {
    let text =
        "define i8 @f(i1 %c) {\na:\n  br label %b\nb:\n  %p = phi i8 [ 0, %a ]\n  ret i8 %p\n}";
    let error = edit(text, |cx: &mut Context<'_>| {
        cx.replace(instruction(cx, 2), "br label %b");
        Some(())
    })
    .unwrap_err();
    assert!(
        matches!(&error, EditError::Invalid(at) if text[at.range].contains("phi")),
        "{error:?}"
    );
}

#[test]
fn a_call_in_a_funclet_names_its_pad() {
    let diff = "
 define void @f(ptr %p) personality ptr @f {
   invoke void @f(ptr %p) to label %end unwind label %pad
 pad:
   %c = cleanuppad within none []
   br label %more
 more:
+  call void @hook() [ \"funclet\"(token %c) ]
   cleanupret from %c unwind to caller
 end:
+  call void @hook()
   ret void
 }
+declare void @hook()";
    check_operation(diff, |cx| {
        [3, 4]
            .into_iter()
            .try_for_each(|at| cx.insert_call_before(instruction(cx, at), "hook", &[]))
    });
}
