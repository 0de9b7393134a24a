use llup_engine::Margin;
use llup_text::lines;

use super::{lacks, refuse};
use crate::edges::{self, NewPredecessor};
use crate::globals::TOO_NEW;
use crate::prelude::*;

documented! {
    /// Writes an `atomicrmw` that the target lacks as a loop around `cmpxchg`, as its code generators would.
    ///
    /// That is `uinc_wrap` and `udec_wrap` before 16, `usub_cond` and `usub_sat` before 20, `fmaximum` and `fminimum`
    /// before 21, and `fmaximumnum` and `fminimumnum` from 20 to 22. Those on vectors, and `elementwise`, are refused.
    ///
    /// ```llvm
    /// define i32 @take(ptr %p) {
    ///   %old = atomicrmw usub_sat ptr %p, i32 1 acq_rel, align 4
    ///   ret i32 %old
    /// }
    /// ```
    ///
    /// becomes, with `--to 19`,
    ///
    /// ```llvm
    /// define i32 @take(ptr %p) {
    ///   br label %rmw.try
    /// rmw.try:
    ///   %old = load atomic i32, ptr %p monotonic, align 4
    ///   %rmw.test = icmp uge i32 %old, 1
    ///   %rmw.step = sub i32 %old, 1
    ///   %rmw.new = select i1 %rmw.test, i32 %rmw.step, i32 0
    ///   %rmw.pair = cmpxchg ptr %p, i32 %old, i32 %rmw.new acq_rel monotonic, align 4
    ///   %rmw.stored = extractvalue { i32, i1 } %rmw.pair, 1
    ///   br i1 %rmw.stored, label %rmw.done, label %rmw.try
    /// rmw.done:
    ///   ret i32 %old
    /// }
    /// ```
    ID = "atomic-operations"
}

/// The first release with `llvm.maximumnum` and `llvm.minimumnum`.
const NUMBER_INTRINSICS: u8 = 20;

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::INVALID))
        .before(Release::major(23))
        .reports([&TOO_NEW])
        .on(&[ATOMIC_RMW], |node, cx| {
            let rmw = ast::AtomicRmw::cast(node)?;
            if is_expanded(rmw, cx) {
                cx.request_repair();
            } else if !cx.is_in(Regions::MODULE) {
                release_of(rmw).filter(|&release| lacks(release, cx))?;
                _ = cx.fix(rmw, |_| None);
            } else if lacks(22, cx) && vector_form_of_23(rmw).is_none() {
                // The rest is left to `too-new`, which reads the result for these targets.
                return None;
            } else if let Some(what) = vector_form_of_23(rmw) {
                refuse(cx, rmw.operation()?, what, 23);
            } else if release_of(rmw) == Some(23) {
                refuse(cx, rmw.operation()?, &format!("`{}`", rmw.operation()?.text()), 23);
            }
            Some(())
        })
        .repairs_with(|cx| {
            cx.on(&[BLOCK], |block, cx| cx.fix(block, |cx| expand_in(block, cx)).ok());
            Some(())
        })
}

fn release_of(rmw: ast::AtomicRmw<'_>) -> Option<u8> {
    Some(match rmw.operation()?.text() {
        "uinc_wrap" | "udec_wrap" => 16,
        "usub_cond" | "usub_sat" => 20,
        "fmaximum" | "fminimum" => 21,
        "fmaximumnum" | "fminimumnum" => 23,
        _ => return None,
    })
}

fn vector_form_of_23(rmw: ast::AtomicRmw<'_>) -> Option<&'static str> {
    let lane = rmw.value()?.ty().filter(|ty| ty.kind() == VECTOR_TYPE)?.type_child()?;
    match rmw.token(ELEMENTWISE_KW) {
        Some(_) => Some("`atomicrmw elementwise`"),
        None => lane.token(INTEGER_TYPE).map(|_| "`atomicrmw` on a vector of integers"),
    }
}

fn is_expanded(rmw: ast::AtomicRmw<'_>, cx: &Context<'_>) -> bool {
    let is_possible = |release| release < 23 || !lacks(NUMBER_INTRINSICS, cx);
    release_of(rmw).is_some_and(|release| lacks(release, cx) && is_possible(release))
        && rmw.value().and_then(ast::TypedValue::ty).is_some_and(|ty| ty.kind() == PRIMITIVE_TYPE)
        && cx.is_whole()
}

/// The block's successors then follow the last of its new blocks.
fn expand_in<'a>(block: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let expanded: Vec<_> = block.views().filter(|&rmw| is_expanded(rmw, cx)).collect();
    let mut last = None;
    for rmw in expanded {
        last = Some(expand(rmw, cx)?);
    }
    let Some(new) = last else { return Some(()) };
    let scope = cx.scope(block);
    let old = scope.defined_by(block)?;
    let renamed = [NewPredecessor { old: old.name.clone(), new, edges: None }];
    let mut successors: Vec<_> = scope.successors(old).map(|next| next.node).collect();
    successors.sort_by_key(|next| next.range().start());
    successors.dedup();
    for next in successors {
        edges::rename_predecessors(ast::Block::cast(next)?, &renamed, cx);
    }
    Some(())
}

