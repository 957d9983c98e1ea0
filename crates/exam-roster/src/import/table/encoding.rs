//! Bytes to text.

use std::str::FromStr;

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};

use super::{code_page, foreign};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin, Setting};

const BINARY: &str = "binary data";

/// A text encoding. As text it is a name such as `utf-8`, `utf-16`, `windows-1252` or `cp949`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that is not that of an [`Encoding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as utf-8, utf-16, windows-1252 or cp949")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let label = match &*name.to_ascii_lowercase().replace(['-', '_', ' '], "") {
            "cp949" | "ms949" | "uhc" | "euckr" => "windows-949",
            "cp932" | "shiftjis" => "windows-31j",
            "cp936" => "gbk",
            "cp950" => "big5",
            "latin1" | "windows1252" => "windows-1252",
            "macroman" => "macintosh",
            "utf8" | "utf8sig" | "utf8bom" => "utf-8",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            _ => name,
        };
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(UnknownEncoding)
    }
}

/// How far to trust the encoding that the user named, if any. A byte order mark always wins.
#[derive(Clone, Copy)]
pub(crate) enum Decoding {
    Always(Option<Encoding>),
    UnlessUnicode(Option<Encoding>),
}

/// The text, with `\n` ending every line.
pub(super) fn decode(
    origin: &Origin,
    bytes: &[u8],
    decoding: Decoding,
    notes: &mut Notes,
) -> Result<String, Diagnostic> {
    let (encoding, bytes) = match (encoding_rs::Encoding::for_bom(bytes), decoding) {
        (Some((encoding, mark)), _) => (encoding, &bytes[mark..]),
        (None, Decoding::Always(Some(named))) => (named.0, bytes),
        (None, Decoding::Always(named) | Decoding::UnlessUnicode(named)) => {
            match unicode(bytes).or(named.map(|named| named.0)) {
                Some(encoding) => (encoding, bytes),
                None => (guessed(origin, bytes, notes)?, bytes),
            }
        }
    };
    let text = (encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .ok_or_else(|| undecodable(origin, format!("the file is not valid {}", encoding.name())))?;
    let text = text.trim_end_matches(['\0', '\u{1a}', '\r', '\n']);
    if text.contains('\0') {
        return Err(foreign::not_a_table(origin, BINARY));
    }
    // CR CR LF is what a program writes when its line ends are translated twice.
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") + "\n")
}

/// UTF-16 without a mark shows in the zero bytes of its delimiters and line ends.
fn unicode(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let units = bytes.as_chunks::<2>().0;
    let ascii =
        |low: usize| units.iter().filter(|unit| unit[1 - low] == 0 && unit[low] != 0).count();
    match (ascii(0), ascii(1)) {
        (little, big) if little > 4 * big && 8 * little > units.len() => Some(UTF_16LE),
        (little, big) if big > 4 * little && 8 * big > units.len() => Some(UTF_16BE),
        _ => str::from_utf8(bytes).ok().map(|_| UTF_8),
    }
}

/// The code page of bytes that are not Unicode, with a note.
fn guessed(
    origin: &Origin,
    bytes: &[u8],
    notes: &mut Notes,
) -> Result<&'static encoding_rs::Encoding, Diagnostic> {
    if bytes.iter().rev().skip_while(|&&byte| byte == 0).any(|&byte| byte == 0) {
        return Err(foreign::not_a_table(origin, BINARY));
    }
    if let Some(line) = line_that_breaks_utf_8(bytes) {
        return Err(undecodable(origin, format!("the file is UTF-8, except for line {line}")));
    }
    let guess = code_page::guess(bytes);
    let name = if guess == EUC_KR { "CP949" } else { guess.name() };
    let note = format!("read as {name}; if names look wrong, name the encoding");
    notes.0.push(Diagnostic::in_file(Kind::Reading, origin, note).about(Setting::Encoding));
    Ok(guess)
}

/// The first line that is not UTF-8, in a file that was put together from two encodings. In any
/// code page, the lines that are UTF-8 would come out garbled.
fn line_that_breaks_utf_8(bytes: &[u8]) -> Option<usize> {
    let lines = || bytes.split(|&byte| byte == b'\n').zip(1..).filter(|(line, _)| !line.is_ascii());
    let mut broken = lines().filter(|(line, _)| str::from_utf8(line).is_err());
    let (_, first) = broken.next()?;
    let broken = 1 + broken.count();
    // One short line of Chinese or Korean may be valid UTF-8 by chance.
    (lines().count() - broken >= broken.max(2)).then_some(first)
}

fn undecodable(origin: &Origin, message: String) -> Diagnostic {
    Diagnostic::in_file(Kind::Unreadable, origin, message)
        .settled_by(Setting::Encoding, "save it again as UTF-8, or name its encoding")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detected(bytes: &[u8]) -> String {
        decode(&Origin::file("a"), bytes, Decoding::Always(None), &mut Notes::default()).unwrap()
    }

    #[test]
    fn utf_16_needs_no_mark() {
        let text = "id,name\n1,홍길동\n";
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(detected(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()), text);
        }
    }
}
