//! The engine by itself. The browser tests in `xtask/web` cover it through the page.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use puzzles_app::{CancelToken, respond};
use serde_json::{Value, json};

fn ask(operation: &str, arguments: Value) -> Value {
    let request = json!({ "exam": { operation: arguments } }).to_string();
    let mut response: Value =
        serde_json::from_str(&respond(&request, CancelToken::new(), drop)).unwrap();
    assert!(response["error"].is_null(), "{response}");
    response["ok"].take()
}

fn file(name: &str, text: &str) -> Value {
    json!({ "name": name, "bytes": STANDARD.encode(text) })
}

fn read(operation: &str, document: &Value, files: &[Value]) -> Value {
    ask(operation, json!({ "files": files, "choices": {}, "roster": document["roster"] }))
}

fn apply(document: &Value, edit: Value) -> Value {
    ask("apply", json!({ "document": document, "edit": edit }))
}

/// The exam after the edit called `edit` has taken what `operation` reads from `files`.
fn open(document: &Value, operation: &str, edit: &str, files: &[Value]) -> Value {
    let content = read(operation, document, files)["read"]["content"].take();
    apply(document, json!({ edit: content }))["done"]["document"].take()
}

fn exam(room: &str, roster: &str) -> Value {
    let empty = json!({ "format": "puzzles-exam", "version": 2, "roster": {} });
    let with_room = open(&empty, "readRooms", "takeRooms", &[file("hall.csv", room)]);
    open(&with_room, "readRosters", "takeRoster", &[file("class.csv", roster)])
}

fn solve(document: &Value) -> Value {
    ask("solve", json!({ "document": document, "keeping": {}, "seconds": 3600 }))
}

