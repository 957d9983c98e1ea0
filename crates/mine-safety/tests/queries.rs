//! Tables of queries, as people save them and as they come back.
#![cfg(feature = "formats")]

use std::io::{self, Read};

use mine_safety::formats::{Destination, QueryTable};
use mine_safety::{Control, Field, Frame, Map, Planner, Point, RouteOptions, Tally, TextError};

const HEADER: &str = "from_row,from_col,to_row,to_col";

/// The mine cuts off the last column.
fn field() -> Map {
    "......\n....*.\n......".parse::<Field>().unwrap().into()
}

fn placed() -> Map {
    field().with_frame(Frame::new(0.5, [-1.0, 0.0, 0.0]).unwrap())
}

fn answered(table: &[u8], map: &Map, options: RouteOptions, destination: Destination) -> String {
    let table = QueryTable::read(table, map).unwrap();
    let mut planner = Planner::new(map, &options).unwrap();
    let (mut tally, mut csv) = (Tally::default(), Vec::new());
    table.write_answers(&mut planner, destination, &Control::new(), &mut tally, &mut csv).unwrap();
    String::from_utf8(csv).unwrap()
}

fn plainly_answered(table: &str, map: &Map) -> String {
    answered(table.as_bytes(), map, RouteOptions::default(), Destination::Program)
}

#[test]
fn every_form_of_a_table_gives_the_same_queries() {
    let expected = [(Point::new(0, 1), Point::new(2, 0))];
    for (map, table) in [
        (field(), "from_row,from_col,to_row,to_col\n1,2,3,1\n"),
        (field(), "\u{feff}To Col;To Row;FromColumn;FROM-ROW \r\n\r\n1;3;2;1\r\n;;;\r\n"),
        (field(), ",from_row,from_col,to_row,to_col\n0,1.0,2.0,3.0,1e0"),
        (field(), "Jobs for May\nRows:,1\n\nfrom_row\tfrom_col\tto_row\tto_col\n1\t2\t3\t1\n"),
        (field(), "```csv\nfrom_row,from_col,to_row,to_col\n1,2,3,1\n```\n"),
        (field(), "# from_row from_col to_row to_col\n1 2 3 1\n"),
        (field(), "from_row_id,from_row,from_col,to_row,to_col\n9,1,2,3,1\n"),
        (placed(), "from_x,from_y,to_x,to_y\n-0.3,1.2,-1,0\n"),
        (placed(), "sep=;\nfrom x (m);from y (m);to_x_m;to_y_m\n−0,3;1,200;-1;0\n"),
        (placed(), "from_row,from_col,to_row,to_col\n1,2,3,1\n"),
    ] {
        let read = QueryTable::read(table.as_bytes(), &map).unwrap();
        assert_eq!(read.queries(), expected, "{table}");
    }
}

#[test]
fn mistakes_are_placed() {
    let place = |table: &str, map: &Map| match QueryTable::read(table.as_bytes(), map) {
        Err(TextError::Parse(error)) => format!("{}:{} {}", error.line, error.column, error.fault),
        other => panic!("{table} gives {other:?}"),
    };
    for (rows, expected) in [
        ("1,1,1,1\n0,1,1,1", "3:1 this start is off the map"),
        ("1,1,1,7", "2:7 this goal is off the map"),
        ("1,1,inf,1", "2:5 this is not a whole number"),
        ("1,1.5,1,1", "2:3 this is not a whole number"),
        ("1,1,n/a,1", "2:5 this is not a number"),
        ("1,,1,1", "2:3 a number is missing"),
        ("1,1,1,1,1", "2:9 this line has too many columns"),
    ] {
        assert_eq!(place(&format!("{HEADER}\n{rows}"), &field()), expected);
    }
    let unnamed = "this header does not name the columns that are needed";
    for (table, expected) in [
        ("", "1:1 the input is empty".into()),
        (&format!("job,{HEADER}\n# 1,1,1,1,2"), "2:1 this line may be a row or a comment".into()),
        ("1,1,1,1", "1:1 a header must come before this line".into()),
        ("Jobs\nid,from_row,from_col,to_row\nA,1,1,1", format!("2:1 {unnamed}")),
        ("from_x,from_y,to_x,to_y", "1:1 only a ROS map has an x and a y".into()),
        ("PK\x03\x04", "1:1 this file is not text".into()),
    ] {
        assert_eq!(place(table, &field()), expected);
    }
    assert_eq!(
        place("from_x,from_y,to_x,to_y\n0,0,9,0", &placed()),
        "2:5 this goal is off the map"
    );
}

#[test]
fn a_table_past_the_limit_is_refused_before_it_is_decoded() {
    let error = QueryTable::read(io::repeat(b'\n').take(1 << 29), &field()).unwrap_err();
    assert!(matches!(error, TextError::Read(cause) if cause.to_string().contains("2^28")));
}

