//! What the packet and the students' page hold. How they look and behave is tested in a browser, by
//! `cargo xtask page`.

mod courses;
mod languages;
mod words_files;

use exam_planner::{Exam, Front, Need, Placement, Plan, Room, Seat, SeatId, Size, Student};
use exam_roster::{PageError, PageOptions, StudentsBy, write_packet, write_students_page};

fn student(id: &str, name: &str) -> Student {
    let mut student = Student::named(name);
    student.id = Some(id.into()).filter(|id: &String| !id.is_empty());
    student
}

fn class(names: &[&str]) -> Vec<Student> {
    names.iter().zip(1001..).map(|(name, id)| student(&id.to_string(), name)).collect()
}

fn at(room: usize, seat: usize) -> Placement {
    Placement { seat: SeatId::new(room, seat), version: None }
}

fn plan(seats: &[(usize, usize)]) -> Plan {
    Plan::new(seats.iter().map(|&(room, seat)| Some(at(room, seat))).collect(), Vec::new())
}

fn hall(name: &str) -> Room {
    Room::grid(name, Size::new(3, 5))
}

fn packet(exam: &Exam, plan: &Plan) -> String {
    let mut page = Vec::new();
    write_packet(exam, plan, &PageOptions::default(), &mut page).unwrap();
    String::from_utf8(page).unwrap()
}

fn students_page(exam: &Exam, plan: &Plan, options: &PageOptions) -> String {
    let mut page = Vec::new();
    write_students_page(exam, plan, options, &mut page).unwrap();
    String::from_utf8(page).unwrap()
}

/// What follows each `start` in `page`, up to the next `end`.
fn between<'a>(page: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    page.split(start).skip(1).map(|rest| rest.split_once(end).unwrap().0).collect()
}

fn fingerprint(page: &str) -> String {
    between(page, "Seating <b>", "<")[0].into()
}

/// The handle and the sealed text of each entry of a sealed page.
fn entries(page: &str) -> Vec<(&str, &str)> {
    let entries = between(page, "\"entries\":{", "}")[0].split(',');
    entries.map(|entry| entry.split_once(':').unwrap()).collect()
}

/// A page without what follows from its fingerprint.
fn unsalted(page: &str) -> String {
    let sealed = between(page, "\"entries\":{", "}");
    let page =
        sealed.iter().fold(page.to_owned(), |page, all| page.replace(all, &all.len().to_string()));
    page.replace(&fingerprint(&page), "")
}

fn by_name() -> PageOptions {
    let mut options = PageOptions::default();
    options.students_by = Some(StudentsBy::Name);
    options
}

/// The seats of the sign-in lists, in order.
fn walk(page: &str) -> Vec<&str> {
    between(page, "<td><input type=\"checkbox\" aria-label=\"", ",")
}

#[test]
fn nothing_private_changes_the_students_page() {
    let (mut exam, mut seats) =
        (Exam::new(vec![hall("hall")], class(&["Ann", "Bo"])), plan(&[(0, 0), (0, 1)]));
    let page =
        |exam: &Exam, seats: &Plan| unsalted(&students_page(exam, seats, &PageOptions::default()));
    let plain = page(&exam, &seats);

    exam.students[0].name = Some("Zed".into());
    exam.students[0].needs.push(Need::tag("wheelchair"));
    exam.rooms[0].seats[0].tags.push("wheelchair".into());
    exam.rooms[0].seats[7].tags.push(Seat::BROKEN.into());
    exam.settings.versions = vec!["A".into(), "B".into()];
    exam.settings.rules.rule = Some("around".parse().unwrap());
    exam.settings.seed = 7;
    seats.seats[0].as_mut().unwrap().version = Some(1);
    seats.spares.push(at(0, 14));
    exam.students.reverse();
    seats.seats.reverse();
    assert!(plain == page(&exam, &seats));
}

#[test]
fn the_fingerprint_follows_seats_and_versions_but_not_the_order_of_the_roster() {
    let mut exam = Exam::new(vec![hall("hall")], class(&["Ann", "Bo"]));
    exam.settings.versions = vec!["A".into()];
    let mut seats = plan(&[(0, 0), (0, 2)]);
    let first = fingerprint(&packet(&exam, &seats));
    assert_eq!(first, fingerprint(&students_page(&exam, &seats, &PageOptions::default())));

    seats.seats.reverse();
    assert_ne!(first, fingerprint(&packet(&exam, &seats)));
    exam.students.reverse();
    assert_eq!(first, fingerprint(&packet(&exam, &seats)));
    seats.seats[0].as_mut().unwrap().version = Some(0);
    assert_ne!(first, fingerprint(&packet(&exam, &seats)));
}

