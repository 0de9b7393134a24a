use rustc_hash::FxHashMap;

use super::invalid_hints::INVALID_HINT;
use super::nodes::{self, integer, is_node, string};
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
        .on_module(upgrade_tags)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Path,
    Scalar,
    Invalid,
}

fn upgrade_tags(cx: &mut Context<'_>) -> Option<()> {
    if !cx.is_whole() || cx.region() == RegionKind::Invalid {
        return None;
    }
    let module = cx.module();
    // The tags are found in the bare text, so that no function is parsed for them. Some may be in comments.
    let (mut tags, mut scalars, mut suspects) = (FxHashMap::default(), Vec::new(), Vec::new());
    for offset in nodes::offsets_of(module, "!tbaa") {
        let (before, after) = module.text().split_at(offset);
        let Some(number) = nodes::leading_reference(&after["!tbaa".len()..]) else { continue };
        let tag = *tags.entry(number).or_insert_with(|| {
            let tag = definition(module, number).map_or(Tag::Path, |tag| classify(module, tag));
            scalars.extend((tag == Tag::Scalar).then_some(number));
            tag
        });
        if tag == Tag::Invalid || !ends_in_access(before) {
            suspects.push(offset);
        }
    }
    let is_refused = |node: Node<'_>| {
        let tag = ast::Instruction::cast(node).and_then(|found| found.attachment("tbaa")?.value());
        tag.is_some_and(|tag| {
            !matches!(node.kind(), LOAD | STORE | CALL | VA_ARG | ATOMIC_RMW | CMPXCHG)
                || nodes::number(tag).is_some_and(|number| tags.get(&number) == Some(&Tag::Invalid))
        })
    };
    if let Some(refused) =
        nodes::find_node(module, nodes::items_at(module, suspects.into_iter()), is_refused)
    {
        cx.report(&INVALID_HINT, refused, "this `!tbaa` tag is invalid, so all are dropped");
        cx.on(&[ATTACHMENT], |node, cx| tag_of(node).map(|_| cx.erase(node)));
    } else if !scalars.is_empty() {
        let paths: FxHashMap<u32, (u32, String)> = scalars
            .into_iter()
            .filter_map(|scalar| Some((scalar, new_path(scalar, cx)?)))
            .collect();
        cx.on(&[ATTACHMENT], move |node, cx| {
            let tag = tag_of(node)?;
            let (path, definitions) = paths.get(&nodes::number(tag)?)?;
            cx.replace(tag, text!("!{}", path));
            // No global has this name. It only keeps the node from being added twice.
            cx.declare(format!("!{path}").into(), definitions);
            Some(())
        });
    }
    Some(())
}

fn tag_of(attachment: Node<'_>) -> Option<Node<'_>> {
    ast::Attachment::cast(attachment).filter(|found| found.name() == "tbaa")?.value()
}

fn definition<'a>(module: &'a Module<'a>, number: u32) -> Option<Node<'a>> {
    module.metadata(number)?.cast::<ast::MetadataDef<'_>>()?.value()
}

/// Whether the last line is plainly a load or a store.
fn ends_in_access(text: &str) -> bool {
    let tail = &text.as_bytes()[text.len().saturating_sub(1024)..];
    memchr::memrchr(b'\n', tail).is_some_and(|line_end| {
        let mut words =
            tail[line_end..].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        words.next() == Some(b"store") || words.nth(1) == Some(b"load")
    })
}

/// The number and the definition of the tag that stands for a scalar one.
fn new_path(scalar: u32, cx: &mut Context<'_>) -> Option<(u32, String)> {
    let operands = nodes::operands(cx.module(), definition(cx.module(), scalar)?)?;
    let path = cx.new_metadata();
    let definitions = match operands[..] {
        // The third operand said that the memory is constant. In a type it would be an offset.
        [name, parent, is_constant] => {
            let (ty, parent) = (cx.new_metadata(), nodes::number(parent)?);
            let (name, is_constant) = (name.text(), is_constant.text());
            format!(
                "!{path} = !{{!{ty}, !{ty}, i64 0, {is_constant}}}\n!{ty} = !{{{name}, !{parent}}}"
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
        [name, parent] => string(name).and(nodes::operands(module, parent)),
        [name, parent, offset] if integer(offset) == Some(0) => {
            string(name).and(nodes::operands(module, parent))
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
