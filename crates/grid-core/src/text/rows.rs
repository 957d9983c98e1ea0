//! Clean rows lie at a fixed stride in the read buffer, so they are handed out where they are.

use super::Alphabet;

/// One or more consecutive rows of a grid, every cell already checked against the alphabet.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    /// Each row followed by its line end.
    bytes: &'a [u8],
    width: usize,
    stride: usize,
}

impl<'a> Rows<'a> {
    #[inline]
    pub(super) fn new(bytes: &'a [u8], width: usize, stride: usize) -> Self {
        Self { bytes, width, stride }
    }

    /// The cells of each row.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &'a [u8]> + use<'a> {
        let width = self.width;
        self.bytes.chunks(self.stride).map(move |line| &line[..width])
    }

    /// Appends the rows to `text`, each ended by `\n`.
    #[inline]
    pub fn append_to(&self, text: &mut Vec<u8>) {
        const SHORT: usize = 32;
        if self.bytes[self.width] == b'\n' {
            return text.extend_from_slice(self.bytes);
        }
        let (mut rest, mut at) = (self.bytes, text.len());
        text.resize(at + rest.len() + SHORT, 0);
        let room = &mut text[..];
        while !rest.is_empty() {
            // Copying a fixed length, to be overwritten, spares short rows a call to memcpy.
            match rest.first_chunk::<SHORT>() {
                Some(padded) if self.width <= SHORT => room[at..][..SHORT].copy_from_slice(padded),
                _ => room[at..][..self.width].copy_from_slice(&rest[..self.width]),
            }
            room[at + self.width] = b'\n';
            (rest, at) = (&rest[self.stride..], at + self.width + 1);
        }
        text.truncate(at);
    }
}

/// Lines at the start of a buffer that all end the same way after the same number of bytes.
pub(super) struct Run {
    pub(super) lines: usize,
    pub(super) stride: usize,
}

impl Run {
    /// Finds up to `most` lines of `width` bytes.
    #[inline]
    pub(super) fn find(bytes: &[u8], width: usize, most: usize) -> Option<Self> {
        match bytes.get(width..)? {
            [b'\n', ..] => Some(Self::ended_by(*b"\n", bytes, width, most)),
            [b'\r', b'\n', ..] => Some(Self::ended_by(*b"\r\n", bytes, width, most)),
            [b'\r', ..] => Some(Self::ended_by(*b"\r", bytes, width, most)),
            _ => None,
        }
        .filter(|run| run.lines > 0)
    }

    #[inline]
    fn ended_by<const N: usize>(end: [u8; N], bytes: &[u8], width: usize, most: usize) -> Self {
        let stride = width + N;
        let (mut lines, mut at) = (0, width);
        while lines < most && bytes.get(at..at + N) == Some(&end) {
            (lines, at) = (lines + 1, at + stride);
        }
        Self { lines, stride }
    }

    /// Whether the lines hold nothing but cells.
    #[inline]
    pub(super) fn is_clean(&self, bytes: &[u8], width: usize, alphabet: &Alphabet) -> bool {
        alphabet.count(&bytes[..self.lines * self.stride]) == self.lines * width
    }
}