#[test]
fn ids_that_end_alike_are_refused_with_the_length_that_would_do() {
    let exam = Exam::new(vec![hall("hall")], vec![student("51234", "Ann"), student("61234", "Bo")]);
    let mut options = PageOptions::default();
    options.id_digits = Some(3);
    let error = options.check(&exam).unwrap_err();
    assert!(matches!(error, PageError::SameIdEnding { students: [0, 1], enough: 5, .. }));
    options.id_digits = Some(5);
    assert!(options.check(&exam).unwrap().is_empty());
}

#[test]
fn the_page_goes_by_name_only_if_nobody_has_an_id() {
    let mut exam =
        Exam::new(vec![hall("hall")], vec![student("007", "Zebedee"), student("", "Yolanda")]);
    let (seats, options) = (plan(&[(0, 0), (0, 2)]), PageOptions::default());
    assert_eq!(options.check(&exam).unwrap(), [1]);
    let sealed = students_page(&exam, &seats, &options);
    assert!(
        entries(&sealed).len() == 1 && !sealed.contains("Zebedee") && !sealed.contains("Yolanda")
    );

    exam.students[0].id = None;
    assert!(students_page(&exam, &seats, &options).contains(">Yolanda<"));
}

#[test]
fn sealed_entries_tell_nothing_by_their_order_or_length() {
    let students = ["7", "a.very.long.address@example.edu", "20240021"].map(|id| student(id, "Al"));
    let mut exam = Exam::new(vec![hall("hall"), hall("a hall with a long name")], students.into());
    let mut seats = Plan::new(vec![Some(at(0, 0)), Some(at(1, 14)), None], Vec::new());
    let page = students_page(&exam, &seats, &PageOptions::default());
    let lengths = entries(&page).into_iter().map(|(handle, text)| (handle.len(), text.len()));
    assert_eq!(Vec::from_iter(lengths), [(26, 58); 3]);

    exam.students.reverse();
    seats.seats.reverse();
    assert!(page == students_page(&exam, &seats, &PageOptions::default()));
}

#[test]
fn another_text_under_the_same_key_has_another_nonce() {
    let mut exam = Exam::new(vec![hall("hall")], class(&["Ann"]));
    let first = students_page(&exam, &plan(&[(0, 1)]), &PageOptions::default());
    // The seat keeps its label, and so the seating its fingerprint and the student their key.
    exam.rooms[0].seats.remove(0);
    let second = students_page(&exam, &plan(&[(0, 0)]), &PageOptions::default());
    let [(handle, sealed), (same_handle, other)] = [entries(&first)[0], entries(&second)[0]];
    assert_eq!(handle, same_handle);
    assert_ne!(sealed[..16], other[..16]);
}

#[test]
fn a_private_room_leaves_no_trace_in_counts_ranges_or_notes() {
    let public = |exam: &Exam, seats: &Plan| {
        let packet = packet(exam, seats);
        let sheets = ["class-list", "door-sign", "door-list"]
            .map(|kind| between(&packet, &format!("data-kind=\"{kind}\">"), "<footer>").concat());
        let pages = [PageOptions::default(), by_name()]
            .map(|options| unsalted(&students_page(exam, seats, &options)));
        sheets.concat() + &pages.concat()
    };
    for halls in [vec![hall("east")], vec![hall("east"), hall("west")]] {
        let last = halls.len() - 1;
        let mut exam = Exam::new(halls, class(&["Bo", "Di", "Mo", "Pat"]));
        let seats = [(0, 0), (0, 2), (last, 10), (last, 12)];
        let without = public(&exam, &plan(&seats));

        exam.rooms.insert(0, hall("quiet"));
        exam.rooms[0].private = Some(true);
        exam.students = class(&["Bo", "Di", "Mo", "Pat", "Al", "Cy", "Pat"]);
        let seats = seats.map(|(room, seat)| (room + 1, seat));
        let with = public(&exam, &plan(&[&seats[..], &[(0, 0), (0, 2), (0, 4)]].concat()));
        assert!(with == without);
    }
}

#[test]
fn namesakes_are_told_apart_by_at_most_half_of_their_ids() {
    for (ids, notes) in [
        (["77123", "77423"], ["ends in 123", "ends in 423"]),
        (["19240021", "20240021"], ["starts with 19", "starts with 20"]),
    ] {
        let exam = Exam::new(vec![hall("hall")], ids.map(|id| student(id, "Park, Min")).into());
        let seats = plan(&[(0, 0), (0, 2)]);
        assert_eq!(between(&students_page(&exam, &seats, &by_name()), "<small>ID ", "<"), notes);
        // The door list, and then the sign-in list.
        assert_eq!(between(&packet(&exam, &seats), "<small>ID ", "<"), [notes, notes].concat());
    }
}

