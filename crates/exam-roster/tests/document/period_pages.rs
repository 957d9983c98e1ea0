//! The packet and the students' page of a whole period.

use std::collections::BTreeSet;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use exam_roster::export::{check_students_page, private_seats};
use exam_roster::{Control, DiagnosticKind, Document, Edit, Keeping, Reader, Settings, StudentsBy};
use flate2::read::ZlibDecoder;
use serde_json::Value;

use crate::common::{grid, room, set};
use crate::pages::{packet, sheets, students_page};

const TIMES: &str = "course,date,time,end
Art,1 Feb 2027,10:00,12:00
Bio,1 Feb 2027,9:00,11:00
Chem,2 Feb 2027,9:00,11:00
Dance,3 Feb 2027,9:00,11:00";

/// Zoe has one exam in the private room and one in a hall. Yan has only the private room.
const CLASS: &str = "id,name,course,room
20240011,Ann,Art,east
20240011,Ann,Chem,west
20240011,Ann,Dance,east
20240022,Bo,Bio,west
20240033,Zoe,Art,Hideaway
20240033,Zoe,Chem,east
20240044,Yan,Dance,Hideaway
";

fn period(class: &str, settings: impl FnOnce(&mut Settings)) -> Document {
    period_at(TIMES, class, settings)
}

fn period_at(times: &str, class: &str, settings: impl FnOnce(&mut Settings)) -> Document {
    let mut hideaway = room("Hideaway", "Nook1,,Nook2\n");
    hideaway.private = Some(true);
    let rooms = vec![hideaway, room("east", &grid(3, 5)), room("west", &grid(3, 5))];
    let timetable = Reader::new().timetable("times.csv", times.as_bytes()).unwrap();
    let roster = Reader::new().enrolment(true).roster("class.csv", class.as_bytes()).unwrap();
    let edits = [
        Edit::SetRooms(rooms),
        Edit::SetTimetable(Some(timetable)),
        Edit::TakeRoster(vec![roster]),
    ];
    let mut document = Document::default();
    document.apply(Edit::All(edits.into())).unwrap();
    set(&mut document, settings);
    document.solve_sittings(Keeping::default(), &Control::new()).unwrap();
    document
}

