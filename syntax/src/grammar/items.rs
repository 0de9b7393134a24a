use super::attributes::{self, Place};
use super::{
    bracketed, functions, instructions, integer, list, metadata, node, string, types, values, word,
};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

// test_err stray_line
//   frob i8 1
//   @g = global i8 0
/// Parses one top-level item, or a line that is none. It takes at least one token.
pub(crate) fn item(p: &mut Parser<'_>) {
    let start = p.start();
    let Some(kind) = item_kind(p) else {
        p.error("a declaration, a definition or an instruction");
        return p.skip_line();
    };
    item_of_kind(p, kind);
    if p.statement_failed() && !p.at_line_start() {
        p.skip_line();
    }
    p.finish(start, kind);
}

/// The item that begins here. A global counts as a variable unless `alias` follows its modifiers.
pub(super) fn item_kind(p: &mut Parser<'_>) -> Option<SyntaxKind> {
    Some(match p.current() {
        DEFINE_KW | DECLARE_KW => FUNCTION,
        METADATA_ID => METADATA_DEF,
        METADATA_NAME if p.nth(1) == EQUALS => NAMED_METADATA,
        LOCAL_NAME | STRING | HOLE if p.nth(1) == EQUALS && p.nth(2) == TYPE_KW => TYPE_DEF,
        TYPE_KW => TYPE_DEF,
        GLOBAL_NAME if p.nth(1) == EQUALS => global_kind(p, 2),
        HOLE if p.nth(1) == EQUALS && starts_global(p.nth(2)) => global_kind(p, 2),
        kind if starts_global(kind) => global_kind(p, 0),
        COMDAT_NAME => COMDAT_DEF,
        ATTRIBUTES_KW => ATTRIBUTE_GROUP,
        TARGET_KW if p.nth(1) != L_PAREN => TARGET_DEF,
        SOURCE_FILENAME_KW => SOURCE_FILENAME,
        MODULE_KW => MODULE_ASM,
        DEPLIBS_KW => DEPLIBS,
        USELISTORDER_KW | USELISTORDER_BB_KW => USE_LIST_ORDER,
        SUMMARY_ID => SUMMARY_ENTRY,
        _ if p.at(LABEL) || instructions::at_statement(p) => FRAGMENT,
        _ => return None,
    })
}

// test type_def 22
//   %T = type { i8 }
//   %0 = type opaque
// test old_type_def 2.9
//   type i8
//   "T" = type i16
/// Parses the inside of the item that [`item_kind`] found.
pub(super) fn item_of_kind(p: &mut Parser<'_>, kind: SyntaxKind) {
    match kind {
        FUNCTION => functions::function(p),
        FRAGMENT => functions::fragment(p),
        GLOBAL_VARIABLE => global_variable(p),
        ALIAS => alias(p),
        USE_LIST_ORDER => use_list_order(p),
        TYPE_DEF => {
            opt_name(p);
            p.expect(TYPE_KW);
            types::ty(p);
        }
        MODULE_ASM => module_asm(p),
        _ => assignment(p, kind),
    }
}

// test module_asm 22
//   module asm "nop"
// test module_asm_lines 23
//   module asm(target_features: "+a", target_cpu: "c") "one" "two"
// test module_asm_before_old_type 2.9
//   module asm "nop"
//   "T" = type i8
/// `'module' 'asm' FieldGroup? string+`
fn module_asm(p: &mut Parser<'_>) {
    p.bump();
    p.expect(ASM_KW);
    if p.at(L_PAREN) {
        metadata::field_group(p);
    }
    string(p);
    while p.at(STRING) && p.nth(1) != EQUALS {
        p.bump();
    }
}

