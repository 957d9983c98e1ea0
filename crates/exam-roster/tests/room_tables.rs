//! Rooms that are given as a table, one to a line.

mod common;

use common::{check, exam_in, hall, layout, seats, solve};
use exam_roster::export::write_seat_list;
use exam_roster::{Answer, Document, Edit, Reader, Room};
use rust_xlsxwriter::{Format, Workbook};

/// Such as `N1 4x6 limit 10; N2 20 places`, where a grid's width includes its aisles.
fn shown(rooms: &[Room]) -> String {
    let show = |room: &Room| {
        let last = room.seats[room.seats.len() - 1].cell.unwrap();
        let size = if room.spaced {
            format!("{} places", room.seats.len())
        } else {
            format!("{}x{}", last.row + 1, last.col + 1)
        };
        let limit = room.limit.map(|limit| format!("limit {limit}"));
        let words = [room.name.clone(), size].into_iter().chain(limit).chain(room.tags.clone());
        words.collect::<Vec<_>>().join(" ")
    };
    rooms.iter().map(show).collect::<Vec<_>>().join("; ")
}

fn read_with(mut reader: Reader, bytes: impl AsRef<[u8]>) -> String {
    let rooms = reader.halls("rooms", bytes.as_ref());
    rooms.map_or_else(|error| error.to_string(), |rooms| shown(&rooms))
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    read_with(Reader::new(), bytes)
}

fn answered(text: impl AsRef<[u8]>, answer: Answer) -> String {
    read_with(Reader::new().answer(answer), text)
}

fn check_all(texts: &[&str], rooms: &str) {
    check(texts.iter().map(|&text| (text, read(text), rooms)), str::eq);
}

fn check_stops(cases: &[(&str, &str)]) {
    check(cases.iter().map(|&(text, said)| (text, read(text), said)), |found, said| {
        found.starts_with("rooms") && found.contains(said)
    });
}

#[test]
fn rows_and_columns_make_a_full_grid() {
    check_all(
        &[
            "name,rows,columns\nN1,4,6\nN2,5,4\n",
            "wing,room_name,row,column\nN,N1,4,6\nN,N2,5,4\n",
            "Hall No.;No. of Rows;No. of Columns\nN1;4,0;6,0\nN2;5;4\n",
            "room_id,num_rows,col_count\nN1,4.0,6.0\nN2,5.0,4.0\n",
            "Rooms, June\n\nFloor\tRoom\tRows\tSeats per row\n0\tN1\t4\t6\n1\tN2\t5\t4\n",
            "| Room | Rows | Cols |\n|---|---|---|\n| N1 | 4 | 6 |\n| N2 | 5 | 4 |\n",
            "room rows columns\nN1 4 6\nN2 5 4\n",
            "Raum;Reihen;Plätze pro Reihe\nN1;4;6\nN2;5;4\n",
            "Salle;Nombre de rangées;Colonnes\nN1;4;6\nN2;5;4\n",
            "강의실,행 수,열 수\nN1,4,6\nN2,５,４\n",
            "教室,行数,列数\nN1,4,6\nN2,5,4\n",
        ],
        "N1 4x6; N2 5x4",
    );
    assert_eq!(hall("room,rows,columns\nhall,28,3\n"), hall(&common::grid(28, 3)));
    assert_eq!(read("rows,cols\n10,12\n"), "rooms 10x12");
}

#[test]
fn a_capacity_alone_makes_numbered_places() {
    check_all(
        &[
            "Room No.,Capacity\nN1,24\nN2,20\n",
            "Rooms,capacity\nRoom,Seats\nN1,24\nN2,20\nTotal,44\n",
            "id,name,capacity,area m2\n1,N1,24,80\n2,N2,20,70\n,,44,150\n",
            "Building,Room,Capacity\nNorth,,\n,N1,24\n,N2,20\nNorth total,,44\nGrand total,,44\n",
            "Room,Capacity\nN1,24\nRoom,Capacity\nN2,20\nTotal seats,44\nPrinted on Monday\n",
            "Room,Capacity,Exam capacity\nN1,60,24\nN2,50,20\n",
            "Room,Capacity,Limit\nN1,60,24\nN2,20,\n",
            "Room,Capacity\nN1,24\nStore,0\nN2,20\n",
            "Room,Capacity,Status\nN1,24,OK\nN9,30,closed\nN2,20,OK\n",
            "Room,Capacity,Available,Projector\nN1,24,yes,no\nN9,30,no,no\nN2,20,yes,yes\n",
            "Hörsaal;Anzahl Plätze\nN1;24\nN2;20\nSumme;44\n",
            "Аудитория;Количество мест\nN1;24\nN2;20\n",
            "고사실,좌석 수\nN1,24\nN2,20\n합계,44\n",
        ],
        "N1 24 places; N2 20 places",
    );
    assert_eq!(hall("room,capacity\nGym,\"1,200\"\n"), [Room::places("Gym", 1200)]);
    assert_eq!(read("room,capacity\n101.0,2\n007,3\n"), "101 2 places; 007 3 places");
}

