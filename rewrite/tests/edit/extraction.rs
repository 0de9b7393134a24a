use llup_rewrite::Reason;
use llup_rewrite::refactor::{Extent, erase, extract};

use crate::{assert_refused, check_text};

#[test]
fn a_function_comes_with_its_needs_comments_and_directives() {
    let diff = r#"
 ; RUN: opt -S %s | FileCheck %s
 target triple = "x86_64"
 
-%0 = type { i8 }
-%1 = type { i16 }
-; CHECK: @idle = global
-@idle = global %0 zeroinitializer
-@used = global %1 zeroinitializer
+%0 = type { i16 }
+@used = global %0 zeroinitializer
 
-; About first.
-
-; CHECK-LABEL: @first(
-; CHECK: call void @helper() #[[COLD:[0-9]+]]
-; CHECK: call void @helper() #[[HOT:[0-9]+]]
-define void @first() #1 {
-  ret void ; at once
-}
-
 ; About f.
 define ptr @f() {
 ; CHECK-LABEL: @f(
-; CHECK: call void @helper() #[[COLD]]
+; CHECK: call void @helper() #[[COLD:[0-9]+]]
   call void @helper() #0
   ret ptr @used
 }
 
 define internal void @helper() {
   ret void
 }
 
-define void @last() {
-  ret void
-}
-; CHECK-LABEL: @last(
-; CHECK: ret
-
 ; CHECK: attributes #[[COLD]] = { cold }
-; CHECK: attributes #[[HOT]] = { hot }
 attributes #0 = { cold }
-attributes #1 = { hot }
-!kernels = !{!0, !1}
-!0 = !{ptr @first}
+!kernels = !{!1}
 !1 = !{ptr @f}"#;
    check_text(diff, |text| extract(text, &["@f"], Extent::Definitions));
}

#[test]
fn other_functions_may_become_declarations() {
    let diff = "
-$helper = comdat any
-@count = global i8 0
 @alias = alias void (), ptr @aliased
 define void @f() {
   call void @helper(ptr @alias)
   ret void
 }
-define linkonce_odr void @helper(ptr %p) #0 comdat personality ptr @count !prof !0 {
-; CHECK: store
-  store i8 1, ptr @count
-  ret void
-}
+declare void @helper(ptr %p) #0
 define void @aliased() {
 ; CHECK: ret
   ret void
 }
 attributes #0 = { cold }
-!0 = !{}";
    check_text(diff, |text| extract(text, &["f"], Extent::Declarations));
}

#[test]
fn special_lists_keep_what_stays_and_loose_directives_draw_a_warning() {
    let diff = "
?; CHECK: @counter_g = private global
 
-@llvm.used = appending global [2 x ptr] [ptr @g, ptr @f]
+@llvm.used = appending global [1 x ptr] [ptr @f]
-@llvm.compiler.used = appending global [1 x ptr] [ptr @g]
 define internal void @f() {
   ret void
 }
-define void @g() {
-  ret void
-}";
    check_text(diff, |text| extract(text, &["@f"], Extent::Definitions));
}

#[test]
fn the_units_that_stay_are_listed_whatever_needs_them() {
    let diff = "
 declare void @f()
-!llvm.dbg.cu = !{!0, !1}
+!llvm.dbg.cu = !{!1}
 !kept = !{!2}
-!0 = distinct !DICompileUnit(language: DW_LANG_C)
 !1 = distinct !DICompileUnit(language: DW_LANG_C)
 !2 = distinct !DISubprogram(unit: !1)";
    check_text(diff, |text| extract(text, &["@f"], Extent::Definitions));
}

#[test]
fn a_prefix_that_loses_all_its_directives_draws_a_warning() {
    let text = "; RUN: FileCheck --check-prefix=G\n\ndeclare void @f()\n\n; G: @g(\ndefine void @g() {\n  ret void\n}\n";
    let extracted = extract(text, &["@f"], Extent::Definitions).unwrap();
    assert_eq!(extracted.text, "; RUN: FileCheck --check-prefix=G\n\ndeclare void @f()\n");
    assert_eq!(&text[extracted.diagnostics[0].range], "G:");
}

#[test]
fn an_item_is_erased_with_its_comments_directives_and_debug_nodes() {
    let diff = "
 ; RUN: opt -S %s | FileCheck %s
-; CHECK-LABEL: @idle(
-define void @idle() !dbg !1 {
-  store i8 0, ptr @0 ; inside
-  ret void
-} ; after
 
 ; Of all that follows.
 
-; Of the first.
-@0 = global i8 0 ; [#uses=1]
-; CHECK: @1 = global
-@1 = global i8 1
+; CHECK: @0 = global
+@0 = global i8 1
 !llvm.dbg.cu = !{!0}
 !0 = distinct !DICompileUnit(language: DW_LANG_C)
-!1 = distinct !DISubprogram(unit: !0)";
    check_text(diff, |text| erase(text, &["@idle", "@0"]));
}

#[test]
fn what_is_used_or_missing_is_not_erased() {
    let text = "@a = global i8 0\n@b = global ptr @a";
    assert_refused(text, erase(text, &["@a"]), Reason::StillUsed, "@a");
    assert_refused(text, erase(text, &["@c"]), Reason::NotFound, "");
}
