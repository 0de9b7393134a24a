use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::spirv_types::Handle;
use super::{architecture, intrinsic_name, string};
use crate::prelude::*;

static OPENCL_HANDLE: Code = Code {
    name: "opencl-handle",
    severity: Severity::Error,
    explanation: "For SPIR and SPIR-V, only the name of the struct behind a pointer said that it is an image, a sampler, \
        a pipe or an event. Today a `target(\"spirv.…\")` type says so, but this one cannot become such a type. As `ptr` \
        it is an ordinary pointer, and a translator may take it for one.",
    remedy: "Upgrade to LLVM 16 or later, rewrite this use by hand, or compile the OpenCL source again with a new Clang.",
};

documented! {
    /// Writes the handles of OpenCL and SPIR-V as target types, in a module for SPIR or SPIR-V.
    ///
    /// As `ptr` an image, a sampler, a pipe or an event would be an ordinary pointer, which on other targets it is.
    /// A target type is no pointer, so the attributes of pointers go and `null` becomes `zeroinitializer`. A handle
    /// that is compared, cast or read through is refused, as is any for LLVM 15, which has no target types.
    ///
    /// ```llvm
    /// target triple = "spirv64-unknown-unknown"
    /// %opencl.image2d_ro_t = type opaque
    /// declare spir_func i32 @width(%opencl.image2d_ro_t addrspace(1)* nocapture)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target triple = "spirv64-unknown-unknown"
    /// %opencl.image2d_ro_t = type opaque
    /// declare spir_func i32 @width(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
    /// ```
    ID = "opencl-handles"
}

const TARGET_TYPES: Release = Release::major(16);

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE.or(Regions::EXCERPT))
        .only_if(|_, options| options.runs(ids::OPAQUE_POINTERS))
        .reports([&OPENCL_HANDLE])
        .on_module(retype_handles)
}

/// The handles of a module, by the names of their structs.
struct Handles<'a>(FxHashMap<Name<'a>, Handle>);

/// One place where the type of a handle is written.
struct Site<'a> {
    pointer: Node<'a>,
    parent: Node<'a>,
    grandparent: Option<Node<'a>>,
    /// The item around it.
    root: Node<'a>,
}

fn retype_handles(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    architecture(module).filter(|architecture| architecture.starts_with("spir"))?;
    let is_anything_written = LazyCell::new(|| writes_to_handles(module));
    let opaque = module.items_of(TYPE_DEF).filter(|item| item.node().child(OPAQUE_TYPE).is_some());
    let handles = opaque.filter_map(|item| {
        let name = item.name()?;
        Handle::named(name.as_str()?, || *is_anything_written).map(|handle| (name, handle))
    });
    let handles = Some(Handles(handles.collect())).filter(|it| !it.0.is_empty())?;
    let mut sites = Vec::new();
    for item in
        module.items().filter(|item| item.may_mention("opencl.") || item.may_mention("spirv."))
    {
        handles.find(item.node(), None, item.node(), &mut sites);
    }
    // A kind of handle changes everywhere or nowhere.
    let mut stuck = FxHashSet::default();
    for site in &sites {
        let handle = handles.of(site.pointer)?;
        if let Some(obstacle) = handles.obstacle(site, handle, cx).filter(|_| stuck.insert(handle))
        {
            cx.report(&OPENCL_HANDLE, site.pointer, obstacle);
        }
    }
    for site in &sites {
        if let Some(spelling) =
            handles.of(site.pointer).filter(|it| !stuck.contains(it)).and_then(Handle::spelling)
        {
            retype(site, &spelling, cx);
        }
    }
    Some(())
}

fn writes_to_handles(module: &Module<'_>) -> bool {
    let has = |name: Option<Name<'_>>, words: [&str; 2]| {
        name.as_ref()
            .and_then(Name::as_str)
            .is_some_and(|name| words.iter().any(|word| name.contains(word)))
    };
    let mut metadata = module.items_of(METADATA_DEF).flat_map(|item| item.node().descendants());
    module.items_of(FUNCTION).any(|item| has(item.name(), ["write_image", "write_pipe"]))
        || metadata.any(|node| has(string(node), ["write_only", "read_write"]))
}

