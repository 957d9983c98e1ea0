//! Halls of real size, the causes of a "no", and the options.

mod common;

use std::time::Duration;

use common::{csv, exam, exam_in, grid, keep, refusal, room, seats, set, solve};
use exam_planner::{Pitch, Point, Spare};
use exam_roster::{Control, DiagnosticKind, Document, Keeping, Stopped, StudentsBy, export};

/// A roster of so many students with each of these needs.
fn class(groups: &[(usize, &str)]) -> String {
    let needs = groups.iter().flat_map(|&(size, needs)| std::iter::repeat_n(needs, size));
    let rows: String = needs.zip(1..).map(|(needs, id)| format!("{id},{needs}\n")).collect();
    format!("id,needs\n{rows}")
}

#[test]
fn a_no_gives_its_cause() {
    let no = |class: &str| refusal(exam("R1 (left),R2 (left),R3,R4 (low),R5 (left)\n", class));
    assert_eq!(no(&class(&[(4, "")])), "the hall seats 3 under this rule and the class has 4");
    assert_eq!(
        no(&class(&[(2, "left"), (1, "left aisle")])),
        "3 students need `left` but only 2 such seats can be used together"
    );
    assert_eq!(no("id,seat\na,R1\nb,R2\n"), "the pins R1 and R2 can copy from each other: a and b");
    assert_eq!(no("id,seat\na,R1\nb,r1\n"), "a is pinned to R1, and b is pinned to it too");
    assert_eq!(
        no("id,seat,needs\na,R3,left\n"),
        "a is pinned to R3, which lacks the tag `left` that they need"
    );
    assert_eq!(
        no("id,seat\na,R2\nb,\nc,\n"),
        "given the pins, the hall seats 2 under this rule and the class has 3; without them it would be 3"
    );
    assert_eq!(
        no(&class(&[(1, "low"), (2, "")])),
        "1 student needs `low`, and however they are seated, too few seats are left for the class of 3"
    );
    assert_eq!(
        no(&class(&[(2, "left"), (1, "low")])),
        "3 students need `left` or `low` but only 2 such seats can be used together"
    );
}

/// Every pair of columns holds 12 students only in one straight column, and then an even width
/// allows both walls; an odd student on the second column rules the first wall out.
#[test]
fn needs_that_cost_capacity_are_decided_in_full_halls() {
    let seat = |row, col| format!("S{row}-{col}{}", if col == 1 { " (second)" } else { "" });
    let rows = (0..12).map(|row| (0..30).map(|col| seat(row, col)).collect::<Vec<_>>().join(","));
    let text = rows.collect::<Vec<_>>().join("\n");
    let rooms = vec![room("a", &text), room("b", &text)];
    let mut fits = exam_in(rooms.clone(), &class(&[(36, "aisle"), (12, "second"), (312, "")]));
    solve(&mut fits);
    assert_eq!(fits.places().iter().flatten().count(), 360);
    let cause = refusal(exam_in(rooms, &class(&[(30, "aisle"), (13, "second"), (317, "")])));
    assert!(
        cause.starts_with("30 students need `aisle` and 13 students need `second`, and however"),
        "{cause}"
    );
}

#[test]
fn spreading_finds_the_known_lattices() {
    for (side, students, distance) in
        [(19, 100, 2.0), (19, 49, 3.0), (21, 5, 200_f64.sqrt()), (7, 4, 6.0)]
    {
        let mut document = exam(&grid(side, side), &class(&[(students, "")]));
        assert_eq!(solve(&mut document).solution.audit.smallest_distance, Some(distance));
    }
}

#[test]
fn rooms_share_the_class_by_size() {
    let rooms = vec![room("a", &grid(10, 10)), room("b", &grid(10, 20))];
    let mut document = exam_in(rooms, &class(&[(120, "")]));
    solve(&mut document);
    assert_eq!(document.places().iter().flatten().filter(|place| place.room == "a").count(), 40);
}

