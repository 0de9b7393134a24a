//! The shape of trees, and where errors are reported.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Dialect, Name, Node, NodeOrToken, Ranged, outline, parse, tokenize};

/// The tree with each node as `KIND(children)` and each token as its text.
fn shape(node: Node<'_>) -> String {
    let children = node.elements().filter_map(|element| match element {
        NodeOrToken::Node(child) => Some(shape(child)),
        NodeOrToken::Token(token) => (!token.kind().is_trivia()).then(|| token.text().to_owned()),
    });
    format!("{:?}({})", node.kind(), children.collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn check(text: &str, kind: SyntaxKind, expected: &str) {
    let parsed = parse(text);
    assert_eq!(parsed.errors(), []);
    assert_eq!(
        shape(parsed.root().descendants().find(|node| node.kind() == kind).unwrap()),
        expected
    );
}

#[test]
fn postfix_types_wrap_what_precedes_them() {
    check(
        "@g = external global i8 (...)* addrspace(1)*",
        POINTER_TYPE,
        "POINTER_TYPE(POINTER_TYPE(FUNCTION_TYPE(PRIMITIVE_TYPE(i8) PARAM_LIST(( ... ))) *) ADDRESS_SPACE(addrspace ( 1 )) *)",
    );
}

#[test]
fn a_load_has_one_shape_with_and_without_its_type() {
    let address = "TYPED_VALUE(POINTER_TYPE(PRIMITIVE_TYPE(i8) *) LOCAL_REF(%p))";
    check(
        "%v = volatile load i8* %p, align 1",
        LOAD,
        &format!("LOAD(%v = volatile load {address} ALIGN(, align 1))"),
    );
    check("load i8, i8* %p", LOAD, &format!("LOAD(load PRIMITIVE_TYPE(i8) , {address})"));
}

#[test]
fn fields_take_flags_references_and_typed_values() {
    check(
        "!0 = distinct !DIX(flags: A | B, scope: !1, value: i8 1)",
        METADATA_NODE,
        "METADATA_NODE(distinct !DIX ( FIELD(flags: FIELD_ATOM(A | B)) , FIELD(scope: METADATA_REF(!1)) , \
         FIELD(value: TYPED_VALUE(PRIMITIVE_TYPE(i8) LITERAL(1))) ))",
    );
}

#[test]
fn a_terminator_ends_its_block() {
    let parsed = parse("define void @f() {\n  br label %1\n  ret void\nnamed:\n  unreachable\n}");
    let function = parsed.root().view::<ast::Function<'_>>().unwrap();
    let blocks: Vec<_> = function.blocks().map(|block| block.text()).collect();
    assert_eq!(blocks, ["br label %1", "ret void", "named:\n  unreachable"]);
}

const EVERY_ERA: &str = r#"
deplibs = ["m"]
type { \2*, opaque* }
"old name" = type union { i32, double }
internal constant i32 0
@imported = dllimport global i32
@a = alias weak bitcast (i32* @0 to i8*)
@v = global ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @v, i32 0), comdat($c), !dbg !0 #0
@s = thread_local(localexec) global <vscale x 2 x i8> splat (i8 1), section "}", code_model "large"
$c = comdat any
declare !dbg !0 cc 10 range(i8 0, 2) i8 @f(ptr initializes((0, 4)) captures(address, ret: provenance)) memory(argmem: read)
define i8 @old(i8 "x") signext begin
  "y" = malloc i8, i32 2 ; }
  callvoid @f(i8 "x" sext)
  ret i8 1, i8 2
end
define void @new(target("a.b", void, 1) %t) personality ptr @f !dbg !0 { /* } */
    #dbg_value(!DIArgList(i8 0), !0, !DIExpression(DW_OP_plus_uconst, 1), !0)
  %c = cmpxchg weak volatile ptr @v, i8 0, i8 1 syncscope("a") acq_rel monotonic, align 1
  callbr void asm sideeffect "", "!i"() [ "tag"(i8 1) ] to label %a [label %a]
a:
  %s = catchswitch within none [label %a] unwind to caller
  uselistorder label %a, { 1, 0 }
}
attributes #0 = { alignstack=4 "key"="value" nofpclass(nan inf) }
!0 = metadata !{metadata !"text", null, i8* null}
^0 = gv: (name: "f", summaries: ((refs: (readonly ^0), offset: [0, 1])))
"#;

#[test]
fn forms_of_every_era_parse_side_by_side() {
    let parsed = parse(EVERY_ERA);
    assert_eq!(parsed.errors(), []);
    assert_eq!(parsed.root().children().count(), 15);
    assert_eq!(parsed.syntax().to_string(), EVERY_ERA);
}

#[test]
fn the_outline_finds_the_items_of_a_full_parse() {
    let parsed = parse(EVERY_ERA);
    let outlined: Vec<_> =
        outline(EVERY_ERA, 0.into(), Dialect::Ir).map(|item| (item.kind, item.range)).collect();
    assert_eq!(
        outlined,
        parsed.root().children().map(|item| (item.kind(), item.range())).collect::<Vec<_>>()
    );
}

#[test]
fn each_faulty_line_has_one_error_and_the_rest_parses() {
    let text = "define void @f() {\n  %a = add i8 1,\n  %b = frob i8 1\n  %c = load i8* %p\n\ndefine void @g() {\n  ret void\n}\n@s = global [1 x i8] c\"";
    let parsed = parse(text);
    let errors: Vec<_> =
        parsed.errors().iter().map(|error| format!("{}: {error}", &text[error.range])).collect();
    assert_eq!(
        errors,
        [
            "%b: expected a value",
            "frob: expected an instruction",
            "%p: expected `}`",
            "\": this string is never closed"
        ]
    );
    assert_eq!(parsed.root().descendants().filter_map(ast::Access::cast).count(), 1);
    assert_eq!(parsed.root().views::<ast::Function<'_>>().count(), 2);
}

#[test]
fn every_keyword_is_found_and_no_longer_word_is() {
    let first_kind = |text: &str| tokenize(text, Dialect::Ir).next().unwrap().0;
    for &kind in SyntaxKind::ALL.iter().filter(|kind| kind.is_keyword()) {
        let word = kind.text().unwrap();
        assert_eq!(first_kind(word), kind);
        assert_eq!(first_kind(&format!("{word}_q")), WORD);
        assert_eq!(first_kind(&format!("{word}.q:")), LABEL);
    }
}

#[test]
fn names_keep_their_escapes_and_their_kind() {
    assert_ne!(Name::parse("%\"1\""), Name::parse("%1"));
    assert_eq!(Name::parse(r#"@"\01\41\\\E9""#).to_string(), r#""\01A\5C\E9""#);
}

#[test]
fn a_label_may_be_of_any_length() {
    let label = format!("{}:", "1-".repeat(10_000));
    assert_eq!(tokenize(&label, Dialect::Ir).map(|(kind, _)| kind).collect::<Vec<_>>(), [LABEL]);
}

#[test]
fn what_only_resembles_a_number_is_none() {
    for text in
        ["+nan", "-nan(0x)", "+snan(0x1", "+infinity", "-0x1", "0x1.8", "f0x", "f0xZ", "u0x"]
    {
        let module = format!("@g = global float {text}");
        assert_ne!(parse(&module).errors(), [], "{text}");
    }
}
