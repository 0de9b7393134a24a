use llup_syntax::{Dialect, TextSize, tokenize};
use llup_text::lines;

use crate::prelude::*;

documented! {
    /// Writes `/* */` comments with `;`, for targets before 20.
    ///
    /// What followed one on its line moves to the next.
    ///
    /// ```llvm
    /// @limit = global i32 8 /* in words */
    /// ```
    ///
    /// becomes, with `--to 19`,
    ///
    /// ```llvm
    /// @limit = global i32 8 ; in words
    /// ```
    ID = "block-comments"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        .before(Release::major(20))
        .on_module(|cx| all(cx.module()).next().map(|_| cx.request_repair()))
        .repairs_with(|cx| {
            all(cx.module()).for_each(|comment| _ = cx.fix(comment, |cx| respell(comment, cx)));
            Some(())
        })
}

/// The `/* */` comments of a module.
pub(crate) fn all<'a>(module: &Module<'a>) -> impl Iterator<Item = TextRange> + use<'a> {
    let text = module.text();
    let text = if module.may_have_work(|| search::mentions(text, "/*")) { text } else { "" };
    let is_block = |range: TextRange| text[range].starts_with("/*");
    let tokens = tokenize(text, Dialect::Ir);
    tokens.filter_map(move |(kind, range)| (kind == COMMENT && is_block(range)).then_some(range))
}

fn respell(comment: TextRange, cx: &mut Context<'_>) -> Option<()> {
    let text = cx.module().text();
    let inside =
        text[comment].strip_prefix("/*")?.strip_suffix("*/")?.trim_end_matches([' ', '\t']);
    let mark = |(index, line): (usize, &str)| match index {
        0 => format!(";{line}"),
        _ if line.trim().is_empty() => ";".to_owned(),
        _ => format!("; {}", line.trim_start()),
    };
    // A carriage return ends a comment too.
    let marked = inside.lines().flat_map(|line| line.split('\r')).enumerate().map(mark);
    let mut new = marked.collect::<Vec<_>>().join("\n");
    new.extend(new.is_empty().then_some(';'));
    let blanks = lines::blanks_after(text, comment.end());
    if lines::line_end_at(text, blanks.end()).is_none() && blanks.end() < TextSize::of(text) {
        new.push('\n');
    }
    // A replacement keeps the comments in its range, so the opening mark goes by itself.
    let opening = TextRange::at(comment.start(), TextSize::new(1));
    cx.replace(opening, ";");
    cx.replace(TextRange::new(opening.end(), blanks.end()), &new[1..]);
    Some(())
}
