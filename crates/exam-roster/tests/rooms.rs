//! Halls as people draw and list them, and files that are no hall.

mod common;

use common::{check, hall, input, layout};
use exam_planner::{Point, Position, Room, Seat};
use exam_roster::Reader;
use exam_roster::export::write_seat_list;
use grid_core::Random;
use rust_xlsxwriter::{Format, Workbook};

/// The labels row by row, with `_` for no seat and `/` between rows, or the error.
fn plan(bytes: impl AsRef<[u8]>) -> String {
    let halls = match Reader::new().halls("hall", bytes.as_ref()) {
        Ok(halls) => halls,
        Err(error) => return error.to_string(),
    };
    let (mut text, mut next) = (String::new(), Point::default());
    for seat in &halls[0].seats {
        let at = seat.cell.unwrap();
        text += &"/ ".repeat(at.row - next.row);
        text += &"_ ".repeat(at.col - if at.row > next.row { 0 } else { next.col });
        text += &format!("{} ", seat.label);
        next = Point::new(at.row, at.col + 1);
    }
    text.trim_end().into()
}

fn labels(room: &Room) -> String {
    room.seats.iter().map(|seat| seat.label.as_str()).collect::<Vec<_>>().join(" ")
}

fn check_plans(cases: &[(&str, &str)]) {
    check(cases.iter().map(|&(text, seats)| (text, plan(text), seats)), str::eq);
}

fn check_errors(cases: &[(&str, &str)]) {
    check(cases.iter().map(|&(text, error)| (text, plan(text), error)), |found, error| {
        found.starts_with("hall") && found.contains(error)
    });
}

fn written_tags(bytes: impl AsRef<[u8]>) -> String {
    let seats = Reader::new().halls("hall", bytes.as_ref()).unwrap().remove(0).seats;
    let tagged = seats.iter().filter(|seat| !seat.tags.is_empty());
    tagged
        .map(|seat| format!("{}:{}", seat.label, seat.tags.join("+")))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn stored_rooms_give_their_seats() {
    let (four, with_aisle) = ("A1 A2 A3 A4 / B1 B2 B3 B4", "A1 A2 _ A3 A4 / B1 B2 _ B3 B4");
    let cases = [
        ("spaces-and-tab-aisle.txt", "A1 A2 A3 _ A4 A5 A6 / B1 B2 B3 _ B4 B5 B6"),
        (
            "ranges.txt",
            "hall, line 2, column 1: `a1-a4` looks like a range or several seats; is it one seat?",
        ),
        ("hall-merged.xlsx", four),
        ("hall-general-format.xlsx", "A1 A2 A3 / B1 B2 B3"),
        ("row-seat-sheet.csv", four),
        ("merged-hall.xlsx", with_aisle),
        ("merged-hall.xls", with_aisle),
        ("merged-hall.ods", with_aisle),
    ];
    check(cases.map(|(name, seats)| (name, plan(input(&format!("rooms/{name}"))), seats)), str::eq);
    let placed = Reader::new().halls("hall", &input("rooms/coordinates.csv")[..]).unwrap();
    assert!(placed[0].has_positions());
    assert_eq!(labels(&placed[0]), "A1 A2 A3 B1 B2 B3");
    assert_eq!(written_tags(input("rooms/row-seat-sheet.csv")), "A1:lefty A3:broken B1:lefty");
}

#[test]
fn no_stored_roster_is_a_room() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/rosters"));
    for path in folder.unwrap().map(|entry| entry.unwrap().path()) {
        let error = plan(std::fs::read(&path).unwrap());
        assert!(
            error.contains("looks like a roster") || error.contains("web page"),
            "{path:?}: {error}"
        );
    }
}

#[test]
fn spaces_mix_with_tabs_and_bars() {
    let with_aisle = "A1 A2 _ A3 A4 / B1 B2 _ B3 B4";
    check_plans(&[
        ("A1 A2\tA3 A4\nB1 B2\tB3 B4\n", with_aisle),
        ("Main hall\n\tA1 A2 (left, low) \t A3 A4\n\tB1 B2\tB3 B4\t\nDoor\n", with_aisle),
        ("| A1 A2 | A3 A4 |\n|-------|-------|\n| B1 B2 | B3 B4 |\n", with_aisle),
        ("\"A1 A2\"\t\"\"\t\"A3 A4\"\n\"B1 B2\"\t\"\"\t\"B3 B4\"\n", with_aisle),
        ("A1 A2 AISLE A3 A4\nB1 B2 AISLE B3 B4\n", with_aisle),
        ("A1\tA2\tA3 A4\nB1\tB2\tB3\tB4\n", "A1 A2 A3 A4 / B1 B2 B3 B4"),
        ("A1\tA2\tA3\nB1 B2 B3\nC1\tC2\tC3\n", "A1 A2 A3 / B1 B2 B3 / C1 C2 C3"),
        ("A1 A2\tA3\nB1 B2\tB3 B4\n", "A1 A2 _ A3 / B1 B2 _ B3 B4"),
        ("R1 S1\tR1 S2\nR2 S1\tR2 S2\n", "R1 S1 R1 S2 / R2 S1 R2 S2"),
    ]);
    check_errors(&[("A1 A2 A3 A4\tA5\nB1\tB2 B3\n", "not clear which seats")]);
}