#[test]
fn seats_are_numbered_on_across_the_benches() {
    let rooms = hall("room,rows,benches,seats per bench\nN1,2,2,2\n");
    assert_eq!(layout(&rooms), "A1@0,0 A2@0,1 A3@0,3 A4@0,4 B1@1,0 B2@1,1 B3@1,3 B4@1,4");
}

#[test]
fn a_table_may_mix_the_kinds_of_rooms() {
    let rooms = hall(
        "room,rows,columns,benches,seats per bench,capacity\n\
         Hall,4,6,,,10\nClass,5,-,3,2,\nGym,0,0,0,0,40\n",
    );
    assert_eq!(shown(&rooms), "Hall 4x6 limit 10; Class 5x8 limit 30; Gym 40 places");
    let one_per_bench: Vec<_> = rooms.iter().map(|room| room.rules.one_per_bench).collect();
    assert_eq!(one_per_bench, [Some(false), None, None]);
    assert_eq!(hall("room,rows,columns\nHall,4,6\n")[0].rules.one_per_bench, None);
}

#[cfg(feature = "clap")]
#[test]
fn the_keys_of_a_room_are_columns_and_a_given_key_wins() {
    let table = "room,rows,columns,capacity,private,shared,tags\n\
                 N1,4,6,9,yes,FALSE,Extra time, power\nN2,5,4,8,-,,none\n";
    let keys = |rooms: &[Room]| Vec::from_iter(rooms.iter().map(|own| (own.private, own.shared)));
    let mut setup = exam_roster::RoomSetup::default();
    let rooms = setup.set_up(hall(table)).unwrap();
    assert_eq!(shown(&rooms), "N1 4x6 limit 9 extra-time power; N2 5x4 limit 8");
    assert_eq!(keys(&rooms), [(Some(true), Some(false)), (None, None)]);

    (setup.name, setup.limit, setup.shared) = (Some("N1".into()), Some(3), Some(true));
    let rooms = setup.set_up(hall(table)).unwrap();
    assert_eq!(shown(&rooms), "N1 4x6 limit 3 extra-time power");
    assert_eq!(keys(&rooms), [(Some(true), Some(true))]);
}

#[test]
fn rooms_of_one_name_are_told_apart_by_their_building() {
    assert_eq!(
        read("Building,Room,Capacity\nMain,101,2\n,102,3\nAnnex,101,4\n"),
        "Main 101 2 places; 102 3 places; Annex 101 4 places"
    );
    assert_eq!(
        read("Block,Floor,Room,Capacity\nMain,1,Lab,2\nMain,2,Lab,3\n"),
        "Floor 1 Lab 2 places; Floor 2 Lab 3 places"
    );
}

