//! What happens to a seating when the class or the rooms change.

use exam_roster::{Control, DiagnosticKind, Document, Edit, Keeping, Reader, SeatingError, export};

use crate::common::{csv, exam, exam_in, hall, keep, room, roster, seats, set, solve};
use crate::{json, reopened, repair, take};

const ROW: &str = "A1,A2,A3,A4,A5,A6,A7\n";

fn changes(now: &Document, earlier: &Document) -> String {
    let mut bytes = Vec::new();
    export::changes_table(&now.changes_since(earlier).unwrap()).write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap().replacen(
        "id,name,change,old room,old seat,room,seat\n",
        "",
        1,
    )
}

#[test]
fn solving_again_changes_nothing() {
    let mut document = exam(&".........\n".repeat(5), "name\nAnn\nAnn\nBo\nCy\n");
    set(&mut document, |settings| settings.spare = "50%".parse().ok());
    set(&mut document, |settings| settings.versions = "A,B".parse().ok());
    solve(&mut document);
    let mut again = reopened(&document);
    solve(&mut again);
    assert_eq!((json(&again), again.spares().len()), (json(&document), 2));
    assert_eq!(changes(&again, &document), "");
}

#[test]
fn latecomers_take_spare_seats_which_are_replaced_only_on_request() {
    let mut before = exam(&".........\n".repeat(5), "id\n1\n");
    set(&mut before, |settings| settings.spare = "2".parse().ok());
    solve(&mut before);
    for (top_up_spares, left) in [(false, 1), (true, 2)] {
        let (mut after, mut keeping) = (before.clone(), Keeping::default());
        keeping.top_up_spares = top_up_spares;
        assert_eq!(take(&mut after, "id\n2\n").unwrap()[0].kind(), DiagnosticKind::Added);
        after.solve(keeping, &Control::new()).unwrap();
        assert_eq!((after.places()[0], after.spares().len()), (before.places()[0], left));
        let is_in_use = |spare| after.places()[1] == Some(spare) || after.spares().contains(spare);
        assert!(before.spares().iter().all(is_in_use));
    }
}

#[test]
fn a_roster_that_shares_somebody_replaces_the_class() {
    let mut document = exam("A1,A2,A3\n", "id,name\n007,Ann\n008,Bo\n");
    let table = "id,name,room,seat\n7,Ann,HALL,a1\n8,Bo,hall,A3\n";
    let earlier = Document::from_table(&roster(table));
    keep(&mut document, table).unwrap();
    let notes = take(&mut document, "id,name\n009,Cy\n007,Ann\n").unwrap();
    assert_eq!(notes[0].kind(), DiagnosticKind::Left);
    solve(&mut document);
    assert_eq!(changes(&document, &earlier), "009,Cy,added,,,hall,A3\n8,Bo,removed,hall,A3,,\n");
}

#[test]
fn a_cancelled_room_is_refused_until_it_is_repaired() {
    let mut document = exam_in(vec![room("hall", ROW), room("annex", "B1\n")], "id\n1\n2\n");
    let table = "id,room,seat\n1,hall,A1\n2,annex,B1\n";
    let earlier = Document::from_table(&roster(table));
    keep(&mut document, table).unwrap();
    document.apply(Edit::SetRooms(hall(ROW))).unwrap();
    let Err(SeatingError::Refused(refusal)) = document.solve(Keeping::default(), &Control::new())
    else {
        panic!("it was not refused");
    };
    assert_eq!(refusal.must_move(), Some(1));
    assert_eq!(keep(&mut document, table).unwrap_err().0[0].kind(), DiagnosticKind::SeatGone);

    document.apply(Edit::KeepSeats { table: roster(table), repair: true }).unwrap();
    repair(&mut document);
    assert_eq!(changes(&document, &earlier), "2,,moved,annex,B1,hall,A7\n");
}