#[test]
fn headings_and_scenery_are_not_seats() {
    let plain = "A1 A2 / B1 B2";
    check_plans(&[
        (",1,2\nA,A1,A2\nB,B1,B2\n", plain),
        ("A,1,2,A\nB,1,2,B\n", plain),
        ("Row A,1,2\nRow B,1,2\n", plain),
        ("Row A: 1 2\nRow B: 1 2\n", plain),
        ("1,1A,1B\n2,2A,2B\n", "1A 1B / 2A 2B"),
        ("(FRONT)\nA1,A2,Door\nB1,B2,\nEmergency exit\n", plain),
        ("A1,A2\nCross aisle\nB1,B2\n", "A1 A2 / / B1 B2"),
        ("A1,-,A2\nB1,x,B2\nC1,x,C2\n", "A1 _ A2 / B1 _ B2 / C1 _ C2"),
        ("Room,LT1\nCapacity,4\nA1,A2\nB1,B2\n", plain),
        ("Row,Seats\nA,A1,A2\nB,B1,B2\n", plain),
        ("Row A\nA1,A2\nRow B\nB1,B2\n", plain),
        ("Row 1: A1 A2\nRow 2: B1 B2\n", plain),
        ("A1,A2,Total: 2\nB1,B2,reserved\n", plain),
        (",A,B\n1,A1,B1\n2,A2,B2\n", "A1 B1 / A2 B2"),
        ("FRONT\nA,B\nC,D\n", "A B / C D"),
        ("A1,A2\nB1,B2\nx,x\n", plain),
        ("A1,A2\nB1,B2\n.,.\n", plain),
        ("1,2\n3,4\nx,x\n", "1 2 / 3 4"),
        ("A1,A2\nB1,B2\n(left) = left-handed desk\n", plain),
        ("Block 1,Block 2\nA1,A2\nB1,B2\n", plain),
        ("A1,out of order\nB1,B2\n", "A1 / B1 B2"),
    ]);
}

#[test]
fn unusual_labels_are_still_labels() {
    check_plans(&[
        ("1-1,1-2\n2-1,2-2\n", "1-1 1-2 / 2-1 2-2"),
        ("1/1,1/2\n2/1,2/2\n", "1/1 1/2 / 2/1 2/2"),
        ("1.1,1.2\n2.1,2.2\n", "1.1 1.2 / 2.1 2.2"),
        ("B1-B1,B1-B2\nB2-B1,B2-B2\n", "B1-B1 B1-B2 / B2-B1 B2-B2"),
        ("1,4\n2,5\n3,6\n", "1 4 / 2 5 / 3 6"),
        ("1,6\n2,5\n3,4\n", "1 6 / 2 5 / 3 4"),
        ("101,201\n111,211\n", "101 201 / 111 211"),
        ("Room,Main hall\n1,2\n3,4\n", "1 2 / 3 4"),
        (
            "Row 1 Seat 1,Row 1 Seat 2,Row 1 Seat 3\nRow 2 Seat 1,Row 2 Seat 2\n",
            "Row 1 Seat 1 Row 1 Seat 2 Row 1 Seat 3 / Row 2 Seat 1 Row 2 Seat 2",
        ),
        ("1/1,1/2\n2/1\n", "1/1 1/2 / 2/1"),
        ("Room 101\nA 1,A 2\n", "A 1 A 2"),
        ("Main hall\nA,B,C\n", "A B C"),
        ("R1-S1,R1-S2\n", "R1-S1 R1-S2"),
        ("IC,ID\nRA,RB\n", "IC ID / RA RB"),
        ("W,X,Y,Z\n", "W X Y Z"),
        ("10101,10102\n10201,10202\n", "10101 10102 / 10201 10202"),
        ("Name,Main hall\nA1,A2\nB1,B2\n", "A1 A2 / B1 B2"),
        ("Student ID required at the door\nA1 A2\nB1 B2\n", "A1 A2 / B1 B2"),
        ("Seats by row\nA1 A2 A3\n", "A1 A2 A3"),
        ("[[\"#\",\".\"],[\".\",\".\"]]\n", "A1 A2 / B1 B2"),
    ]);
}

