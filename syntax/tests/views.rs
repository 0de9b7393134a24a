//! What the typed views give for each operand.

use llup_syntax::ast::{self, AnyInstruction, AstNode};
use llup_syntax::{Name, Node, Ranged, SyntaxKind, parse};

/// Checks what accessors of the first such view in a text cover. Several results are joined by ` / `.
macro_rules! covers {
    ($view:ident in $text:literal: $($accessor:ident => $expected:literal),*) => {{
        let parsed = parse($text);
        assert_eq!(parsed.errors(), []);
        let view = parsed.root().descendants().find_map(ast::$view::cast).unwrap();
        $(
            let found: Vec<_> = view.$accessor().into_iter().map(|part| &$text[part.range()]).collect();
            assert_eq!(found.join(" / "), $expected, "{} of {}", stringify!($accessor), $text);
        )*
    }};
}

/// Checks an expression of the first such view in a text.
macro_rules! gives {
    ($view:ident in $text:literal: |$name:ident| $found:expr => $expected:expr) => {{
        let parsed = parse($text);
        assert_eq!(parsed.errors(), []);
        let $name = parsed.root().descendants().find_map(ast::$view::cast).unwrap();
        assert_eq!($found, $expected);
    }};
}

#[test]
fn terminators() {
    covers!(Ret in "ret void": value => "", values => "");
    covers!(Ret in "ret i8 1, i8 2": value => "i8 1", values => "i8 1 / i8 2");
    covers!(Br in "br label %a": condition => "", destination => "%a", true_destination => "");
    covers!(Br in "br i1 %c, label %a, label %b":
        condition => "i1 %c", destination => "", true_destination => "%a", false_destination => "%b");
    covers!(Switch in "switch i8 %x, label %a [ i8 1, label %b i8 2, label %c ]":
        condition => "i8 %x", default_destination => "%a", cases => "i8 1, label %b / i8 2, label %c");
    covers!(Case in "switch i8 %x, label %a [ i8 1, label %b ]": value => "i8 1", destination => "%b");
    covers!(IndirectBr in "indirectbr ptr %p, [label %a, label %b]":
        address => "ptr %p", destinations => "%a / %b");
    covers!(CallBr in "callbr void @f(label %x) to label %a [label %b, label %c]":
        default_destination => "%a", indirect_destinations => "%b / %c");
}

#[test]
fn exceptions() {
    covers!(Invoke in "invoke void @f(i8 1) [ \"a\"(i8 2) ] to label %a unwind label %b":
        normal_destination => "%a", unwind_destination => "%b");
    covers!(LandingPad in "landingpad i8 personality i8* @p catch i8* @t filter [0 x i8*] undef":
        ty => "i8", personality => "i8* @p", clauses => "catch i8* @t / filter [0 x i8*] undef");
    gives!(LandingPad in "landingpad i8 cleanup": |pad| pad.is_cleanup() => true);
    covers!(Clause in "landingpad i8 catch ptr @t": value => "ptr @t");
    gives!(LandingPad in "landingpad i8 catch ptr @t filter [0 x ptr] undef":
        |pad| pad.clauses().map(ast::Clause::is_filter).collect::<Vec<_>>() => [false, true]);
    covers!(Resume in "resume i8 %e": value => "i8 %e");
    covers!(CatchSwitch in "%s = catchswitch within %p [label %a, label %b] unwind label %a":
        parent_pad => "%p", handlers => "%a / %b", unwind_destination => "%a");
    covers!(CatchSwitch in "%s = catchswitch within none [label %a] unwind to caller":
        parent_pad => "none", handlers => "%a", unwind_destination => "");
    covers!(FuncletPad in "%p = catchpad within %s [i8 1, i8 2]": parent_pad => "%s", args => "i8 1 / i8 2");
    covers!(CatchRet in "catchret from %p to label %a": pad => "%p", destination => "%a");
    covers!(CleanupRet in "cleanupret from %p unwind label %a": pad => "%p", unwind_destination => "%a");
    covers!(CleanupRet in "cleanupret from %p unwind to caller": unwind_destination => "");
}