#[test]
fn a_room_that_is_given_again_keeps_its_settings_and_its_students() {
    let mut rooms = hall(ROW);
    rooms[0].limit = Some(2);
    let mut document = exam_in(rooms, "id\n1\n");
    solve(&mut document);
    let seat = seats(&document);
    assert_eq!(document.apply(Edit::SetRooms(vec![room("hall-v2", ROW)])).unwrap().len(), 1);
    solve(&mut document);
    assert_eq!((seats(&document), document.rooms()[0].limit), (seat, Some(2)));
}

#[test]
fn a_swap_by_hand_that_leaves_neighbours_one_paper_gets_a_note() {
    let mut document = exam(ROW, "id\n1\n2\n3\n");
    set(&mut document, |settings| settings.versions = "A,B".parse().ok());
    keep(&mut document, "id,seat,version\n1,A1,A\n2,A7,B\n3,A3,A\n").unwrap();
    let note = solve(&mut document).notes.remove(0);
    assert_eq!((note.kind(), note.rows()), (DiagnosticKind::Versions, &[0, 2][..]));
}

#[test]
fn kept_versions_keep_their_names() {
    for (asked, kept, written, notes) in [
        ("2", ["B", "A"], ["B", "A"], 0),
        ("a,b", ["B", "A"], ["b", "a"], 0),
        ("2", ["2.0", "1"], ["2", "1"], 0),
        ("A,B", ["2", "1"], ["B", "A"], 1),
        ("A,B", ["B", "X"], ["B", "A"], 1),
    ] {
        let table = |[one, two]: [&str; 2]| {
            format!("id,room,seat,version\n1,hall,A1,{one}\n2,hall,A3,{two}\n")
        };
        let mut document = exam(ROW, "id\n1\n2\n");
        set(&mut document, |settings| settings.versions = asked.parse().ok());
        keep(&mut document, table(kept)).unwrap();
        assert_eq!((solve(&mut document).notes.len(), csv(&document)), (notes, table(written)));
    }
}

#[test]
fn brightspace_ids_match_without_their_mark_and_stay_as_they_came() {
    let class = "OrgDefinedId,Last Name,First Name\n#0071,Acorn,Ada\n#0072,Birch,Bo\n";
    let mut document = exam(ROW, class);
    keep(&mut document, "id,seat\n0071,A6\n#0072,A2\n").unwrap();
    solve(&mut document);
    assert!(csv(&document).ends_with("#0071,Acorn,Ada,hall,A6\n#0072,Birch,Bo,hall,A2\n"));
}

#[test]
fn earlier_neighbours_are_kept_apart_whatever_the_order_of_the_roster() {
    let mut earlier = exam(ROW, "id,seat\n1,A1\n2,A3\n3,A7\n");
    solve(&mut earlier);
    let mut document = exam(ROW, "id\n3\n4\n2\n1\n");
    assert!(document.apply(Edit::KeepApartFrom(Some(Box::new(earlier)))).unwrap().is_empty());
    assert_eq!(document.resolve().exam.apart_pairs, [[3, 2]]);
    take(&mut document, "id\n2\n1\n").unwrap();
    assert_eq!(document.resolve().exam.apart_pairs, [[1, 0]]);
}

#[test]
fn a_long_id_that_ends_in_zero_is_rounded_only_if_most_do() {
    let class = "id\n2024000000000019\n2024000000000020\n2024000000000021\n";
    let mut reader = Reader::new();
    reader.roster("class.csv", class.as_bytes()).unwrap();
    assert!(reader.take_notes().is_empty());

    let mut document = exam(ROW, class);
    solve(&mut document);
    let notes = take(&mut document, "id\n2024000000000022\n").unwrap();
    assert_eq!((notes[0].kind(), document.roster().rows.len()), (DiagnosticKind::Added, 4));

    let rounded = "id,seat\n2024000000000010,A1\n2024000000000020,A3\n";
    let error = keep(&mut document, rounded).unwrap_err().0.remove(0);
    assert_eq!(error.message(), "the ID `2024000000000010` has been rounded");
}
