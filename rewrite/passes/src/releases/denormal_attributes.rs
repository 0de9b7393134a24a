use crate::attributes::lists::{self, AttributeName::Key};
use crate::prelude::*;

documented! {
    /// Joins `"denormal-fp-math"` and `"denormal-fp-math-f32"` into `denormal_fpenv(…)`.
    ///
    /// ```llvm
    /// attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,dynamic" }
    /// ```
    ///
    /// becomes, with `--to 23`,
    ///
    /// ```llvm
    /// attributes #0 = { denormal_fpenv(preservesign, float: ieee|dynamic) }
    /// ```
    ///
    /// and for older targets that becomes
    ///
    /// ```llvm
    /// attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,dynamic" }
    /// ```
    ID = "denormal-attributes"
}

const OF_ALL: &str = "denormal-fp-math";
const OF_FLOAT: &str = "denormal-fp-math-f32";

/// A way to treat denormal numbers, as a string had it and as the keyword has.
type Treatment = (&'static str, &'static str);
const TREATMENTS: [Treatment; 4] = [
    ("ieee", "ieee"),
    ("preserve-sign", "preservesign"),
    ("positive-zero", "positivezero"),
    ("dynamic", "dynamic"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Mode {
    output: Treatment,
    input: Treatment,
}

impl Mode {
    const IEEE: Mode = Mode { output: TREATMENTS[0], input: TREATMENTS[0] };

    fn of<'w>(mut words: impl Iterator<Item = &'w str>) -> Option<Mode> {
        let find = |word| TREATMENTS.into_iter().find(|&(old, new)| word == old || word == new);
        let output = find(words.next()?)?;
        Some(Mode { output, input: words.next().map_or(Some(output), find)? })
    }

    fn in_keyword(self) -> String {
        match self.output == self.input {
            true => self.output.1.to_owned(),
            false => format!("{}|{}", self.output.1, self.input.1),
        }
    }
}

pub(super) fn pass() -> Pass {
    // It comes after the renaming that makes one of the strings.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(23))
        .in_stage(llup_engine::Stage::Refactor)
        .only_if_mentions(&[OF_ALL, "nvptx-f32ftz"])
        .on(lists::HOLDERS, join)
        .and_back(|back| back.only_if_mentions(&["denormal_fpenv"]).on(&[ATTRIBUTE], split))
}

fn join<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let is_old = |it: &ast::Attribute<'_>| Key(OF_ALL).is_of(*it) || Key(OF_FLOAT).is_of(*it);
    let module = cx.module();
    let written: Vec<_> = lists::written(holder).filter(is_old).collect();
    let groups: Vec<_> = lists::written(holder)
        .filter(|&group| lists::in_group(module, group).any(|found| is_old(&found)))
        .collect();
    // A group that stands alone is upgraded where it is defined.
    if written.is_empty() && groups.len() < 2 {
        return None;
    }
    let mode = |key| match lists::all(module, holder).find(|&found| Key(key).is_of(found)) {
        Some(found) => Mode::of(lists::value(found)?.split(',')).map(Some),
        None => Some(None),
    };
    let of_all = mode(OF_ALL)?.unwrap_or(Mode::IEEE);
    let joined = match mode(OF_FLOAT)?.filter(|&of_float| of_float != of_all) {
        None => of_all.in_keyword(),
        Some(of_float) if of_all == Mode::IEEE => format!("float: {}", of_float.in_keyword()),
        Some(of_float) => format!("{}, float: {}", of_all.in_keyword(), of_float.in_keyword()),
    };
    let joined = format!("denormal_fpenv({joined})");
    let kept = lists::all(module, holder).filter(is_old).last()?;
    let respell = |old| is_old(&old).then_some(if old == kept { joined.as_str() } else { "" });
    for old in written {
        lists::replace_or_erase(old, respell(old)?, cx);
    }
    groups.into_iter().for_each(|group| lists::write_out(group, cx, |old, _| respell(old)));
    Some(())
}

fn split<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    attribute.token(DENORMAL_FPENV_KW)?;
    let string = |(label, mode): (Option<&str>, Node<'_>)| {
        let mode = Mode::of(mode.tokens().filter(|it| it.kind().is_word()).map(Token::text))?;
        let key = if label.is_some() { OF_FLOAT } else { OF_ALL };
        Some(format!("\"{key}\"=\"{},{}\"", mode.output.0, mode.input.0))
    };
    let rewrite = |cx: &mut Context<'a>| {
        let strings = super::entries(attribute)?.into_iter().map(string);
        cx.replace(attribute, strings.collect::<Option<Vec<_>>>()?.join(" "));
        Some(())
    };
    cx.fix(attribute, rewrite).ok()
}