#[test]
fn what_is_no_room_is_refused_by_name() {
    check_errors(&[
        ("id,name\n007,Ann\n", "a roster"),
        ("name\nS1\nS2\n", "a roster"),
        ("id,name,room,seat\n1,Ann,hall,A1\n", "a roster"),
        ("name,row,seat\nAnn Lee,A,1\n", "a roster"),
        ("Ann Lee\nBo Park\n", "a roster"),
        ("Ann\nBo\nCyril\n", "a roster"),
        ("王小松\n李娜\n", "a roster"),
        ("\"Lee, Ann\"\n\"Park, Bo\"\n", "a roster"),
        ("007,Ann Lee\n008,Bo\n", "a roster"),
        ("0071\n0072\n", "a roster"),
        ("s2024071,85\ns2024072,90\n", "as headings or figures are"),
        ("a1@x.org\nb2@x.org\n", "a roster"),
        ("Zenbakia,Izena\n71,Ada\n72,Bo\n", "a roster"),
        ("Please find the plan of the hall attached.\nIt has 120 seats.\n", "some other text"),
        ("Gela,Edukiera\nLT1,120\nLT2,80\n", "as headings or figures are"),
        ("A1,0.5,1.01\nA2,1.05,1.02\n", "as headings or figures are"),
        ("seat,tags\nA1,left\nA2,\n", "does not say where they are"),
        ("{\"seats\":[\"A1\"]}", "JSON"),
        ("[[\"A1\",\"A2\"],[\"B1\",\"B2\"]]", "JSON"),
        ("<svg>\n<text>A1</text>\n</svg>", "not a table"),
        ("A1..A9\nB1..B9\n", "a range"),
        ("A1-12\nB1-14\n", "a range"),
        ("1-10,11-20\n", "a range"),
        ("A1 - A9\nB1 - B9\n", "a range"),
        ("A1,A2,…,A9\n", "a range"),
        ("A1 to A9\nB1 to B9\n", "a range"),
        ("A1 A2,A3 A4\nB1 B2,B3 B4\n", "several seats"),
        ("A1/A2,A3/A4\n", "several seats"),
        ("row,seats\nA,10\nB,12\n", "names no room"),
        ("Room\nLT1\nLT2\n", "does not say how large they are"),
        ("101,40\n102,35\n", "a table of figures"),
        ("A: 1-10\nB: 1-12\n", "unlike the other labels"),
        ("jd123\nab456\n", "a roster"),
        ("10x12\n", "several seats"),
        ("A1,A2\nB1 broken,B2\n", "would be handed out"),
        ("A1,A2\n#REF!,B2\n", "a formula that has failed"),
        ("01-Jan,02-Jan\n01-Feb,02-Feb\n", "a date"),
    ]);
}

#[test]
fn seats_may_be_merged_over_rows_and_columns() {
    let merged = |seats: &[(u32, u16, &str)], (height, width): (u32, u16)| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        for &(row, col, text) in seats {
            sheet
                .merge_range(row, col, row + height - 1, col + width - 1, text, &Format::new())
                .unwrap();
        }
        plan(workbook.save_to_buffer().unwrap())
    };
    assert_eq!(
        merged(&[(0, 0, "A1"), (0, 1, "A2"), (2, 0, "B1"), (6, 0, "C1")], (2, 1)),
        "A1 A2 / B1 / / C1"
    );
    assert_eq!(merged(&[(1, 1, "A1"), (1, 4, "A2"), (1, 13, "A3")], (1, 3)), "A1 A2 _ _ A3");
    assert_eq!(
        merged(&[(0, 0, "A1"), (0, 2, "A2"), (1, 1, "B1"), (1, 3, "B2")], (1, 2)),
        "hall[Sheet1], line 1, column 1: some seats are shifted by part of a seat; may they be lined up with the others?"
    );
    assert_eq!(
        merged(&[(0, 0, "."), (0, 2, "x"), (2, 0, "."), (2, 2, ".")], (2, 2)),
        "A1 A2 / B1 B2"
    );
}

