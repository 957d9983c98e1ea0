//! The saved exam as a stored format.

use exam_roster::{
    Control, Diagnostic, DiagnosticKind as Kind, Document, Keeping, Reader, SeatingError,
};
use grid_core::Random;

use crate::common::{csv, exam, set, solve};
use crate::json;

/// It uses every key. It must open for good, so it is never edited.
const VERSION_1: &str = include_str!("version-1.json");

fn read(bytes: impl AsRef<[u8]>) -> Result<Document, Diagnostic> {
    Reader::new().saved_exam("exam.json", bytes.as_ref())
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let mut document = read(VERSION_1).unwrap();
    solve(&mut document);
    let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut expected = value(VERSION_1);
    expected["version"] = 2.into();
    expected["rooms"][1]["shared"] = true.into();
    assert_eq!(value(&json(&document)), expected);
    assert!(csv(&document).contains("\n007,Acorn,Ada,left|aisle,,,twins,red,CS,A1,hall,A\n"));
}

#[test]
fn it_opens_after_an_editor_has_saved_it() {
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        assert_eq!(json(&read(bytes).unwrap()), json(&read(VERSION_1).unwrap()));
    }
}

#[test]
fn a_seed_survives_a_reader_that_has_only_floating_point() {
    for (seed, written) in
        [((1 << 53) - 1, "9007199254740991"), (u64::MAX, "\"18446744073709551615\"")]
    {
        let mut document = exam("A1\n", "id\n1\n");
        set(&mut document, |settings| settings.seed = Some(seed));
        assert!(json(&document).contains(&format!("\"seed\":{written}")));
        assert_eq!(read(json(&document)).unwrap().settings().seed, Some(seed));
    }
}

#[test]
fn what_is_wrong_with_a_file_is_named() {
    let with = |rest: &str| format!(r#"{{"format":"puzzles-exam","version":1,{rest}}}"#);
    let wide = format!(r#""roster":{{"headers":[{}""]}}"#, r#""","#.repeat(2000));
    for (text, kind, message) in [
        (r#"{"new":[],"version":3,"format":"puzzles-exam"}"#.into(), Kind::Unknown, "of version 3"),
        (r#"{"case":1,"students":4}"#.into(), Kind::Unknown, "not a saved exam"),
        ("{\"case\":1}\n{\"case\":2}\n".into(), Kind::Unknown, "not a saved exam"),
        ("id,seat\n1,A1\n".into(), Kind::Unknown, "not a saved exam"),
        (VERSION_1[..400].into(), Kind::Malformed, "cut short"),
        (with(r#""settings":{"spares":2}"#), Kind::Malformed, "unknown field `spares`"),
        (with(r#""settings":{"versions":["A","A"]}"#), Kind::Malformed, "different names"),
        (with(r#""seats":[{"room":"hall","seat":"A1"}]"#), Kind::Malformed, "`seats` has 1"),
        (with(r#""roster":{"rows":[["1"]]}"#), Kind::Malformed, "student 1 has more cells"),
        (with(r#""roster":{"columns":{"id":0}}"#), Kind::Malformed, "names column 0"),
        (with(r#""apart-pairs":[[0,1]]"#), Kind::Malformed, "not two rows"),
        (with(&wide), Kind::TooLarge, "2000 columns"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.kind() == kind && error.message().contains(message), "{error}");
    }
}

#[test]
fn deserializing_checks_the_form_too() {
    let text = r#"{"format":"puzzles-exam","version":2,"apart-pairs":[[0,9]]}"#;
    let error = serde_json::from_str::<Document>(text).unwrap_err();
    assert!(error.to_string().contains("not two rows"), "{error}");
}

#[test]
fn a_file_with_other_values_is_seated_or_refused() {
    const VALUES: [&str; 9] =
        ["0", "1", "2", "7", "4000000000", "\"\"", "\"A1\"", "\"hall\"", "null"];
    let random = &mut Random::new(1);
    let pieces: Vec<&str> = VERSION_1.split_inclusive([',', ':', '[', ']', '}']).collect();
    let mut outcomes = [0; 2];
    for _ in 0..600 {
        let mut text: Vec<String> = pieces.iter().map(|&piece| piece.into()).collect();
        let piece = &mut text[random.below(pieces.len())];
        *piece = format!("{}{}", VALUES[random.below(VALUES.len())], piece.pop().unwrap());
        let Ok(mut document) = read(text.concat()) else { continue };
        let mut keeping = Keeping::default();
        (keeping.repair, keeping.top_up_spares) = (random.chance(0.5), random.chance(0.5));
        let result = document.solve(keeping, &Control::new());
        assert!(
            !matches!(result, Err(SeatingError::FailedAudit(_))),
            "{result:?}\n{}",
            text.concat()
        );
        assert_eq!(csv(&read(json(&document)).unwrap()), csv(&document));
        outcomes[usize::from(result.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}
