//! Patterns that begin in the middle of a call to `llvm.dbg.*`.

use llup_syntax::TextSize;
use rustc_hash::FxHashSet;

use super::directives::Directive;

const DEBUG_INTRINSICS: [&str; 4] = ["dbg.value", "dbg.declare", "dbg.assign", "dbg.label"];

/// The prefixes whose last line began a call of `llvm.dbg.*`, which `-SAME` may go on with.
#[derive(Default)]
pub(super) struct DebugCalls<'h>(FxHashSet<&'h str>);

impl<'h> DebugCalls<'h> {
    /// What is understood before the next directive, if it has more operands of such a call.
    pub(super) fn continued_by(&mut self, next: &Directive<'h>) -> Option<&'static str> {
        let pattern = next.comment.body;
        let names_call = DEBUG_INTRINSICS.iter().any(|name| pattern.contains(name));
        if next.comment.tag.ends_with("-SAME") && !names_call {
            // One last bracket alone may be that of the expression.
            let is_old =
                pattern.contains("metadata") || pattern.contains("!dbg") || pattern.ends_with("))");
            return (is_old && self.0.contains(next.prefix)).then_some("@llvm.dbg.value(");
        }
        match names_call && !pattern.contains("!dbg") {
            true => self.0.insert(next.prefix),
            false => self.0.remove(next.prefix),
        };
        None
    }
}

/// The text that makes the passes read a pattern as it is meant.
pub(super) fn understood(line: &str) -> Option<(TextSize, &'static str)> {
    let is_cut_off = DEBUG_INTRINSICS.iter().any(|name| line.starts_with(name));
    is_cut_off.then_some((TextSize::new(0), "@llvm."))
}
