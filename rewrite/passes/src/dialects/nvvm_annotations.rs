use std::collections::BTreeMap;

use llup_engine::AttributeSite;
use llup_ir::{Item, Uses};
use rustc_hash::FxHashSet;

use super::string;
use crate::prelude::*;

documented! {
    /// Moves what `!nvvm.annotations` says of a function to the function.
    ///
    /// Since LLVM 21 a kernel has a calling convention, and its launch bounds and alignments are attributes. So is
    /// `grid_constant` since 22. Textures, surfaces and what llup does not know stay in the list.
    ///
    /// ```llvm
    /// define void @fill(ptr %out) {
    ///   ret void
    /// }
    /// !nvvm.annotations = !{!0}
    /// !0 = !{ptr @fill, !"kernel", i32 1, !"maxntidy", i32 64}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define ptx_kernel void @fill(ptr %out) "nvvm.maxntid"="1,64" {
    ///   ret void
    /// }
    /// !nvvm.annotations = !{}
    /// ```
    ID = "nvvm-annotations"
}

const LIST: &str = "nvvm.annotations";
const GRID_CONSTANT_ATTRIBUTE: Release = Release::major(22);

/// It is a repair, as other passes edit the same nodes and headers first.
pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(21))
        .serves(Regions::WHOLE_MODULE)
        .on_module(|cx| lists(cx.module()).next().map(|_| cx.request_repair()))
        .repairs_with(move_annotations)
}

/// One key with its value.
enum Annotation<'a> {
    Kernel(bool),
    /// The attribute's name after `nvvm.`, the index of its dimension, and the number.
    Bound(&'static str, usize, i128),
    /// Of the result at 0, and of the parameters from 1.
    Alignment {
        position: usize,
        bytes: i128,
    },
    /// The tuple and the positions in it.
    GridConstants(Node<'a>, Vec<usize>),
}

/// What several annotations say of one function together.
#[derive(Default)]
struct Summary {
    is_kernel: bool,
    bounds: BTreeMap<&'static str, Vec<i128>>,
}

fn lists<'a>(module: &'a Module<'a>) -> impl Iterator<Item = ast::MetadataTuple<'a>> {
    let items = module.items_of(NAMED_METADATA).filter(|item| item.name() == Some(LIST.into()));
    items.filter_map(|item| item.cast::<ast::MetadataDef<'a>>()?.tuple())
}

fn move_annotations(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let mut summaries = BTreeMap::new();
    let (mut seen, mut emptied, mut unlisted) =
        (FxHashSet::default(), FxHashSet::default(), Vec::new());
    for list in lists(module) {
        let references: Vec<_> = list.operands().collect();
        let nodes: Vec<_> = references
            .iter()
            .map(|&it| module.resolve_metadata(it).and_then(ast::MetadataTuple::cast))
            .collect();
        for node in nodes.iter().flatten().filter(|node| seen.insert(node.range())) {
            let Some(function) = subject(module, *node) else { continue };
            let (_, summary) =
                summaries.entry(function.range().start()).or_insert((function, Summary::default()));
            if move_node(*node, function, summary, &mut unlisted, cx) {
                emptied.insert(node.range());
            }
        }
        let is_emptied =
            |index: usize| nodes[index].is_some_and(|node| emptied.contains(&node.range()));
        cx.erase_from_list(&references, is_emptied);
        unlisted.extend(
            (0..references.len()).filter(|&index| is_emptied(index)).map(|index| references[index]),
        );
    }
    summaries.values().try_for_each(|(function, summary)| summarise(*function, summary, cx))?;
    if !unlisted.is_empty() {
        erase_unused(&unlisted, &module.uses(), cx);
    }
    Some(())
}

fn subject<'a>(module: &'a Module<'a>, node: ast::MetadataTuple<'a>) -> Option<ast::Function<'a>> {
    let value = ast::TypedValue::cast(node.operands().next()?)?.value()?;
    module.definition(ast::Reference::cast(value)?)?.cast()
}

