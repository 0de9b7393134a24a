use llup_rewrite::AttributeSite;
use llup_rewrite::syntax::ast::{self, AstNode};

use crate::{check, instruction, item, local};

#[test]
fn attributes_go_where_the_grammar_wants_them() {
    let diff = r#"
-define ptr @f(ptr align 4 %p) unnamed_addr section "s" {
-  %r = call fastcc ptr @f(ptr %p) cold, !tag !{}
+define nonnull ptr @f(ptr align 8 %p) unnamed_addr nounwind section "s" {
+  %r = call fastcc noalias ptr @f(ptr noundef %p) "k"="v" cold, !tag !{}
   ret ptr %r
 }"#;
    check(diff, |cx| {
        let (function, call) = (item(cx, "@f").node(), ast::Call::cast(instruction(cx, 0).node())?);
        cx.add_attribute(function, "nounwind");
        cx.add_attribute(AttributeSite::Result(function), "nonnull");
        cx.add_attribute(local(cx, "%p").node, "align 8");
        cx.add_attribute(call, "cold");
        cx.add_attribute(call, r#""k"="v""#);
        cx.add_attribute(AttributeSite::Result(call.node()), "noalias");
        cx.add_attribute(call.args().next()?, "noundef");
        Some(())
    });
}

#[test]
fn a_shared_group_stays_for_its_other_users() {
    let diff = r#"
-declare zeroext i8 @f() #0 noinline
+declare i8 @f() alignstack(8)
 declare void @g() #0
 attributes #0 = { cold alignstack=8 "a b"="c" }"#;
    check(diff, |cx| {
        let function = item(cx, "@f").node();
        cx.remove_attributes(function, &["cold", "noinline", "\"a b\"", "absent"]);
        cx.remove_attributes(AttributeSite::Result(function), &["zeroext"]);
        cx.add_attribute(item(cx, "@g").node(), "cold");
        Some(())
    });
}

#[test]
fn changes_to_one_site_add_up() {
    let diff = r#"
-declare void @f() #0
+declare void @f() nounwind alignstack(8) "k"="w" nosync
 declare void @g() #0
 attributes #0 = { cold nofree nosync "k"="v" }"#;
    check(diff, |cx| {
        let (f, g) = (item(cx, "@f"), item(cx, "@g"));
        for attribute in ["nounwind", "nounwind", "hot", "alignstack(4)", "alignstack(8)"] {
            cx.add_attribute(f, attribute);
        }
        cx.remove_attributes(f, &["cold"]);
        cx.remove_attributes(g, &["cold"]);
        cx.remove_attributes(f, &["nofree", "hot"]);
        cx.add_attribute(f, r#""k"="w""#);
        cx.add_attribute(g, "cold");
        Some(())
    });
}

#[test]
fn a_group_has_its_own_spelling() {
    let diff = "
-attributes #0 = { cold alignstack=4 }
+attributes #0 = { alignstack=8 cold }";
    check(diff, |cx| {
        cx.add_attribute(item(cx, "attributes"), "alignstack(8)");
        Some(())
    });
}

#[test]
fn the_list_above_a_function_follows() {
    let diff = r#"
-; Function Attrs: cold nofree nosync
-declare void @f() #0
-; Function Attrs: cold
-declare void @g() cold
+; Function Attrs: nofree nosync nounwind
+declare void @f() nounwind nosync nofree "k"
+declare void @g()
 attributes #0 = { cold nosync nofree "k" }"#;
    check(diff, |cx| {
        cx.remove_attributes(item(cx, "@f"), &["cold"]);
        cx.add_attribute(item(cx, "@f"), "nounwind");
        cx.remove_attributes(item(cx, "@g"), &["cold"]);
        Some(())
    });
}
