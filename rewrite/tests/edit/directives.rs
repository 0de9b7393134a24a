use llup_rewrite::refactor::{Renaming, name_values, rename, rename_at};
use llup_rewrite::{EditError, Edited, Format, Reason};

use crate::{assert_refused, check, check_operation, check_text, instruction, item, local};

fn renaming(old: &str, new: &str, format: Format) -> impl Fn(&str) -> Result<Edited, EditError> {
    let renaming = Renaming::new(old, new).unwrap();
    move |text| rename(text, &renaming, format)
}

#[test]
fn directives_and_debug_info_follow_a_global() {
    let diff = r#"
-; RUN: opt -S %s | FileCheck %s --implicit-check-not=@old
+; RUN: opt -S %s | FileCheck %s --implicit-check-not=@new
?; RUN: llvm-extract -func=old %s
 ; About @old.
-; CHECK-LABEL: @old(
-define void @old() !dbg !0 {
-; CHECK: call void @old.cold.1(ptr @older, ptr @old.data)
+; CHECK-LABEL: @new(
+define void @new() !dbg !0 {
+; CHECK: call void @new.cold.1(ptr @older, ptr @old.data)
   ret void
 }
 @old.data = global i8 0
-; CHECK: !DISubprogram(name: "old", linkageName: "old")
-!0 = distinct !DISubprogram(name: "old", linkageName: "old")
+; CHECK: !DISubprogram(name: "old", linkageName: "new")
+!0 = distinct !DISubprogram(name: "old", linkageName: "new")"#;
    check_text(diff, renaming("@old", "@new", Format::Ir));
    check(diff, |cx| Some(_ = cx.rename(item(cx, "@old"), "new")));
}

#[test]
fn a_symbol_in_assembly_follows_but_no_mnemonic() {
    let diff = r#"
 ; RUN: llc < %s | FileCheck %s
?module asm "call test"
-define void @test() {
-; CHECK-LABEL: _test:
+define void @probe() {
+; CHECK-LABEL: _probe:
 ; CHECK: test eax, eax
-; CHECK: callq test@PLT
+; CHECK: callq probe@PLT
   ret void
 }"#;
    check_text(diff, renaming("@test", "probe", Format::Ir));
}

#[test]
fn a_local_follows_in_the_directives_of_its_function_only() {
    let diff = "
-define i8 @f(i8 %x) {
-  ret i8 %x
+define i8 @f(i8 %y) {
+  ret i8 %y
 }
 ; CHECK-LABEL: @f(
-; CHECK: ret i8 %x
+; CHECK: ret i8 %y
 
 ; CHECK-LABEL: @g(
 ; CHECK: ret i8 %x
 
 define i8 @g(i8 %x) {
   ret i8 %x
 }";
    check_text(diff, |text| rename_at(text, 17.into(), "%y"));
    check_text(diff, |text| {
        rename(text, &Renaming::new("%x", "%y")?.in_function("@f")?, Format::Ir)
    });
}

#[test]
fn a_renaming_reaches_documents_and_machine_code() {
    let page = "
 Call @old:
 
 ```llvm
-call void @old(i8* %p)
+call void @new(i8* %p)
 ```";
    check_text(page, renaming("@old", "@new", Format::Markdown));
    let mir = "
 # RUN: llc -run-pass=none -o - %s | FileCheck %s
 --- |
-  define void @old() {
+  define void @new() {
     ret void
   }
 ...
 ---
-# CHECK-LABEL: name: old
-name: old
+# CHECK-LABEL: name: new
+name: new
 body: |
   bb.0:
-    CALL @old
+    CALL @new
 ...";
    check_text(mir, renaming("@old", "@new", Format::Mir));
}

#[test]
fn a_name_that_is_taken_or_missing_is_refused() {
    let text = "@a = global i8 0\ndefine void @b(i8 %x, i8 %y) {\n  ret void\n}";
    assert_refused(text, renaming("@a", "@b", Format::Ir)(text), Reason::NameTaken, "@b");
    assert_refused(text, renaming("%x", "%y", Format::Ir)(text), Reason::NameTaken, "%y");
    assert_refused(text, renaming("@b", "@llvm.b", Format::Ir)(text), Reason::Forbidden, "@b");
    assert_refused(text, renaming("@c", "@d", Format::Ir)(text), Reason::NotFound, "");
    assert!(Renaming::new("@a", "%b").is_err() && Renaming::new("%a", "%1").is_err());
}

#[test]
fn values_get_names_in_directives_that_quote_them() {
    let diff = "
-define i32 @f(i32) {
+define i32 @f(i32 %arg0) {
 ; CHECK-LABEL: @f(
-; CHECK-NEXT:  %2 = add i32 %0, 1
-; CHECK:       ret i32 %{{[0-9]+}}
-  %2 = add i32 %0, 1
-  ret i32 %2
+; CHECK-NEXT:  entry:
+; CHECK-NEXT:  %v2 = add i32 %arg0, 1
+; CHECK:       ret i32 %{{[[:alnum:]._]+}}
+entry:
+  %v2 = add i32 %arg0, 1
+  ret i32 %v2
 }";
    check_text(diff, |text| name_values(text, Format::Ir));
}

#[test]
fn a_number_that_a_pass_gives_becomes_a_variable() {
    let diff = "
 define i32 @f(i32 %x) {
 entry:
-; CHECK: %0 = mul i32 %x, 3
-; CHECK: ret i32 %0
-  %0 = add i32 %x, 0
-  %1 = mul i32 %0, 3
-  ret i32 %1
+; CHECK: %[[VALUE_0:[[:alnum:]._]+]] = mul i32 %x, 3
+; CHECK: ret i32 %[[VALUE_0]]
+  %v0 = add i32 %x, 0
+  %v1 = mul i32 %v0, 3
+  ret i32 %v1
 }";
    check_text(diff, |text| name_values(text, Format::Ir));
}

#[test]
fn machine_code_follows_the_names_of_values() {
    let diff = "
 --- |
-  define void @f(ptr) {
+  define void @f(ptr %arg0) {
+  entry:
     ret void
   }
 ...
 ---
 name: f
 body: |
-  bb.0 (%ir-block.1):
-    %0:gr32 = LOAD :: (load (s32) from %ir.0)
+  bb.0.entry:
+    %0:gr32 = LOAD :: (load (s32) from %ir.arg0)
 ...";
    check_text(diff, |text| name_values(text, Format::Mir));
}

#[test]
fn directives_that_quote_a_function_follow_its_blocks() {
    let diff = "
 define i8 @f() {
 ; CHECK-LABEL: @f(
 ; CHECK-NEXT:  a:
+; CHECK-NEXT:    br label %rest
+; CHECK:         rest:
 ; CHECK-NEXT:    br label %b
 ; CHECK:       b:
-; CHECK-NEXT:    %p = phi i8 [ 0, %a ]
+; CHECK-NEXT:    %p = phi i8 [ 0, %rest ]
 a:
+  br label %rest
+
+rest:
   br label %b
 b:
-  %p = phi i8 [ 0, %a ]
+  %p = phi i8 [ 0, %rest ]
   ret i8 %p
 }";
    check_operation(diff, |cx| cx.split_block(instruction(cx, 0), "rest").map(drop));
    let swap = |line: &str| match line.split_at_checked(1) {
        Some(("+", rest)) => format!("-{rest}\n"),
        Some(("-", rest)) => format!("+{rest}\n"),
        _ => format!("{line}\n"),
    };
    check_operation(&diff.lines().map(swap).collect::<String>(), |cx| {
        cx.merge_block(&local(cx, "%rest"))
    });
}

#[test]
fn directives_of_what_a_pass_makes_of_blocks_draw_a_warning() {
    let diff = "
 define i8 @f() {
?; CHECK: ret i8 2
   %x = add i8 1, 1
+  br label %rest
+
+rest:
   ret i8 %x
 }";
    check_operation(diff, |cx| cx.split_block(instruction(cx, 1), "rest").map(drop));
}
