//! The pages in other languages. The browser tests look for English in all that a page can show.

use exam_planner::{Exam, Need, Pin, Plan, Seat, SeatId, Student, Violation, audit};
use exam_roster::export::is_students_page;
use exam_roster::{Language, PageError, PageOptions, Settings, write_packet};

use crate::words_files::english_with;
use crate::{at, between, by_name, class, entries, hall, plan, student, students_page};

fn options(language: Language) -> PageOptions {
    let mut options = PageOptions::default();
    options.lang = Some(language);
    options
}

fn packet_in(language: Language, exam: &Exam, plan: &Plan) -> Result<String, PageError> {
    let mut page = Vec::new();
    write_packet(exam, plan, &options(language), &mut page)?;
    Ok(String::from_utf8(page).unwrap())
}

fn small_packet(words: String) -> Result<String, PageError> {
    let exam = Exam::new(vec![hall("hall")], class(&["Ann", "Bo"]));
    packet_in(Language::Own(words), &exam, &plan(&[(0, 0), (0, 2)]))
}

/// A plan that breaks every rule, with no Latin word in it but the manual's own tags.
fn faulty() -> (Exam, Plan) {
    let mut rooms = vec![hall("본관"), hall("별관")];
    for (seat, tag) in [(2, Seat::BROKEN), (4, Seat::RESERVED), (10, "휠체어")] {
        rooms[0].seats[seat].tags = vec![tag.into()];
    }
    rooms[0].limit = Some(1);
    let mut students = class(&["가", "나", "다", "라", "마", "바", "사", "아", "자"]);
    students[0].course = Some("국어".into());
    students[1].course = Some("수학".into());
    students[2].needs = vec!["back|!aisle".parse().unwrap(), Need::tag("back")];
    students[1].needs = vec!["left|accessible|wheelchair|extra-time|quiet".parse().unwrap()];
    students[3].pin = Some(Pin::Seat(SeatId::new(1, 0)));
    students[4].rooms = vec![1];
    students[5].version = Some(1);
    students[6].prefers = vec![Need::tag("front")];
    students[6].avoids = vec![Need::tag("back")];
    students[8] = Student::default();
    let mut exam = Exam::new(rooms, students);
    exam.settings.reserve = vec!["휠체어".into()];
    exam.settings.versions = vec!["홀".into(), "짝".into()];
    exam.settings.courses_per_room = Some(1);
    exam.settings.rules.empty_rows = Some(1);
    let mut seats = [0, 0, 3, 4, 10, 7, 14, 13].map(|seat| Some(at(0, seat))).to_vec();
    for placement in seats.iter_mut().flatten() {
        placement.version = Some(0);
    }
    seats.push(None);
    (exam, Plan::new(seats, vec![at(0, 2)]))
}

#[test]
fn the_english_findings_are_the_planners_own_sentences() {
    let (exam, plan) = faulty();
    let page = packet_in(Language::English, &exam, &plan).unwrap();
    let mut violations = audit(&exam, &plan).unwrap().violations;
    violations.retain(|own| own.is_hard() && !matches!(own, Violation::CanCopy { .. }));
    for violation in &violations {
        assert!(page.contains(&violation.describe(&exam)), "{}", violation.describe(&exam));
    }
    let kinds = violations.iter().map(std::mem::discriminant);
    assert_eq!(std::collections::HashSet::<_>::from_iter(kinds).len(), 11, "{violations:?}");
}

#[test]
fn no_finding_is_left_in_english() {
    let (exam, plan) = faulty();
    let page = packet_in(Language::Korean, &exam, &plan).unwrap();
    let fingerprint = between(&page, "배치 번호 <b>", "<")[0];
    let sheets = between(&page, "<main", "</main>")[0].replace(fingerprint, "") + "<";
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
    let mut texts = between(&sheets, ">", "<");
    assert!(texts.iter().any(|text| text.contains("맨 뒷줄 또는 통로 쪽 제외")));
    texts.retain(|text| text.as_bytes().windows(2).any(is_word));
    assert_eq!(texts, [""; 0]);
}

