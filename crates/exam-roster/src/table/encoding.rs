//! Bytes to text. A roster has too few accented letters for a statistical detector to tell
//! Windows-1252 from its neighbours, so the common cases are decided by shape: Korean is whole
//! words of Hangul, and Western text has its high bytes one or two at a time.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};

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
) -> Result<String, InputError> {
    let (encoding, bytes) = match (encoding_rs::Encoding::for_bom(bytes), decoding) {
        (Some((encoding, mark)), _) => (encoding, &bytes[mark..]),
        (None, Decoding::Always(Some(named))) => (named.0, bytes),
        (None, Decoding::Always(named) | Decoding::UnlessUnicode(named)) => {
            let encoding = unicode(bytes).or(named.map(|named| named.0)).unwrap_or_else(|| {
                let guess = legacy(bytes);
                let name = if guess == EUC_KR { "CP949" } else { guess.name() };
                notes.add(
                    origin,
                    format_args!("read as {name}; if names look wrong, give --encoding"),
                );
                guess
            });
            (encoding, bytes)
        }
    };
    let unreadable = |message: String| InputError::new(Kind::Unreadable, origin, message);
    let text =
        encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
            unreadable(format!("the file is not valid {}", encoding.name()))
                .with_hint("name its encoding with --encoding, or save it again as UTF-8")
        })?;
    let text = text.trim_end_matches(['\0', '\u{1a}', '\r', '\n']);
    if text.contains('\0') {
        return Err(unreadable("the file is neither text nor an .xlsx workbook".into())
            .with_hint(super::SAVE_AGAIN));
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

fn legacy(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if let Some(text) = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) {
        let is_hangul = |c: char| ('가'..='힣').contains(&c);
        let has_word =
            text.chars().zip(text.chars().skip(1)).any(|(a, b)| is_hangul(a) && is_hangul(b));
        if has_word && text.chars().all(|c| c.is_ascii() || is_hangul(c)) {
            return EUC_KR;
        }
    }
    if !bytes
        .windows(4)
        .any(|run| run.iter().all(|&byte| byte > 0xa0 || (0x80..0x91).contains(&byte)))
    {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detected(bytes: &[u8]) -> String {
        decode(&Origin::file("a"), bytes, Decoding::Always(None), &mut Notes::default()).unwrap()
    }

    #[test]
    fn short_rosters_are_detected() {
        for text in
            ["Åsa Öberg\n", "José Muñoz\n", "Zoë\n", "Šimon Œuf\n", "Conceição\n", "Ångström\n"]
        {
            assert_eq!(detected(&WINDOWS_1252.encode(text).0), text);
        }
        for text in [
            "김철수\n",
            "1,이몽\n",
            "학번,이름\n1,똠방각하\n",
            "학번,이름,비고\n1,홍길동,※ 재수강\n",
        ] {
            assert_eq!(detected(&EUC_KR.encode(text).0), text);
        }
    }

    #[test]
    fn utf_16_needs_no_mark() {
        let text = "id,name\n1,홍길동\n";
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(detected(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()), text);
        }
    }
}
