use llup_rewrite::syntax::SyntaxKind::FUNCTION;
use llup_rewrite::{edit, text};

use crate::{check, instruction, item, local};

#[test]
fn instructions_come_and_go() {
    let diff = "
 define i32 @f(i32 %x) {
-\t%1 = add i32 %x, 0 ; a remark
-\t%2 = mul i32 %1, 2, !tag !{}                ; [#uses=1 type=i32]
-\tret i32 %2
+\t; a remark
+\t%1 = shl i32 %x, 1, !tag !{}                ; [#uses=2 type=i32]
+\t%copy = freeze i32 %1
+\tret i32 %1
 }";
    check(diff, |cx| {
        cx.replace_uses(&local(cx, "%1"), local(cx, "%x"));
        cx.erase_instruction(instruction(cx, 0));
        let product = instruction(cx, 1);
        cx.replace(product.operation(), text!("shl {}, 1", product.operands().next()?));
        cx.insert_line_before(instruction(cx, 2), text!("%copy = freeze i32 {}", local(cx, "%2")));
        Some(())
    });
}

#[test]
fn predecessors_follow_the_edges() {
    let diff = "
 define void @f(i1 %c) {
 entry:
-  br i1 %c, label %yes, label %no
-yes:  ; preds = %entry
+  br label %end
+yes:  ; No predecessors!
   br label %end
-no:   ; preds = %entry
+no:   ; No predecessors!
   br label %end
-end:  ; preds = %no, %yes
+end:  ; preds = %no, %yes, %entry
   ret void
 }
 define void @untouched() {
 entry: ; preds = %stale
   ret void
 }";
    check(diff, |cx| {
        cx.replace(instruction(cx, 0), "br label %end");
        Some(())
    });
}

#[test]
fn items_come_and_go_with_their_comments() {
    let diff = "
 ; Kept for the record.
-; [#uses=0]
-; Function Attrs: nounwind
-define void @old() nounwind {
-  br label %end
-end: ; preds = %0
-  call void @f() ; why
-  ret void
-}
+; why
 
-; [#uses=1]
+@first = global i8 0
+; [#uses=0]
 declare void @f()
+@f1 = global i8 1";
    check(diff, |cx| {
        cx.erase_item(item(cx, "@old"));
        cx.insert_item_before(item(cx, "@f"), "@first = global i8 0");
        let name = cx.new_global("f");
        cx.append_item(format!("@{name} = global i8 1"));
        Some(())
    });
}

#[test]
fn a_visitor_erases_its_item_wherever_a_large_module_is_split() {
    let declare = |index| format!("; Function Attrs: cold\ndeclare void @f{index}() cold\n");
    let module: String = (0..10_000).map(declare).collect();
    let edited = edit(&module, |cx| {
        cx.on(&[FUNCTION], |function, cx| {
            cx.erase_item(function);
            Some(())
        });
        Some(())
    });
    assert_eq!(edited.unwrap().text, "");
}

#[test]
fn an_instruction_moves_with_the_edits_inside_it() {
    let diff = "
 define i32 @f(i32 %x) {
-  %a = add i32 %x, 1
-  %b = add i32 %x, 2
+  %b = add i32 7, 2
+  %a = add i32 %x, 1
   ret i32 %a
 }";
    check(diff, |cx| {
        let second = instruction(cx, 1);
        cx.replace(second.operands().next()?.value()?, 7);
        cx.insert_line_before(instruction(cx, 0), second);
        cx.erase_instruction(second);
        Some(())
    });
}

#[test]
fn a_line_put_before_an_erased_one_takes_its_place() {
    let diff = "
 define void @f() {
-  fence acquire ; a remark
+  fence seq_cst ; a remark
   ret void
 }";
    check(diff, |cx| {
        cx.insert_line_before(instruction(cx, 0), "fence seq_cst");
        cx.erase_instruction(instruction(cx, 0));
        Some(())
    });
}
