use super::lists::{self, AttributeName::Key};
use crate::age::is_taken_for_before;
use crate::metadata::module_flags::{MIN, add_flag, flag};
use crate::prelude::*;

const BRANCH_TARGETS: &str = "branch-target-enforcement";
/// The protections that are on or off. Each is a module flag and an attribute of one name.
const SWITCHES: [&str; 3] = [BRANCH_TARGETS, "branch-protection-pauth-lr", "guarded-control-stack"];
const SIGNING: &str = "sign-return-address";
const SIGNING_KEY: &str = "sign-return-address-key";
const SIGNS_ALL: &str = "sign-return-address-all";
const SIGNS_WITH_B_KEY: &str = "sign-return-address-with-bkey";

/// The first release that has the module flags.
const FLAGS_CAME: Release = Release::major(12);
/// The first release in which a function has just the protection that it names, whatever the value.
const FUNCTIONS_DECIDE: Release = Release::major(19);
/// The first release that copies a flag of value 1 to the functions, and marks it as copied with a 2.
const FLAGS_ARE_MARKED: Release = Release::major(22);

documented! {
    /// Keeps Arm's branch protection and return-address signing on, or off, for the target release.
    ///
    /// | Written by | A function is protected |
    /// |---|---|
    /// | up to 11 | if it has the attribute. The object is marked for BTI if all functions are. |
    /// | 12 to 18 | if the attribute is `"true"`, or else by the module flag, which also marks the object. |
    /// | 19 on | if it has the attribute, even as `"false"`. In 22 a flag is 2 where the functions have theirs. |
    ///
    /// ```llvm
    /// define void @guarded() {
    ///   ret void
    /// }
    /// !llvm.module.flags = !{!0}
    /// !0 = !{i32 8, !"branch-target-enforcement", i32 1}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @guarded() "branch-target-enforcement" {
    ///   ret void
    /// }
    /// !llvm.module.flags = !{!0}
    /// !0 = !{i32 8, !"branch-target-enforcement", i32 2}
    /// ```
    ID = "branch-protection"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::WHOLE_MODULE)
        .only_if_mentions(&["branch-", SIGNING, "guarded-control-stack"])
        .on_module(follow_flags)
        .on(&[FUNCTION], |function, cx| {
            // Other passes may write out the group that has it, so this waits for them.
            (!misread(function, cx).is_empty()).then(|| cx.request_repair())
        })
        .repairs_with(|cx| {
            cx.on(&[FUNCTION], drop_misread);
            Some(())
        })
}

/// The new text of an attribute of this kind, if the target spells it otherwise.
pub(super) fn respell(key: &str, value: Option<&str>, target: Release) -> Option<String> {
    let lower = value.unwrap_or_default().to_ascii_lowercase();
    let new = match (key, lower.as_str()) {
        (_, "" | "true") if SWITCHES.contains(&key) => {
            (target < FUNCTIONS_DECIDE).then_some("true")
        }
        (_, "false") if SWITCHES.contains(&key) => Some("false"),
        (SIGNING_KEY, known @ ("a_key" | "b_key")) => Some(known),
        _ => return None,
    };
    (new != value).then(|| match new {
        Some(value) => format!("\"{key}\"=\"{value}\""),
        None => format!("\"{key}\""),
    })
}

/// The value of a function's attribute, which is empty for one that has none.
fn setting<'a>(module: &'a Module<'a>, function: Node<'a>, key: &'static str) -> Option<String> {
    let attribute = lists::all(module, function).find(|&it| Key(key).is_of(it))?;
    Some(lists::value(attribute).unwrap_or_default().to_ascii_lowercase())
}

/// The value of a flag that is on, and not marked as copied.
fn raised_flag<'a>(module: &'a Module<'a>, name: &str) -> Option<Node<'a>> {
    let value = ast::TypedValue::cast(flag(module, name)?)?;
    value.value().filter(|_| value.as_integer() == Some(1))
}

/// What each function with a body says for each of the [`SWITCHES`].
fn settings_of_bodies(module: &Module<'_>) -> Vec<[Option<String>; 3]> {
    let mut settings = Vec::new();
    module.scan(module.items_of(FUNCTION), |_, function| {
        // In LLVM 2 an empty body made a declaration.
        if function.child(BODY).is_some_and(|body| body.child(BLOCK).is_some()) {
            settings.push(SWITCHES.map(|key| setting(module, function, key)));
        }
    });
    settings
}

