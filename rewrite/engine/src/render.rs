//! Turns nested requests into flat edits.
//!
//! Writing a range means copying it with the outermost requests in it applied, and a request may in
//! turn ask for ranges to be written. Source text that comes out in its old order is left in place, so
//! the edits are as small as the requests allow.

use llup_ir::comments::is_generated;
use llup_syntax::{Dialect, MAX_DEPTH, SyntaxKind, TextRange, TextSize, tokenize};
use llup_text::{Edit, Edits, lines};

use crate::plan::{Action, Plan, Request};
use crate::seams::Seams;
use crate::text::Piece;
use crate::{PassId, RegionKind};

/// Two requests that cannot both be met.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict {
    pub(super) range: TextRange,
    pub(super) passes: [PassId; 2],
}

/// Collects the edits of items that follow each other.
pub(super) struct Renderer<'a> {
    source: &'a str,
    keeps_lines: bool,
    pub(super) edits: Edits,
    /// The source before this is dealt with.
    done: TextSize,
    /// The source beyond this is not for the request at hand to keep or drop.
    limit: TextSize,
    /// New text that will replace the source from `done` up to the next part that is kept.
    pending: String,
    pending_pass: Option<PassId>,
    depth: u32,
    seams: Seams<'a>,
}

impl<'a> Renderer<'a> {
    pub(super) fn new(source: &'a str, start: TextSize, kind: RegionKind) -> Renderer<'a> {
        let (edits, pending) = Default::default();
        Renderer {
            source,
            keeps_lines: kind.keeps_lines(),
            edits,
            done: start,
            limit: start,
            pending,
            pending_pass: None,
            depth: 0,
            seams: Seams::new(source, start, kind.dialect()),
        }
    }

    /// Adds the requests of a sorted plan, which lie after all earlier ones.
    pub(super) fn render(&mut self, plan: &Plan) -> Result<(), Conflict> {
        let mut rest = &plan.requests[..];
        while !rest.is_empty() {
            let (group, reach) =
                self.outermost(rest, TextRange::new(self.done, TextSize::of(self.source)));
            if reach.start() > self.done {
                self.seams.resume(reach.start());
            }
            (self.done, self.limit) = (reach.start().max(self.done), reach.end().max(self.done));
            self.write_group(plan, group)?;
            rest = skip_within(rest, reach)?;
            // A request that follows at once decides what comes next.
            let after = &self.source[self.limit.into()..];
            if rest.first().is_none_or(|next| next.range.start() > self.limit)
                && self.seams.needs_blank(after)
            {
                self.write_exactly(" ", group[0].pass);
            }
            self.flush(self.limit, group[0].pass);
        }
        Ok(())
    }

    /// The requests on the range of the first one, and all the source that they take the place of.
    fn outermost<'p>(
        &self,
        requests: &'p [Request],
        bounds: TextRange,
    ) -> (&'p [Request], TextRange) {
        let range = requests[0].range;
        let group =
            &requests[..requests.iter().take_while(|request| request.range == range).count()];
        let only_erases = group.iter().any(|request| request.action == Action::Erase)
            && group
                .iter()
                .all(|request| matches!(request.action, Action::Erase | Action::Replace));
        let reach = if only_erases { self.with_layout(range, bounds) } else { range };
        (group, reach)
    }

    fn write_group(&mut self, plan: &Plan, group: &[Request]) -> Result<(), Conflict> {
        let (range, pass) = (group[0].range, group[0].pass);
        self.depth += 1;
        if self.depth > 4 * MAX_DEPTH {
            return Err(Conflict { range, passes: [pass; 2] });
        }
        let of = |action: Action| group.iter().filter(move |request| request.action == action);
        self.seams.open(range.start());
        let erasure = of(Action::Erase).next();
        let mut before = of(Action::Prelude).chain(of(Action::Before)).peekable();
        while let Some(request) = before.next() {
            let pieces = match plan.pieces(request) {
                // A line put before an erased one takes its place.
                [line @ .., Piece::IndentedLine]
                    if erasure.is_some() && before.peek().is_none() =>
                {
                    line
                }
                pieces => pieces,
            };
            self.write_pieces(plan, request, pieces)?;
        }
        // What is erased needs no other change.
        if let Some(erasure) = erasure {
            self.pending_pass.get_or_insert(erasure.pass);
        } else if let Some(first) = of(Action::Replace).next() {
            if let Some(other) = of(Action::Replace).find(|other| !same_text(plan, first, other)) {
                return Err(Conflict { range, passes: [first.pass, other.pass] });
            }
            self.write_request(plan, first)?;
        } else {
            self.write_source(plan, range, range, pass)?;
        }
        of(Action::After).try_for_each(|request| self.write_request(plan, request))?;
        self.seams.open(range.end());
        self.depth -= 1;
        Ok(())
    }

    fn write_request(&mut self, plan: &Plan, request: &Request) -> Result<(), Conflict> {
        self.write_pieces(plan, request, plan.pieces(request))
    }

    fn write_pieces(
        &mut self,
        plan: &Plan,
        request: &Request,
        pieces: &[Piece],
    ) -> Result<(), Conflict> {
        let (source, at) = (self.source, request.range.start());
        for &piece in pieces {
            match piece {
                Piece::Source(range) => {
                    self.write_source(plan, range, request.range, request.pass)?
                }
                Piece::Words(start, end) | Piece::Name(start, end) => {
                    self.write(plan.texts.words_of(start, end), request.pass)
                }
                Piece::IndentedLine | Piece::UnindentedLine => {
                    self.write(lines::line_end_near(source, at), request.pass);
                    self.write(
                        if piece == Piece::IndentedLine {
                            lines::indentation(source, at)
                        } else {
                            ""
                        },
                        request.pass,
                    );
                }
            }
        }
        Ok(())
    }