/// Says whether nothing is left of the node.
fn move_node<'a>(
    node: ast::MetadataTuple<'a>,
    function: ast::Function<'a>,
    summary: &mut Summary,
    unlisted: &mut Vec<Node<'a>>,
    cx: &mut Context<'a>,
) -> bool {
    let operands: Vec<_> = node.operands().collect();
    let params: Vec<_> = function.params().collect();
    let pairs = operands[1..].chunks(2).map(|pair| annotation(pair, params.len(), cx));
    let annotations: Vec<_> = pairs.collect();
    let is_emptied = annotations.iter().all(Option::is_some);
    if !is_emptied {
        cx.erase_from_list(&operands, |index| index > 0 && annotations[(index - 1) / 2].is_some());
    }
    for annotation in annotations.into_iter().flatten() {
        match annotation {
            Annotation::Kernel(is_kernel) => summary.is_kernel |= is_kernel,
            Annotation::Bound(name, dimension, number) => {
                let numbers = summary.bounds.entry(name).or_default();
                numbers.resize(numbers.len().max(dimension + 1), 1);
                numbers[dimension] = number;
            }
            Annotation::Alignment { position, bytes } => {
                let param = position.checked_sub(1).map(|index| params[index].into());
                let site = param.unwrap_or(AttributeSite::Result(function.node()));
                cx.add_attribute(site, &format!("alignstack({bytes})"));
            }
            Annotation::GridConstants(tuple, positions) => {
                positions.iter().for_each(|position| {
                    cx.add_attribute(params[position - 1], "\"nvvm.grid_constant\"")
                });
                unlisted.push(tuple);
            }
        }
    }
    is_emptied
}

fn annotation<'a>(pair: &[Node<'a>], params: usize, cx: &Context<'a>) -> Option<Annotation<'a>> {
    let &[key, value] = pair else { return None };
    let number = |value| ast::TypedValue::cast(value)?.as_integer();
    let position =
        |number: i128| usize::try_from(number).ok().filter(|&position| position <= params);
    let bound = |name, dimension| Some(Annotation::Bound(name, dimension, number(value)?));
    let key = string(key)?;
    match key.as_str()? {
        "kernel" => Some(Annotation::Kernel(number(value)? != 0)),
        "align" => {
            let (position, bytes) = (position(number(value)? >> 16)?, number(value)? & 0xFFFF);
            (bytes.count_ones() == 1).then_some(Annotation::Alignment { position, bytes })
        }
        "grid_constant" if cx.target() >= GRID_CONSTANT_ATTRIBUTE => {
            let tuple = ast::MetadataTuple::cast(cx.module().resolve_metadata(value)?)?;
            let positions = tuple.operands().map(|it| position(number(it)?).filter(|&it| it > 0));
            Some(Annotation::GridConstants(value, positions.collect::<Option<_>>()?))
        }
        "maxclusterrank" | "cluster_max_blocks" => bound("maxclusterrank", 0),
        "minctasm" => bound("minctasm", 0),
        "maxnreg" => bound("maxnreg", 0),
        key => {
            let (dimension, name) = ["x", "y", "z"]
                .into_iter()
                .enumerate()
                .find_map(|(index, axis)| Some((index, key.strip_suffix(axis)?)))?;
            match name {
                "maxntid" => bound("maxntid", dimension),
                "reqntid" => bound("reqntid", dimension),
                "cluster_dim_" => bound("cluster_dim", dimension),
                _ => None,
            }
        }
    }
}

fn summarise<'a>(
    function: ast::Function<'a>,
    summary: &Summary,
    cx: &mut Context<'a>,
) -> Option<()> {
    for (name, numbers) in &summary.bounds {
        let numbers: Vec<_> = numbers.iter().map(i128::to_string).collect();
        cx.add_attribute(function, &format!("\"nvvm.{name}\"=\"{}\"", numbers.join(",")));
    }
    if summary.is_kernel {
        match function.child(CONVENTION) {
            Some(convention) => cx.replace(convention, "ptx_kernel"),
            None => {
                let next =
                    function.result_attributes().next().map(AstNode::node).or(function.result())?;
                let last_word = function.tokens().rfind(|it| {
                    !it.kind().is_trivia() && it.range().end() <= next.range().start()
                })?;
                let attachments = function.global().attachments().map(|it| it.range());
                let before = attachments
                    .filter(|it| it.end() <= next.range().start())
                    .chain([last_word.range()]);
                cx.insert_after(before.max_by_key(|it| it.end())?, " ptx_kernel");
            }
        }
    }
    Some(())
}

/// Erases the nodes that only these references kept in the module.
fn erase_unused<'a>(references: &[Node<'a>], uses: &Uses, cx: &mut Context<'a>) {
    let gone: FxHashSet<_> = references.iter().map(Ranged::range).collect();
    let definition =
        |&reference: &Node<'a>| cx.module().definition(ast::Reference::cast(reference)?);
    let mut nodes: Vec<Item<'a>> = references.iter().filter_map(definition).collect();
    nodes.sort_by_key(|node| node.range().start());
    nodes.dedup();
    nodes
        .into_iter()
        .filter(|&node| uses.of(node).all(|used| gone.contains(&used)))
        .for_each(|node| cx.erase_item(node));
}
