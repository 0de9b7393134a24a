use llup_ir::Signature;

use super::amdgpu_allocas::set_address_space;
use super::{architecture, intrinsic_name, is_amdgpu};
use crate::prelude::*;

static RENUMBERED_SPACES: Code = Code {
    name: "renumbered-address-spaces",
    severity: Severity::Note,
    explanation: "LLVM 7 gave the private, constant, flat and region address spaces of AMD's GPUs new numbers, and llup \
        wrote those. Mangled names and the numbers in OpenCL's metadata stay as they were.",
    remedy: "Upgrade the modules that this one is linked with too.",
};

documented! {
    /// Gives the address spaces of an AMD GPU the numbers that they have had since LLVM 7.
    ///
    /// Private memory went from 0 to 5, constant memory from 2 to 4, flat addresses from 4 to 0 and the region from 5
    /// to 2. With the old numbers, pointers would change their width and point into other memory. The data layout
    /// shows which numbers a module has. Without one, its syntax or `--from` does.
    ///
    /// ```llvm
    /// target datalayout = "e-p:32:32-p1:64:64-p2:64:64-p3:32:32-p4:64:64-p5:32:32-i64:64"
    /// target triple = "amdgcn--amdhsa"
    /// declare void @copy(i32* %stack, i32 addrspace(2)* %table)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-i64:64-A5"
    /// target triple = "amdgcn--amdhsa"
    /// declare void @copy(ptr addrspace(5) %stack, ptr addrspace(4) %table)
    /// ```
    ID = "amdgpu-address-spaces"
}

pub(super) const PRIVATE: u32 = 5;
const RENUMBERED: Release = Release::major(7);

/// The new number of each old address space that has one.
type Numbers = [u32; 6];

const FROM_PRIVATE_AT_ZERO: Numbers = [PRIVATE, 1, 4, 3, 0, 2];
/// LLVM 5 and 6 had these for the environment `amdgiz`.
const FROM_FLAT_AT_ZERO: Numbers = [0, 1, 4, 3, 2, PRIVATE];

/// It is a repair, so that each pointer is `ptr` and each intrinsic has its last name.
pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .only_if(|_, options| options.runs(ids::OPAQUE_POINTERS))
        .reports([&RENUMBERED_SPACES])
        .on_module(|cx| numbers(cx).map(|_| cx.request_repair()))
        .repairs_with(|cx| {
            let numbers = numbers(cx)?;
            cx.fix(cx.module().triple()?, |cx| renumber(numbers, cx)).ok()
        })
}

/// What this pass will make of a signature, if it has work in the module.
pub(crate) fn with_new_spaces(signature: &Signature, cx: &Context<'_>) -> Option<Signature> {
    let runs = cx.options().runs(ID) && cx.is_in(Regions::WHOLE_MODULE);
    let numbers = runs.then(|| numbers(cx)).flatten()?;
    let new = |ty: &Type| match ty.address_space().and_then(|old| numbers.get(old as usize)) {
        Some(&space) => ty.with_scalar(Type::pointer(space, None)),
        None => ty.clone(),
    };
    let params = signature.params.iter().map(new).collect();
    Some(Signature { result: new(&signature.result), params, ..*signature })
}

fn numbers(cx: &Context<'_>) -> Option<Numbers> {
    let module = Some(cx.module()).filter(|module| is_amdgpu(module))?;
    if module.data_layout().is_none_or(|layout| layout.unquoted().is_empty()) {
        return (cx.input_era().latest < RENUMBERED).then_some(FROM_PRIVATE_AT_ZERO);
    }
    let bits = |space| module.layout().pointer_bits(space);
    let numbers = match (bits(0), module.default_address_space("A")) {
        (32, 0) if !has_private_allocas(module) => FROM_PRIVATE_AT_ZERO,
        (64, PRIVATE) if (bits(2), bits(4)) == (64, 32) => FROM_FLAT_AT_ZERO,
        _ => return None,
    };
    // Later text may have kept an old layout, which `llc` overrides.
    (cx.input_era().earliest < RENUMBERED).then_some(numbers)
}

