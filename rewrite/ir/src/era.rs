//! Which releases can have written a text, judged by the forms in it.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Node, Token};

use super::Module;
use crate::Release;

/// The releases that can have written a module. One that mixes forms has an `earliest` after its `latest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Era {
    /// The first release that has all of its new forms.
    pub earliest: Release,
    /// The last release that has all of its old forms.
    pub latest: Release,
}

impl Era {
    /// Whether it was written before a release, if the text tells.
    pub fn is_before(self, release: Release) -> Option<bool> {
        let (is_older, is_newer) = (self.latest < release, self.earliest >= release);
        (is_older != is_newer).then_some(is_older)
    }
}

impl Module<'_> {
    /// The releases that can have written it. The first call parses all of it, so ask only where a
    /// construct cannot tell by itself.
    pub fn era(&self) -> Era {
        *self.era.get_or_init(|| {
            let mut era = Era { earliest: Release::OLDEST, latest: Release::NEWEST };
            self.scan(self.items(), |_, item| {
                for node in item.descendants() {
                    era.earliest = era.earliest.max(first_release(node).unwrap_or(era.earliest));
                    era.latest = era.latest.min(last_release(node).unwrap_or(era.latest));
                }
            });
            match self.written_by {
                Some(release) if era.earliest > era.latest => {
                    Era { earliest: release, latest: release }
                }
                Some(release) => {
                    let release = release.clamp(era.earliest, era.latest);
                    Era { earliest: release, latest: release }
                }
                None => era,
            }
        })
    }
}

fn first_release(node: Node<'_>) -> Option<Release> {
    Some(match node.kind() {
        ATTACHMENT | NAMED_METADATA | BLOCK_ADDRESS => Release::new(2, 7),
        MMX_TYPE => Release::new(2, 9),
        LANDING_PAD | RESUME | FENCE | ATOMIC_RMW => Release::new(3, 0),
        CMPXCHG if orderings(node) == 2 => Release::new(3, 5),
        CMPXCHG => Release::new(3, 0),
        ATTRIBUTE_GROUP => Release::new(3, 3),
        COMDAT_DEF => Release::new(3, 5),
        METADATA_DEF if node.child(TYPED_VALUE).is_none() => Release::new(3, 6),
        PROPERTY if node.token(PROLOGUE_KW).is_some() => Release::new(3, 6),
        LOAD | GEP | CONST_GEP if ast::Access::cast(node)?.explicit_type().is_some() => {
            Release::new(3, 7)
        }
        CALL if node.type_child()?.kind() == FUNCTION_TYPE => Release::new(3, 7),
        ALIAS if node.type_child().is_some() => Release::new(3, 8),
        SOURCE_FILENAME => Release::new(3, 9),
        SYNC_SCOPE if node.token(SYNCSCOPE_KW).is_some() => Release::major(5),
        UNARY => Release::major(8),
        OPAQUE_POINTER_TYPE => Release::major(13),
        DEBUG_RECORD => Release::major(19),
        _ => return None,
    })
}

fn last_release(node: Node<'_>) -> Option<Release> {
    let is_unnamed = || node.token(EQUALS).is_none();
    let opcode = || node.token_where(SyntaxKind::is_opcode).map(Token::kind);
    Some(match node.kind() {
        COMPARE if matches!(opcode()?, VICMP_KW | VFCMP_KW) => Release::new(2, 5),
        UNION_TYPE => Release::new(2, 7),
        POINTER_TYPE => Release::major(16),
        BINARY if matches!(opcode()?, ADD_KW | SUB_KW | MUL_KW) => {
            node.child(TYPED_VALUE)?.first_token().filter(|ty| ty.kind().is_float_type())?;
            Release::new(2, 7)
        }
        BODY if node.first_token()?.kind() == BEGIN_KW => Release::new(2, 9),
        RET if node.token(COMMA).is_some() => Release::new(2, 9),
        LOCAL_REF | NAMED_TYPE if node.first_token()?.kind() == STRING => Release::new(2, 9),
        ATTRIBUTE => match node.first_token()?.kind() {
            SEXT_KW | ZEXT_KW | HOTPATCH_KW => Release::new(2, 9),
            ADDRESS_SAFETY_KW => Release::new(3, 2),
            _ => return None,
        },
        MALLOC | FREE | GET_RESULT | UP_REFERENCE => Release::new(2, 9),
        TYPE_DEF | GLOBAL_VARIABLE if is_unnamed() => Release::new(2, 9),
        UNWIND => Release::new(3, 0),
        LOAD | STORE
            if node
                .tokens()
                .take_while(|token| !token.kind().is_opcode())
                .any(|token| token.kind() == VOLATILE_KW) =>
        {
            Release::new(3, 0)
        }
        DEPLIBS => Release::new(3, 2),
        CMPXCHG if orderings(node) == 1 => Release::new(3, 4),
        METADATA_DEF if node.child(TYPED_VALUE).is_some() => Release::new(3, 5),
        PROPERTY if node.token(COMDAT_NAME).is_some() && node.token(L_PAREN).is_none() => {
            Release::new(3, 5)
        }
        ALIAS
            if node
                .tokens()
                .skip_while(|token| token.kind() != ALIAS_KW)
                .any(|token| token.kind().is_linkage()) =>
        {
            Release::new(3, 5)
        }
        LOAD | GEP | CONST_GEP if ast::Access::cast(node)?.explicit_type().is_none() => {
            Release::new(3, 6)
        }
        LANDING_PAD if node.child(PROPERTY).is_some() => Release::new(3, 6),
        ALIAS if node.type_child().is_none() => Release::new(3, 7),
        GLOBAL_VARIABLE | FUNCTION => match node.token_where(SyntaxKind::is_linkage)?.kind() {
            LINKER_PRIVATE_WEAK_DEF_AUTO_KW | LINKONCE_ODR_AUTO_HIDE_KW => Release::new(3, 3),
            LINKER_PRIVATE_KW | LINKER_PRIVATE_WEAK_KW => Release::new(3, 5),
            _ => return None,
        },
        _ => return None,
    })
}

fn orderings(node: Node<'_>) -> usize {
    node.tokens().filter(|token| token.kind().is_ordering()).count()
}
