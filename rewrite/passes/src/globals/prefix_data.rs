use crate::prelude::*;

static AMBIGUOUS_PREFIX: Code = Code {
    name: "ambiguous-prefix",
    severity: Severity::Error,
    explanation: "In LLVM 3.4 and 3.5 `prefix` data lay at a function's entry and was run as code. Since 3.6 it lies \
        before the entry. Nothing in the file shows the release, so either reading would be a guess. `--unsafe` leaves it as it is.",
    remedy: "Say which release wrote the text, with `--from`.",
};

documented! {
    /// Writes the `prefix` of LLVM 3.4 and 3.5 as `prologue`.
    ///
    /// That data was the first code of the function. LLVM still reads the word, and puts the data before the entry,
    /// where it never runs. llup tells the release from the other forms in the file.
    ///
    /// ```llvm
    /// define void @padded() prefix i8 144 {
    ///   ret void
    /// }
    /// !0 = metadata !{}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @padded() prologue i8 144 {
    ///   ret void
    /// }
    /// !0 = !{}
    /// ```
    ID = "prefix-data"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::ONCE_VALID)
        .since(PROLOGUE)
        .reports([&AMBIGUOUS_PREFIX])
        .on(&[PROPERTY], rename)
}

const PROLOGUE: Release = Release::new(3, 6);

fn rename<'a>(property: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let keyword = property.token(PREFIX_KW)?;
    let era = cx.module().era();
    match era.is_before(PROLOGUE) {
        Some(true) => cx.replace(keyword, "prologue"),
        // An example with no old form in it is taken for modern.
        None if cx.is_in(Regions::WHOLE) || era.latest < Release::NEWEST => cx.report(
            &AMBIGUOUS_PREFIX,
            keyword,
            "this may be code at the entry, or data before it",
        ),
        _ => {}
    }
    Some(())
}
