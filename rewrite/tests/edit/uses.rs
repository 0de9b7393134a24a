use llup_rewrite::TextSize;
use llup_rewrite::model::Module;
use llup_rewrite::syntax::ast::{self, AstNode};

const MODULE: &str = "%T = type { i8 }
$f = comdat any
@g = global %T zeroinitializer, comdat($f)
@both = global [2 x ptr] [ptr @g, ptr @g]
@same = global [2 x ptr] [ptr  @g,  ptr @g]
define void @f() #0 comdat {
  store ptr getelementptr (%T, ptr @g, i64 1), ptr @g, !tag !0
  store ptr blockaddress(@f, %end), ptr getelementptr (%T, ptr @g, i64 1)
  br label %end
end:
  ret void
}
attributes #0 = { cold }
!0 = !{ptr @g, !0}
";

#[test]
fn every_kind_of_item_has_its_uses() {
    let module = Module::new(MODULE);
    let uses = module.uses();
    let written =
        |item: Option<_>| uses.of(item.unwrap()).map(|it| &MODULE[it]).collect::<Vec<_>>();
    assert_eq!(written(module.type_def(&"T".into())), ["%T"; 3]);
    assert_eq!(written(module.comdat(&"f".into())), ["$f", "comdat"]);
    assert_eq!(written(module.global(&"g".into())), ["@g"; 8]);
    assert_eq!(written(module.attribute_group(0)), ["#0"]);
    assert_eq!(written(module.metadata(0)), ["!0"; 2]);

    let [f, g] = ["f", "g"].map(|name| module.global(&name.into()).unwrap());
    assert_eq!(uses.of_blocks(f).map(|it| &MODULE[it]).collect::<Vec<_>>(), ["%end"]);
    assert_eq!([uses.count(f), uses.count(g)], [0, 4]);
}

#[test]
fn an_offset_leads_to_a_definition() {
    let module = Module::new(MODULE);
    let node = module.node_at(TextSize::new(MODULE.rfind("%T").unwrap() as u32 + 1)).unwrap();
    let definition = module.definition(ast::Reference::cast(node).unwrap()).unwrap();
    assert_eq!(definition.text(), "%T = type { i8 }");
}

#[test]
fn uses_are_found_across_threads() {
    let users: String = (0..20_000).map(|index| format!("@p{index} = global ptr @g\n")).collect();
    let text = format!("@g = global i8 0\n{users}");
    let module = Module::new(&text);
    let (uses, g) = (module.uses(), module.global(&"g".into()).unwrap());
    assert_eq!(uses.count(g), 20_000);
    assert!(uses.of(g).is_sorted_by_key(|range| range.start()));
}
