//! What others can see of an exam, and who has to be told their seat.

use exam_roster::export::{
    check_students_page, is_students_page, private_seats, write_packet_of, write_students_page_of,
};
use exam_roster::{DiagnosticKind, Document, Edit, Settings, StudentsBy};

use crate::common::{exam, exam_in, grid, room, set, solve};

/// The sheets that hang in a corridor, and those that students read in their own room.
const POSTED: [&str; 3] = ["class-list", "door-sign", "door-list"];
const IN_THE_ROOM: [&str; 2] = ["sign-in-list", "desk-cards"];

const PRIVATE_ROOM: &str = "Hideaway";
const PRIVATE_STUDENTS: [&str; 2] = ["Aardvark", "Zygote"];

pub(super) fn packet(document: &Document) -> String {
    let mut page = Vec::new();
    write_packet_of(document, &mut page).unwrap();
    String::from_utf8(page).unwrap()
}

pub(super) fn students_page(document: &Document) -> String {
    let mut page = Vec::new();
    write_students_page_of(document, &mut page).unwrap();
    String::from_utf8(page).unwrap()
}

/// The markup of each sheet of these kinds.
pub(super) fn sheets<'a>(packet: &'a str, kinds: &[&str]) -> Vec<&'a str> {
    let all = packet.split("<article").skip(1).map(|rest| rest.split_once("</article>").unwrap().0);
    all.filter(|sheet| kinds.iter().any(|kind| sheet.contains(&format!("data-kind=\"{kind}\""))))
        .collect()
}

/// Two halls and a room for extra time. Two pairs of namesakes have IDs that differ only at the
/// start, and only at the end.
fn course(settings: impl FnOnce(&mut Settings)) -> Document {
    let mut class = String::from("id,name,needs\n");
    for (index, name) in PRIVATE_STUDENTS.iter().enumerate() {
        class += &format!("{},{name},extra-time\n", 20_245_550 + index);
    }
    class += "19237777,Park,\n20237777,Park,\n20238881,Lee,\n20238882,Lee,\n20249876,,\n";
    for index in 0..14 {
        class += &format!("{},Student {},\n", 20_240_100 + 37 * index, index * 5 % 14);
    }
    let mut quiet = room(PRIVATE_ROOM, "Nook1,,Nook2,,Nook3\n");
    quiet.tags = vec!["extra-time".into()];
    let rooms = vec![quiet, room("east", &grid(4, 7)), room("west", &grid(4, 7))];
    let mut document = exam_in(rooms, &class);
    set(&mut document, settings);
    solve(&mut document);
    document
}

fn assert_has_no_id(text: &str, document: &Document) {
    for row in 0..document.roster().rows.len() {
        let id = document.roster().id(row).unwrap();
        assert!(!text.contains(id), "{id} can be read");
    }
}

/// Each start of an ID on a sign, followed by each end of one on a list.
fn starts_joined_with_ends(text: &str) -> String {
    let is_no_digit = |c: char| !c.is_ascii_digit();
    let ends = text.split("ID ends in ").skip(1).filter_map(|rest| rest.split(is_no_digit).next());
    let ends: Vec<&str> = ends.collect();
    let starts = text.split('•').filter_map(|before| before.rsplit(is_no_digit).next());
    starts.flat_map(|start| ends.iter().map(move |end| format!("{start}{end} "))).collect()
}

fn assert_has_nothing_private(text: &str) {
    for word in [PRIVATE_ROOM, "Nook", "extra-time"].iter().chain(&PRIVATE_STUDENTS) {
        assert!(!text.contains(word), "{word} can be read");
    }
}

#[test]
fn all_that_is_public_has_no_id_and_nothing_of_a_private_room() {
    for split_by in [None, Some("name"), Some("id")] {
        let document = course(|settings| settings.split_by = split_by.map(Into::into));
        let (packet, page) = (packet(&document), students_page(&document));
        let (posted, in_the_room) = (sheets(&packet, &POSTED), sheets(&packet, &IN_THE_ROOM));
        assert_eq!((posted.len(), in_the_room.len()), (5, 6));

        let (private, others): (Vec<&str>, Vec<&str>) =
            in_the_room.iter().partition(|sheet| sheet.contains(PRIVATE_ROOM));
        assert_eq!(private.len(), 2);
        let public = [posted.concat(), others.concat(), page.clone()].concat();
        assert_has_no_id(&public, &document);
        assert_has_no_id(&private.concat(), &document);
        assert_has_nothing_private(&public);
        assert_has_no_id(&starts_joined_with_ends(&public), &document);
        assert_eq!(public.contains("ID ends in 137"), !public.contains('•'));
        assert!(public.contains("Student 13") && !page.contains("Student 13"));
    }
}