#[test]
fn memory() {
    covers!(Load in "load i8, ptr %p": explicit_type => "i8", address => "ptr %p", ordering => "");
    covers!(Load in "load atomic i8* %p acquire": explicit_type => "", address => "i8* %p", ordering => "acquire");
    covers!(Store in "store i8 1, ptr %p": value => "i8 1", address => "ptr %p");
    gives!(Store in "volatile store i8 1, i8* %p, align 2":
        |store| (store.is_volatile(), store.alignment(), store.sync_scope()) => (true, Some(2), None));
    covers!(GetElementPtr in "getelementptr %T, ptr %p, i8 1, i32 2":
        explicit_type => "%T", address => "ptr %p", indices => "i8 1 / i32 2");
    gives!(GetElementPtr in "getelementptr inbounds i8* %p": |gep| gep.is_inbounds() => true);
    covers!(Allocation in "alloca i8, i32 2, addrspace(5)":
        ty => "i8", count => "i32 2", address_space => "addrspace(5)");
    gives!(Allocation in "malloc i8, align 8": |malloc| malloc.alignment() => Some(8));
    covers!(Free in "free i8* %p": address => "i8* %p");
    covers!(VaArg in "va_arg ptr %list, i8": list => "ptr %list", ty => "i8");
}

#[test]
fn atomics() {
    gives!(Fence in "fence syncscope(\"agent\") release": |fence| fence.sync_scope() => Some("agent"));
    gives!(Fence in "fence singlethread release": |fence| fence.sync_scope() => Some("singlethread"));
    covers!(CmpXchg in "cmpxchg ptr %p, i8 0, i8 1 acq_rel monotonic": address => "ptr %p",
        expected => "i8 0", new_value => "i8 1", ordering => "acq_rel", failure_ordering => "monotonic");
    gives!(CmpXchg in "cmpxchg weak i8* %p, i8 0, i8 1 seq_cst":
        |swap| (swap.is_weak(), swap.is_volatile(), swap.failure_ordering()) => (true, false, None));
    covers!(AtomicRmw in "%x = atomicrmw volatile elementwise add ptr %p, <1 x i8> %v release":
        operation => "add", address => "ptr %p", value => "<1 x i8> %v", ordering => "release");
}

#[test]
fn operations() {
    covers!(Unary in "fneg fast float %x": operand => "float %x");
    covers!(Compare in "%c = fcmp nnan true float %a, %b": predicate => "true", left => "float %a", right => "%b");
    covers!(Select in "select i1 %c, i8 1, i8 2": condition => "i1 %c", true_value => "i8 1", false_value => "i8 2");
    covers!(ExtractElement in "extractelement %V %v, i8 1": vector => "%V %v", index => "i8 1");
    covers!(InsertElement in "insertelement %V %v, i8 1, i8 2":
        vector => "%V %v", element => "i8 1", index => "i8 2");
    covers!(ShuffleVector in "shufflevector %V %a, %V %b, %M undef":
        left => "%V %a", right => "%V %b", mask => "%M undef");
    covers!(ExtractValue in "getresult %S %s, 1": aggregate => "%S %s");
    gives!(ExtractValue in "extractvalue %S %s, 1, 0": |member| member.indices().collect::<Vec<_>>() => [1, 0]);
    covers!(InsertValue in "insertvalue %S %s, i8 7, 1": aggregate => "%S %s", value => "i8 7");
    gives!(InsertValue in "insertvalue %S %s, i8 7, u0x10": |member| member.indices().collect::<Vec<_>>() => [16]);
    covers!(Instruction in "%x = add nuw nsw i8 1, 2": flags => "nuw / nsw");
}