#[test]
fn the_english_rules_are_as_they_are_typed() {
    for typed in ["classic", "sides", "cross", "around", "distance=1.5", "offsets=0,2/1,0"] {
        let mut exam = Exam::new(vec![hall("hall")], class(&["Ann"]));
        exam.rooms[0].rules.rule = Some(typed.parse().unwrap());
        let page = packet_in(Language::English, &exam, &plan(&[(0, 0)])).unwrap();
        let rule = exam.rule_in(&exam.rooms[0]);
        assert!(page.contains(&format!("rule {rule}<")), "{typed}");
    }
}

#[test]
fn the_language_changes_no_fingerprint_seal_or_shown_part_of_an_id() {
    // The ending that tells the namesakes apart would complete the sign's `20240••`.
    let students = [("2024011", "Kim"), ("2024111", "Kim"), ("2024222", "Abe"), ("2025333", "Zoe")];
    let students = students.map(|(id, name)| student(id, name)).into();
    let exam = Exam::new(vec![hall("east"), hall("west")], students);
    let seats = plan(&[(0, 0), (0, 2), (1, 0), (1, 2)]);
    let shown = |language: Language| {
        let mut options = options(language.clone());
        options.title = Some("Final".into());
        let page = students_page(&exam, &seats, &options);
        let packet = packet_in(language, &exam, &seats).unwrap();
        let words = packet.split(|c: char| !c.is_ascii_digit() && c != '•');
        let masked = Vec::from_iter(words.filter(|word| word.contains('•')).map(String::from));
        (format!("{:?}", entries(&page)), masked)
    };
    let english = shown(Language::English);
    assert!(english.1.contains(&"202••••".into()), "{:?}", english.1);
    assert_eq!([shown(Language::Korean), shown(Language::German)], [english.clone(), english]);
}

#[test]
fn a_students_page_names_its_language_and_is_known_in_each() {
    let (exam, seats) = (Exam::new(vec![hall("hall")], class(&["Ann"])), plan(&[(0, 0)]));
    for name in ["en", "ko", "de"] {
        for mut options in [PageOptions::default(), by_name()] {
            options.lang = name.parse().ok();
            let page = students_page(&exam, &seats, &options);
            assert!(page.contains(&format!("<html lang=\"{name}\">")));
            assert!(is_students_page(page.as_bytes()));
        }
        let packet = packet_in(name.parse().unwrap(), &exam, &seats).unwrap();
        assert!(!is_students_page(packet.as_bytes()));
    }
}

#[test]
fn own_words_stay_text() {
    let markup = "</script><header class=\"lookup\"><img src=x>";
    let marked = |line: &str| match line.split_once(" = ") {
        Some((key, text)) if key != "language-tag" => format!("{key} = {markup}{text}\n"),
        _ => format!("{line}\n"),
    };
    let page = small_packet(Language::English.words().lines().map(marked).collect()).unwrap();
    assert!(page.matches("img src=x").count() > 50);
    assert!(!page.contains("<img") && !is_students_page(page.as_bytes()));
}

#[test]
fn terms_and_references_are_filled_in() {
    let entry = "door-advice = See the { -list(size: \"big\") }\n  or { sheet-chart }.\n\
                 -list = { $size ->\n [big] LIST\n *[small] list\n }";
    let words = Language::read("own.ftl", english_with("door-advice", entry).as_bytes()).unwrap();
    assert!(small_packet(words.words().into()).unwrap().contains("See the LIST or Chart."));
}

#[test]
fn saved_words_of_another_release_are_completed_or_refused_by_key() {
    let saved = r#"{"lang":{"words":"language-tag = de-AT\nsheet-chart = Saalplan\ngone = Weg"}}"#;
    let settings: Settings = serde_json::from_str(saved).unwrap();
    assert_eq!(serde_json::to_string(&settings).unwrap(), saved);
    let page = small_packet(settings.lang.unwrap().words().into()).unwrap();
    assert!(["lang=\"de-AT\"", "Saalplan", "Türschild"].iter().all(|text| page.contains(text)));
    assert!(small_packet("language-tag = fr".into()).unwrap().contains("Door sign"));

    let error = small_packet("language-tag = fr\nrange = { $first }".into()).unwrap_err();
    assert!(error.to_string().contains("`range` leaves out $last"), "{error}");
}
