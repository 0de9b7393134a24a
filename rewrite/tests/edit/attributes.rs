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