// test use_list_order 22
//   @g = global [2 x ptr] [ptr @f, ptr @f]
//   @h = global ptr @f
//   define void @f() { a: br i1 true, label %b, label %b b: ret void }
//   uselistorder_bb @f, %b, { 1, 0 }
// test use_list_order_in_body 22
//   define i8 @f(i8 %x) { %y = add i8 %x, %x ret i8 %y uselistorder i8 %x, { 1, 0 } }
/// `'uselistorder' TypedValue ',' '{' integer,* '}' | 'uselistorder_bb' Value ',' name ',' '{' integer,* '}'`
pub(super) fn use_list_order(p: &mut Parser<'_>) {
    if p.eat(USELISTORDER_BB_KW) {
        values::value(p);
        p.expect(COMMA);
        p.expect(LOCAL_NAME);
    } else {
        p.bump();
        values::typed_value(p);
    }
    p.expect(COMMA);
    list(p, L_BRACE, R_BRACE, integer);
}

// test variable_properties 22
//   $c = comdat any
//   @g = global i8 0, section "s", partition "p", code_model "large", comdat($c), no_sanitize_address
// test old_comdat 3.5
//   @g = global i8 0, comdat $c
//   @c = global i8 0, comdat
//   $c = comdat any
/// `Property = ','? ('section' string | 'comdat' … | 'prefix' TypedValue | …)`
pub(super) fn property(p: &mut Parser<'_>) {
    node(p, PROPERTY, |p| {
        p.eat(COMMA);
        let name = p.current();
        word(p, "a property such as `section` or `align`");
        match name {
            SECTION_KW | PARTITION_KW | CODE_MODEL_KW | GC_KW => string(p),
            PREFIX_KW | PROLOGUE_KW | PERSONALITY_KW => values::typed_value(p),
            PREFALIGN_KW => bracketed(p, L_PAREN, R_PAREN, integer),
            COMDAT_KW if p.at(L_PAREN) => {
                bracketed(p, L_PAREN, R_PAREN, |p| _ = p.expect(COMDAT_NAME))
            }
            // 3.5 wrote `comdat $c`.
            COMDAT_KW if p.at(COMDAT_NAME) && p.nth(1) != EQUALS => p.bump(),
            _ => {}
        }
    });
}

/// `Align = ',' 'align' integer`
pub(super) fn align(p: &mut Parser<'_>) {
    node(p, ALIGN, |p| {
        p.bump();
        p.bump();
        integer(p);
    });
}

// test modifiers 22
//   @g = weak dso_local hidden thread_local(localexec) unnamed_addr addrspace(1) externally_initialized constant i8 0
// test old_modifiers 2.9
//   @g = dllimport global i8
//   linker_private addrspace(1) unnamed_addr global i8 0
/// The linkage, visibility and so on before `global`, `alias` or a return type. Returns whether they
/// leave a variable without an initializer.
pub(super) fn modifiers(p: &mut Parser<'_>) -> bool {
    let (mut linkage, mut is_imported) = (None, false);
    loop {
        match p.current() {
            ADDRSPACE_KW => types::opt_address_space(p),
            THREAD_LOCAL_KW if p.nth(1) == L_PAREN => {
                p.bump();
                bracketed(p, L_PAREN, R_PAREN, |p| word(p, "a thread-local model"));
            }
            kind if kind.is_modifier() => {
                linkage = linkage.or(Some(kind).filter(|kind| kind.is_linkage()));
                is_imported |= kind == DLLIMPORT_KW;
                p.bump();
            }
            HOLE if starts_global(p.nth(1)) => p.bump(),
            // Before 3.5 `dllimport` was a linkage.
            _ => {
                return linkage.map_or(is_imported, |linkage| {
                    matches!(linkage, EXTERNAL_KW | EXTERN_WEAK_KW)
                });
            }
        }
    }
}

fn starts_global(kind: SyntaxKind) -> bool {
    kind.is_modifier()
        || matches!(kind, GLOBAL_KW | CONSTANT_KW | ALIAS_KW | IFUNC_KW | ADDRSPACE_KW)
}

