//! The forms of `getelementptr` that LLVM has come to print otherwise: constant indices as an
//! offset in bytes, and the first array of several by its elements.

use std::ops::Range;

use llup_ir::Module;
use llup_syntax::SyntaxKind::{ARRAY_TYPE, CONST_GEP, GEP};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Node, Ranged};

pub(crate) struct Address {
    pub(super) start: usize,
    /// What does not count: all that the offset stands for, or what the newer form leaves out.
    pub(super) parts: Vec<Range<usize>>,
    pub(super) offset: Option<i64>,
    /// What those parts say, unless it has the newer form.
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
        let (ty, indices): (_, Vec<_>) = (gep.explicit_type()?, gep.indices().collect());
        let (whole, after_base) =
            (Range::<usize>::from(ty.range()), gep.address()?.range().end().into());
        let up_to = |index: &ast::TypedValue| after_base..usize::from(index.range().end());
        let constant = |index: &ast::TypedValue| index.as_integer()?.try_into().ok();
        let offset = || {
            let indices: Vec<i64> = indices.iter().map(constant).collect::<Option<_>>()?;
            Some(layout.element_offset(&module.accessed_type(gep)?, &indices)?.0)
        };
        let offset = offset();
        let zeros = indices.iter().take_while(|index| constant(index) == Some(0));
        let skipped = zeros.zip(std::iter::successors(element(&ty), element)).last();
        let parts = match (offset, skipped) {
            (Some(_), _) => vec![whole.clone(), up_to(indices.last()?)],
            (None, Some((zero, element))) => {
                let kept = Range::<usize>::from(element.range());
                vec![whole.start..kept.start, kept.end..whole.end, up_to(zero)]
            }
            (None, None) => Vec::new(),
        };
        let is_newer = parts.is_empty() || &text[whole.clone()] == "i8";
        let form = (!is_newer).then(|| parts.iter().map(|part| &text[part.clone()]).collect());
        Some(Address { start: whole.start, parts, offset, form })
    };
    let items = module.items().filter(|item| item.text().contains("getelementptr"));
    let nodes = items.flat_map(|item| item.node().descendants());
    let geps = nodes.filter(|node| matches!(node.kind(), GEP | CONST_GEP));
    geps.filter_map(|node| address(ast::Access::cast(node)?)).collect()
}

fn element<'a>(array: &Node<'a>) -> Option<Node<'a>> {
    ast::SequenceType::cast(*array).filter(|_| array.kind() == ARRAY_TYPE)?.element()
}
