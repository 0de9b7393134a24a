use super::string;
use crate::prelude::*;

documented! {
    /// Says that a QIR program with opaque pointers is of version 2.
    ///
    /// Version 1 of the Quantum Intermediate Representation has `%Qubit*` and `%Result*`, and version 2 has `ptr`.
    /// Consumers choose their reader by this flag.
    ///
    /// ```llvm
    /// declare void @__quantum__qis__h__body(%Qubit*)
    /// !llvm.module.flags = !{!0}
    /// !0 = !{i32 1, !"qir_major_version", i32 1}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @__quantum__qis__h__body(ptr)
    /// !llvm.module.flags = !{!0}
    /// !0 = !{i32 1, !"qir_major_version", i32 2}
    /// ```
    ID = "qir-version"
}

const FLAG: &str = "qir_major_version";

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .only_if(|_, options| options.runs(ids::OPAQUE_POINTERS))
        .only_if_mentions(&[FLAG])
        .on(&[METADATA_TUPLE], raise)
}

/// Goes by the shape of the node alone, so that patterns and excerpts follow.
fn raise<'a>(flag: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let mut operands = ast::MetadataTuple::cast(flag)?.operands().skip(1);
    string(operands.next()?).filter(|key| key.as_str() == Some(FLAG))?;
    let version =
        ast::TypedValue::cast(operands.next()?).filter(|it| it.as_integer() == Some(1))?;
    cx.replace(version.value()?, "2");
    Some(())
}
