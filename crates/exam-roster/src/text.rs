//! Chooses the encoding of a file, and refuses what is not text in it.

use std::io::Read;
use std::str::FromStr;

use encoding_rs::{EUC_KR, UTF_8};
use grid_core::text::{Excerpt, choose_encoding};

use crate::document::diagnostic::{
    Diagnostic, DiagnosticKind as Kind, Location, Notes, Origin, Setting,
};
use crate::wording::quoted;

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

pub(crate) fn read(
    origin: &Origin,
    input: impl Read,
    megabytes: usize,
) -> Result<Vec<u8>, Diagnostic> {
    let (mut bytes, limit) = (Vec::new(), megabytes << 20);
    if let Err(error) = input.take(limit as u64 + 1).read_to_end(&mut bytes) {
        return Err(Diagnostic::in_file(
            Kind::Unreadable,
            origin,
            format!("cannot read the file: {error}"),
        ));
    }
    if bytes.len() > limit {
        let message = format!("the file is past the limit of {megabytes} MB");
        return Err(Diagnostic::in_file(Kind::TooLarge, origin, message));
    }
    Ok(bytes)
}

/// The text, with `\n` for every line end. A byte order mark decides the encoding, or else the one
/// that is `named`. Failing both it is guessed, with a note unless it is UTF-8.
pub(crate) fn decode_as(
    origin: &Origin,
    bytes: &[u8],
    named: Option<Encoding>,
    notes: &mut Notes,
) -> Result<String, Diagnostic> {
    let (encoding, is_in_doubt) = choose_encoding(bytes, named.map(|named| named.0));
    let name = if encoding == EUC_KR { "CP949" } else { encoding.name() };

    let (text, has_errors) = grid_core::text::decode_as(bytes, encoding);
    // Old programs pad a file with NULs or end it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']);

    if text.contains('\0') {
        let message = "this is binary data, or UTF-16 without a byte order mark";
        return Err(Diagnostic::in_file(Kind::Unreadable, origin, message));
    }
    if has_errors {
        let error =
            Diagnostic::in_file(Kind::Unreadable, origin, format!("this is not {name} text"));
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(error.at(location(text, offset)));
    }
    if is_in_doubt {
        let sample = quoted(sample(text));
        let note =
            format!("read as {name}, which gives {sample}; if that is wrong, name the encoding");
        notes.0.push(Diagnostic::in_file(Kind::Reading, origin, note).about(Setting::Encoding));
    }
    Ok(text.into())
}

/// The text of a set-up file or a saved exam. TOML and JSON are Unicode by definition, and a guess
/// would turn one damaged byte into a class of garbled names.
pub(crate) fn decode(origin: &Origin, bytes: &[u8]) -> Result<String, Diagnostic> {
    decode_as(origin, bytes, Some(Encoding(UTF_8)), &mut Notes::default())
        .map_err(|error| error.with_hint("save the file as plain text in UTF-8"))
}

/// A cell that a wrong guess would garble. It comes from the last line that has one, since the
/// first is often a header and not a name.
fn sample(text: &str) -> &str {
    let line = text.lines().rfind(|line| !line.is_ascii()).unwrap_or_default();
    let mut cells = line.split([',', ';', '\t', '|', '"']);
    cells.find(|cell| !cell.is_ascii()).unwrap_or_default().trim()
}

/// The place of the byte at `offset`.
pub(crate) fn location(text: &str, offset: usize) -> Location {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    let line = before.matches('\n').count() as u64 + 1;
    let before = before.rsplit('\n').next().unwrap_or_default();
    let after = after.split('\n').next().unwrap_or_default();
    let excerpt = Excerpt::around(before.as_bytes(), after.as_bytes());
    Location { line, column: before.chars().count() as u64 + 1, excerpt }
}