#[test]
fn what_cannot_be_a_room_is_an_error() {
    check_stops(&[
        ("room,capacity\n", "holds no room"),
        ("room,capacity\nN1,0\n", "holds no room"),
        ("room,capacity\nN1,24\nn1,20\n", "the room `N1` is on line 2 too"),
        ("room,capacity\nN1,24\n,20\n", "the name of this room is missing"),
        ("room,capacity\n,24\n,20\n", "the name of this room is missing"),
        ("room,capacity\nN1,24.5\n", "found `24.5`"),
        ("room,capacity\nN1,-3\n", "found `-3`"),
        ("room,capacity\nN1,1.000\n", "found `1.000`"),
        ("room,capacity\nN1,20-24\n", "found `20-24`"),
        ("room,capacity\nN1,#REF!\n", "a formula that has failed"),
        ("room,capacity\nN1,24\nN2,1,200\n", "this row has 3 cells"),
        ("room,capacity,private\nN1,24,maybe\n", "expected yes or no"),
        ("room,rows,columns\nN1,4,\nN2,5,4\n", "do not say how the room is laid out"),
        ("room,rows,columns\nN1,4,0\n", "do not say how the room is laid out"),
        ("room,rows,seats\nN1,4,6\n", "do not say how the room is laid out"),
        ("room,benches,capacity\nN1,15,30\n", "do not say how the room is laid out"),
        ("room,rows,columns,seats per bench\nN1,4,3,2\n", "do not say how the room is laid out"),
        ("room,rows,row count,columns\nN1,4,5,6\n", "mean the same"),
        ("room,capacity\nN1,99999999999999999999999\n", "the limit of 100000 seats"),
        ("room,capacity\nN1,60000\nN2,60000\n", "the limit of 100000 seats"),
        ("room,rows,columns\nN1,1000,1000\n", "the limit of 100000 seats"),
        ("room,rows,columns\nN1,1,99999999999999999999999\n", "the limit of 1000 rows"),
        ("room,rows,benches,seats per bench\nN1,1,400,2\n", "the limit of 1000 rows"),
        ("Building,Room\nMain,N1\nMain,N2\n", "does not say how large they are"),
    ]);
}

#[test]
fn what_may_be_meant_in_two_ways_is_a_question() {
    let take = |text: &str| Answer::Take(text.into());
    let skip = |text: &str| Answer::Skip(text.into());
    let cases = [
        ("room,capacity\nN1,24\nN2,\n", "`N2` has no size", skip("N2"), "N1 24 places"),
        ("room,seats,students\nN1,9,5\n", "the most students", take("students"), "N1 5 places"),
        ("room,capacity,size\nN1,24,9\n", "the most students", skip("size"), "N1 24 places"),
        ("name,row,col\nN1,4,6\n", "may be a list of seats", take("row"), "N1 4x6"),
        ("room,seats\nCount Hall,9\n", "totals", take("Count Hall"), "Count Hall 9 places"),
        ("Gela,seats\nN1,9\n", "which column", Answer::RoomColumn("Gela".into()), "N1 9 places"),
        (
            "room,rows,no. of benches,seats per bench\nN1,2,2,2\n",
            "the benches in one row",
            take("no. of benches"),
            "N1 2x5",
        ),
        (
            "room,rows,benches,seats per bench,capacity\nN1,2,4,2,8\n",
            "the benches in one row",
            take("benches"),
            "N1 2x11 limit 8",
        ),
    ];
    for (text, question, answer, rooms) in cases {
        check_stops(&[(text, question)]);
        assert_eq!(answered(text, answer), rooms);
    }
}

#[test]
fn a_list_of_seats_is_no_table_of_rooms() {
    check_all(
        &[
            "room,row,seat\nEast,A,1\nEast,A,2\nWest,A,1\n",
            "room,seat,row,col,capacity\nEast,A1,1,1,2\nEast,A2,1,2,2\nWest,A1,1,1,1\n",
            "Room,Capacity\nEast,2\nWest,1\nroom,row,seat\nEast,A,1\nEast,A,2\nWest,A,1\n",
        ],
        "East 1x2; West 1x1",
    );
    check_stops(&[
        ("room,row,col\nEast,1,1\nEast,1,2\n", "is on line 2 too"),
        ("room,row,seats\nEast,1,10\nEast,2,12\n", "is on line 2 too"),
        ("name,row,col\nA1,1,1\nA2,1,2\n", "may be a list of seats"),
        ("room,row,seat\nN1,4,6\nN2,5,4\n", "may be a table of rooms"),
    ]);
    assert_eq!(read("A1,A2,A3\nB1,B2,B3\n\nRoom,Capacity\nMain,6\n"), "rooms 2x3");
}

