//! The calling conventions that passes ask about, which may be written by name or by number.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    Fast,
    Cold,
    WebKit,
    Hhvm,
    HhvmC,
    IntelOpenCl,
    X86Interrupt,
    PtxKernel,
    PtxDevice,
    SpirKernel,
    AmdKernel,
    AmdCompute,
    AmdGeometry,
    AmdHull,
    AmdPixel,
    AmdVertex,
    AmdExport,
    AmdLocal,
}

const SPELLINGS: &[(Convention, &str, u32)] = &[
    (Convention::Fast, "fastcc", 8),
    (Convention::Cold, "coldcc", 9),
    (Convention::WebKit, "webkit_jscc", 12),
    (Convention::PtxKernel, "ptx_kernel", 71),
    (Convention::PtxDevice, "ptx_device", 72),
    (Convention::SpirKernel, "spir_kernel", 76),
    (Convention::IntelOpenCl, "intel_ocl_bicc", 77),
    (Convention::Hhvm, "hhvmcc", 81),
    (Convention::HhvmC, "hhvm_ccc", 82),
    (Convention::X86Interrupt, "x86_intrcc", 83),
    (Convention::AmdVertex, "amdgpu_vs", 87),
    (Convention::AmdGeometry, "amdgpu_gs", 88),
    (Convention::AmdPixel, "amdgpu_ps", 89),
    (Convention::AmdCompute, "amdgpu_cs", 90),
    (Convention::AmdKernel, "amdgpu_kernel", 91),
    (Convention::AmdHull, "amdgpu_hs", 93),
    (Convention::AmdLocal, "amdgpu_ls", 95),
    (Convention::AmdExport, "amdgpu_es", 96),
];

impl Convention {
    /// What a `CONVENTION` node stands for.
    pub(crate) fn of(node: Node<'_>) -> Option<Convention> {
        let word = node.first_token()?;
        // `cc10` is one token, and `cc 10` two.
        let number = match word.kind() {
            CC_KW => node.integer(),
            _ => word.text().strip_prefix("cc").and_then(|digits| digits.parse().ok()),
        };
        let found = SPELLINGS.iter().find(|it| it.1 == word.text() || Some(it.2) == number)?;
        Some(found.0)
    }

    pub(crate) fn name(self) -> &'static str {
        SPELLINGS.iter().find(|it| it.0 == self).map_or("", |it| it.1)
    }

    /// Whether only a driver starts such a function.
    pub(crate) fn is_entry_point(self) -> bool {
        use Convention::*;
        self.rejects_by_value() || matches!(self, AmdExport | AmdLocal | SpirKernel)
    }

    pub(crate) fn rejects_by_value(self) -> bool {
        use Convention::*;
        matches!(self, AmdKernel | AmdCompute | AmdGeometry | AmdHull | AmdPixel | AmdVertex)
    }

    pub(crate) fn rejects_variadic(self) -> bool {
        use Convention::*;
        self.rejects_by_value()
            || matches!(self, Fast | Cold | IntelOpenCl | PtxKernel | PtxDevice | SpirKernel)
    }
}
