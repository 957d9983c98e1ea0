//! Maps whose walls or open ground are named: mazes, tile maps, matrices and Moving AI maps.
#![cfg(feature = "formats")]

use grid_core::Random;
use mine_safety::formats::{Form, MapError, MapNote, MapReader, ReadOptions};
use mine_safety::{Map, Mines, Point, Size};

/// An empty list is one that was not given.
fn naming(wall: &str, open: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    [options.wall, options.open] = [wall, open].map(|list| (!list.is_empty()).then(|| list.into()));
    options
}

fn read(file: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Map>, MapError> {
    let mut reader = MapReader::new(file.as_ref(), options)?;
    std::iter::from_fn(|| reader.next_map().transpose()).collect()
}

/// The rows with `/` between them, in `#` for all that is unsafe, `.`, `S` and `G`.
fn drawn(map: &Map) -> String {
    let (field, size) = (map.field(), map.size());
    let symbol = |cell| match cell {
        _ if field.starts().contains(&cell) => 'S',
        _ if field.goals().contains(&cell) => 'G',
        _ if field.is_safe(cell) => '.',
        _ => '#',
    };
    let row = |row| (0..size.width).map(|col| symbol(Point::new(row, col))).collect::<String>();
    Vec::from_iter((0..size.height).map(row)).join("/")
}

/// Every map of the file, or its error.
fn outcome(file: impl AsRef<[u8]>, options: &ReadOptions) -> String {
    match read(file, options) {
        Ok(maps) => Vec::from_iter(maps.iter().map(drawn)).join(" and "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_way_to_write_a_map_is_read() {
    const MOVING_AI: &str = "type octile\nheight 1\nwidth 9\nmap\n.GS@OTWE7";
    for (file, wall, open, expected) in [
        ("#####\n#S#E#\n#...#", "#", "", "#####/#S#G#/#...#"),
        ("  ###\n  #SG\n#", "#", "", "..###/..#SG/#...."),
        ("  ###\n  #SG\n#", "", "#", "##.../##.SG/.####"),
        ("   \nS#G\n   \n", "#", "", ".../S#G/..."),
        ("\n \nS#G\n\n###\n\n", "#", "", "S#G/.../###"),
        ("S G", "#", "", "S.G"),
        ("S #\n# G", "#", "", "S.#/#.G"),
        ("+-+\n|S  E\n+-+ G", "+-|", "", "###../#S..G/###.G"),
        ("█S░\n⬛\u{fe0f}G█", "█⬛", "", "#S./#G#"),
        ("S*#\nGE.", "#G", "", "S.#/#G."),
        ("S~x\n.EG", "", ".SE", "S##/.GG"),
        ("S.,#\n,,.G", "#", "", "S..#/...G"),
        ("S.#\n. G", "#", ". ", "S.#/..G"),
        ("1S1\n02G", "12", "", "#S#/.#G"),
        ("11111\n1   1\n11 11", "1", "", "#####/#...#/##.##"),
        ("111\n1#1", "#", "", ".../.#."),
        // Spaces past the visible rows are cells only if every row has them.
        ("S   \n#### \nG   ", "#", "", "S.../####/G..."),
        ("S\n####  \nG", "#", "", "S.../####/G..."),
        ("S    \n#### \nG    ", "#", "", "S..../####./G...."),
        ("#### \n#S G  \n####", "#", "", "####/#S.G/####"),
        ("S#G\n # \n        ", "#", "", "S#G/.#."),
        ("S,,\n#,#,#,\nG,,", "#", "", "S../###/G.."),
        // Letters that are tiles.
        ("TTTTT\n#S.G#", "#", "", "...../#S.G#"),
        ("TWTWT\n#S.G#\nRRFFM", "#", "", "...../#S.G#/....."),
        ("STWTG\n#...#", "#", "", "S...G/#...#"),
        ("a.b.c\n#S.G#", "#", "", "...../#S.G#"),
        ("TWRFT\nTS#GW\nRR#FF", "#", "", "...../.S#G./..#.."),
        ("qponm\nSab#c\nxyzEk", "#", "", "...../S..#./...G."),
        ("Level\n#S.G#", "#", "Level.", "...../#S.G#"),
        // Separated cells, and padding round a visible floor.
        ("S . #\n# . G", "#", "", "S.#/#.G"),
        ("  S.# \n  #.G\t\n", "#", "", "S.#/#.G"),
        ("S.#\n\n#.G", "#", "", "S.#/#.G"),
        ("S,,#\n,,\n\"#\",x,G", "#", "", "S.#/.../#.G"),
        ("sep=;\nS;0;1\n1;0;G", "1", "", "S.#/#.G"),
        // Headers.
        ("3 4\nS#\n\n #G", "#", "", "S#../..../.#G."),
        ("2\nS#\n G", "#", "", "S#/.G"),
        ("2\n1 3\nS#G\n\n2 1\nS\nG\n", "#", "", "S#G and S/G"),
        ("S#G\n\nS \n G", "#", "", "S#G and S./.G"),
        ("2 3\n110\n011", "0", "", "..#/#.."),
        ("3\n110\n011\n111", "0", "", "..#/#../..."),
        ("2 3\n1 1 0\n0 1 1", "0", "", "..#/#.."),
        ("2 3\n1 1\n0 1", "0", "", "../../#."),
        // Values.
        ("-1,7,-1\n-1,0,17", "", "-1", ".#./.##"),
        ("-1,7,\n0,17,\n", "", "-1,0", ".#/.#"),
        ("1,10\n0,1.0", "1", "10, 0", "#./.#"),
        ("# saved by numpy\n-1.0e+00 2.5e+00\n 2.5 nan", "2.5,nan", "", ".#/##"),
        ("[[-1, 7],\n [7, -1]]", "7", "", ".#/#."),
        ("-1\n7\n1", "", "-1", "./#/#"),
        ("0110\n1001", "", "-1,0", ".##./#..#"),
        (MOVING_AI, "7", "E", "...####.#"),
        (MOVING_AI, "S7E", "W", "..####.##"),
    ] {
        let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = format!("\u{feff}{}", file.replace('\n', "\r\n")).into_bytes();
        for saved in [file.into(), windows, utf16] {
            assert_eq!(outcome(saved, &naming(wall, open)), expected, "{file}");
        }
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_named() {
    for (file, wall, open, expected) in [
        ("S.#\n.x#", "#", ".", "line 2, column 2: `x` is neither open ground nor"),
        ("type octile\nheight 1\nwidth 2\nmap\n.#", "", "", "line 5, column 2: `#` is neither"),
        ("0,1\n1,2", "1", "0", "line 2, column 3: this is neither open ground nor"),
        ("0,1\n1,nan", "1", "", "line 2, column 3: this is neither open ground nor"),
        ("0,1,1\n1,wall,0", "1", "", "line 2, column 3: this is neither open ground nor"),
        ("0 1 1\n1 0\n1 1 1", "1", "", "line 2, column 4: this row is too short"),
        ("0,1\n1,0", "#", "", "lists of numbers"),
        ("[\"S#\",\"#G\"]", "#", "", "lists of numbers"),
        ("S..\n.#\n..G", "#", "", "line 2, column 3: this row is too short"),
        ("S..\n.#.\n\n..G", "#", "", "line 3, column 1: a blank line splits"),
        ("Level one\n####\n#SG#", "#", "", "line 1, column 1: this line is unlike"),
        ("Level\n#S#G#\n#.#.#\n#####", "#", "", "line 1, column 1: this line is unlike"),
        ("MAZE1\n#S#G#\n#.#.#\n#####", "#", "", "line 1, column 1: this line is unlike"),
        ("GAME\nS#.G\n.#..", "", ".", "line 1, column 1: this line is unlike"),
        ("# Map\n#S#G#\n#.#.#", "#", "", "line 1, column 1: this line is unlike"),
        ("#S#G##\n#.#..#\nRoom 1", "#", "", "line 3, column 1: this line is unlike"),
        ("S    \n#### \nG", "#", "", "line 3, column 2: the spaces that end the rows"),
        ("S    \n####  \nG    ", "#", "", "line 2, column 7: the spaces that end the rows"),
        ("```\n####\n#SG#\n```", "#", "", "line 1, column 1: this line is unlike"),
        ("3 4\n1111\n1001", "1", "", "line 1, column 1: this line is unlike"),
        ("3 3\nS.#\n#.G", "#", "", "the grid ends after 2 rows"),
        ("1 3\nS #\n# G", "#", "", "line 3, column 1: the grid has more rows"),
        ("2 2\nS #\n#G", "#", "", "line 2, column 1: this row is too long"),
        ("2\n1 2\nSG", "#", "", "ends after 1 case"),
        ("2 4\n1 1 0\n0 1 1", "0", "", "the size that its header gives"),
        ("99999 99999\nSG", "#", "", "larger than the limit"),
        ("####\n#S\tG#", "#", "", "line 2, column 3: this cannot be a cell"),
        (" \n", "#", "", "empty"),
        ("S#G", "#", ".#", "both a wall and open ground"),
        ("P2 1 1 255 0", "0", "", "this is a picture"),
    ] {
        let found = outcome(file, &naming(wall, open));
        assert!(found.contains(expected), "{file}: {found}");
    }
    assert!(outcome(b"S\xdbG", &naming("█", "")).contains("cannot be a cell"));
}

#[test]
fn mines_and_kinds_of_ground_keep_their_meaning_in_a_maze() {
    let mut options = naming("█?", "");
    options.mines = Mines::default().with_kind('@', 1).unwrap();
    options.terrain = options.terrain.with_kind('~', 3.0).unwrap().with_kind('E', 2.0).unwrap();
    let map = read("S~E @ *█?G", &options).unwrap().remove(0);
    assert_eq!(map.field().to_string(), "0001@10##0\n");
    assert_eq!(map.field().goals(), [Point::new(0, 9)]);
    let obstacles = [4, 7].map(|col| map.field().is_obstacle(Point::new(0, col)));
    assert_eq!(obstacles, [false, true]);
    let costs = [0, 1, 2, 6].map(|col| map.costs().unwrap().get(Point::new(0, col)).unwrap());
    assert_eq!(costs, [1.0, 3.0, 2.0, 1.0]);

    options.open = Some("@".into());
    assert!(outcome("SG", &options).contains("both a mine and open ground"));
}

#[test]
fn a_likely_slip_gets_a_note() {
    let opened = |file: &str, wall| {
        let reader = MapReader::new(file.as_bytes(), &naming(wall, "")).unwrap();
        (reader.form(), reader.notes())
    };
    assert_eq!(opened("S*#G", "#"), (Form::Maze, vec![MapNote::StarsAreOpen]));
    assert_eq!(opened("S*#G", "#*"), (Form::Maze, vec![]));
    assert_eq!(opened("0,1,2", "12"), (Form::Matrix, vec![MapNote::NoWalls]));
}

#[test]
fn any_maze_is_read_however_it_is_drawn() {
    let mut random = Random::new(7);
    for _ in 0..3000 {
        let size = Size::new(2 + random.below(8), 2 + random.below(8));
        let mut cells: Vec<_> =
            size.points().map(|_| if random.chance(0.4) { '#' } else { '.' }).collect();
        // The corners show the size even when spaces are trimmed.
        (cells[0], cells[size.cells() - 1]) = ('S', 'G');
        let rows: Vec<String> = cells.chunks(size.width).map(String::from_iter).collect();
        let wall = ["#", "X", "█", "1", "*"][random.below(5)];
        let floor = [" ", " ", ".", "0", "_"][random.below(5)];
        let (is_trimmed, has_header) = (random.chance(0.5), random.chance(0.5));
        let mut file = String::new();
        if has_header {
            file = format!("{} {}\n", size.height, size.width);
        }
        for row in &rows {
            let row = row.replace('.', floor).replace('#', wall);
            file += if is_trimmed { row.trim_end() } else { &row };
            file += "\n";
        }
        let (wall, floor) = [(wall, ""), ("", floor), (wall, floor)][random.below(3)];
        assert_eq!(outcome(&file, &naming(wall, floor)), rows.join("/"), "{file}{wall}|{floor}");
    }
}

#[test]
fn any_text_is_a_map_or_an_error() {
    let pieces = [
        "\n", "\n", "\n", " ", " ", "#", ".", "S", "G", "1", "2", "0", ",", "\t", "█", "sep=",
        "\"", "-", "[",
    ];
    let (mut random, mut read_whole) = (Random::new(3), 0);
    for _ in 0..30_000 {
        let file: String =
            (0..random.below(14)).map(|_| pieces[random.below(pieces.len())]).collect();
        let (wall, open) =
            [("#", ""), ("", "."), ("1", ""), ("#", ". "), ("", "-1,0")][random.below(5)];
        for map in read(&file, &naming(wall, open)).unwrap_or_default() {
            assert!(map.size().cells() > 0, "{file:?}");
            read_whole += 1;
        }
    }
    assert!(read_whole > 1000);
}
