use super::{HINT_DROPPED, lacks, note_dropped, refuse};
use crate::globals::TOO_NEW;
use crate::prelude::*;

documented! {
    /// Writes a data layout without the items that came after the target.
    ///
    /// | Since | Item | For older targets |
    /// |---|---|---|
    /// | 22 | `u` and `e` on a pointer | the address space is listed under `ni`, which promises less |
    /// | 22 | The name of an address space | dropped |
    /// | 23 | `z` on a pointer | dropped, as null was always zero |
    /// | 23 | `o` on a pointer, `ve` | refused |
    ///
    /// ```llvm
    /// target datalayout = "e-pu1:64:64-p3(shared):32:32"
    /// ```
    ///
    /// becomes, with `--to 21`,
    ///
    /// ```llvm
    /// target datalayout = "e-p1:64:64-p3:32:32-ni:1"
    /// ```
    ID = "newer-layouts"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .before(Release::major(23))
        .reports([&HINT_DROPPED, &TOO_NEW])
        .on(&[TARGET_DEF], respell)
}

fn respell<'a>(layout: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let string = layout.token(DATALAYOUT_KW).and(layout.token(STRING))?;
    let (mut items, mut non_integral) = (Vec::new(), String::new());
    for item in string.unquoted().split('-') {
        let pointer = item.strip_prefix('p').and_then(|rest| rest.split_once(':'));
        let Some((head, sizes)) = pointer else {
            if item == "ve" {
                refuse(cx, string, "`ve` in a data layout", 23);
            }
            items.push(item.to_owned());
            continue;
        };
        let named = head.trim_start_matches(['e', 'u', 'z', 'o']);
        let flags = &head[..head.len() - named.len()];
        if flags.contains('o') {
            refuse(cx, string, "a null pointer that is not zero", 23);
        }
        if !lacks(22, cx) {
            items.push(format!("p{}{named}:{sizes}", flags.replace(['z', 'o'], "")));
            continue;
        }
        let space = named.split_once('(').map_or(named, |(space, _)| space);
        if space != named {
            note_dropped(cx, string, "the name of an address space", 22);
        }
        if flags.contains(['e', 'u']) {
            non_integral.extend([":", space]);
        }
        items.push(format!("p{space}:{sizes}"));
    }
    items.extend((!non_integral.is_empty()).then(|| format!("ni{non_integral}")));
    let new = items.join("-");
    (new != string.unquoted()).then(|| cx.replace(string, format!("\"{new}\"")))
}
