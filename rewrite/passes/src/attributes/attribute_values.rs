use super::lists;
use crate::prelude::*;
use crate::tokens;

/// The strings whose value must be `true`, `false` or empty.
const BOOLEANS: [&str; 10] = [
    "approx-func-fp-math",
    "less-precise-fpmad",
    "no-infs-fp-math",
    "no-inline-line-tables",
    "no-jump-tables",
    "no-nans-fp-math",
    "no-signed-zeros-fp-math",
    "profile-sample-accurate",
    "unsafe-fp-math",
    "use-sample-profile",
];

/// The first release in which `vscale` is a power of two.
const VSCALE_IS_POWER_OF_TWO: Release = Release::major(17);

documented! {
    /// Mends the values of attributes that LLVM has come to reject, where their old meaning is plain.
    ///
    /// A switch was on only as `"true"`. The bounds of `vscale_range` widen to powers of two, from 1 up.
    ///
    /// ```llvm
    /// declare void @f() "no-jump-tables"="no" vscale_range(0,6)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @f() "no-jump-tables"="false" vscale_range(1,8)
    /// ```
    ID = "attribute-values"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        // Other passes may write out the group that has it, so this waits for them.
        .on(lists::HOLDERS, |holder, cx| {
            lists::written(holder).find_map(|it| mended(it, cx)).map(|_| cx.request_repair())
        })
        .repairs_with(|cx| {
            cx.on(lists::HOLDERS, mend);
            Some(())
        })
}

fn mend<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for attribute in lists::written(holder) {
        let Some(new) = mended(attribute, cx) else { continue };
        _ = cx.fix(attribute, |cx| {
            cx.replace(attribute, new);
            Some(())
        });
    }
    Some(())
}

fn mended(attribute: ast::Attribute<'_>, cx: &Context<'_>) -> Option<String> {
    if attribute.keyword() == VSCALE_RANGE_KW {
        return widened_range(attribute, cx.target());
    }
    let key = lists::key(attribute).filter(|key| BOOLEANS.contains(&key.as_ref()))?;
    let is_valid = matches!(lists::value(attribute)?.as_ref(), "" | "true" | "false");
    (!is_valid).then(|| format!("\"{key}\"=\"false\""))
}

fn widened_range(attribute: ast::Attribute<'_>, target: Release) -> Option<String> {
    let numbers = tokens::within(attribute.node()).filter(|token| token.kind() == INTEGER);
    let mut bounds = numbers.filter_map(|number| number.text().parse::<u32>().ok());
    let least = bounds.next()?;
    // An upper bound of 0 is none, and two of them are no attribute.
    let most = Some(bounds.next().unwrap_or(least)).filter(|&most| (least, most) != (0, 0))?;
    let mut new = (least.max(1), most);
    if target >= VSCALE_IS_POWER_OF_TWO {
        let above = most.checked_next_power_of_two().filter(|_| most > 0);
        new = (1 << new.0.ilog2(), above.unwrap_or(0));
    }
    (new != (least, most)).then(|| format!("vscale_range({},{})", new.0, new.1))
}