#[test]
fn the_shuffle_is_fair() {
    let mut seen = std::collections::BTreeMap::<String, usize>::new();
    for seed in 0..200 {
        let mut document = exam("A (low),B,C (low),D,E", &class(&[(1, "low"), (2, "")]));
        set(&mut document, |settings| settings.seed = Some(seed));
        solve(&mut document);
        *seen.entry(seats(&document)).or_default() += 1;
    }
    assert!(seen.keys().eq(["A C E", "A E C", "C A E", "C E A"]), "{seen:?}");
    assert!(seen.values().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn spare_seats_are_those_that_crowd_the_students() {
    let with_spares = |count| {
        let mut document = exam(&grid(1, 9), &class(&[(2, "")]));
        set(&mut document, |settings| settings.spare = Some(Spare::Seats(count)));
        document
    };
    let mut one = with_spares(1);
    solve(&mut one);
    assert_eq!(one.spares().iter().map(|spare| &spare.seat).collect::<Vec<_>>(), ["A5"]);
    assert!(refusal(with_spares(usize::MAX)).starts_with("the hall seats 5"));
    let mut squeezed = with_spares(7);
    set(&mut squeezed, |settings| settings.overfull = Some(true));
    solve(&mut squeezed);
    assert_eq!(squeezed.spares().len(), 3);
}

#[test]
fn nearest_neighbours_get_different_versions_in_even_numbers() {
    for (count, apart) in [(2, 2.0), (3, 2.2), (4, 2.8)] {
        let mut document = exam(&grid(8, 11), &class(&[(48, "")]));
        set(&mut document, |settings| settings.versions = count.to_string().parse().ok());
        let plan = solve(&mut document).solution.plan;
        let cell = |seat: usize| document.rooms()[0].seats[seat].cell.unwrap();
        let seated: Vec<_> = (plan.seats.iter().flatten())
            .map(|placement| (cell(placement.seat.seat), placement.version.unwrap()))
            .collect();
        for (a, version) in &seated {
            let same = || seated.iter().filter(|(_, other)| other == version);
            assert!(same().count().abs_diff(48 / count) <= 1);
            let is_apart = |b: &Point| a == b || Pitch::default().distance(*a, *b) >= apart;
            assert!(same().all(|(b, _)| is_apart(b)), "{count}");
        }
    }
}

#[test]
fn kept_students_keep_seat_and_version_through_a_spreadsheet() {
    let mut document = exam("00,01,02,03,04,05,06", "id,name\n007,=Ann\n-8,Bo\n009,Cy\n");
    set(&mut document, |settings| settings.versions = "2".parse().ok());
    let saved = "id;name;room;seat;version\n7;'=Ann;hall;0;2\n'-8;Bo;hall;2;2\n5;Gone;hall;6;1\n";
    let notes = keep(&mut document, saved).unwrap();
    solve(&mut document);
    assert_eq!(
        csv(&document),
        "id,name,room,seat,version\n007,'=Ann,hall,00,2\n'-8,Bo,hall,02,2\n009,Cy,hall,06,1\n"
    );
    assert_eq!(notes.iter().filter(|note| note.message().contains("leading zeros")).count(), 2);
}

#[test]
fn a_kept_row_that_could_be_two_things_is_an_error() {
    for (class, table) in [
        ("id\n007\n07\n", "id,seat\n7,A3\n"),
        ("id\n007\n", "id,seat\n007,1\n"),
        ("id\n123456789012\n", "id,seat\n1.23457E+11,A3\n"),
        ("name\nAnn\nAnn\n", "name,seat\nAnn,A3\n"),
    ] {
        let errors = keep(&mut exam("01,,001,,A3,,A4", class), table).expect_err(table).0;
        assert_eq!(errors[0].kind(), DiagnosticKind::Ambiguous, "{table}");
    }
}

#[test]
fn both_tables_can_be_kept() {
    let unseated = exam(&grid(5, 5), "id,name\n007,=1+1\n7,\"Lée, \"\"Al\"\"\"\n,@x\n");
    let (mut first, mut workbook) = (unseated.clone(), Vec::new());
    solve(&mut first);
    export::seat_table(&first).write_xlsx(&mut workbook).unwrap();
    for table in [csv(&first).into_bytes(), workbook] {
        let mut second = unseated.clone();
        set(&mut second, |settings| settings.seed = Some(77));
        let mut notes = keep(&mut second, table).unwrap();
        notes.extend(solve(&mut second).notes);
        assert_eq!(csv(&second), csv(&first));
        assert!(notes.is_empty(), "{notes:?}");
    }
}

#[test]
fn a_passed_deadline_leaves_a_safe_seating_and_names_the_rest() {
    let mut document = exam("A,B (low),C", &class(&[(1, "low"), (1, "")]));
    let seated = document.solve(Keeping::default(), &Control::new().time_limit(Duration::ZERO));
    let seated = seated.unwrap();
    assert!(seated.solution.stopped.is_some());
    assert_eq!(document.places().iter().flatten().count(), 1);

    // If the capacity shows that the class is too large, the time limit is not to blame.
    let of_one_seat = exam("A", &class(&[(1, "")])).capacities(&Control::new()).unwrap();
    let summary = export::Summary::new(&document, &seated, &of_one_seat).to_string();
    assert!(summary.contains("does not fit") && !summary.contains("time limit"), "{summary}");
}

#[test]
fn the_most_who_fit_counts_a_pin_on_a_reserved_seat() {
    let seats = "A,B (low),C,D,E (reserved)";
    let mut document = exam(seats, "id,needs,seat\n1,low,\n2,,\n3,,E\n");
    let no_time = Control::new().time_limit(Duration::ZERO);
    let seated = document.solve(Keeping::default(), &no_time).unwrap();
    let capacities = document.capacities(&Control::new()).unwrap();
    let summary = export::Summary::new(&document, &seated, &capacities).to_string();
    assert!(summary.contains("before a fit was found or ruled out; at most 3 fit"), "{summary}");
}

#[test]
fn the_time_limit_is_not_blamed_for_pairs_that_are_proved_unavoidable() {
    let mut document = exam("A (low),B (low),C,D,E", &class(&[(2, "low")]));
    set(&mut document, |settings| settings.overfull = Some(true));
    let mut seated = solve(&mut document);
    // As if the limit had ended a later stage.
    seated.solution.stopped = Some(Stopped::TimedOut);
    let capacities = document.capacities(&Control::new()).unwrap();
    let summary = export::Summary::new(&document, &seated, &capacities).to_string();
    assert!(
        summary.contains("1 pair can copy") && summary.contains("cut the search short"),
        "{summary}"
    );
}

fn by_id(class: &str) -> Document {
    let mut document = exam(&grid(2, 5), class);
    set(&mut document, |settings| settings.students_by = Some(StudentsBy::Id));
    solve(&mut document);
    document
}

#[test]
fn a_page_without_names_has_none_and_markup_stays_text() {
    let document = by_id("id,name,needs,notes\n007,<b>Zebedee</b>,aisle,secret\n");
    let (mut shown, mut hidden) = (Vec::new(), Vec::new());
    export::write_packet_of(&document, &mut shown).unwrap();
    export::write_students_page_of(&document, &mut hidden).unwrap();
    let [shown, hidden] = [shown, hidden].map(|page| String::from_utf8(page).unwrap());
    assert!(shown.contains("Zebedee") && !shown.contains("<b>Z") && !shown.contains("secret"));
    assert!(!hidden.contains(">007<") && !hidden.contains("Zeb") && !hidden.contains("Needs"));
}

#[test]
fn a_page_without_names_is_not_written_if_no_ids_would_do() {
    for class in ["name\nZebedee\n", "id,name\n,Zebedee\n"] {
        let mut page = Vec::new();
        let result = export::write_students_page_of(&by_id(class), &mut page);
        assert!(result.is_err() && page.is_empty(), "{class}");
    }
}
