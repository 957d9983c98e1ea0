//! The set-up file.

use std::path::Path;

use exam_roster::{Diagnostic, Reader, RoomSetup, Setup};

fn read(text: &str) -> Result<Setup, Diagnostic> {
    Setup::read("exam.toml", Path::new("final"), text.as_bytes())
}

#[test]
fn a_value_may_be_written_as_its_flag_would_be() {
    let typed = "\u{feff}versions = ['A', 'B']\r\npitch = [0.9, 1]\r\nspare = 1_2\r\nreserve = ['low']\r\n\
        mix = 3\r\nwhen = 2026-12-14 09:00:00\r\noverfull = true\r\n[[room]]\r\nfile = 'a.csv'";
    let as_text = "versions = 'A,B'\npitch = '0.9,1'\nspare = '12'\nreserve = 'low'\n\
        mix = '3'\nwhen = '2026-12-14 09:00:00'\noverfull = 'true'\nroom = 'a.csv'";
    let (typed, as_text) = (read(typed).unwrap(), read(as_text).unwrap());
    assert_eq!((&typed.settings, &typed.rooms), (&as_text.settings, &as_text.rooms));
    assert_eq!(typed.settings.spare, "12".parse().ok());
    assert_eq!(typed.rooms, [RoomSetup::new("final/a.csv".into())]);
}

#[test]
fn a_mistake_has_its_place_and_a_way_out() {
    for (text, place, hint) in [
        ("title = 'x'\nspares = 2", (2, 1), "did you mean `spare`?"),
        ("empty_rows = 1", (1, 1), "did you mean `empty-rows`?"),
        ("[[rooms]]\nfile = 'a'", (1, 3), "did you mean `room`?"),
        ("[[room]]\nfile = 'a'\n limt = 3", (3, 2), "did you mean `limit`?"),
        ("[[room]]\nfile = 'a'\nfill = 'fewest'", (3, 1), "above the first [[room]]"),
        ("limit = 3", (1, 1), "below a line [[room]]"),
        ("title = “x”", (1, 9), "straight quotation marks"),
        ("roster = \"C:\\temp\\new.csv\"", (1, 10), "single quotation marks"),
        ("fill = 'most'", (1, 8), ""),
        ("spare = -1", (1, 9), ""),
        ("[[room]]\nname = 'a'", (1, 1), ""),
    ] {
        let error = read(text).unwrap_err();
        let at = error.location().unwrap();
        assert_eq!((at.line, at.column), place, "{error}");
        assert!(error.hint().unwrap_or_default().contains(hint), "{error}: {:?}", error.hint());
    }
}

#[test]
fn flags_win() {
    let setup = read("seed = 5").unwrap().or(read("seed = 1\nspare = 2").unwrap());
    assert_eq!((setup.settings.seed, setup.settings.spare), (Some(5), "2".parse().ok()));
}

#[test]
fn a_name_renames_one_room_and_picks_among_several() {
    let names = |name: &str, text: &str| {
        let room = read(&format!("[[room]]\nfile = 'h'\nname = '{name}'")).unwrap().rooms.remove(0);
        let rooms = room.set_up(Reader::new().halls("h.csv", text.as_bytes()).unwrap());
        rooms.ok().map(|rooms| rooms.into_iter().map(|room| room.name).collect::<String>())
    };
    let two = "room,seat,row,col\neast,A,1,1\nwest,A,1,1\n";
    assert_eq!(names("Great Hall", "A1,A2\n").as_deref(), Some("Great Hall"));
    assert_eq!((names("west", two).as_deref(), names("north", two)), (Some("west"), None));
}
