//! From offsets in UTF-8 to indices of a Python string, and to lines.

use llup_rewrite::TextSize;

/// How many bytes lie between two counts.
const STRIDE: usize = 64;

pub struct Positions {
    /// The characters before each stride.
    characters: Vec<usize>,
    line_starts: Vec<usize>,
}

impl Positions {
    pub fn of(text: &str) -> Positions {
        let strides = text.as_bytes().chunks(STRIDE).scan(0, |total, stride| {
            *total += characters(stride);
            Some(*total)
        });
        let line_starts = text.match_indices('\n').map(|(end, _)| end + 1);
        Positions {
            characters: [0].into_iter().chain(strides).collect(),
            line_starts: [0].into_iter().chain(line_starts).collect(),
        }
    }

    pub fn index(&self, text: &str, offset: impl Into<usize>) -> usize {
        let offset = offset.into();
        let stride = offset / STRIDE;
        self.characters[stride] + characters(&text.as_bytes()[stride * STRIDE..offset])
    }

    /// From 1.
    pub fn line(&self, offset: TextSize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset.into())
    }

    /// From 1.
    pub fn column(&self, text: &str, offset: TextSize) -> usize {
        self.index(text, offset) - self.index(text, self.line_starts[self.line(offset) - 1]) + 1
    }
}

fn characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
}
