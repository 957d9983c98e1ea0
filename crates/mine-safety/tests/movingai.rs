//! Maps and scenario files, as they are found in the wild and as they go wrong.
#![cfg(feature = "formats")]

use std::io::{self, Read};
use std::path::Path;

use grid_core::text::Fault;
use mine_safety::formats::{MapError, MapReader, ReadOptions, Scenario, ScenarioFile};
use mine_safety::{Field, Mines, Point, Size, TextError};

const MAP: &str = "type octile\nheight 2\nwidth 5\nmap\n.GS@T\nOT..W\n";
const SCENARIOS: &str = "version 1\n0\tmaps/my map.map\t5\t2\t0\t0\t3\t1\t3.41421\n";
const SIZE: Size = Size::new(2, 5);

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1);
        self.0.read(&mut buffer[..most])
    }
}

fn read_map(input: impl Read, kinds: &Mines) -> Result<Field, MapError> {
    let mut options = ReadOptions::default();
    options.mines = kinds.clone();
    Ok(MapReader::new(input, &options)?.next_map()?.unwrap().field().clone())
}

fn read_scenarios(input: impl Read, size: Size) -> Result<Vec<Scenario>, TextError> {
    Ok(ScenarioFile::read(input, size, None)?.scenarios)
}

fn forms(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let line_ends = ["\r\n", "\r", "\n\n", " \t\n  "].map(|end| text.replace('\n', end));
    let others = [
        text.trim_end().into(),
        format!("\u{feff}\n{text}\u{1a}"),
        text.replace([' ', '\t'], "\u{a0} "),
        text.replace("version 1", "version 1.0").replace(".GS@T", ". G\tS @ T"),
    ];
    line_ends.into_iter().chain(others).map(String::into_bytes).chain([utf16]).collect()
}

fn place<T: std::fmt::Debug>(result: Result<T, impl Into<MapError>>) -> (u64, u64, Fault) {
    match result.map_err(Into::into) {
        Err(MapError::Text(TextError::Parse(error))) => (error.line, error.column, error.fault),
        other => panic!("{other:?} is not a mistake"),
    }
}

#[test]
fn every_form_of_a_map_gives_the_same_field() {
    for form in forms(MAP) {
        let field = read_map(ByteByByte(&form), &Mines::default()).unwrap();
        assert_eq!(field.to_string(), "000@T\nOT00W\n");
    }
}

#[test]
fn a_radius_that_was_asked_for_applies_to_a_map() {
    let kinds = Mines::default().with_kind('T', 1).unwrap();
    assert_eq!(read_map(MAP.as_bytes(), &kinds).unwrap().to_string(), "111@T\nOT11W\n");
    let swamp = Mines::default().with_kind('S', 1).unwrap();
    assert_eq!(read_map(MAP.as_bytes(), &swamp).unwrap().to_string(), "01S@T\nOT11W\n");
}

#[test]
fn a_radius_that_was_given_counts_even_if_it_is_the_default() {
    let map = |kinds: Mines| {
        let mut options = ReadOptions::default();
        (options.mines, options.wall) = (kinds, Some("*#".into()));
        let text = "type octile\nheight 1\nwidth 9\nmap\n*...#...@\n";
        let mut reader = MapReader::new(text.as_bytes(), &options).unwrap();
        reader.next_map().unwrap().unwrap().field().to_string()
    };
    let given = |symbol, radius| Mines::default().with_kind(symbol, radius).unwrap();
    assert_eq!(map(Mines::default()), "*000#000@\n");
    assert_eq!(map(given('*', 1)), "*100#000@\n");
    assert_eq!(map(given('#', 2)), "*011#110@\n");
}