#[test]
fn a_room_with_an_accommodation_on_each_seat_is_private_if_somebody_needs_it() {
    let public = |needs: &str| {
        let mut hideaway = room(PRIVATE_ROOM, "Nook1 (extra time),,Nook2 (reserved)\n");
        (hideaway.tags, hideaway.shared) = (vec!["power".into()], Some(true));
        let class = format!("id,name,needs\n71,Ann,{needs}\n72,Bo,\n");
        let mut document = exam_in(vec![room("east", "A1\n"), hideaway], &class);
        solve(&mut document);
        sheets(&packet(&document), &POSTED).concat() + &students_page(&document)
    };
    assert_has_nothing_private(&public("extra time"));
    assert!(public("").contains(PRIVATE_ROOM));
}

#[test]
fn a_private_room_stays_so_when_it_gains_a_plain_seat() {
    let rooms = |plan| vec![room("east", "A1\n"), room(PRIVATE_ROOM, plan)];
    let class = "id,name,needs\n71,Ann,extra time\n72,Bo,\n";
    let mut document = exam_in(rooms("Nook1 (extra time)\n"), class);
    solve(&mut document);
    document.apply(Edit::SetRooms(rooms("Nook1 (extra time),,Nook2\n"))).unwrap();
    solve(&mut document);
    assert_has_nothing_private(&sheets(&packet(&document), &POSTED).concat());
}

#[test]
fn namesakes_show_no_more_than_half_of_a_user_name() {
    let class = "email,name\nmpark1@u.edu,Park\nmpark2@u.edu,Park\nannlee@u.edu,Lee\n";
    let mut document = exam(&grid(1, 5), class);
    solve(&mut document);
    let packet = packet(&document);
    let read = [sheets(&packet, &POSTED), sheets(&packet, &IN_THE_ROOM)].concat().concat();
    assert!(["k1@…", "k2@…", "lee@…"].iter().all(|end| read.contains(&format!("ends in {end}"))));
    assert!(!read.contains("mpark") && !read.contains("annlee"));
}

#[test]
fn a_list_that_was_asked_for_has_nothing_of_a_private_room() {
    let by_name = students_page(&course(|settings| settings.students_by = Some(StudentsBy::Name)));
    assert!(by_name.contains(">Student 13<"));
    assert_has_nothing_private(&by_name);

    let by_digits = students_page(&course(|settings| settings.id_digits = Some(7)));
    assert!(by_digits.contains(">0240100<") && !by_digits.contains("024555"));
    assert_has_nothing_private(&by_digits);
}

#[test]
fn the_staff_are_told_who_sits_in_a_private_room() {
    let document = course(|_| {});
    let (lines, packet) = (private_seats(&document), packet(&document));
    let overview = sheets(&packet, &["overview"]).concat();
    assert_eq!(lines.len(), 2);
    for (line, name) in lines.iter().zip(PRIVATE_STUDENTS) {
        assert!(line.starts_with(name) && line.ends_with("in Hideaway"), "{line}");
        assert!(overview.contains(name));
    }
    assert_eq!(overview.matches(">private room</td>").count(), 2);
}

#[test]
fn ids_that_spell_names_are_sealed_like_any_others() {
    let mut document = exam("A1,A2,A3\n", "id,name\nann.lee@x.edu,Ann Lee\nbkim7,Bo Kim\n");
    solve(&mut document);
    assert!(check_students_page(&document).unwrap().is_empty());
    let page = students_page(&document);
    assert!(["ann.lee", "bkim", "Ann Lee", "Bo Kim"].iter().all(|text| !page.contains(text)));
}

#[test]
fn those_who_cannot_find_themselves_are_named() {
    let mut document = exam(&grid(1, 5), "id,name\n101,Ann\n201,Bo\n,Cyrus\n");
    solve(&mut document);
    assert_eq!(check_students_page(&document).unwrap()[0].rows(), [2]);
    assert!(!students_page(&document).contains("Cyrus"));
    let overview = sheets(&packet(&document), &["overview"]).concat();
    assert!(overview.contains(">Cyrus</td>") && overview.contains(">no ID</td>"));

    set(&mut document, |settings| settings.id_digits = Some(2));
    let error = check_students_page(&document).unwrap_err();
    assert_eq!((error.kind(), error.rows()), (DiagnosticKind::SameIdEnding, &[0, 1][..]));
}

#[test]
fn no_title_makes_a_packet_pass_for_a_students_page() {
    let title = r#"<header class="lookup"> placeholder="Find a seat by ID">"#;
    let document = course(|settings| settings.title = Some(title.into()));
    assert!(is_students_page(students_page(&document).as_bytes()));
    assert!(!is_students_page(packet(&document).as_bytes()));
}
