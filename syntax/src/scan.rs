//! Looks at sixteen bytes at a time. Tokens are short and of every length, so a loop over single
//! bytes spends most of its time on the mispredicted branch that ends it.

use wide::u8x16;

pub(crate) const WIDTH: usize = 16;

/// Sixteen bytes of a text, with zeros past its end.
#[derive(Clone, Copy)]
pub(crate) struct Window([u8; WIDTH]);

/// A set of bytes, as a test that gives a bit for each byte of a window.
pub(crate) type Class = fn(Window) -> u32;

impl Window {
    #[inline(always)]
    pub(crate) fn at(bytes: &[u8], position: usize) -> Window {
        match bytes.get(position..).and_then(<[u8]>::first_chunk) {
            Some(whole) => Window(*whole),
            None => Window::padded(bytes.get(position..).unwrap_or_default()),
        }
    }

    /// The first `length` bytes as one number, for hashing and comparing.
    #[inline(always)]
    pub(crate) fn key(self, length: usize) -> u128 {
        const MASKS: [u128; WIDTH + 1] = {
            let (mut masks, mut length) = ([0; WIDTH + 1], 1);
            while length <= WIDTH {
                masks[length] = u128::MAX >> (8 * (WIDTH - length));
                length += 1;
            }
            masks
        };
        u128::from_le_bytes(self.0) & MASKS[length.min(WIDTH)]
    }

    #[inline(always)]
    pub(crate) fn digits(self) -> u32 {
        between(self.0.into(), b'0', b'9').to_bitmask()
    }

    /// Letters, digits and `_`.
    #[inline(always)]
    pub(crate) fn keyword_bytes(self) -> u32 {
        let bytes = u8x16::from(self.0);
        let letters = between(bytes | u8x16::splat(0x20), b'a', b'z');
        (letters | between(bytes, b'0', b'9')).to_bitmask() | self.any_of(b"_")
    }

    /// What a name may have without quotes.
    #[inline(always)]
    pub(crate) fn name_bytes(self) -> u32 {
        self.keyword_bytes() | self.any_of(b"-$.")
    }

    #[inline(always)]
    pub(crate) fn any_of<const N: usize>(self, wanted: &[u8; N]) -> u32 {
        let bytes = u8x16::from(self.0);
        let matches = |found: u8x16, byte: &u8| found | bytes.simd_eq(u8x16::splat(*byte));
        wanted.iter().fold(u8x16::splat(0), matches).to_bitmask()
    }

    #[cold]
    pub(crate) const fn padded(bytes: &[u8]) -> Window {
        let (mut window, mut index) = ([0; WIDTH], 0);
        while index < WIDTH && index < bytes.len() {
            window[index] = bytes[index];
            index += 1;
        }
        Window(window)
    }

    pub(crate) const fn whole_key(self) -> u128 {
        u128::from_le_bytes(self.0)
    }
}

/// The end of the run of bytes in `class`, which has no zero byte, that starts at `position`.
#[inline(always)]
pub(crate) fn run_end(bytes: &[u8], mut position: usize, class: Class) -> usize {
    loop {
        let length = class(Window::at(bytes, position)).trailing_ones() as usize;
        position += length;
        if length < WIDTH {
            return position;
        }
    }
}

/// The first byte in `class` from `position` on.
#[inline(always)]
pub(crate) fn find(bytes: &[u8], mut position: usize, class: Class) -> Option<usize> {
    while position < bytes.len() {
        match class(Window::at(bytes, position)) {
            0 => position += WIDTH,
            found => return Some(position + found.trailing_zeros() as usize),
        }
    }
    None
}

/// Spreads a key over the top bits of a word.
#[inline(always)]
pub(crate) const fn mix(key: u128) -> u64 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    (key as u64 ^ ((key >> 64) as u64).wrapping_mul(GOLDEN).rotate_left(29)).wrapping_mul(GOLDEN)
}

#[inline(always)]
fn between(bytes: u8x16, low: u8, high: u8) -> u8x16 {
    let offset = bytes - u8x16::splat(low);
    offset.min(u8x16::splat(high - low)).simd_eq(offset)
}