#[test]
fn a_request_that_cannot_be_read_gets_an_error() {
    for request in ["", "{", "[]", r#"{"exam":{"solve":{}}}"#, r#"{"other":{}}"#] {
        let response = respond(request, CancelToken::new(), drop);
        assert!(response.starts_with(r#"{"error":{"message":"the request cannot"#), "{response}");
    }
}

#[test]
fn files_are_told_apart_by_their_content() {
    for (text, kind) in [
        ("A1,A2,A3\nB1,B2,B3", json!("rooms")),
        ("seat,row,col\nA1,1,1\nA2,1,2", json!("rooms")),
        ("id,name\n1,Ann Lee\n2,Bo Chen", json!("roster")),
        ("room,rows,columns\nHall,3,4\nAnnex,2,2", json!("rooms")),
        ("name,capacity\nMain Hall,30\nOld Gym,20", json!("rooms")),
        ("id,name,course\n1,Ann Lee,BIO\n1,Ann Lee,ART\n2,Bo Chen,BIO", json!("roster")),
        ("course,date,time,rooms\nBIO,2027-01-11,9:00,Hall", json!("timetable")),
        ("id,name,Diagnosis,Accommodations\n1,Ann Lee,asthma,quiet room", json!("needs")),
        ("id,name,Accommodations\n1,Ann Lee,quiet room\n2,Bo Chen,\n3,Cy Diaz,no", json!("roster")),
        ("id,name,needs\n1,Ann Lee,left", json!("roster")),
        ("id,name,room,seat,present\n1,Ann Lee,Hall,A1,no", json!("attendance")),
        (r#"{"format":"puzzles-exam"}"#, json!("exam")),
        ("", json!(null)),
    ] {
        assert_eq!(ask("identify", json!({ "file": file("any.csv", text) })), kind, "{text}");
    }
}

#[test]
fn a_room_replaces_its_namesake_once_and_no_room_is_lost() {
    let files = [file("hall.csv", "B1,B2"), file("hall.txt", "C1,C2")];
    let document = open(&exam("A1,A2", "name\nAnn"), "readRooms", "takeRooms", &files);
    let rooms = document["rooms"].as_array().unwrap();
    let first_seats: Vec<_> =
        rooms.iter().map(|room| [&room["name"], &room["seats"][0]["label"]]).collect();
    assert_eq!(json!(first_seats), json!([["hall", "B1"], ["hall 2", "C1"]]));
}

#[test]
fn a_faulty_roster_is_taken_only_as_the_first() {
    let faulty = "id,name\n1,Ann\n1,Bo";
    let review = ask("review", json!({ "document": exam("A1,A2,A3", faulty) }));
    assert_eq!(review["errors"][0]["rows"], json!([1, 0]));

    let later =
        read("readRosters", &exam("A1,A2,A3", "id,name\n1,Ann"), &[file("new.csv", faulty)]);
    assert_eq!(later["unreadable"]["location"]["line"], 3);
}

#[test]
fn each_answer_to_a_question_is_an_edit_that_settles_it() {
    let document = exam("A1,A2,A3", "name\nAnn\nBo\nCy");
    let mut reading = read("readRosters", &document, &[file("new.csv", "name\nAnn\nDi")]);
    let edit = json!({ "takeRoster": reading["read"]["content"].take() });
    let asked = apply(&document, edit.clone());
    let class_size = |answer: &Value| {
        let answered = apply(&document, json!({ "all": [{ "answer": answer }, edit] }));
        answered["done"]["document"]["roster"]["rows"].as_array().unwrap().len()
    };
    let answers = asked["rejected"][0]["answers"].as_array().unwrap();
    assert_eq!(answers.iter().map(class_size).collect::<Vec<_>>(), [4, 2, 2]);
}

#[test]
fn a_taken_seat_is_not_made_spare_and_a_paper_must_be_a_version() {
    let seated = solve(&exam("A1,A2", "name,seat\nAnn,A1"))["seated"]["document"].take();
    for (edit, kind) in [
        (json!({ "setSpare": { "room": "hall", "seat": "A1", "isOn": true } }), "repeated"),
        (json!({ "setVersion": { "room": "hall", "seat": "A1", "version": "B" } }), "unknown"),
    ] {
        assert_eq!(apply(&seated, edit)["rejected"][0]["kind"], kind);
    }
}

#[test]
fn the_check_of_the_fit_agrees_with_solving() {
    for (roster, fits) in [("name\nAnn\nBo", true), ("name\nAnn\nBo\nCy", false)] {
        let document = exam("A1,A2,A3", roster);
        let (fit, outcome) = (ask("fit", json!({ "document": document })), solve(&document));
        assert_eq!(fit["fits"], fits);
        assert_eq!(outcome["seated"].is_object(), fits);
        assert_eq!(fit["refusals"][0], outcome["refused"]["refusals"][0]);
    }
}

#[test]
fn a_refusal_in_a_period_names_its_sitting_and_rows_of_the_whole_roster() {
    let enrolment = "id,course,seat\n1,BIO,\n2,BIO,\n1,ART,A1\n2,ART,A2";
    let times = [file("times.csv", "course,date,time\nBIO,2027-01-11,9:00\nART,2027-01-12,9:00")];
    let document = open(&exam("A1,A2,A3", enrolment), "readTimetable", "setTimetable", &times);
    let refusals = ask("fit", json!({ "document": document }))["refusals"].take();
    assert_eq!(refusals, solve(&document)["refused"]["refusals"]);
    assert_eq!(refusals.as_array().unwrap().len(), 1);
    assert_eq!(refusals[0]["sitting"], "2027-01-12T09:00:00");
    assert_eq!(refusals[0]["students"], json!([2, 3]));
}

#[test]
fn search_ignores_accents_punctuation_and_the_order_of_words() {
    let document = exam("A1,A2", "last name,first name\nO’Neil,Søren\nLee,Ann\nAnnlee,Bo");
    for (text, rows) in [
        ("oneil", json!([0])),
        ("soren oneil", json!([0])),
        ("Lee, Ann", json!([1])),
        ("!", json!([])),
    ] {
        assert_eq!(
            ask("search", json!({ "roster": document["roster"], "text": text })),
            rows,
            "{text}"
        );
    }
}

#[test]
fn earlier_notices_count_only_for_the_same_exam() {
    let seated = solve(&exam("A1,A2,A3", "name,seat\nAnn,A1"))["seated"]["document"].take();
    let with = |settings: &Value| {
        apply(&seated, json!({ "setSettings": settings }))["done"]["document"].take()
    };
    for (then, now, is_same) in [
        (json!({ "seed": 1 }), json!({ "seed": 1 }), true),
        (json!({ "seed": 1, "when": "May" }), json!({ "seed": 2, "when": "May" }), true),
        (json!({ "when": "May" }), json!({ "when": "June" }), false),
        (json!({ "title": "Quiz 1" }), json!({ "title": "Quiz 2" }), false),
    ] {
        let mut request = json!({ "document": with(&now), "earlier": with(&then) });
        assert_eq!(ask("checkNotices", request.clone())["changes"] == 0, is_same, "{now}");
        request["output"] = json!("noticesCsv");
        let csv = STANDARD.decode(ask("write", request).as_str().unwrap()).unwrap();
        let csv = String::from_utf8(csv).unwrap();
        assert_eq!(csv.ends_with("A1,\n"), is_same, "{csv}");
    }
}

#[test]
fn a_corrected_address_makes_the_notices_due_again() {
    let told = solve(&exam("A1", "name,email\nAnn,an@example.org"))["seated"]["document"].take();
    let correction = json!({ "setCell": { "row": 0, "column": 1, "text": "ann@example.org" } });
    let document = apply(&told, correction)["done"]["document"].take();
    assert_eq!(ask("checkNotices", json!({ "document": document, "earlier": told }))["changes"], 1);
}