/// What the scripts of a page read.
fn data(page: &str) -> Value {
    let (_, rest) = page.split_once("id=\"data\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// The markup of each sitting of a packet.
fn sittings(packet: &str) -> Vec<String> {
    let inflate = |deflated: &Value| {
        let bytes = BASE64_STANDARD.decode(deflated.as_str().unwrap()).unwrap();
        let mut text = String::new();
        ZlibDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
        let part: Value = serde_json::from_str(&text).unwrap();
        part["sections"].as_str().unwrap().to_owned()
    };
    data(packet)["deflated"].as_array().unwrap().iter().map(inflate).collect()
}

fn all_sheets(packet: &str, kinds: &[&str]) -> String {
    sittings(packet).iter().map(|markup| sheets(markup, kinds).concat()).collect()
}

#[test]
fn every_sheet_says_its_sitting() {
    let class = "id,name,course,room\n1,Al,Art,east\n2,Bo,Bio,east\n1,Al,Chem,\n1,Al,Dance,\n";
    let sittings = sittings(&packet(&period(class, |_| {})));
    let times = ["1 Feb 2027, 9:00–12:00", "2 Feb 2027, 9:00–11:00", "3 Feb 2027, 9:00–11:00"];
    assert_eq!(sittings.len(), times.len());
    for (markup, when) in sittings.iter().zip(times) {
        assert!(markup.split("<article").skip(1).all(|sheet| sheet.contains(when)), "{when}");
    }
    assert!(sittings[0].contains("Bio (9:00–11:00), Art (10:00–12:00)"));
}

#[test]
fn the_staff_see_the_rooms_of_each_sitting_and_whom_to_tell() {
    let document = period(CLASS, |_| {});
    let overview = sheets(&packet(&document), &["overview"]).concat();
    let counts = overview.split("<td class=\"count\"").skip(1);
    let counts: Vec<&str> = counts.map(|rest| rest.split(['>', '<']).nth(1).unwrap()).collect();
    assert_eq!(counts, ["1", "1", "1", "", "1", "1", "1", "1", ""]);
    assert_eq!(overview.matches(">private room</td>").count(), 2);

    let lines = private_seats(&document);
    assert_eq!(lines.len(), 2);
    assert!(lines[0].starts_with("Zoe (20240033) on Nook"), "{}", lines[0]);
    assert!(lines[0].ends_with("in Hideaway for Art, 1 Feb 2027, 10:00–12:00"), "{}", lines[0]);
}

#[test]
fn an_exam_in_a_private_room_is_on_nothing_public() {
    let by_name = period(CLASS, |settings| settings.students_by = Some(StudentsBy::Name));
    let posted = all_sheets(&packet(&by_name), &["class-list", "door-sign", "door-list"]);
    let list = students_page(&by_name);
    let public = [posted.as_str(), &list, &students_page(&period(CLASS, |_| {}))].concat();
    for word in ["Hideaway", "Nook", "Yan", "202400"] {
        assert!(!public.contains(word), "{word} can be read");
    }
    // The class list and the door list of her other exam.
    assert_eq!(posted.matches("<td>Zoe</td>").count(), 2);
    let listings = &data(&list)["listings"];
    let exams = |at: usize| listings[at]["spots"].as_array().unwrap().len();
    assert_eq!([exams(0), exams(1), exams(2)], [3, 1, 1]);
}

#[test]
fn each_person_has_one_entry_and_all_entries_have_one_length() {
    let data = data(&students_page(&period(CLASS, |_| {})));
    let entries = data["entries"].as_object().unwrap();
    let lengths: BTreeSet<usize> = entries.values().map(|own| own.to_string().len()).collect();
    assert_eq!((entries.len(), lengths.len()), (3, 1));
}

#[test]
fn the_page_does_not_show_that_a_whole_course_sits_in_a_private_room() {
    let exams = |class: &str| {
        data(&students_page(&period(class, |_| {})))["directory"]["exams"].to_string()
    };
    assert_eq!(exams(CLASS), exams(&CLASS.replace("Bio,west", "Bio,Hideaway")));
}

#[test]
fn the_rows_of_one_person_neither_end_alike_nor_are_namesakes() {
    let class = format!("{CLASS}020240022,Bo,Chem,east\n,Cy,Art,east\n,Cy,Chem,east\n");
    let mut document = period(&class, |settings| settings.id_digits = Some(2));
    let notes = check_students_page(&document).unwrap();
    assert!(notes[0].message().contains("leaves out 1 student with no ID"), "{}", notes[0]);
    assert_eq!(data(&students_page(&document))["listings"].as_array().unwrap().len(), 3);
    assert!(!all_sheets(&packet(&document), &["door-list"]).contains("ID ends in"));

    let others = format!("{CLASS}20240111,Al,Bio,east\n");
    document = period(&others, |settings| settings.id_digits = Some(2));
    let error = check_students_page(&document).unwrap_err();
    assert_eq!((error.kind(), error.rows()), (DiagnosticKind::SameIdEnding, &[0, 7][..]));
}

#[test]
fn the_sheets_of_two_sittings_do_not_add_up_to_an_id() {
    // Among these the first would be told by the start of the ID on one day, and the end on another.
    let namesakes = "id,name,course\n19240021,Park,Art\n20240021,Park,Art\n\
        19240021,Park,Chem\n19249999,Park,Chem\n";
    let posted = all_sheets(&packet(&period(namesakes, |_| {})), &["door-list"]);
    assert!(posted.contains("ID ends in") != posted.contains("ID starts with"));

    let split = "id,name,course,room\n10482211,Di,Art,east\n56639020,Cy,Art,west\n\
        10482211,Di,Chem,east\n";
    let packet = packet(&period(split, |settings| settings.split_by = Some("id".into())));
    assert!(all_sheets(&packet, &["door-sign"]).contains("Art: 104822••"));
    let signed = all_sheets(&packet, &["sign-in-list", "attendance-sheet", "desk-cards"]);
    assert!(signed.contains("Di") && !signed.contains("ID ends in"));
}

#[test]
fn a_sign_does_not_complete_a_namesakes_id_from_another_sitting() {
    let class = "id,name,course,room\n104811,Amy,Art,east\n311733,Cy,Art,west\n\
        104877,Kim,Chem,east\n999988,Kim,Chem,east\n";
    let packet = packet(&period(class, |settings| settings.split_by = Some("id".into())));
    assert!(all_sheets(&packet, &["door-list"]).contains("ID ends in 77"));
    let signs = all_sheets(&packet, &["door-sign"]);
    assert!(signs.contains("Art: 104•••") && signs.contains("Art: 3117••"));
}

#[test]
fn a_range_of_ids_leaves_the_endings_of_other_students() {
    let class = "id,name,course,room\n10482211,Di,Art,east\n56639020,Cy,Art,west\n\
        10482211,Di,Chem,east\n77001345,Ed,Chem,east\n";
    let packet = packet(&period(class, |settings| settings.split_by = Some("id".into())));
    let signed = all_sheets(&packet, &["attendance-sheet"]);
    assert!(signed.contains("ID ends in 345") && signed.matches("ID ends in").count() == 1);
}

#[test]
fn a_sitting_has_a_new_fingerprint_when_one_of_its_exams_moves() {
    let class = "id,name,course,room,seat\n1,Al,Art,east,A1\n2,Bo,Bio,east,C5\n1,Al,Chem,east,\n";
    let fingerprints = |times: &str| -> Vec<String> {
        let sittings = sittings(&packet(&period_at(times, class, |_| {})));
        let in_footer = |markup: &String| markup.rsplit_once("Seating <b>").unwrap().1[..9].into();
        sittings.iter().map(in_footer).collect()
    };
    let before = fingerprints(TIMES);
    let are_kept = |old: &str, new: &str| {
        let after = fingerprints(&TIMES.replace(old, new));
        [before[0] == after[0], before[1] == after[1]]
    };
    assert_eq!(are_kept("2 Feb", "5 Feb"), [true, false]);
    // The sitting as a whole keeps its hours.
    assert_eq!(are_kept("10:00", "10:30"), [false, true]);
}

#[test]
fn students_see_their_own_hours_where_a_sitting_has_several() {
    let class = "id,name,course,room\n1,Al,Art,east\n2,Bo,Bio,west\n1,Al,Chem,east\n";
    let document = period(class, |settings| settings.students_by = Some(StudentsBy::Name));
    let packet = packet(&document);
    let [class_list, door_lists] =
        ["class-list", "door-list"].map(|own| all_sheets(&packet, &[own]));
    for list in [class_list, door_lists, students_page(&document)] {
        assert!(
            list.contains("Art <small>10:00–12:00<") && list.contains("Bio <small>9:00–11:00<")
        );
        assert!(!list.contains("Chem <small>"));
    }
    assert!(all_sheets(&packet, &["desk-cards"]).contains("east · 1 Feb 2027, 10:00–12:00"));
}

#[test]
fn the_list_names_only_the_exams_of_those_on_it() {
    let class = CLASS.replace("Bio,west", "Bio,Hideaway");
    let page = students_page(&period(&class, |own| own.students_by = Some(StudentsBy::Name)));
    assert!(!page.contains("Bio"));
    let data = data(&page);
    let course =
        |spot: &Value| &data["directory"]["exams"][spot[0].as_u64().unwrap() as usize]["course"];
    let of_ann = data["listings"][0]["spots"].as_array().unwrap().iter().map(course);
    assert_eq!(Vec::from_iter(of_ann), ["Art", "Chem", "Dance"]);
}
