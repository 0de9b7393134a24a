//! Listings: lines of IR among other lines, as a search prints them.

use llup_text::{Region, range_in};

use crate::host::Reader;
use crate::recognize::{continues_ir, is_ir_line};
use crate::{Content, Embedded};

pub(crate) static LISTING: Reader = Reader {
    name: "listing",
    summary: "The lines that are IR, after any `N:` or `path:N:`",
    extensions: &["txt"],
    comment_style: None,
    embedded,
};

/// The lines that are IR, in one region for each file that the listing names.
fn embedded(text: &str) -> Vec<Embedded<'_>> {
    let (mut regions, mut found): (Vec<Region<'_>>, _) = (Vec::new(), Vec::new());
    let mut last_path = None;
    for line in text.trim_start_matches('\u{feff}').split_inclusive('\n') {
        let Some((path, ir)) = readings(line).find(|(_, ir)| is_ir_line(ir) || continues_ir(ir))
        else {
            let prose = Embedded::prose(text, range_in(text, line));
            found.extend(Some(prose).filter(|it| !it.old_pointers().is_empty()));
            continue;
        };
        if last_path.replace(path) != Some(path) {
            regions.push(Region::new(text));
        }
        if let Some(region) = regions.last_mut() {
            region.push(range_in(text, ir));
        }
    }
    found.extend(regions.into_iter().map(|region| Embedded::new(region, Content::Listing)));
    found
}

/// The path and the rest of a line, as it reads with `N `, `N:`, `path:N:` or nothing before it.
fn readings(line: &str) -> impl Iterator<Item = (&str, &str)> {
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        rest.strip_prefix([' ', '\t', ':', '-']).filter(|_| rest.len() < text.len())
    }
    let with_path = line
        .match_indices(':')
        .find_map(|(colon, _)| Some((&line[..colon], after_number(&line[colon + 1..])?)));
    let bare = after_number(line.trim_start()).unwrap_or(line);
    [Some(("", bare)), with_path].into_iter().flatten()
}
