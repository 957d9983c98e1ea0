//! A user's own words: what is taken, and how each mistake is reported.

use std::fs;
use std::path::Path;

use exam_roster::{Diagnostic, DiagnosticKind as Kind, Language};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The English file, with `entry` in place of the line of this `key`.
pub(crate) fn english_with(key: &str, entry: &str) -> String {
    let english = Language::English.words();
    let line = english.lines().find(|line| line.starts_with(&format!("{key} ="))).unwrap();
    english.replacen(&format!("\n{line}"), &format!("\n{entry}"), 1)
}

fn read(text: &str) -> Result<Language, Diagnostic> {
    Language::read("own.ftl", text.as_bytes())
}

#[test]
fn the_built_in_languages_pass_as_words_files() {
    for name in ["en", "ko", "de"] {
        let built_in: Language = name.parse().unwrap();
        assert!(built_in.words().contains(&format!("language-tag = {name}")));
        read(built_in.words()).unwrap();
    }
}

#[test]
fn the_english_file_is_a_valid_start_for_any_language() {
    for tag in ["fr", "pt-BR", "ru", "ar", "ja", "zh-Hant", "tlh"] {
        read(&english_with("language-tag", &format!("language-tag = {tag}"))).unwrap();
    }
}

#[test]
fn every_key_is_used() {
    fn all_text(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(
                |path| {
                    if path.is_dir() { all_text(&path) } else { fs::read_to_string(path).unwrap() }
                },
            )
            .collect()
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = ["src/export/pages", "templates"].map(|own| all_text(&root.join(own)));
    let code = code.concat() + r#"Words itself uses "language-tag" and "list-and"."#;
    let lines = Language::English.words().lines().filter(|line| !line.starts_with([' ', '#']));
    let keys: Vec<&str> = lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let unused = keys.iter().filter(|key| !code.contains(&format!("\"{key}\"")));
    assert_eq!(Vec::from_iter(unused), [&""; 0]);

    for call in ["words.get(\"", "words.fill(\"", "say(\"", "phrase(\""] {
        for (key, _) in code.split(call).skip(1).filter_map(|rest| rest.split_once('"')) {
            assert!(keys.contains(&key), "there is no message {key}");
        }
    }
}

#[test]
fn each_mistake_names_its_key_and_its_line() {
    let deep = format!("range = {}", "{".repeat(100_000));
    let long = format!("door-advice = {}", "la ".repeat(200));
    let cases = [
        ("range", "range = { $first }", "leaves out $last"),
        ("range", "range = { $first } { $last } { $lats }", "$lats"),
        ("range", "range = { $first } { $last } { nothing }", "nothing"),
        ("range", "range = { $first } { $last } { -nothing }", "-nothing"),
        ("range", "range = { $first } { $last } { range }", "in a circle"),
        ("range", "range = { $first } { $last", "not valid Fluent"),
        ("range", "range =", "not valid Fluent"),
        ("range", "range = { $first } { NUMBER($last) }", "no variable"),
        ("range", "range = { $first ->\n *[other] { $first } { $last }\n }", "other than $count"),
        ("range", "range = { $first } { $last }\n  .title = Range", "no attributes"),
        ("range", "range = { $first }\u{202e}{ $last }", "control character"),
        ("range", "range = { $first }{ \"\\u0001\" }{ $last }", "control character"),
        ("range", "range = { $first }{ \"\\u00é\" }{ $last }", "escape"),
        ("tag-or", "tag-or = { $first }{ $first }{ $last }", "shows $first more than once"),
        ("tag-or", "tag-or = { $first }{ range }", "shows $first more than once"),
        ("range", &deep, "brackets"),
        ("door-advice", &long.repeat(20), "8000 bytes"),
        ("door-advice", &long, "400 characters"),
        ("door-advice", "door-advice = { \"\" }", "is empty"),
        ("roll-count", "roll-count = { $count ->\n [eins] 1\n *[other] 2\n }", "has a form"),
        (
            "roll-count",
            "roll-count = { $count ->\n [1] One\n *[other] { $count }/{ $total }\n }",
            "$total",
        ),
        ("roll-count", "roll-count = Some of { $total }", "leaves out $count"),
        ("language-tag", "language-tag = \"><script>", "not a language tag"),
        ("language-tag", "language-tag = French", "not a language tag"),
    ];
    for (key, entry, problem) in cases {
        let text = english_with(key, entry);
        let error = read(&text).unwrap_err();
        let message = error.message();
        assert!(message.contains(&format!("`{key}`")) && message.contains(problem), "{error}");
        let line = text.lines().position(|line| line.starts_with(&format!("{key} ="))).unwrap();
        assert_eq!(error.location().unwrap().line, line as u64 + 1, "{error}");
        assert_eq!(error.origin(), Some("own.ftl"));
    }
}

#[test]
fn keys_must_all_be_there_once() {
    let missing = read(&english_with("door-advice", "")).unwrap_err();
    assert_eq!(missing.to_string(), "own.ftl: the message `door-advice` is missing");

    let unknown = read(&english_with("door-advice", "door-advise = Look.")).unwrap_err();
    assert!(unknown.kind() == Kind::Unknown && unknown.message().contains("`door-advise`"));
    assert_eq!(unknown.hint(), Some("the nearest key is `door-advice`"));

    let twice = read(&english_with("door-advice", "door-advice = A\ndoor-advice = B")).unwrap_err();
    assert!(twice.kind() == Kind::Repeated && twice.message().contains("`door-advice`"));
}

#[test]
fn a_form_may_leave_out_the_count_only_if_no_other_number_takes_it() {
    let entry =
        "roll-count = { $count ->\n [one] One of { $total }\n *[other] { $count }/{ $total }\n }";
    let english = english_with("roll-count", entry);
    read(&english).unwrap();
    // In Russian, 21 is `one` too.
    let russian = english.replace("language-tag = en", "language-tag = ru");
    assert!(read(&russian).unwrap_err().message().contains("`roll-count` leaves out $count"));
}

#[test]
fn references_cannot_blow_a_message_up() {
    let terms = (0..30).map(|n| format!("-t{n} = {}\n", format!("{{ -t{} }}", n + 1).repeat(9)));
    let entry = format!("door-advice = {{ -t0 }}\n{}-t30 = la", String::from_iter(terms));
    let error = read(&english_with("door-advice", &entry)).unwrap_err();
    assert!(error.message().contains("`door-advice` has too many references"), "{error}");
}

#[test]
fn files_are_read_as_editors_save_them_up_to_a_limit() {
    let korean = Language::Korean.words().replace("\r\n", "\n");
    let windows = format!("\u{feff}{}", korean.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf_16] {
        assert_eq!(Language::read("own.ftl", bytes).unwrap().words(), korean);
    }
    let endless = Language::read("own.ftl", std::io::repeat(b'#')).unwrap_err();
    assert_eq!(endless.kind(), Kind::TooLarge);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_makes_the_reader_panic(
        text in r##"(a = |-a = |\n|\n  |\{|\}|\{ \$count ->\n|\*?\[one\]|\[|"|\\|\\u|\(|\)|:|\.|#|é|민|a|1|-| |\r){0,24}"##,
    ) {
        prop_assert!(read(&text).is_err());
    }
}
