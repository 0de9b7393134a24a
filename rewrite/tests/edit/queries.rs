use llup_rewrite::model::{Module, Symbol};

const MODULE: &str = "%T = type { i8 }
@p = global ptr blockaddress(@f, %b)
declare void @g(ptr)
define void @f(ptr %x) {
  call void @g(ptr @g)
  br label %b
b:
  %s = alloca %T
  call void bitcast (ptr @g to ptr)(ptr %x)
  ret void
}";

#[test]
fn callers_are_not_those_who_pass_a_function() {
    let module = Module::new(MODULE);
    let calls = module.callers(module.spelled("@g").unwrap());
    let calls: Vec<_> = calls
        .iter()
        .map(|it| (it.caller.name().unwrap().to_string(), it.call.callee().unwrap().text()))
        .collect();
    assert_eq!(calls, [("f".to_owned(), "@g"), ("f".to_owned(), "bitcast (ptr @g to ptr)")]);
    assert_eq!(module.callers(module.spelled("@f").unwrap()), []);
}

#[test]
fn a_name_leads_to_its_definition() {
    let module = Module::new(MODULE);
    let definition_at = |after: &str| {
        let offset = MODULE.find(after).unwrap() + after.len();
        module.symbol_at((offset as u32).into()).map(|(_, symbol)| match symbol {
            Symbol::Item(item) => item.text(),
            Symbol::Local(_, local) => local.token.unwrap().text(),
        })
    };
    assert_eq!(definition_at("(@f, %"), Some("b:"));
    assert_eq!(definition_at("alloca %T"), Some("%T = type { i8 }"));
    assert_eq!(definition_at(")(ptr %x"), Some("%x"));
    assert_eq!(definition_at("allo"), None);
}