impl<'a> Handles<'a> {
    fn of(&self, ty: Node<'a>) -> Option<&Handle> {
        let pointee = ast::PointerType::cast(ty)?.pointee().filter(|it| it.kind() == NAMED_TYPE)?;
        self.0.get(&Name::parse(pointee.text()))
    }

    fn find(
        &self,
        parent: Node<'a>,
        grandparent: Option<Node<'a>>,
        root: Node<'a>,
        sites: &mut Vec<Site<'a>>,
    ) {
        for child in parent.children() {
            match self.of(child) {
                Some(_) => sites.push(Site { pointer: child, parent, grandparent, root }),
                None => self.find(child, Some(parent), root, sites),
            }
        }
    }

    /// Why a handle cannot be a target type here.
    fn obstacle(&self, site: &Site<'a>, handle: &Handle, cx: &Context<'_>) -> Option<&'static str> {
        let is_null =
            |value: &Node<'_>| value.token(NULL_KW).or(value.token(ZEROINITIALIZER_KW)).is_some();
        if cx.target() < TARGET_TYPES {
            Some("LLVM 15 has no type for this handle")
        } else if *handle == Handle::Unknown {
            Some("the name of this handle does not tell its target type")
        } else if self.is_used_as_pointer(site)
            || site.values().any(|it| !matches!(it.kind(), LOCAL_REF | LITERAL))
        {
            Some("this handle is used as a pointer")
        } else {
            (!handle.can_be_null() && site.values().any(|it| is_null(&it)))
                .then_some("an image can no longer be null")
        }
    }

    fn is_used_as_pointer(&self, site: &Site<'a>) -> bool {
        let is_operand = site.parent.kind() == TYPED_VALUE;
        let user = site.grandparent.filter(|_| is_operand).unwrap_or(site.parent);
        let is_of_intrinsic =
            ast::Function::cast(site.root).and_then(|it| intrinsic_name(it.name()?)).is_some();
        match user.kind() {
            // Two names for one handle may be cast to each other.
            CAST => ast::Cast::cast(user).is_none_or(|cast| {
                let [from, to] = [cast.operand().and_then(|it| it.ty()), cast.destination()]
                    .map(|it| self.of(it?));
                from != to || user.token(BITCAST_KW).is_none()
            }),
            STORE => {
                user.views::<ast::TypedValue<'a>>().next_back().map(AstNode::node)
                    == Some(site.parent)
            }
            LOAD | GEP | CONST_GEP => is_operand,
            COMPARE | CONST_CAST | CONST_EXPR | CMPXCHG | ATOMIC_RMW | VECTOR_TYPE => true,
            PARAM | FUNCTION => is_of_intrinsic,
            _ => false,
        }
    }
}

impl<'a> Site<'a> {
    /// The values that are written with this type.
    fn values(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let parent = self.parent;
        let own =
            parent.value_child().filter(|_| matches!(parent.kind(), TYPED_VALUE | GLOBAL_VARIABLE));
        own.into_iter().chain(parent.views().filter_map(ast::Incoming::value))
    }
}

fn retype<'a>(site: &Site<'a>, spelling: &str, cx: &mut Context<'a>) {
    cx.claim(site.pointer);
    cx.replace(site.pointer, spelling);
    site.values()
        .filter(|value| value.token(NULL_KW).is_some())
        .for_each(|null| cx.replace(null, "zeroinitializer"));
    // A call may write its result as part of the function's type.
    let holder =
        site.grandparent.filter(|_| site.parent.kind() == FUNCTION_TYPE).unwrap_or(site.parent);
    let is_operand = matches!(holder.kind(), PARAM | TYPED_VALUE) && holder == site.parent;
    for attribute in holder.views::<ast::Attribute<'a>>() {
        let is_of_result = attribute.range().start() < site.pointer.range().start();
        if (is_operand || is_of_result) && is_for_pointers(attribute.keyword()) {
            cx.erase(attribute);
        }
    }
    for attachment in holder.views::<ast::Attachment<'a>>().filter(|_| holder.kind() == LOAD) {
        if matches!(
            attachment.name(),
            "nonnull" | "align" | "dereferenceable" | "dereferenceable_or_null"
        ) {
            cx.erase(attachment);
        }
    }
}

fn is_for_pointers(attribute: SyntaxKind) -> bool {
    !matches!(attribute, NOUNDEF_KW | RETURNED_KW | INREG_KW | IMMARG_KW | STRING)
}