/// Gives the name of the block after the loop.
fn expand<'a>(rmw: ast::AtomicRmw<'a>, cx: &mut Context<'a>) -> Option<Name<'static>> {
    let (instruction, scope) = (ast::Instruction::cast(rmw.node())?, cx.scope(rmw));
    let (address, written) = (rmw.address()?, rmw.value()?.ty()?);
    let (ty, old) = (cx.module().ty(written)?, scope.defined_by(rmw.node())?);
    let bits = Type::Int(ty.bits()?.try_into().ok()?);
    let align = rmw.alignment().unwrap_or(ty.bits()?.div_ceil(8));
    let volatile = if rmw.is_volatile() { "volatile " } else { "" };
    let sync_scope = rmw.child(SYNC_SCOPE).map(|scope| text!("{} ", scope)).unwrap_or_default();
    let [again, done] = ["rmw.try", "rmw.done"].map(|hint| cx.new_local(rmw, hint));
    let indentation = lines::indentation(cx.module().text(), rmw.range().start());

    let mut body = Body { rmw, lines: Vec::new(), cx };
    let new = body.compute(&text!("{}", old), &ty)?;
    let [expected, new] =
        [("rmw.old", text!("{}", old)), ("rmw.bits", new)].map(|(hint, value)| {
            if ty == bits {
                value
            } else {
                body.add(hint, text!("bitcast {} {} to {}", ty, value, bits))
            }
        });
    let operands = text!("{}, {} {}, {} {}", address, bits, expected, bits, new);
    let orderings = text!("{}{} monotonic", sync_scope, rmw.ordering()?);
    let attachments = Text::join(instruction.attachments(), "");
    let exchange =
        text!("cmpxchg {}{} {}, align {}{}", volatile, operands, orderings, align, attachments);
    let pair = body.add("rmw.pair", exchange);
    let stored = body.add("rmw.stored", text!("extractvalue { {}, i1 } {}, 1", bits, pair));
    body.lines.push(text!("br i1 {}, label %{}, label %{}", stored, done, again));
    let rest = text!("\n{}{}{}:", Text::join(body.lines, "\n"), Margin, done);

    cx.insert_before(
        rmw,
        text!("br label %{}{}{}:{}{}", again, Margin, again, Margin, indentation),
    );
    let load = text!(
        "load atomic {}{}, {} {}monotonic, align {}",
        volatile,
        ty,
        address,
        sync_scope,
        align
    );
    cx.replace(instruction.opcode()?.range().cover_offset(rmw.range().end()), load);
    cx.insert_after(rmw, rest);
    Some(done)
}

/// The instructions of a loop after its load.
struct Body<'c, 'a> {
    rmw: ast::AtomicRmw<'a>,
    lines: Vec<Text>,
    cx: &'c mut Context<'a>,
}

impl Body<'_, '_> {
    fn add(&mut self, hint: &str, operation: Text) -> Text {
        let name = self.cx.new_local(self.rmw, hint);
        self.lines.push(text!("%{} = {}", name, operation));
        text!("%{}", name)
    }

    /// The value that takes the place of `old` in memory.
    fn compute(&mut self, old: &Text, ty: &Type) -> Option<Text> {
        let (operation, operand) = (self.rmw.operation()?.text(), self.rmw.value()?.value()?);
        let with =
            |opcode, left: &Text, right: Text| text!("{} {} {}, {}", opcode, ty, left, right);
        let (operand, one) = (text!("{}", operand), text!("1"));
        let (test, step, otherwise) = match operation {
            "uinc_wrap" => (with("icmp ult", old, operand), with("add", old, one), text!("0")),
            // One less than zero is no less than any operand.
            "udec_wrap" => {
                let less = self.add("rmw.step", with("sub", old, one));
                let test = self.add("rmw.test", with("icmp ult", &less, operand.clone()));
                let choice = text!("select i1 {}, {} {}, {} {}", test, ty, less, ty, operand);
                return Some(self.add("rmw.new", choice));
            }
            "usub_cond" | "usub_sat" => {
                let otherwise = if operation == "usub_sat" { text!("0") } else { old.clone() };
                (with("icmp uge", old, operand.clone()), with("sub", old, operand), otherwise)
            }
            _ => {
                let name = format!("llvm.{}.{}", &operation[1..], mangled(ty)?);
                self.cx.declare(name.as_str().into(), format!("declare {ty} @{name}({ty}, {ty})"));
                let call = text!("call {} @{}({} {}, {} {})", ty, name, ty, old, ty, operand);
                return Some(self.add("rmw.new", call));
            }
        };
        let (test, step) = (self.add("rmw.test", test), self.add("rmw.step", step));
        Some(
            self.add("rmw.new", text!("select i1 {}, {} {}, {} {}", test, ty, step, ty, otherwise)),
        )
    }
}

fn mangled(float: &Type) -> Option<String> {
    Some(match float {
        Type::Float(llup_ir::FloatKind::BFloat) => "bf16".to_owned(),
        Type::Float(llup_ir::FloatKind::PpcFp128) => "ppcf128".to_owned(),
        _ => format!("f{}", float.bits()?),
    })
}
