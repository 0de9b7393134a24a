use llup_text::lines;

use super::{HINT_DROPPED, note_dropped};
use crate::prelude::*;

documented! {
    /// Gives each line of `module asm` its own keywords, as targets before 23 need.
    ///
    /// The CPU and the features that LLVM 23 notes there are dropped: older releases take them from `-mcpu` and `-mattr`.
    ///
    /// ```llvm
    /// module asm(target_cpu: "x86-64")
    ///     ".globl answer"
    ///     "answer: .long 42"
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// module asm ".globl answer"
    /// module asm "answer: .long 42"
    /// ```
    ID = "module-asm"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::PATTERN))
        .before(Release::major(23))
        .reports([&HINT_DROPPED])
        .on(&[MODULE_ASM], split)
}

fn split<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let mut strings = ast::ModuleAsm::cast(node)?.lines();
    let (first, properties) = (strings.next()?, node.child(FIELD_GROUP));
    if properties.is_none() && strings.clone().next().is_none() {
        return None;
    }
    cx.replace(TextRange::new(node.token(ASM_KW)?.range().end(), first.range().start()), " ");
    if let Some(properties) = properties {
        note_dropped(cx, properties, "the CPU of `module asm`", 23);
    }
    let text = cx.module().text();
    let head = format!("{}module asm ", lines::indentation(text, node.range().start()));
    for string in strings {
        let blanks = lines::blanks_before(text, string.range().start());
        match lines::is_line_start(text, blanks.start()) {
            true => cx.replace(blanks.cover(string.range()), text!("{}{}", head, string)),
            false => cx.replace(blanks.cover(string.range()), text!("\nmodule asm {}", string)),
        }
    }
    Some(())
}
