use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::invalid_hints::INVALID_HINT;
use super::nodes::{self, integer, is_node, is_string, string};
use crate::prelude::*;

/// No real type lies this deep below its root, so a longer path is taken for a cycle.
const LONGEST_PATH: usize = 256;

documented! {
    /// Gives scalar `!tbaa` tags the form of an access path.
    ///
    /// Since 3.4 a tag names a base type, an access type and an offset. The old node stays, as the type. If a tag is
    /// one that LLVM now refuses, all tags are dropped, as they are when LLVM reads old bitcode.
    ///
    /// ```llvm
    /// define void @clear(ptr %p) {
    ///   store i16 0, ptr %p, !tbaa !1
    ///   ret void
    /// }
    /// !0 = !{!"root"}
    /// !1 = !{!"short", !0}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @clear(ptr %p) {
    ///   store i16 0, ptr %p, !tbaa !2
    ///   ret void
    /// }
    /// !0 = !{!"root"}
    /// !1 = !{!"short", !0}
    /// !2 = !{!1, !1, i64 0}
    /// ```
    ID = "tbaa"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::new(3, 4))
        .reports([&INVALID_HINT])
        .serves(Regions::WHOLE_MODULE)
        .only_if_mentions(&["!tbaa"])
        .on_module(find_old_tags)
        .repairs_with(upgrade_tags)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Path,
    Scalar,
    Invalid,
}

fn find_old_tags(cx: &mut Context<'_>) -> Option<()> {
    let known = RwLock::new(FxHashMap::default());
    cx.on(&[ATTACHMENT], move |attachment, cx| {
        let tag = tag_of(attachment)?;
        let number = nodes::number(tag);
        let read = known.read().unwrap_or_else(PoisonError::into_inner).get(&number).copied();
        let form = read.filter(|_| number.is_some()).unwrap_or_else(|| {
            let form = classify(cx.module(), tag);
            known.write().unwrap_or_else(PoisonError::into_inner).insert(number, form);
            form
        });
        (form != Tag::Path || !is_access(cx.parent()?)).then(|| cx.request_repair())
    });
    Some(())
}

fn is_access(holder: Node<'_>) -> bool {
    !holder.kind().is_instruction()
        || matches!(holder.kind(), LOAD | STORE | CALL | VA_ARG | ATOMIC_RMW | CMPXCHG)
}

/// One `!tbaa` attachment.
struct Tagged {
    attachment: TextRange,
    tag: TextRange,
    number: Option<u32>,
}

fn upgrade_tags(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let (mut all, mut misplaced) = (Vec::new(), None);
    let functions = module.items_of(FUNCTION).filter(|item| item.may_mention("!tbaa"));
    module.scan(functions, |_, function| {
        for instruction in
            ast::Function::cast(function).into_iter().flat_map(|it| it.instructions())
        {
            let Some(attachment) = instruction.attachment("tbaa") else { continue };
            let Some(tag) = attachment.value() else { continue };
            misplaced = misplaced.or((!is_access(instruction.node())).then(|| instruction.range()));
            let (attachment, number) = (attachment.range(), nodes::number(tag));
            all.push(Tagged { attachment, tag: tag.range(), number });
        }
    });
    let node_of = |tagged: &Tagged| match tagged.number {
        Some(number) => definition(module, number),
        None => module
            .item_at(tagged.tag.start())?
            .node()
            .path_to(tagged.tag.start())
            .find(|it| is_node(*it)),
    };
    let mut forms = FxHashMap::default();
    let mut form_of = |tagged: &Tagged| {
        let key = tagged.number.ok_or(tagged.tag);
        *forms
            .entry(key)
            .or_insert_with(|| node_of(tagged).map_or(Tag::Path, |it| classify(module, it)))
    };
    let invalid = all.iter().find(|it| form_of(it) == Tag::Invalid).map(|it| it.attachment);
    if let Some(refused) = invalid.or(misplaced) {
        cx.report(&INVALID_HINT, refused, "this `!tbaa` tag is invalid, so all are dropped");
        for Tagged { attachment, .. } in all {
            _ = cx.fix(attachment, |cx| {
                cx.erase(attachment);
                Some(())
            });
        }
        return Some(());
    }
    let mut paths = FxHashMap::default();
    for tagged in all.iter().filter(|it| form_of(it) == Tag::Scalar) {
        _ = cx.fix(tagged.tag, |cx| {
            let Some(scalar) = tagged.number else {
                let ty = node_of(tagged)?;
                cx.replace(ty, path_through(ty, &nodes::operands(module, ty)?));
                return Some(());
            };
            let (path, definitions) =
                paths.entry(scalar).or_insert_with(|| new_path(scalar, cx)).clone()?;
            cx.replace(tagged.tag, text!("!{}", path));
            cx.append_item(definitions);
            Some(())
        });
    }
    Some(())
}

