use crate::prelude::*;
use crate::tokens::{decoded, quoted};

/// The start of an old system's name, and what it is now.
const SYSTEMS: &[(&str, &str)] = &[("mingw", "windows-gnu"), ("cygwin", "windows-cygnus")];

documented! {
    /// Writes the MinGW and Cygwin triples as LLVM has since 3.5.
    ///
    /// `llc` takes the old ones for an unknown system, and writes ELF for them. A file that is plainly newer
    /// always meant that, and keeps its triple.
    ///
    /// ```llvm
    /// target triple = "i686-pc-mingw32"
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target triple = "i686-pc-windows-gnu"
    /// ```
    ID = "target-triple"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).serves(Regions::ALL).since(RENAMED).on(
        &[TARGET_DEF],
        |triple, cx| {
            cx.replace(triple.token(STRING)?, quoted(&respelled(triple, cx)?));
            Some(())
        },
    )
}

const RENAMED: Release = Release::new(3, 5);

fn respelled(triple: Node<'_>, cx: &Context<'_>) -> Option<String> {
    triple.token(TRIPLE_KW)?;
    let old = decoded(triple.token(STRING)?);
    let (machine, system) = old.rsplit_once('-')?;
    let (_, modern) = SYSTEMS.iter().find(|(old, _)| system.starts_with(old))?;
    let vendor = if machine.contains('-') { "" } else { "-unknown" };
    (cx.module().era().is_before(RENAMED) != Some(false))
        .then(|| format!("{machine}{vendor}-{modern}"))
}