fn has_private_allocas(module: &Module<'_>) -> bool {
    let mut nodes = module.items_of(FUNCTION).flat_map(|item| item.node().descendants());
    nodes.any(|node| node.kind() == ALLOCA && module.address_space(node) == Some(PRIVATE))
}

fn renumber(numbers: Numbers, cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    cx.report(&RENUMBERED_SPACES, module.triple()?, "the address spaces get the numbers of LLVM 7");
    if let Some(layout) = module.data_layout().filter(|layout| !layout.unquoted().is_empty()) {
        cx.replace(layout, format!("\"{}\"", new_layout(layout.unquoted(), module)));
    }
    for item in module.items() {
        // LLVM's own lists hold functions, which stay in space 0.
        let is_list = item.kind() == GLOBAL_VARIABLE
            && item.node().token(GLOBAL_NAME).and_then(intrinsic_name).is_some();
        let numbers = if is_list {
            std::array::from_fn(|old| if old == 0 { 0 } else { numbers[old] })
        } else {
            numbers
        };
        renumber_in(item.node(), item.kind() == METADATA_DEF || is_list, numbers, cx)?;
    }
    Some(())
}

fn new_layout(old: &str, module: &Module<'_>) -> String {
    let is_r600 = architecture(module) == Some("r600");
    let pointers =
        if is_r600 { "p:32:32" } else { "p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32" };
    let others = old.split('-').filter(|item| !item.starts_with(['e', 'p', 'A']));
    ["e", pointers].into_iter().chain(others).chain(["A5"]).collect::<Vec<_>>().join("-")
}

/// It gives up on the address of a function in the code, as there is none in private memory.
fn renumber_in<'a>(
    node: Node<'a>,
    may_name_functions: bool,
    numbers: Numbers,
    cx: &mut Context<'a>,
) -> Option<()> {
    let module = cx.module();
    let new = |old: u32| numbers.get(old as usize).copied().unwrap_or(old);
    let moved = || module.address_space(node).filter(|&old| new(old) != old).map(new);
    match node.kind() {
        OPAQUE_POINTER_TYPE => {
            moved().into_iter().for_each(|space| cx.replace(node, Type::pointer(space, None)));
        }
        ALLOCA if moved() == Some(PRIVATE) => set_address_space(ast::Instruction::cast(node)?, cx)?,
        GLOBAL_VARIABLE if !may_name_functions => match (moved(), node.child(ADDRESS_SPACE)) {
            (None, _) => {}
            (Some(0), Some(written)) => cx.erase(written),
            (Some(space), Some(written)) => cx.replace(written, text!("addrspace({})", space)),
            (Some(space), None) => {
                cx.insert_before(
                    node.token(GLOBAL_KW).or(node.token(CONSTANT_KW))?,
                    text!("addrspace({}) ", space),
                );
            }
        },
        TYPED_VALUE if numbers[0] != 0 && names_function(node, module) => {
            return may_name_functions.then_some(());
        }
        FUNCTION | GLOBAL_REF => {
            let token = node.token(GLOBAL_NAME)?;
            if let Some(old) = intrinsic_name(token) {
                let parts: Vec<_> =
                    old.split('.').map(|part| renumbered_suffix(part, new)).collect();
                cx.replace(token, text!("@{}", Name::from(format!("llvm.{}", parts.join(".")))));
            }
        }
        _ => {}
    }
    node.children().try_for_each(|child| renumber_in(child, may_name_functions, numbers, cx))
}

fn names_function(operand: Node<'_>, module: &Module<'_>) -> bool {
    let global =
        operand.value_child().filter(|it| it.kind() == GLOBAL_REF).and_then(ast::Reference::cast);
    global.and_then(|it| module.definition(it)).is_some_and(|item| item.kind() == FUNCTION)
}

/// `p4` for `p2`, and `v2p4` for `v2p2`.
fn renumbered_suffix(part: &str, new: impl Fn(u32) -> u32) -> String {
    let is_lanes = |lanes: &str| {
        lanes.is_empty() || lanes.strip_prefix('v').is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let pointer = part.split_once('p').filter(|(lanes, _)| is_lanes(lanes));
    let renumbered =
        pointer.and_then(|(lanes, space)| Some(format!("{lanes}p{}", new(space.parse().ok()?))));
    renumbered.unwrap_or_else(|| part.to_owned())
}
