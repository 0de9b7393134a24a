use llup_rewrite::{Reason, try_edit};

use crate::{assert_refused, check_operation};

#[test]
fn a_clone_has_its_own_debug_nodes_comdat_and_directives() {
    let diff = r#"
 $f = comdat any
 ; CHECK-LABEL: @f(
 define void @f() comdat !dbg !1 {
 ; CHECK: call void @f()
   call void @f(), !dbg !3 ; again
   ret void, !dbg !4
 }
+
+$g = comdat any
+; CHECK-LABEL: @g(
+define void @g() comdat !dbg !6 {
+; CHECK: call void @f()
+  call void @f(), !dbg !8 ; again
+  ret void, !dbg !9
+}
 
 !0 = distinct !DICompileUnit(language: DW_LANG_C)
 !1 = distinct !DISubprogram(name: "f", linkageName: "f", unit: !0)
 !2 = distinct !DILexicalBlock(scope: !1)
 !3 = !DILocation(line: 2, scope: !2)
 !4 = !DILocation(line: 9, scope: !5, inlinedAt: !3)
 !5 = distinct !DISubprogram(name: "inlined", unit: !0)
+!6 = distinct !DISubprogram(name: "f", linkageName: "g", unit: !0)
+!7 = distinct !DILexicalBlock(scope: !6)
+!8 = !DILocation(line: 2, scope: !7)
+!9 = !DILocation(line: 9, scope: !5, inlinedAt: !8)"#;
    check_operation(diff, |cx| cx.clone_function(cx.function("f")?, "g").map(drop));
}

#[test]
fn a_clone_may_have_numbers_that_are_not_written() {
    let function = |name: &str| {
        format!("define i8 @{name}() {{\n  add i8 1, 1\n  add i8 %1, 1\n  ret i8 %2\n}}")
    };
    let cloned = try_edit(&function("f"), |cx| cx.clone_function(cx.function("f")?, "g").map(drop));
    assert_eq!(cloned.unwrap().text, format!("{}\n\n{}", function("f"), function("g")));
}

#[test]
fn a_clone_jumps_to_its_own_blocks_or_is_refused() {
    let diff = "
 define void @f() {
   indirectbr ptr blockaddress(@f, %a), [label %a]
 a:
   ret void
 }
+
+define void @f1() {
+  indirectbr ptr blockaddress(@f1, %a), [label %a]
+a:
+  ret void
+}";
    check_operation(diff, |cx| cx.clone_function(cx.function("f")?, "f").map(drop));

    let text = "@t = global ptr blockaddress(@f, %a)\ndefine void @f(ptr %p) {\n  indirectbr ptr %p, [label %a]\na:\n  ret void\n}";
    let cloned = try_edit(text, |cx| cx.clone_function(cx.function("f")?, "g").map(drop));
    assert_refused(text, cloned, Reason::AddressTaken, "%a");
}