    /// Writes a range with the requests in it, but for those on `asker`, which are being met already.
    fn write_source(
        &mut self,
        plan: &Plan,
        range: TextRange,
        asker: TextRange,
        pass: PassId,
    ) -> Result<(), Conflict> {
        let lies_outside = |request: &Request| {
            let encloses =
                request.range.end() > range.end() || (request.range == range && range == asker);
            request.range.start() < range.start()
                || (request.range.start() == range.start() && encloses)
        };
        let mut rest = &plan.requests[plan.requests.partition_point(lies_outside)..];
        let on_range = rest.iter().take_while(|request| request.range == range);
        // What is erased in one place and written in another has moved.
        if on_range.clone().any(|request| request.action == Action::Erase) {
            rest = &rest[on_range.count()..];
        }
        let mut copied = range.start();
        while let Some(next) = rest.first().filter(|next| next.range.start() < range.end()) {
            if next.range.end() > range.end() {
                return Err(Conflict { range: next.range, passes: [pass, next.pass] });
            }
            let (group, reach) = self.outermost(rest, TextRange::new(copied, range.end()));
            self.copy(TextRange::new(copied, reach.start()), pass);
            self.write_group(plan, group)?;
            copied = reach.end();
            rest = skip_within(rest, reach)?;
        }
        self.copy(TextRange::new(copied, range.end()), pass);
        Ok(())
    }

    fn copy(&mut self, range: TextRange, pass: PassId) {
        if self.seams.needs_blank(&self.source[range]) {
            self.write_exactly(" ", pass);
        }
        if range.is_empty() {
        } else if self.done <= range.start() && range.end() <= self.limit {
            self.flush(range.start(), pass);
            self.done = range.end();
        } else {
            self.write_exactly(&self.source[range], pass);
        }
    }

    fn write(&mut self, text: &str, pass: PassId) {
        if self.seams.needs_blank(text) {
            self.pending.push(' ');
        }
        self.write_exactly(text, pass);
    }

    fn write_exactly(&mut self, text: &str, pass: PassId) {
        self.pending.push_str(text);
        self.pending_pass.get_or_insert(pass);
    }

    /// Replaces the source up to `end` with the pending text.
    fn flush(&mut self, end: TextSize, pass: PassId) {
        let range = TextRange::new(self.done, end);
        let pass = self.pending_pass.take().unwrap_or(pass);
        self.rescue_comments(range);
        if self.source[range] != self.pending {
            self.edits.push(Edit { range, text: &self.pending, pass: pass.name() });
        }
        self.pending.clear();
        self.done = end;
    }

    /// Keeps the comments in the middle of what is dropped.
    fn rescue_comments(&mut self, dropped: TextRange) {
        let text = &self.source[dropped];
        if memchr::memchr2(b';', b'/', text.as_bytes()).is_none() {
            return;
        }
        for (kind, range) in tokenize(text, Dialect::Ir) {
            let comment = &text[range];
            // A comment that ends the range is itself what a pass is editing.
            let is_inner = range.end() < dropped.len() && !is_generated(comment);
            if kind == SyntaxKind::COMMENT && is_inner && !self.pending.contains(comment) {
                let is_whole_lines = text.ends_with('\n');
                let indentation = lines::indentation(self.source, dropped.start());
                let (before, after) =
                    if is_whole_lines { (indentation, "") } else { (" ", indentation) };
                self.pending.extend([
                    before,
                    comment,
                    lines::line_end_near(self.source, dropped.start()),
                    after,
                ]);
            }
        }
    }

    /// What goes with an erased range: its line if it is alone there, else the blanks on one side.
    fn with_layout(&self, range: TextRange, bounds: TextRange) -> TextRange {
        let source = self.source;
        let (before, after) =
            (lines::blanks_before(source, range.start()), lines::blanks_after(source, range.end()));
        let annotation = lines::comment_after(source, range.end())
            .filter(|&comment| is_generated(&source[comment]));
        let line_end = lines::line_end_at(source, annotation.unwrap_or(after).end());
        let starts_line = lines::is_line_start(source, before.start());
        let follows_blank = !before.is_empty() && before.start() >= bounds.start();
        let reach = match line_end {
            Some(line_end) if starts_line && self.keeps_lines => {
                before.cover_offset(line_end.start())
            }
            Some(line_end) if starts_line => before.cover(line_end),
            _ if source[range].starts_with(',') || (follows_blank && !starts_line) => {
                before.cover(range)
            }
            _ => range.cover(after),
        };
        reach.intersect(bounds).unwrap_or(range).cover(range)
    }
}

/// The requests after `reach`. Those inside it are met, or moot, as their text is gone.
fn skip_within(requests: &[Request], reach: TextRange) -> Result<&[Request], Conflict> {
    let is_inside = |request: &&Request| {
        request.range.start() < reach.end() || request.range == requests[0].range
    };
    let (inside, rest) = requests.split_at(requests.iter().take_while(is_inside).count());
    match inside.iter().find(|request| request.range.end() > reach.end()) {
        Some(crossing) => {
            Err(Conflict { range: crossing.range, passes: [requests[0].pass, crossing.pass] })
        }
        None => Ok(rest),
    }
}

fn same_text(plan: &Plan, one: &Request, other: &Request) -> bool {
    let same_piece = |pair: (&Piece, &Piece)| match pair {
        (&Piece::Words(a, b), &Piece::Words(c, d)) | (&Piece::Name(a, b), &Piece::Name(c, d)) => {
            plan.texts.words_of(a, b) == plan.texts.words_of(c, d)
        }
        (one, other) => one == other,
    };
    one.pieces.len() == other.pieces.len()
        && plan.pieces(one).iter().zip(plan.pieces(other)).all(same_piece)
}
