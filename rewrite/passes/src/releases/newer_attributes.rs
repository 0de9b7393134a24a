use std::borrow::Cow;

use super::{HINT_DROPPED, lacks, note_dropped, refuse};
use crate::attributes::lists;
use crate::attributes::memory_effects::MemoryEffects;
use crate::globals::TOO_NEW;
use crate::prelude::*;

documented! {
    /// Respells or drops the attributes that came after the target.
    ///
    /// | Since | Attribute | For older targets |
    /// |---|---|---|
    /// | 16 | `skipprofile` | `noprofile` |
    /// | 17 | `nofpclass` | dropped |
    /// | 18 | `dead_on_unwind`, `writable`, `optdebug`, `coro_only_destroy_when_complete` | dropped |
    /// | 19 | `range`, `initializes`, `sanitize_numerical_stability` | dropped |
    /// | 19 | `"frame-pointer"="reserved"` | `"all"` |
    /// | 20 | `noext`, `nodivergencesource`, `coro_elide_safe`, `sanitize_type`, `sanitize_realtime` and its kin | dropped |
    /// | 21 | `dead_on_return` | dropped |
    /// | 21 | `errnomem:` in `memory` | part of all other memory |
    /// | 22 | `target_mem0:` and `target_mem1:` in `memory` | part of `inaccessiblemem:` |
    /// | 22 | `"frame-pointer"="non-leaf-no-reserve"` | `"non-leaf"` |
    /// | 22 | `nocreateundeforpoison`, `sanitize_alloc_token` | dropped |
    /// | 23 | `flatten`, `noipa`, `dead_on_return` with a size | dropped |
    /// | 23 | `elementtype` on a result | refused |
    /// | 23 | `target_mem:` in `memory` | both of its parts |
    /// | 23 | `nooutline` | `"nooutline"`, which becomes the keyword for 23 |
    /// | 23 | `"uniform-work-group-size"` | with `="true"`, which goes for 23 |
    ///
    /// ```llvm
    /// declare range(i8 0, 2) i8 @f(ptr noundef initializes((0, 4))) nooutline
    /// ```
    ///
    /// becomes, with `--to 18`,
    ///
    /// ```llvm
    /// declare i8 @f(ptr noundef) "nooutline"
    /// ```
    ///
    /// and with `--to 23` that becomes
    ///
    /// ```llvm
    /// declare i8 @f(ptr noundef) nooutline
    /// ```
    ID = "newer-attributes"
}

const UNIFORM_GROUPS: &str = "uniform-work-group-size";

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports([&HINT_DROPPED, &TOO_NEW])
        .on(&[ATTRIBUTE], rewrite)
}

fn rewrite<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attribute = ast::Attribute::cast(node)?;
    if attribute.keyword() == ELEMENTTYPE_KW && lacks(23, cx) && cx.parent()?.kind() == CALL {
        refuse(cx, node, "`elementtype` on a result", 23);
    }
    let new = respell(attribute, cx.target())?;
    lists::replace_or_erase(attribute, &new, cx);
    if let Some(release) = hint_release(attribute) {
        note_dropped(cx, node, &format!("`{}`", node.first_token()?.text()), release);
    }
    Some(())
}

/// The text of an attribute for a target, if it changes. It is empty for one that goes.
pub(crate) fn respell(attribute: ast::Attribute<'_>, target: Release) -> Option<Cow<'static, str>> {
    let lacks = |release| target < Release::major(release);
    Some(Cow::from(match attribute.keyword() {
        STRING => match (&*lists::key(attribute)?, lists::value(attribute).as_deref()) {
            ("frame-pointer", Some("reserved")) if lacks(19) => r#""frame-pointer"="all""#,
            ("frame-pointer", Some("non-leaf-no-reserve")) if lacks(22) => {
                r#""frame-pointer"="non-leaf""#
            }
            ("nooutline", _) if !lacks(23) => "nooutline",
            (UNIFORM_GROUPS, None) if lacks(23) && attribute.token(EQUALS).is_none() => {
                r#""uniform-work-group-size"="true""#
            }
            (UNIFORM_GROUPS, Some("true")) if !lacks(23) => r#""uniform-work-group-size""#,
            (UNIFORM_GROUPS, Some("false")) if !lacks(23) => "",
            _ => return None,
        },
        SKIPPROFILE_KW if lacks(16) => "noprofile",
        NOOUTLINE_KW if lacks(23) => r#""nooutline""#,
        MEMORY_KW if !lacks(16) && lacks(23) => {
            return Some(MemoryEffects::of(attribute)?.respelled_for(target)?.into());
        }
        _ => hint_release(attribute).filter(|&release| lacks(release)).map(|_| "")?,
    }))
}

/// The release that brought an attribute which a program can do without.
fn hint_release(attribute: ast::Attribute<'_>) -> Option<u8> {
    Some(match attribute.keyword() {
        NOFPCLASS_KW => 17,
        DEAD_ON_UNWIND_KW | WRITABLE_KW | OPTDEBUG_KW | CORO_ONLY_DESTROY_WHEN_COMPLETE_KW => 18,
        RANGE_KW | INITIALIZES_KW | SANITIZE_NUMERICAL_STABILITY_KW => 19,
        NOEXT_KW | NODIVERGENCESOURCE_KW | CORO_ELIDE_SAFE_KW => 20,
        SANITIZE_TYPE_KW | SANITIZE_REALTIME_KW | SANITIZE_REALTIME_BLOCKING_KW => 20,
        // Without its size it would say the same of more bytes.
        DEAD_ON_RETURN_KW if attribute.child(FIELD_GROUP).is_some() => 23,
        DEAD_ON_RETURN_KW => 21,
        NOCREATEUNDEFORPOISON_KW | SANITIZE_ALLOC_TOKEN_KW => 22,
        FLATTEN_KW | NOIPA_KW => 23,
        _ => return None,
    })
}