#[test]
fn the_overview_leaves_out_unused_rooms() {
    let exam = Exam::new(vec![hall("east"), hall("cellar")], class(&["Ann"]));
    let page = packet(&exam, &plan(&[(0, 0)]));
    assert!(page.contains("east") && !page.contains("cellar"));
}

#[test]
fn the_sign_in_list_winds_back_from_the_front() {
    let mut exam = Exam::new(vec![hall("hall")], class(&["A", "B", "C", "D"]));
    let seats = plan(&[(0, 10), (0, 4), (0, 0), (0, 12)]);
    assert_eq!(walk(&packet(&exam, &seats)), ["A1", "A5", "C3", "C1"]);
    exam.rooms[0].rules.front = Some(Front::Bottom);
    assert_eq!(walk(&packet(&exam, &seats)), ["C3", "C1", "A1", "A5"]);
}

#[test]
fn the_sign_in_list_finishes_one_table_before_the_next() {
    let places = [("T2-1", 4.0, 0.0), ("T2-2", 4.0, 1.0), ("T1-1", 0.0, 0.0), ("T1-2", 0.0, 1.0)];
    let seats = places.map(|(label, x, y)| Seat::at_position(label, [x, y].into()));
    let mut exam =
        Exam::new(vec![Room::new("library", seats.into())], class(&["A", "B", "C", "D"]));
    exam.settings.rules.rule = Some("distance=0.5".parse().unwrap());
    let page = packet(&exam, &plan(&[(0, 0), (0, 1), (0, 2), (0, 3)]));
    assert_eq!(walk(&page), ["T1-1", "T1-2", "T2-1", "T2-2"]);
}

#[test]
fn door_signs_give_as_much_of_a_name_as_divides_the_class() {
    let names = ["Abbott, Al", "Lee, Ann", "Lee, Bo", "Østby, Ida"];
    let exam = Exam::new(vec![hall("east"), hall("west")], class(&names));
    let split = packet(&exam, &plan(&[(0, 0), (0, 2), (1, 0), (1, 2)]));
    assert!(
        split.contains("east, Abbott to Lee, Ann, Find")
            && split.contains("west, Lee, Bo to Østby, Find")
    );
    let mixed = packet(&exam, &plan(&[(0, 0), (1, 0), (1, 2), (0, 2)]));
    assert!(mixed.contains("east, Abbott to Østby, Other rooms share"));
    assert!(mixed.contains("west, Lee, Find"));
}

#[test]
fn the_papers_to_bring_include_those_of_the_spare_seats() {
    let mut exam = Exam::new(vec![hall("hall")], class(&["Ann", "Bo"]));
    exam.settings.versions = vec!["Red".into(), "Blue".into()];
    let with = |seat, version| Placement { version: Some(version), ..at(0, seat) };
    let seats = Plan::new(vec![Some(with(0, 0)), Some(with(2, 1))], vec![with(4, 0)]);
    let page = packet(&exam, &seats);
    assert!(page.contains("2 of Red and 1 of Blue"));
    assert!(page.contains("<td>Red</td><td>1</td><td>1</td><td class=\"strong\">2</td>"));
}

#[test]
fn a_faulty_plan_is_printed_with_its_faults_and_a_foreign_one_is_refused() {
    let exam = Exam::new(vec![hall("hall")], class(&["Ann", "Bo", "Cy"]));
    let faulty = Plan::new(vec![Some(at(0, 0)), Some(at(0, 0)), None], Vec::new());
    let page = packet(&exam, &faulty);
    assert!(page.contains("have the same seat") && page.contains("Cy (1003) has no seat"));

    let foreign =
        write_packet(&exam, &plan(&[(0, 0), (0, 2), (3, 0)]), &PageOptions::default(), Vec::new());
    assert!(matches!(foreign, Err(PageError::Invalid(_))));
}

#[test]
fn numbered_places_have_lists_and_cards_but_no_chart_map_or_neighbours() {
    let mut exam = Exam::new(vec![Room::places("gym", 30)], class(&["Ann", "Bo", "Cy", "Di"]));
    exam.settings.rules.front = Some(Front::Bottom);
    let seats = plan(&[(0, 11), (0, 0), (0, 10), (0, 1)]);
    let page = packet(&exam, &seats);
    let kinds = ["overview", "door-sign", "door-list", "sign-in-list", "papers-to-bring"];
    assert_eq!(between(&page, "\" data-kind=\"", "\""), [&kinds[..], &["desk-cards"]].concat());
    assert_eq!(walk(&page), ["1", "2", "11", "12"]);
    assert_eq!(page.matches("\"around\":null").count(), 4);
    for options in [PageOptions::default(), by_name()] {
        assert!(!students_page(&exam, &seats, &options).contains("<svg"));
    }
}