fn follow_flags(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    if flag(module, BRANCH_TARGETS).is_none() && module.may_mention(BRANCH_TARGETS) {
        mark_object(cx);
    }
    let names = SWITCHES.into_iter().chain([SIGNING, SIGNS_ALL, SIGNS_WITH_B_KEY]);
    let raised: Vec<_> =
        names.filter_map(|name| Some((name, raised_flag(module, name)?))).collect();
    if raised.is_empty() || cx.target() < FUNCTIONS_DECIDE {
        return Some(());
    }
    let settings = settings_of_bodies(module);
    // No release had both the flags and the attributes with no value, until the functions decided.
    let functions_decide = settings.iter().flatten().any(|it| it.as_deref() == Some(""))
        || module.era().is_before(FUNCTIONS_DECIDE) == Some(false);
    for &(name, value) in &raised {
        // With no function left to show it, a later run would copy the flag to them all.
        let is_off_in_all = SWITCHES.iter().position(|&it| it == name).is_some_and(|index| {
            !settings.is_empty() && settings.iter().all(|it| it[index].as_deref() == Some("false"))
        });
        if cx.target() >= FLAGS_ARE_MARKED || is_off_in_all {
            cx.replace(value, "2");
        }
    }
    if !functions_decide {
        let raised: Vec<&'static str> = raised.into_iter().map(|(name, _)| name).collect();
        cx.on(&[FUNCTION], move |function, cx| copy_flags(function, &raised, cx));
    }
    Some(())
}

/// Without the mark the loader does not enforce the branch targets.
fn mark_object(cx: &mut Context<'_>) {
    let settings = settings_of_bodies(cx.module());
    let is_on_in_all =
        settings.iter().all(|[branch_targets, ..]| branch_targets.as_deref() == Some(""));
    // From 19 the attribute has no value again, so it takes a sign of age.
    let is_old = |module: &Module<'_>| {
        module.era().latest < FUNCTIONS_DECIDE && is_taken_for_before(module, FLAGS_CAME)
    };
    if !settings.is_empty() && is_on_in_all && is_old(cx.module()) {
        let value = if cx.target() >= FLAGS_ARE_MARKED { "i32 2" } else { "i32 1" };
        add_flag(MIN, BRANCH_TARGETS, value, cx);
    }
}

fn copy_flags<'a>(function: Node<'a>, raised: &[&str], cx: &mut Context<'a>) -> Option<()> {
    function.child(BODY)?;
    let own = |key| setting(cx.module(), function, key);
    let switches = SWITCHES.into_iter().filter(|key| raised.contains(key) && own(key).is_none());
    let mut added: Vec<String> = switches.map(|key| format!("\"{key}\"")).collect();
    let (scope, is_b_key) = (own(SIGNING), raised.contains(&SIGNS_WITH_B_KEY));
    let takes_scope = scope.is_none() && raised.contains(&SIGNING);
    if takes_scope {
        let scope = if raised.contains(&SIGNS_ALL) { "all" } else { "non-leaf" };
        added.push(format!("\"{SIGNING}\"=\"{scope}\""));
    }
    let takes_key = takes_scope || (is_b_key && scope.is_some_and(|scope| scope != "none"));
    if takes_key && own(SIGNING_KEY).is_none() {
        added.push(format!("\"{SIGNING_KEY}\"=\"{}\"", if is_b_key { "b_key" } else { "a_key" }));
    }
    added.iter().for_each(|attribute| cx.add_attribute(function, attribute));
    Some(())
}

/// The attributes that turned nothing on, and that the target takes for on or rejects.
fn misread<'a>(function: Node<'a>, cx: &Context<'a>) -> Vec<&'static str> {
    if cx.target() < FUNCTIONS_DECIDE {
        return Vec::new();
    }
    let own = |key| setting(cx.module(), function, key);
    let is_key_idle = own(SIGNING_KEY).is_some() && own(SIGNING).is_none();
    let off = SWITCHES.into_iter().filter(|key| own(key).is_some_and(|value| value == "false"));
    off.chain(is_key_idle.then_some(SIGNING_KEY)).collect()
}

fn drop_misread<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let keys: Vec<String> = misread(function, cx).iter().map(|key| format!("\"{key}\"")).collect();
    keys.first()?;
    _ = cx.fix(function, |cx| {
        cx.remove_attributes(function, &keys.iter().map(String::as_str).collect::<Vec<_>>());
        Some(())
    });
    Some(())
}