#[test]
fn calls() {
    covers!(Call in "musttail call cc 10 void @f() [ \"a\"(i8 1), \"b\"() ]":
        tail_marker => "musttail", convention => "cc 10", bundles => "\"a\"(i8 1) / \"b\"()");
    covers!(Bundle in "call void @f() [ \"a\"(i8 1, i8 2) ]": operands => "i8 1 / i8 2");
    gives!(Bundle in "call void @f() [ \"deopt\"() ]": |bundle| bundle.tag() => Some("deopt"));
    covers!(Function in "declare fastcc void @f()": convention => "fastcc");
}

#[test]
fn every_opcode_has_a_view() {
    for kind in SyntaxKind::ALL.iter().filter(|kind| kind.is_opcode()) {
        // The operands are missing, which the kind of the node does not depend on.
        let parsed = parse(kind.text().unwrap());
        let node = parsed.root().descendants().last().unwrap();
        assert_eq!(AnyInstruction::cast(node).map(AstNode::node), Some(node), "{kind:?}");
    }
}

#[test]
fn an_instruction_gets_its_narrowest_view_and_a_constant_none() {
    let parsed =
        parse("icmp eq i8 trunc (i16 1 to i8), 0\ninvoke void @f() to label %a unwind label %b");
    let found: Vec<_> = parsed.root().descendants().filter_map(AnyInstruction::cast).collect();
    assert!(matches!(found[..], [AnyInstruction::Compare(_), AnyInstruction::Invoke(_)]));
}

#[test]
fn the_last_line_of_a_header_counts() {
    let parsed = parse(
        r#"source_filename = "a.c" target triple = "old" target datalayout = "e" target triple = "new"
        module asm "one" module asm "two" "three""#,
    );
    let file = parsed.source_file();
    assert_eq!(
        (file.source_filename(), file.triple(), file.data_layout()),
        (Some("a.c"), Some("new"), Some("e"))
    );
    assert_eq!(file.module_asm().collect::<Vec<_>>(), ["one", "two", "three"]);
}

#[test]
fn other_items() {
    covers!(ModuleAsm in "module asm(target_cpu: \"c\") \"nop\"": properties => "target_cpu: \"c\"", lines => "\"nop\"");
    gives!(DepLibs in "deplibs = [\"c\", \"m\"]": |item| item.libraries().collect::<Vec<_>>() => ["c", "m"]);
    covers!(ComdatDef in "$c = comdat largest": name => "$c", selection_kind => "largest");
    covers!(UseListOrder in "uselistorder ptr @g, { 1, 0 }": value => "ptr @g", function => "");
    covers!(UseListOrder in "uselistorder_bb @f, %a, { 1, 0 }": value => "", function => "@f", block => "%a");
    gives!(UseListOrder in "uselistorder i8 7, { 1, 0 }": |order| order.indices().collect::<Vec<_>>() => [1, 0]);
    covers!(SummaryEntry in "^1 = flags: 8": name => "^1", field => "flags: 8");
}

#[test]
fn a_name_is_the_same_in_each_spelling() {
    gives!(Reference in "!a = !{! ; seven\n 7}": |reference| reference.name() => Name::Number(7));
    gives!(DebugRecord in "# dbg_label(!0, !1)":
        |record| Name::parse(record.name().unwrap().text()) => Name::from("dbg_label"));
    gives!(Field in "declare void @f() memory(argmem : read)": |field| field.name() => "argmem");
    gives!(Field in "!0 = !DIFile(\"filename\": \"a\")": |field| field.name() => "filename");
}

#[test]
fn hex_integers_have_the_value_that_llvm_gives_them() {
    let parsed = parse("!0 = !{i16 u0xFF, i16 s0xFF, i16 s0x7E, i16 s0x0, i16 s0x0100}");
    let literals = parsed.root().descendants().filter(|node| node.kind() == SyntaxKind::LITERAL);
    assert_eq!(literals.map(Node::integer).collect::<Vec<_>>(), [255, -1, -2, 0, -256].map(Some));
}
