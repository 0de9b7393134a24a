use super::attributes::{self, Place};
use super::{
    bracketed, functions, instructions, integer, list, metadata, node, string, types, values, word,
};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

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
        MODULE_ASM => {
            p.bump();
            p.expect(ASM_KW);
            string(p);
        }
        _ => assignment(p, kind),
    }
}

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

/// `Property = ','? ('section' string | 'comdat' … | 'prefix' TypedValue | …)`
pub(super) fn property(p: &mut Parser<'_>) {
    node(p, PROPERTY, |p| {
        p.eat(COMMA);
        let name = p.current();
        word(p, "a property such as `section` or `align`");
        match name {
            SECTION_KW | PARTITION_KW | CODE_MODEL_KW | GC_KW => string(p),
            PREFIX_KW | PROLOGUE_KW | PERSONALITY_KW => values::typed_value(p),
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
    if !p.at_line_start() {
        attributes::attributes(p, Place::Function);
    }
}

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
        SUMMARY_ENTRY => metadata::field(p),
        DEPLIBS => list(p, L_BRACKET, R_BRACKET, string),
        ATTRIBUTE_GROUP => {
            bracketed(p, L_BRACE, R_BRACE, |p| attributes::attributes(p, Place::Function))
        }
        COMDAT_DEF => {
            p.expect(COMDAT_KW);
            word(p, "a selection kind such as `any`");
        }
        _ => string(p),
    }
}