#[test]
fn a_list_may_give_coordinates() {
    let places = |text: &str| -> Vec<_> {
        hall(text)[0].seats.iter().map(|seat| (seat.cell, seat.position)).collect()
    };
    let positions = [Position { x: 0.5, y: -1.0 }, Position { x: 1.25, y: 2.0 }].map(Some);
    for text in [
        "seat,x,y\nA1,0.5,-1\nA2,1.25,2\n",
        "Seat;X (m);Y (m)\nA1;0,5;-1\nA2;1,25;2\n",
        "y,x,label\n-1,\"0,5\",A1\n2e0,\"1,25\",A2\n",
        "seat x y\nA1 0.5 -1\nA2 1.25 2\n",
        "row,seat,x,y\nA,1,0.5,-1\nA,2,1.25,2\n",
    ] {
        assert_eq!(places(text), positions.map(|position| (None, position)), "{text}");
        assert_eq!(labels(&hall(text)[0]), "A1 A2");
    }
    let both = places("seat,row,col,x,y\nB,2,1,1.25,2\nA,1,1,0.5,-1\n");
    assert_eq!(both, [0, 1].map(|row| (Some(Point::new(row, 0)), positions[row])));
    check_errors(&[
        ("seat,x,y\nA1,0,5,1,5\n", "5 cells"),
        ("seat,x,y,tags\nA1,0,5,1,5,left\n", "6 cells"),
        ("seat,x,y\nA1,1 m,2\n", "found `1 m`"),
        ("seat,x,y\nA1,NaN,2\n", "found `NaN`"),
        ("seat,x,y\nA1,1,2\nA2,,\n", "found nothing"),
        ("seat,x,y\nA1,0,2\nA2,-0,2.0\n", "are both at x"),
        ("seat,x\nA1,1\n", "`y`"),
        ("nr,x,y\n1,0.5,1\n", "`seat`"),
    ]);
}

#[test]
fn a_list_needs_no_col() {
    check_plans(&[
        ("row,seat\nB,3\nB,1\nA,7\nB,2\n", "B3 B1 B2 / A7"),
        ("row,seat\nA,1\n,2\nA,\n,3\nB,1\n", "A1 A2 _ A3 / B1"),
        ("Reihe;Platz\n1;11\n11;1\n", "1-11 / 11-1"),
        ("seat,row\nA1,A\nA2,A\nB1,B\n", "A1 A2 / B1"),
        ("row,seat\n1,1\n1,10\n1,2\n10,1\n2,1\n", "1-1 1-2 1-10 / 2-1 / 10-1"),
        ("row,seat\nA,10\nA,9\n", "A10 A9"),
        ("row,seat,x,y\n1,A,,\n1,B,,\n", "1A 1B"),
    ]);
    let flags = "row,seat,Left handed,available,floor\nA,1,WAHR,yes,1\nA,2,,no,1\n";
    assert_eq!(written_tags(flags), "A1:left-handed A2:broken");
    assert_eq!(written_tags("seat,row,col,broken,low\nA,1,1,1,x\nB,1,2,0,\n"), "A:broken+low");
    check_errors(&[
        ("row,seat,broken\nA,1,FALSE\nA,2,FALSE\nA,3,TURE\n", "whose `broken` is `TURE`"),
        ("row,seat\nA,1,2,3\n", "4 cells"),
        ("row,seat\nA,1-12\nB,1-14\n", "a range"),
    ]);
}

#[test]
fn written_rooms_are_read_back_unchanged() {
    const TEXTS: [&str; 12] = [
        "=1+1",
        "-",
        "a;=b",
        "Total",
        "x",
        "007",
        "A1-A4",
        "Lee, \"Ann\"",
        "B4 (low)",
        "seat",
        "座",
        "@a",
    ];
    let random = &mut Random::new(1);
    for _ in 0..300 {
        let first = random.below(TEXTS.len());
        let rooms: Vec<Room> = (0..1 + random.below(3))
            .map(|room| {
                let (form, start) = (random.below(3), random.below(TEXTS.len()));
                let seats = (0..1 + random.below(6)).map(|at| {
                    let mut seat =
                        Seat::at(TEXTS[(start + at) % TEXTS.len()], Point::new(at / 3, at % 3 * 2));
                    let position =
                        Position { x: at as f64 / 3.0 - 1.0, y: random.below(99) as f64 * 0.1 };
                    seat.position = Some(position).filter(|_| form > 0);
                    seat.cell = seat.cell.filter(|_| form < 2);
                    let tags = ["-a", "broken", "left"].into_iter().filter(|_| random.chance(0.3));
                    tags.fold(seat, Seat::tagged)
                });
                Room::new(TEXTS[(first + room) % TEXTS.len()], seats.collect())
            })
            .collect();
        let mut csv = Vec::new();
        write_seat_list(&rooms, &mut csv).unwrap();
        let (halls, text) = (Reader::new().halls("any", &csv[..]), String::from_utf8_lossy(&csv));
        let halls = halls.unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(halls, rooms, "{text}");
        assert!(!text.split([',', ';', '\n']).any(|cell| cell.starts_with(['=', '@'])), "{text}");
    }
    let spaced = Room::new("a", vec![Seat::at("A1", Point::default()).tagged("extra time")]);
    assert!(write_seat_list(&[spaced], Vec::new()).is_err());
}

#[test]
fn a_seat_list_skips_dividing_lines() {
    for line in ["---,---,---", "___,___,___", "+==+"] {
        let halls = hall(&format!("seat,row,col\n{line}\nA1,1,1\nA2,1,2\n"));
        assert_eq!(layout(&halls), "A1@0,0 A2@0,1", "{line}");
    }
}
