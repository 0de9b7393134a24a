//! A `getelementptr` with constant indices, which LLVM has come to print as an offset in bytes.

use std::ops::Range;

use llup_ir::Module;
use llup_syntax::Ranged;
use llup_syntax::SyntaxKind::{CONST_GEP, GEP};
use llup_syntax::ast::{self, AstNode};

pub(crate) struct Address {
    /// Where the type and the indices are, which the offset stands for.
    pub(super) parts: [Range<usize>; 2],
    pub(super) offset: i64,
    /// How it says that, unless it is in bytes.
    pub(super) form: Option<String>,
}

/// Those of a module, in the order of their starts.
pub(super) fn addresses(text: &str) -> Vec<Address> {
    if !text.contains("getelementptr") || u32::try_from(text.len()).is_err() {
        return Vec::new();
    }
    let module = Module::new(text);
    let layout = module.layout();
    let address = |gep: ast::Access| {
        let index = |index: ast::TypedValue| index.as_integer()?.try_into().ok();
        let indices: Vec<i64> = gep.indices().map(index).collect::<Option<_>>()?;
        let (offset, _) = layout.element_offset(&module.accessed_type(gep)?, &indices)?;
        let after_base = gep.address()?.range().end().into();
        let parts: [Range<usize>; 2] = [
            gep.explicit_type()?.range().into(),
            after_base..gep.indices().last()?.range().end().into(),
        ];
        let [ty, indices] = parts.clone().map(|part| &text[part]);
        Some(Address { parts, offset, form: (ty != "i8").then(|| format!("{ty}{indices}")) })
    };
    let items = module.items().filter(|item| item.text().contains("getelementptr"));
    let geps = items
        .flat_map(|item| item.node().descendants())
        .filter(|node| matches!(node.kind(), GEP | CONST_GEP));
    geps.filter_map(|node| address(ast::Access::cast(node)?)).collect()
}
