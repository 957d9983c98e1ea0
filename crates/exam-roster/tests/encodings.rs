//! From bytes to text. Everybody is made up.

mod common;

use common::{layout, people};
use encoding_rs::{
    BIG5, EUC_KR, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use exam_roster::{Document, Reader, ReaderSetting};

fn reader(encoding: &str) -> Reader {
    Reader::new().encoding(Some(encoding.parse().unwrap()))
}

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_guess_is_noted_with_a_name_as_it_was_read() {
    for (encoding, shown, header, [first, last]) in [
        (WINDOWS_1252, "windows-1252", "id,name", ["José Muñoz", "Jörg Müller"]),
        (WINDOWS_1250, "windows-1250", "id,name", ["Łukasz Wiśniewski", "Michał Dąbrowski"]),
        (WINDOWS_1251, "windows-1251", "id,name", ["Иванов Иван", "Петрова Анна"]),
        (EUC_KR, "CP949", "학번,이름", ["박지민", "최서연"]),
        (SHIFT_JIS, "Shift_JIS", "学籍番号,氏名", ["山田 太郎", "佐藤 さくら"]),
        (GBK, "GBK", "学号,姓名", ["陈婷婷", "张伟"]),
        (BIG5, "Big5", "學號,姓名", ["陳怡君", "林志豪"]),
    ] {
        let text = format!("{header}\n1,{first}\n2,{last}\n");
        let mut reader = Reader::new();
        let roster = reader.roster("class", &*encoding.encode(&text).0).unwrap();
        assert_eq!(people(&roster), format!("1={first}|2={last}"));
        let note = format!(
            "class: read as {shown}, which gives `{last}`; if that is wrong, name the encoding"
        );
        assert_eq!(reader.take_notes(), [note]);
    }
}

#[test]
fn a_wrong_guess_shows_in_the_note() {
    let mac = MACINTOSH.encode("id,name\n1,José Müller\n").0;
    let mixed = b"id,name\n1,Ren\xe9\n2,Zo\xc3\xab Roux\n";
    for bytes in [&*mac, mixed] {
        let mut reader = Reader::new();
        let roster = reader.roster("class", bytes).unwrap();
        let garbled = roster.students().last().unwrap().name().unwrap();
        assert!(!["José Müller", "Zoë Roux"].contains(&garbled));
        assert!(reader.take_notes()[0].contains(garbled));
    }
}

#[test]
fn a_mark_or_else_the_named_encoding_decides_without_a_note() {
    let text = "id,name\n1,José Müller\n";
    let marked = format!("\u{feff}{text}");
    for (encoding, bytes) in [
        ("macroman", MACINTOSH.encode(text).0.into_owned()),
        ("utf-16", utf_16(text, u16::to_le_bytes)),
        ("utf-16be", utf_16(text, u16::to_be_bytes)),
        ("cp949", utf_16(&marked, u16::to_be_bytes)),
        ("cp949", marked.clone().into_bytes()),
    ] {
        let mut reader = reader(encoding);
        assert_eq!(people(&reader.roster("class", &bytes[..]).unwrap()), "1=José Müller");
        assert!(reader.take_notes().is_empty());
    }
}

#[test]
fn utf_16_without_a_mark_asks_for_the_encoding() {
    for text in ["id,name\n1,Ann\n", "id,name\n1,홍길동\n"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let error = Reader::new().roster("class", &utf_16(text, to_bytes)[..]).unwrap_err();
            assert!(error.message().contains("UTF-16 without a byte order mark"), "{error}");
            assert_eq!(error.setting(), Some(ReaderSetting::Encoding));
        }
    }
}

#[test]
fn a_room_has_the_named_encoding_unless_it_is_utf_8() {
    let text = "A1,A2\n";
    for bytes in [text.into(), utf_16(text, u16::to_le_bytes)] {
        assert_eq!(layout(&reader("utf-16").halls("hall", &bytes[..]).unwrap()), "A1@0,0 A2@0,1");
    }
}

#[test]
fn a_byte_that_does_not_fit_a_known_encoding_is_an_error_at_its_line() {
    let table = reader("utf-8").roster("class", &b"id,name\n1,Ren\xe9\n"[..]).unwrap_err();
    let saved = Document::read("exam", &b"{\n\"title\":\"Ren\xe9\"}"[..]).unwrap_err();
    for error in [table, saved] {
        assert_eq!(error.message(), "this is not UTF-8 text");
        assert_eq!(error.location().unwrap().line, 2);
    }
}
