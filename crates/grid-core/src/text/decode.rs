//! The one way from bytes to text. A byte order mark decides the encoding, and is dropped.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The text of a file with `\n` for every line end, and whether some bytes were not text and became
/// U+FFFD. The file is in `encoding` unless it has a byte order mark.
pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> (Cow<'a, str>, bool) {
    let (mut text, _, has_errors) = encoding.decode(bytes);
    if text.contains('\r') {
        // CR CR LF is what a program writes when its line ends are translated twice.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    (text, has_errors)
}

/// The text that [`decode_as`] makes of UTF-8, or of UTF-16 with a byte order mark.
///
/// ```
/// assert_eq!(grid_core::text::decode(b"\xff\xfea\0\r\0\n\0"), "a\n");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(bytes, UTF_8).0
}

/// The encoding of a file, and whether it is in doubt. A byte order mark decides it, or else the one
/// that is `named`. Failing both it is guessed, and any guess but UTF-8 is in doubt.
///
/// ```
/// use grid_core::text::choose_encoding;
///
/// assert_eq!(choose_encoding(b"\xff\xfea\0", None), (encoding_rs::UTF_16LE, false));
/// assert_eq!(choose_encoding(b"Caf\xe9 du march\xe9", None), (encoding_rs::WINDOWS_1252, true));
/// ```
pub fn choose_encoding(
    bytes: &[u8],
    named: Option<&'static Encoding>,
) -> (&'static Encoding, bool) {
    let known = Encoding::for_bom(bytes).map(|(marked, _)| marked).or(named);
    let encoding = known.unwrap_or_else(|| guess_encoding(bytes));
    (encoding, known.is_none() && encoding != UTF_8)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but only after scoring every other encoding.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// For input that is not held whole: UTF-16 with a byte order mark becomes UTF-8 as it is read.
/// Anything else passes through unchecked, and line ends stay as they are.
pub fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
