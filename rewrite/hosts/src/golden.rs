//! Files that are IR but for a header, a few other lines or some variables.

use llup_text::{CommentStyle, Region, range_in};

use crate::host::Reader;
use crate::template::Template;
use crate::{Embedded, Holes};

pub(crate) static GOLDEN: Reader = Reader {
    name: "golden",
    summary: "The IR of an expected output, after any header",
    extensions: &[
        "snap",
        "golden",
        "expected",
        "reference",
        "ll.ref",
        "ll.out",
        "ll.good",
        "ll.gold",
        "ll.exp",
        "ll.expect",
        "ll.stdout",
        "ll.snapshot",
    ],
    comment_style: None,
    embedded: |text| vec![after_header(text)],
};

pub(crate) static LIT: Reader = Reader {
    name: "lit",
    summary: "RUN lines, directives, and the lines that are IR",
    extensions: &["test"],
    comment_style: Some(CommentStyle::Any),
    embedded: |text| vec![after_header(text)],
};

pub(crate) static TEMPLATE: Reader = Reader {
    name: "template",
    summary: "IR with `@VAR@`, `${VAR}` and `{{ name }}`",
    extensions: &[
        "ll.in",
        "ll.cmake",
        "ll.j2",
        "ll.jinja",
        "ll.jinja2",
        "ll.tmpl",
        "ll.tpl",
        "ll.template",
    ],
    comment_style: None,
    embedded: |text| {
        let mut template = Template::new(Region::verbatim(text, range_in(text, text)));
        // Here a variable is one even where IR could have it, as in a string.
        for holes in [Holes::Dollar, Holes::Placeholders] {
            template.mark(holes.marks(template.text()));
        }
        vec![Embedded::of_literal(template, &[]).standing_alone()]
    },
};

/// The header is YAML between two lines of `---`, as insta writes it.
fn after_header(text: &str) -> Embedded<'_> {
    let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let is_rule = |line: &&str| line.trim_end() == "---";
    let header_end = lines.next().filter(is_rule).and_then(|_| lines.find(is_rule));
    let body = &text[header_end.map_or(0, |line| range_in(text, line).end().into())..];
    let region = Region::verbatim(text, range_in(text, body));
    Embedded::unmarked(region, &[Holes::Placeholders]).standing_alone()
}