#[test]
fn text_comes_back_as_text_and_stays_so_when_it_is_fed_back() {
    for (written, returned) in [
        ("007", "007"),
        ("-1.50", "-1.50"),
        ("-1+1", "'-1+1"),
        ("=A1", "'=A1"),
        ("+49", "'+49"),
        ("\"a;@b\"", "\"a;'@b\""),
        ("\"#1\"", "\"#1\""),
        ("5\" pipe", "\"5\"\" pipe\""),
        ("\"say \"\"hi\"\"\"", "\"say \"\"hi\"\"\""),
        ("\"two,\nlines\"", "\"two,\nlines\""),
        ("\"# 1\"", "\"# 1\""),
        (" \"  pad \" ", "\"  pad \""),
        ("a\u{a0}b\u{3000}c", "a\u{a0}b\u{3000}c"),
        ("\"one \n \ntwo\"", "\"one \n \ntwo\""),
        ("\u{a0}\"a,b\"", "\"a,b\""),
        (" typed ", "typed"),
        ("", ""),
    ] {
        let once = plainly_answered(&format!("note,{HEADER},n\n{written},1,1,1,2,7"), &field());
        assert_eq!(once, format!("note,{HEADER},n,length\n{returned},1,1,1,2,7,1.00000000\n"));
        assert_eq!(plainly_answered(&once, &field()), once);
    }
}

#[test]
fn text_suits_its_destination_in_whatever_encoding_it_came() {
    let table = [HEADER.as_bytes(), b",name\n1,1,1,1,\x1b[2J Caf\xe9 du march\xe9\n"].concat();
    let written = |destination| answered(&table, &field(), RouteOptions::default(), destination);
    assert!(written(Destination::Program).contains(",\x1b[2J Café du marché,"));
    assert!(written(Destination::Terminal).contains(",\\u{1b}[2J Café du marché,"));
    assert_eq!(written(Destination::File), format!("\u{feff}{}", written(Destination::Program)));
    let read = QueryTable::read(&table[..], &field()).unwrap();
    assert_eq!(read.guessed_encoding(), Some("windows-1252"));
}

#[test]
fn earlier_answers_give_way_but_the_users_own_columns_stay() {
    for (titles, cells, kept_titles, kept_cells) in [
        ("length,metres,clear,proved,who", "inf,5.00000000,[],true,Ada", "who", "Ada"),
        ("cost,length", "9,5.00000000", "cost", "9"),
        ("length,cost", "5.00000000,9.50", "cost", "9.50"),
        ("length,metres,cost", "inf,inf,2.00000000", "cost", "2.00000000"),
        ("length,cost,note", "12,9.50,a", "input_length,cost,note", "12,9.50,a"),
        ("length,input_length", "12,13", "input_input_length,input_length", "12,13"),
        ("length,note", "12", "input_length,note", "12,"),
    ] {
        let once = plainly_answered(&format!("{HEADER},{titles}\n1,1,1,2,{cells}\n"), &field());
        assert_eq!(
            once,
            format!("{HEADER},{kept_titles},length\n1,1,1,2,{kept_cells},1.00000000\n")
        );
        assert_eq!(plainly_answered(&once, &field()), once);
    }
    // One cell of the user's own is enough to keep its column.
    assert_eq!(
        plainly_answered(&format!("{HEADER},length\n1,1,1,1,inf\n1,1,1,1,3 m\n"), &field()),
        format!("{HEADER},input_length,length\n1,1,1,1,inf,0.00000000\n1,1,1,1,3 m,0.00000000\n")
    );
}

#[test]
fn a_route_that_stops_short_or_needs_clearing_says_so() {
    let (mut nearest, mut clear) = (RouteOptions::default(), RouteOptions::default());
    (nearest.nearest, clear.clear) = (true, true);
    let table = format!("{HEADER}\n1,1,1,2\n1,1,1,6\n2,5,1,1\n");
    let answers = |options| {
        let csv = answered(table.as_bytes(), &field(), options, Destination::Program);
        csv.lines().map(|line| line.splitn(5, ',').last().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        answers(nearest),
        [
            "length,reaches_goal,reached_row,reached_col",
            "1.00000000,true,1,2",
            "2.00000000,false,1,3",
            "inf,false,,"
        ]
    );
    assert_eq!(
        answers(clear)[..3],
        ["length,clear,proved", "1.00000000,[],true", "5.00000000,\"[[2,5]]\",true"]
    );
    let in_metres = b"from_x;from_y;to_x;to_y\n-0,9;1,2;1,7;1,2\n";
    assert_eq!(
        answered(in_metres, &placed(), nearest, Destination::Program),
        "from_x,from_y,to_x,to_y,length,metres,reaches_goal,reached_x,reached_y\n\
         -0.9,1.2,1.7,1.2,2.00000000,1.00000000,false,0.25,1.25\n"
    );
}