#[test]
fn of_several_maps_only_the_queries_of_this_one_count() {
    let text = "version 1\n0 dao/a.map 5 2 0 0 1 0 1\n0 big.map 9 9 8 8 0 0 11\n\
                0 bg\\a.map 5 2 0 0 2 0 2\n0 b.map 5 2 0 0 3 0 3\n0 dao/a.map 5 2 0 0 4 0 4\n";
    let read = |path: Option<&str>| ScenarioFile::read(text.as_bytes(), SIZE, path.map(Path::new));
    for (path, goals) in [("x/dao/a.map", &[1, 4][..]), ("bg/a.map", &[2]), ("x/B.map", &[3])] {
        let file = read(Some(path)).unwrap();
        let found: Vec<_> = file.scenarios.iter().map(|scenario| scenario.goal.col).collect();
        assert_eq!((&found[..], file.skipped), (goals, 5 - goals.len()), "{path}");
    }
    for path in [None, Some("-"), Some("c.map"), Some("a.map")] {
        assert_eq!(
            place(read(path)),
            (3, 3, Fault::Other("this file has queries for several maps"))
        );
    }
    assert_eq!(place(read(Some("big.map"))).0, 3);
    let renamed = ScenarioFile::read(SCENARIOS.as_bytes(), SIZE, Some(Path::new("copy.map")));
    assert_eq!(renamed.unwrap().scenarios.len(), 1);
}

#[test]
fn every_form_of_a_scenario_gives_the_same_query() {
    for form in forms(SCENARIOS) {
        let [scenario] = read_scenarios(ByteByByte(&form), SIZE).unwrap()[..] else { panic!() };
        assert_eq!(
            (scenario.start, scenario.goal, scenario.length),
            (Point::new(0, 0), Point::new(1, 3), 3.41421)
        );
    }
}

#[test]
fn mistakes_in_a_map_are_placed() {
    let too_large = Fault::TooLarge(grid_core::text::Limit::Whole);
    for (right, wrong, expected) in [
        ("height 2", "height 0", (2, 8, Fault::NotPositive)),
        ("height 2", "height 60000000", (3, 7, too_large)),
        ("height 2\n", "", (3, 1, Fault::MissingSize)),
        ("height 2", "height 3", (6, 6, Fault::MissingRows(2))),
        ("height 2", "height 1", (6, 1, Fault::ExtraRow)),
        ("@T", "@", (5, 5, Fault::ShortRow(4))),
        ("@T", "@T.", (5, 6, Fault::LongRow(Some(6)))),
        ("@T", "×T", (5, 4, Fault::UnknownSymbol('×'))),
    ] {
        let map = MAP.replace(right, wrong).replace('\n', "\r\n");
        assert_eq!(place(read_map(map.as_bytes(), &Mines::default())), expected);
    }
}

#[test]
fn mistakes_in_a_scenario_are_placed() {
    for (right, wrong, line, column, words) in [
        ("version 1", "version 2", 1, 1, "version"),
        ("\t5\t2", "\t2\t5", 2, 19, "another size"),
        ("\t3\t1", "\t3\t2", 2, 29, "off the map"),
        ("\t3\t1", "\t-3\t1", 2, 27, "whole number"),
        ("3.41421", "far", 2, 31, "not a number"),
        ("maps/my map.map\t5\t2\t", "", 2, 18, "fewer than 9"),
        (SCENARIOS, "\n", 1, 1, "empty"),
    ] {
        let found = place(read_scenarios(SCENARIOS.replace(right, wrong).as_bytes(), SIZE));
        assert!(
            (found.0, found.1) == (line, column) && found.2.to_string().contains(words),
            "{found:?}"
        );
    }
}

#[test]
fn an_endless_line_is_refused() {
    let endless = || io::repeat(b'.');
    assert_eq!(place(read_scenarios(endless(), SIZE)).0, 1);
    assert_eq!(place(read_map(MAP.as_bytes().chain(endless()), &Mines::default())).0, 7);
}

#[test]
fn a_read_that_is_interrupted_is_tried_again() {
    struct InterruptedOnce(bool);

    impl Read for InterruptedOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }

    let (head, rest) = MAP.as_bytes().split_at(20);
    let field = read_map(head.chain(InterruptedOnce(true)).chain(rest), &Mines::default()).unwrap();
    assert_eq!(field.to_string(), "000@T\nOT00W\n");
}

#[cfg(feature = "serde")]
#[test]
fn kinds_of_mine_mean_the_same_on_a_map_after_they_are_stored() {
    let marked = |kinds: Mines| {
        let stored = serde_json::from_str(&serde_json::to_string(&kinds).unwrap()).unwrap();
        read_map(MAP.replace('O', "#").as_bytes(), &stored).map(|field| field.to_string())
    };
    assert_eq!(place(marked(Mines::default())), (6, 1, Fault::UnknownSymbol('#')));
    assert_eq!(marked(Mines::default().with_kind('#', 2).unwrap()).unwrap(), "111@T\n#T10W\n");
}