fn global_kind(p: &mut Parser<'_>, first_modifier: usize) -> SyntaxKind {
    const MOST_MODIFIER_TOKENS: usize = 12;
    for ahead in first_modifier..first_modifier + MOST_MODIFIER_TOKENS {
        match p.nth(ahead) {
            ALIAS_KW | IFUNC_KW => return ALIAS,
            kind if kind.is_modifier() || matches!(kind, L_PAREN | WORD | R_PAREN | HOLE) => {}
            _ => break,
        }
    }
    GLOBAL_VARIABLE
}

/// `(name '=')?`: up to 2.9 types and globals could go without, and took the next number.
fn opt_name(p: &mut Parser<'_>) {
    if p.nth(1) == EQUALS && !p.current().is_word() {
        p.bump();
        p.bump();
    }
}

// test global_variable 22
//   @g = external global i8 "key"="value"
//   @h = global i8 0, align 1, !note !{} #0
/// `(name '=')? Modifier* ('global' | 'constant') Type Value? (Property | Align | Attachment)* Attribute*`
fn global_variable(p: &mut Parser<'_>) {
    opt_name(p);
    let is_external = modifiers(p);
    if !p.eat_if(|kind| matches!(kind, GLOBAL_KW | CONSTANT_KW | HOLE)) {
        return p.error("`global` or `constant`");
    }
    types::ty(p);
    if !is_external {
        values::value(p);
    }
    global_suffix(p);
    attributes::attributes(p, Place::Variable);
}

// test alias 22
//   @a = internal alias i8, ptr @b, partition "p"
//   @b = alias i8, getelementptr (i8, ptr @i, i8 1)
//   @i = ifunc void (), ptr @a, !note !{}
// test old_alias 3.5
//   @a = hidden alias weak i8* @g
//   @b = alias bitcast (i8* @g to i16*)
/// `(name '=')? Modifier* ('alias' | 'ifunc') Modifier* (Type ',')? (TypedValue | Value) Property*`
fn alias(p: &mut Parser<'_>) {
    opt_name(p);
    modifiers(p);
    p.bump();
    // Before 3.6 the linkage came second.
    modifiers(p);
    if !p.current().is_constant_opcode() {
        let start = p.start();
        types::ty(p);
        if !p.eat(COMMA) {
            values::value(p);
            p.finish(start, TYPED_VALUE);
        } else if p.current().is_constant_opcode() {
            values::value(p);
        } else {
            values::typed_value(p);
        }
    } else {
        values::value(p);
    }
    global_suffix(p);
}

fn global_suffix(p: &mut Parser<'_>) {
    while p.at(COMMA) {
        match p.nth(1) {
            ALIGN_KW => align(p),
            METADATA_NAME => metadata::attachment(p),
            _ => property(p),
        }
    }
}

// test header 22
//   source_filename = "a.c"
//   target datalayout = "e"
//   target triple = "wasm32"
// test deplibs 12
//   deplibs = []
//   deplibs = ["c", "m"]
// test attribute_group 22
//   attributes #0 = { nounwind alignstack=4 align=8 skipprofile "key" }
// test metadata_def 22
//   !0 = distinct !{}
//   !a\5Cb = !{!0, !DIExpression()}
/// The items of the form `words '=' something`.
fn assignment(p: &mut Parser<'_>, kind: SyntaxKind) {
    p.bump();
    match kind {
        TARGET_DEF if !p.eat(TRIPLE_KW) => _ = p.expect(DATALAYOUT_KW),
        ATTRIBUTE_GROUP => _ = p.expect(GROUP_ID),
        _ => {}
    }
    if !p.expect(EQUALS) {
        return;
    }
    match kind {
        METADATA_DEF | NAMED_METADATA => metadata::operand(p),
        SUMMARY_ENTRY => metadata::summary(p),
        DEPLIBS => list(p, L_BRACKET, R_BRACKET, string),
        ATTRIBUTE_GROUP => {
            bracketed(p, L_BRACE, R_BRACE, |p| attributes::attributes(p, Place::Group))
        }
        COMDAT_DEF => {
            p.expect(COMDAT_KW);
            word(p, "a selection kind such as `any`");
        }
        _ => string(p),
    }
}