#[test]
fn a_workbook_may_merge_hide_and_sum_up() {
    let book = |has_plan: bool| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().set_name("All").unwrap();
        sheet.merge_range(0, 0, 0, 2, "Exam rooms", &Format::new()).unwrap();
        sheet.write_row(2, 0, ["Building", "Room", "Capacity"]).unwrap();
        sheet.merge_range(3, 0, 4, 0, "Main", &Format::new()).unwrap();
        sheet.write(5, 0, "Annex").unwrap();
        sheet.write_row_matrix(3, 1, [[101, 24], [102, 20], [102, 9]]).unwrap();
        if has_plan {
            workbook
                .add_worksheet()
                .set_name("Lab")
                .unwrap()
                .write_row(0, 0, ["A1", "A2"])
                .unwrap();
        } else {
            sheet.set_row_hidden(3).unwrap();
        }
        workbook.save_to_buffer().unwrap()
    };
    assert!(read(book(false)).contains("`101` is in a hidden row"));
    let without = answered(book(false), Answer::Skip("101".into()));
    assert_eq!(without, "Main 102 20 places; Annex 102 9 places");
    assert!(read(book(true)).contains("may sum up the others"));
    assert_eq!(answered(book(true), Answer::Skip("All".into())), "Lab 1x2");
}

#[test]
fn a_new_table_gives_a_kept_exam_its_values() {
    let header = "room,rows,columns,benches,seats per bench,capacity,private,tags\n";
    let table = |lines: &str| hall(&format!("{header}{lines}"));
    let before = "A,2,5,,,3,no,\nB,2,5,,,3,,\nC,2,5,,,3,,\nD,2,,2,2,,,power\n";
    let after = "A,2,5,,,4,yes,\nB,2,,2,2,,,\nC,,,,,12,,\nD,2,,2,2,,,wifi\n";
    for edit in [Edit::SetRooms, Edit::TakeRooms] {
        let mut exam = exam_in(table(before), "id\n1\n");
        exam.apply(edit(table(after))).unwrap();
        assert_eq!(shown(exam.rooms()), shown(&table(after)));
        assert_eq!(exam.rooms()[0].private, Some(true));
        assert_eq!(exam.rooms()[1].rules.one_per_bench, None);
    }
}

#[test]
fn a_room_that_loses_its_tags_in_a_new_table_is_asked_about() {
    let table = |tags: &str| hall(&format!("room,capacity,tags\nA,5,{tags}\nB,5,power\n"));
    let tags_after = |keeps| {
        let mut exam = exam_in(table("quiet"), "id\n1\n");
        assert!(exam.apply(Edit::SetRooms(table(""))).is_err());
        let edits = vec![Edit::Answer(Answer::KeepTags(keeps)), Edit::SetRooms(table(""))];
        exam.apply(Edit::All(edits)).unwrap();
        exam.rooms()[0].tags.join(" ")
    };
    assert_eq!([true, false].map(tags_after), ["quiet", ""]);
}

#[test]
fn numbered_places_are_saved_as_a_seat_list_and_as_an_exam() {
    let rooms = hall("room,rows,columns,capacity\nGym,,,23\nHall,2,3,\n");
    let mut csv = Vec::new();
    write_seat_list(&rooms[..1], &mut csv).unwrap();
    assert_eq!(Reader::new().halls("any", &csv[..]).unwrap(), rooms[..1]);

    let mut exam = exam_in(rooms[..1].into(), "id\n1\n");
    solve(&mut exam);
    assert_eq!(seats(&exam), "1");
    let mut saved = Vec::new();
    exam_roster::export::write_saved_exam(&exam, &mut saved).unwrap();
    let opened: Document = Reader::new().saved_exam("exam.json", &saved[..]).unwrap();
    assert_eq!(opened.rooms(), &rooms[..1]);
}

#[test]
fn no_figure_of_a_room_is_passed_over() {
    let limits = "room,rows,columns,capacity,exam capacity\nA,10,10,20,\nB,10,10,40,30";
    assert_eq!(read(limits), "A 10x10 limit 20; B 10x10 limit 30");
    check_stops(&[
        ("room,capacity,exam capacity\nA,200,\nB,40,30", "`A` has no size"),
        ("room,capacity\nA,20\nB,20\nAll rooms,40", "may be a row of totals"),
    ]);
}

#[test]
fn a_room_keeps_its_building_once_its_namesake_has_gone() {
    let reader = Reader::new().known_rooms(vec!["Main 101".into(), "Annex 101".into()]);
    let table = "building,room,capacity\nMain,101,20\nMain,102,30";
    assert_eq!(read_with(reader, table), "Main 101 20 places; 102 30 places");
}
