use llup_rewrite::edit;
use llup_rewrite::syntax::Name;

use crate::{check, item, local};

#[test]
fn a_local_is_quoted_and_kept_apart_from_others() {
    let diff = r#"
-define i32 @f(i32 %a, i32 %b, i32 %c) {
-  %sum = add i32 %a, %b ; of %a
-  ret i32 %sum
+define i32 @f(i32 %c1, i32 %c2, i32 %c) {
+  %"1 \22sum\22" = add i32 %c1, %c2 ; of %a
+  ret i32 %"1 \22sum\22"
 }"#;
    check(diff, |cx| {
        assert_eq!(cx.rename(&local(cx, "%a"), "c"), Name::from("c1"));
        cx.rename(&local(cx, "%b"), "c");
        cx.rename(&local(cx, "%c"), "c");
        cx.rename(&local(cx, "%sum"), "1 \"sum\"");
        Some(())
    });
}

#[test]
fn an_unnamed_block_takes_a_label_and_all_numbers_follow() {
    let diff = "
-@targets = global [2 x i8*] [i8* blockaddress(@f, %1), i8* blockaddress(@f, %3)]
+@targets = global [2 x i8*] [i8* blockaddress(@f, %middle), i8* blockaddress(@f, %1)]
 define i32 @f() {
-  br label %1
-; <label>:1                                       ; preds = %0
-  add i32 1, 2 ; <i32>:2 [#uses=1]
-  br label %3
-; <label>:3:                                      ; preds = %1
-  ret i32 %2
+entry:
+  br label %middle
+middle:                                           ; preds = %entry
+  add i32 1, 2 ; <i32>:0 [#uses=1]
+  br label %1
+; <label>:1:                                      ; preds = %middle
+  ret i32 %0
 }";
    check(diff, |cx| {
        cx.rename(&local(cx, "%0"), "entry");
        cx.rename(&local(cx, "%1"), "middle");
        Some(())
    });
}

#[test]
fn a_block_and_its_only_instruction_are_named_together() {
    let diff = "
 define i32 @f() personality ptr null {
-invoke i32 @f() to label %2 unwind label %2
-2: unreachable
+a:
+%b = invoke i32 @f() to label %0 unwind label %0
+0: unreachable
 }";
    check(diff, |cx| {
        cx.rename(&local(cx, "%1"), "b");
        cx.rename(&local(cx, "%0"), "a");
        Some(())
    });
}

#[test]
fn a_global_takes_its_comdat_along() {
    let diff = "
-$f = comdat any
-@guard = global i8 0, comdat($f)
-define void @f() comdat { ret void }
-!0 = !{ptr @f, !\"f\"}
+$guard1 = comdat any
+@guard = global i8 0, comdat($guard1)
+define void @guard1() comdat { ret void }
+!0 = !{ptr @guard1, !\"f\"}";
    check(diff, |cx| Some(_ = cx.rename(item(cx, "@f"), "guard")));
}

#[test]
fn a_comdat_is_renamed_alone() {
    let diff = "
-$f = comdat any
-define void @f() comdat { ret void }
+$group = comdat any
+define void @f() comdat($group) { ret void }";
    check(diff, |cx| Some(_ = cx.rename(item(cx, "$f"), "group")));
}

#[test]
fn unnamed_globals_and_types_are_renumbered() {
    let diff = "
-%0 = type { i8 }
-%1 = type { %0 }
-global %1 zeroinitializer
-@1 = global ptr @0
-@2 = global ptr @1
-!old = !{}
+%byte = type { i8 }
+%0 = type { %byte }
+@first = global %0 zeroinitializer
+@0 = global ptr @first
+@1 = global ptr @0
+!new\\20name = !{}";
    check(diff, |cx| {
        cx.rename(item(cx, "%0"), "byte");
        cx.rename(item(cx, "@0"), "first");
        cx.rename(item(cx, "!old"), "new name");
        Some(())
    });
}

#[test]
fn a_repeated_declaration_is_renamed_too() {
    let diff = "
-declare void @f()
-declare void @f()
+declare void @g()
+declare void @g()";
    check(diff, |cx| Some(_ = cx.rename(item(cx, "@f"), "g")));
}

#[test]
fn new_uses_follow_a_renaming() {
    let diff = "
-@0 = global i8 0
-@1 = global i8 0 ; [#uses=0]
-define ptr @f(ptr %a, ptr %b) {
-  store ptr %a, ptr @0
+@0 = global i8 0 ; [#uses=1]
+define ptr @f(ptr %a, ptr %c) {
+  store ptr %c, ptr @0
   ret ptr null
 }";
    check(diff, |cx| {
        cx.replace_uses(item(cx, "@0"), item(cx, "@1"));
        cx.erase_item(item(cx, "@0"));
        cx.replace_uses(&local(cx, "%a"), local(cx, "%b"));
        cx.rename(&local(cx, "%b"), "c");
        Some(())
    });
}

#[test]
fn edits_are_minimal_and_work_on_a_fragment() {
    let old = "%a = load i8** %p ; <i8*> [#uses=3]\nstore i8* %a, i8** %q\n";
    let edited = edit(old, |cx| {
        let scope = cx.scope(cx.module().items().next()?.node());
        Some(_ = cx.rename(scope.get(&"a".into())?, "b"))
    });
    let edits = edited.unwrap().edits;
    let edits: Vec<_> = edits.iter().map(|edit| (&old[edit.range], edit.text, edit.pass)).collect();
    assert_eq!(edits, [("%a", "%b", "edit"); 2]);
}

#[test]
fn a_repeated_declaration_is_no_use_to_replace() {
    let diff = "
 declare void @old()
 declare void @old()
 declare void @new()
-@p = global ptr @old
+@p = global ptr @new";
    check(diff, |cx| {
        cx.replace_uses(item(cx, "@old"), item(cx, "@new"));
        Some(())
    });
}

#[test]
fn a_repeated_declaration_stands_for_its_global() {
    let diff = "
-declare void @old()
-define void @old() { ret void }
-@p = global ptr @old
+declare void @new()
+define void @new() { ret void }
+@p = global ptr @new";
    for renamed in [1, 2] {
        check(diff, |cx| {
            for item in cx.module().items().take(renamed) {
                cx.rename(item, "new");
            }
            Some(())
        });
    }
}