/// The tag that stands for a scalar one with no number.
fn path_through(scalar: Node<'_>, operands: &[Node<'_>]) -> Text {
    match *operands {
        [name, parent, is_constant] => {
            let ty = text!("!{{}, {}}", name, parent);
            text!("!{{}, {}, i64 0, {}}", ty, ty, is_constant)
        }
        _ => text!("!{{}, {}, i64 0}", scalar, scalar),
    }
}

fn tag_of(attachment: Node<'_>) -> Option<Node<'_>> {
    ast::Attachment::cast(attachment).filter(|found| found.name() == "tbaa")?.value()
}

fn definition<'a>(module: &'a Module<'a>, number: u32) -> Option<Node<'a>> {
    module.metadata(number)?.cast::<ast::MetadataDef<'_>>()?.value()
}

/// The number and the definition of the tag that stands for a scalar one.
fn new_path(scalar: u32, cx: &mut Context<'_>) -> Option<(u32, String)> {
    let operands = nodes::operands(cx.module(), definition(cx.module(), scalar)?)?;
    let path = cx.new_metadata();
    let definitions = match operands[..] {
        // The third operand said that the memory is constant. In a type it would be an offset.
        [name, parent, is_constant] => {
            let (ty, parent) = (cx.new_metadata(), parent.text());
            let (name, is_constant) = (name.text(), is_constant.text());
            format!(
                "!{path} = !{{!{ty}, !{ty}, i64 0, {is_constant}}}\n!{ty} = !{{{name}, {parent}}}"
            )
        }
        _ => format!("!{path} = !{{!{scalar}, !{scalar}, i64 0}}"),
    };
    Some((path, definitions))
}

fn classify<'a>(module: &'a Module<'a>, tag: Node<'a>) -> Tag {
    let is_flag = |rest: &[Node<'_>]| {
        rest.len() <= 1 && rest.iter().all(|&flag| matches!(integer(flag), Some(0 | 1)))
    };
    // LLVM refuses a number that is not defined, whatever llup does.
    let Some(tag) = module.resolve_metadata(tag) else { return Tag::Path };
    let operands = nodes::operands(module, tag).unwrap_or_default();
    let (form, is_valid) = match &operands[..] {
        [base, access, offset, rest @ ..] if is_node(*base) => {
            // The format with sizes, whose types begin with their parent, has always been checked.
            let has_sizes =
                nodes::operands(module, *access).is_some_and(|ty| ty.len() >= 3 && is_node(ty[0]));
            (
                Tag::Path,
                has_sizes
                    || (is_flag(rest) && is_path(module, *base, *access, *offset) == Some(true)),
            )
        }
        [_, _, rest @ ..] => (Tag::Scalar, is_flag(rest) && is_scalar_type(module, &operands[..2])),
        _ => (Tag::Scalar, false),
    };
    if is_valid { form } else { Tag::Invalid }
}

/// Whether these are a name and a parent, as are all parents up to a root.
fn is_scalar_type<'a>(module: &'a Module<'a>, operands: &[Node<'a>]) -> bool {
    let parent = |ty: &Vec<Node<'a>>| match ty[..] {
        [name, parent] => nodes::operands(module, parent).filter(|_| is_string(name)),
        [name, parent, offset] if integer(offset) == Some(0) => {
            nodes::operands(module, parent).filter(|_| is_string(name))
        }
        _ => None,
    };
    std::iter::successors(Some(operands.to_vec()), parent)
        .skip(1)
        .take(LONGEST_PATH)
        .any(|ty| ty.len() < 2)
}

/// Whether the fields at an offset lead from the base type to the access type.
fn is_path<'a>(
    module: &'a Module<'a>,
    base: Node<'a>,
    access: Node<'a>,
    offset: Node<'a>,
) -> Option<bool> {
    let access = nodes::operands(module, access).filter(|access| is_scalar_type(module, access))?;
    let (mut ty, mut offset) = (nodes::operands(module, base)?, integer(offset)?);
    for _ in 0..LONGEST_PATH {
        // LLVM merges equal nodes, so their numbers do not tell types apart.
        if string(*ty.first()?)? == string(access[0])? && ty.len() == access.len() {
            return Some(offset == 0);
        }
        let (field, start) = match ty[1..] {
            [parent] => (parent, 0),
            ref fields if fields.len() % 2 == 0 => {
                let starts =
                    fields.chunks(2).map_while(|field| Some((field[0], integer(field[1])?)));
                starts.take_while(|&(_, start)| start <= offset).last()?
            }
            _ => return None,
        };
        (ty, offset) = (nodes::operands(module, field)?, offset.checked_sub(start)?);
    }
    None
}
