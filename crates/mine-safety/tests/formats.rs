//! Maps, costs and hazards, as people save them and as they go wrong.
#![cfg(feature = "formats")]

use std::io::{self, Read};

use image::ImageFormat;
use mine_safety::formats::{
    Form, ImageError, MapError, MapReader, ReadOptions, read_costs, read_hazards,
};
use mine_safety::{Field, Frame, Map, Mines, Point, Size, TextError};
use png::{BitDepth, ColorType};

const YAML: &str = "image: a.pgm\nresolution: 0.05\norigin: [-1.0, 2.0, 0]\nnegate: 0\n\
                    occupied_thresh: 0.6\nfree_thresh: 0.25\n";

fn read_with(bytes: &[u8], image: &[u8], options: &ReadOptions) -> Result<(Form, Map), MapError> {
    let mut reader = MapReader::new(bytes, options)?;
    reader.read_image(image)?;
    Ok((reader.form(), reader.next_map()?.unwrap()))
}

fn marked(bytes: &[u8], image: &[u8]) -> (Form, String) {
    let (form, map) = read_with(bytes, image, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error}: {}", bytes.escape_ascii()));
    (form, map.field().to_string())
}

fn costs_of(map: &Map) -> Vec<Option<f64>> {
    map.size()
        .points()
        .map(|cell| map.costs().unwrap().get(cell).filter(|_| map.field().is_safe(cell)))
        .collect()
}

/// The same text as editors on other systems save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = ["\n", "\r\n", "\r", "\n\n", " \n"].map(|end| text.replace('\n', end));
    let others = [text.trim_end_matches('\n').into(), format!("\u{feff}\n{text}\n\n")];
    texts.into_iter().chain(others).map(String::into_bytes).chain([utf16]).collect()
}

fn place<T>(result: Result<T, impl Into<MapError>>) -> String {
    match result.map(drop).map_err(Into::into) {
        Err(MapError::Text(TextError::Parse(error))) => {
            format!("{}:{} {}", error.line, error.column, error.fault)
        }
        other => panic!("{other:?} is not a mistake in a text"),
    }
}

fn png(width: u32, colours: ColorType, depth: BitDepth, row: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 1);
    encoder.set_color(colours);
    encoder.set_depth(depth);
    if colours == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 255, 255, 255][..]);
    }
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    file
}

/// A picture in `format` with a square of `side` pixels for each of the `greys`.
fn encoded(format: ImageFormat, side: u32, greys: &[u8]) -> Vec<u8> {
    let grey = |x, _| image::Luma([greys[(x / side) as usize]]);
    let mut file = io::Cursor::new(Vec::new());
    let picture = image::GrayImage::from_fn(side * greys.len() as u32, side, grey);
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_form_of_a_matrix_gives_the_same_map() {
    for matrix in [
        "010\n001\n",
        "0,1,0\n0,0,1\n",
        "0, 1, 0,\n0, 0, 1,\n",
        " 0  1  0\n 0  0  1\n",
        "0\t1\t0\n0\t0\t1\n",
        "sep=;\n\"0\";\"1\";\"0\"\n0,0;0,0;1,0\n;;\n",
        "# from numpy\n0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n",
        "[[0,1,0],[0,0,1]]\n",
        "[\n  [\n 0,\n 1,\n 0\n ],\n  [0, 0, 1]\n]\n",
        "[[false, true, false], [False, False, True]]\n",
        "[[0. 1. 0.]\n [0. 0. 1.]]\n",
    ] {
        for bytes in savings(matrix) {
            assert_eq!(marked(&bytes, b""), (Form::Matrix, "0@0\n00@\n".into()), "{matrix}");
        }
    }
    assert_eq!(marked(b"0\n1\n0\n", b"").1, "0\n@\n0\n");
    assert_eq!(marked(b"0 1\n1 1\n", b"").1, "0@\n@@\n");
}

#[test]
fn a_wide_matrix_is_known_wherever_the_look_at_its_beginning_ends() {
    let row = "1.0e+00 ".repeat(10_000);
    for indent in 0..8 {
        let matrix = format!("{:indent$}{row}\n{row}\n", "");
        assert_eq!(marked(matrix.as_bytes(), b"").0, Form::Matrix);
    }
}

#[test]
fn a_minefield_is_known_as_soon_as_its_first_row_has_been_typed() {
    struct Typist<'a>(&'a [u8]);
    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            assert!(!self.0.is_empty(), "it waited for more");
            self.0.read(&mut buffer[..1])
        }
    }
    for text in [
        "1\n1 1\n.\n",
        "10\n10 11\nS..\n",
        "1 1 1 .\n",
        "1 1\n#\n",
        "#S.G\n",
        "###\n#S.\n",
        "Mode: hard\n1 2\nSG\n",
    ] {
        let reader = MapReader::new(Typist(text.as_bytes()), &ReadOptions::default()).unwrap();
        assert_eq!(reader.form(), Form::Fields, "{text}");
    }
    assert!(
        MapReader::new(&b"0\n"[..], &ReadOptions::default()).unwrap().next_map().unwrap().is_none()
    );
}

#[test]
fn mistakes_in_a_matrix_are_placed() {
    for (matrix, expected) in [
        ("0 1 0\n0 2 0\n", "2:3 this is neither open ground nor an obstacle"),
        ("0,1,0\n0,n/a,0\n", "2:3 this is neither open ground nor an obstacle"),
        ("0,NaN,1\n0,1,0\n", "1:3 this is neither open ground nor an obstacle"),
        ("0,1,0\n0,,0\n", "2:3 this cell is empty"),
        ("010\n01\n", "2:3 this row is too short: it has 2 cells"),
        ("01\n01\n\n01\n01\n", "4:1 a blank line splits the matrix"),
        ("[[0,1],[0,1]", "1:13 the input ends inside the array"),
        ("[[0,1]] [[0]]", "1:9 there is more text after the array"),
    ] {
        assert_eq!(place(read_with(matrix.as_bytes(), b"", &ReadOptions::default())), expected);
    }
}

#[test]
fn every_form_of_a_picture_gives_the_same_map() {
    use {BitDepth::*, ColorType::*};
    for picture in [
        b"P1\n# plain\n3 1\n10 0".to_vec(),
        b"P2 3 1 15 7 8 15".into(),
        b"P3 3 1 255 255 0 0 0 255 0 255 255 255\n".into(),
        b"P4\n3 1\n\x80".into(),
        b"P5\n# by hand\n3 1\n255\n\x7f\x80\xff".into(),
        b"P5\r\n3 1\r\n255\r\n\n\x80\xff".into(),
        b"P2 3 1 15\n# the pixels\n7 8 # two\n15".into(),
        b"P5 3 1 255# note\n\n\x7f\x80\xff".into(),
        b"P5 3 1 255 # note\n\x7f\x80\xff".into(),
        b"P5 3 1 255\n# note\n\x7f\x80\xff".into(),
        b"P5 3 1 255\n#\x80\xff\n".into(),
        encoded(ImageFormat::Bmp, 1, &[127, 128, 255]),
        b"P5 3 1 65535\n\x7f\xff\x80\x00\xff\xff".into(),
        b"P6 3 1 255\n\0\0\xff\xff\xff\0\xff\xff\xff".into(),
        png(3, Grayscale, One, &[0b0110_0000]),
        png(3, Grayscale, Eight, &[127, 128, 255]),
        png(3, Grayscale, Sixteen, &[127, 255, 128, 0, 255, 255]),
        png(3, GrayscaleAlpha, Eight, &[0, 255, 0, 100, 0, 0]),
        png(3, Indexed, Eight, &[0, 1, 1]),
        png(3, Rgba, Eight, &[200, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0]),
    ] {
        assert_eq!(
            marked(&picture, b""),
            (Form::Picture, "@00\n".into()),
            "{}",
            picture.escape_ascii()
        );
        let mut options = ReadOptions::default();
        options.invert = true;
        assert_eq!(read_with(&picture, b"", &options).unwrap().1.field().to_string(), "0@@\n");
    }
}

#[test]
fn a_picture_that_is_too_large_or_cut_short_is_refused() {
    let error = |bytes: &[u8]| match read_with(bytes, b"", &ReadOptions::default()) {
        Err(MapError::Image(error)) => error,
        other => panic!("{other:?}"),
    };
    assert_eq!(error(b"P5 100000 90000 255\n"), ImageError::Size(Size::new(90_000, 100_000)));
    assert_eq!(error(b"GIF89a\x01\0\x01\0\n"), ImageError::Format);
    assert_eq!(error(b"P5 0 4 255\n"), ImageError::Size(Size::new(4, 0)));
    for picture in ["P5 2 2 255\nabc", "P5 9000 9000 255\n", "P2 2 1 9\n3\nx", "P2 2 1 9 3 10"] {
        assert!(matches!(error(picture.as_bytes()), ImageError::Damaged(_)), "{picture}");
    }
    let whole = png(3, ColorType::Grayscale, BitDepth::Eight, &[1, 2, 3]);
    assert!((8..45).all(|length| matches!(error(&whole[..length]), ImageError::Damaged(_))));
    for format in [ImageFormat::Jpeg, ImageFormat::Bmp] {
        let whole = encoded(format, 8, &[0, 255]);
        for length in 10..whole.len() {
            assert!(matches!(error(&whole[..length]), ImageError::Damaged(_)), "{length}");
        }
    }
}

#[test]
fn a_damaged_picture_is_read_or_refused() {
    let mut random = grid_core::Random::new(1);
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp];
    let mut pictures = Vec::from(formats.map(|format| encoded(format, 4, &[0, 205, 255])));
    pictures.extend([b"P5 3 1 9\n\0\x01\x02".to_vec(), b"P4 9 1\n\0\0".to_vec()]);
    for whole in pictures {
        let mut refused = 0;
        for _ in 0..300 {
            let mut picture = whole.clone();
            picture[random.below(whole.len().min(200))] = random.below(256) as u8;
            refused +=
                usize::from(read_with(YAML.as_bytes(), &picture, &Default::default()).is_err());
        }
        assert!(refused > 0);
    }
}

#[test]
fn a_picture_of_costs_gives_its_stored_values() {
    use {BitDepth::*, ColorType::*};
    let costs = |bytes: &[u8]| {
        let costs = read_costs(bytes).unwrap();
        costs.size().points().map(|cell| costs.get(cell).unwrap_or(0.0) as u16).collect::<Vec<_>>()
    };
    assert_eq!(costs(&png(2, Grayscale, One, &[0b0100_0000])), [0, 1]);
    assert_eq!(costs(&png(4, Grayscale, Two, &[0b0001_1011])), [0, 1, 2, 3]);
    assert_eq!(costs(&png(4, Grayscale, Four, &[0x01, 0x7f])), [0, 1, 7, 15]);
    assert_eq!(costs(&png(2, Indexed, Four, &[0x01])), [0, 255]);
    assert_eq!(costs(&png(2, GrayscaleAlpha, Sixteen, &[1, 2, 255, 255, 1, 2, 0, 0])), [258, 0]);
    assert_eq!(costs(&encoded(ImageFormat::Bmp, 1, &[0, 3, 200])), [0, 3, 200]);
    assert_eq!(costs(b"P1 2 1 1 0"), [0, 1]);
    for white in [1, 7, 100, 254, 255, 256, 1000, 65534] {
        let values: Vec<u16> = (0..=white).collect();
        let text: Vec<_> = values.iter().map(u16::to_string).collect();
        let picture = format!("P2 {} 1 {white} {}", values.len(), text.join(" "));
        assert!(costs(picture.as_bytes()) == values, "{white}");
    }
    let jpeg = encoded(ImageFormat::Jpeg, 8, &[1]);
    assert!(matches!(read_costs(&jpeg[..]), Err(MapError::Image(ImageError::Lossy))));
}

#[test]
fn the_grey_of_unexplored_ground_is_unknown_in_a_trinary_map() {
    let picture = b"P2 6 1 255  0 50 204 205 206 254";
    assert_eq!(marked(YAML.as_bytes(), picture).1, "@@0?00\n");
    assert_eq!(marked(YAML.replace("negate: 0", "negate: 1").as_bytes(), picture).1, "0?@?@@\n");
    assert_eq!(marked(format!("{YAML}mode: scale").as_bytes(), picture).1, "@@0000\n");
    assert_eq!(marked(YAML.as_bytes(), b"P2 2 1 65535 52685 65535").1, "?0\n");
    let jpeg = encoded(ImageFormat::Jpeg, 8, &[0, 203, 254]);
    assert_eq!(marked(YAML.as_bytes(), &jpeg).1, "@@@@@@@@????????00000000\n".repeat(8));
}

#[test]
fn that_grey_is_unknown_in_a_picture_that_is_otherwise_black_and_white() {
    let read = |picture: &[u8], invert, unknown_is_open| {
        let mut options = ReadOptions::default();
        (options.invert, options.unknown_is_open) = (invert, unknown_is_open);
        read_with(picture, b"", &options).unwrap().1.field().to_string()
    };
    for picture in [
        b"P2 4 1 255 0 205 254 255".to_vec(),
        b"P2 4 1 65535 0 52685 65278 65535".to_vec(),
        encoded(ImageFormat::Bmp, 1, &[0, 205, 254, 255]),
    ] {
        assert_eq!(read(&picture, false, false), "@?00\n");
        assert_eq!(read(&picture, false, true), "@000\n");
        assert_eq!(read(&picture, true, false), "0?@@\n");
    }
    assert_eq!(read(b"P2 3 1 255 255 50 1", true, false), "@?0\n");
    assert_eq!(read(b"P2 4 1 255 0 205 204 255", false, false), "@000\n");
    assert_eq!(read(b"P2 2 1 255 0 255", false, true), "@0\n");
}

#[test]
fn a_yaw_that_is_not_a_number_is_no_turn() {
    for yaw in ["nan", "-nan", ".NaN"] {
        let yaml = YAML.replace("2.0, 0]", &format!("2.0, {yaw}]"));
        let map = read_with(yaml.as_bytes(), b"P1 1 1 0", &ReadOptions::default()).unwrap().1;
        assert_eq!(map.frame(), Frame::new(0.05, [-1.0, 2.0, 0.0]));
    }
}

#[test]
fn a_ros_map_follows_its_mode_and_thresholds() {
    let image = b"P2 7 1 255  0 100 101 150 191 192 255";
    let flow = format!("{{{}}}\n", YAML.trim_end().replace('\n', ", "));
    let block = format!(
        "%YAML 1.2\n---\n# lab\nother: {{a: [1]}}\n{}",
        YAML.replace(" [-1.0, 2.0, 0]", "\n- -1\n- 2\n- 0")
    );
    for bytes in [YAML, &flow, &block].into_iter().flat_map(savings) {
        assert_eq!(marked(&bytes, image), (Form::Ros, "@@@??00\n".into()));
    }
    assert_eq!(marked(YAML.replace("negate: 0", "negate: true").as_bytes(), image).1, "0???@@@\n");

    let mut options = ReadOptions::default();
    let read = |mode: &str, options: &_| {
        read_with(format!("{YAML}mode: {mode}").as_bytes(), image, options).unwrap().1
    };
    // The darkness of 150 is 0.412, which is 46% of the way between the thresholds.
    assert_eq!(
        costs_of(&read("scale", &options))[2..],
        [None, Some(1.0 + 9.0 * 46.0 / 100.0), Some(1.0), Some(1.0), Some(1.0)]
    );
    assert_eq!(read("raw", &options).field().to_string(), "0@?????\n");
    options.unknown_is_open = true;
    assert_eq!(read("Trinary", &options).field().to_string(), "@@@0000\n");
    assert_eq!(read("trinary", &options).frame(), Frame::new(0.05, [-1.0, 2.0, 0.0]));

    let translucent =
        png(3, ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 255, 254, 0, 0]);
    assert_eq!(marked(YAML.as_bytes(), &translucent).1, "0??\n");
}

#[test]
fn mistakes_in_a_ros_map_are_placed() {
    for (right, wrong, expected) in [
        ("0.05", "-1", "2:13 this value cannot be used"),
        ("2.0, 0]", "2.0]", "3:9 this value cannot be used"),
        ("negate: 0\n", "", "5:18 the description of this ROS map lacks a key"),
        ("negate: 0", "negate: 0\nnegate: 1", "5:1 this key is given twice"),
        ("2.0, 0]", "nan, 0]", "3:9 this value cannot be used"),
        ("[-1.0, 2.0, 0]", "3", "3:9 this value cannot be used"),
        ("0.05", "[1, 2]", "2:13 this value cannot be used"),
        ("a.pgm", "~", "1:8 this value cannot be used"),
        ("0.25", "25", "6:14 this value cannot be used"),
        ("negate: 0", "negate: 0: 1", "4:10 this is not valid YAML"),
    ] {
        assert_eq!(
            place(read_with(YAML.replace(right, wrong).as_bytes(), b"", &ReadOptions::default())),
            expected
        );
    }
}

#[test]
fn a_turned_frame_maps_points_to_cells_and_back() {
    let (size, frame) =
        (Size::new(4, 6), Frame::new(0.05, [1.0, 2.0, std::f64::consts::FRAC_PI_2]).unwrap());
    // After a quarter turn the map's rows run up along y, and its top lies towards smaller x.
    assert_eq!(frame.cell_at(size, [0.99, 2.01]), Some(Point::new(3, 0)));
    assert_eq!(frame.cell_at(size, [0.81, 2.15]), Some(Point::new(0, 3)));
    assert_eq!(frame.cell_at(size, [1.01, 2.01]), None);
    assert!(
        size.points()
            .all(|cell| frame.cell_at(size, frame.position(size, cell.into())) == Some(cell))
    );
}

#[test]
fn every_form_of_costs_gives_the_same_costs() {
    let costs = |bytes: &[u8]| {
        costs_of(&Map::from_costs(read_costs(bytes).unwrap(), &Mines::default()).unwrap())
    };
    for matrix in [
        "1,2.5,\n0,300,4\n",
        "1;2,5;0\n;300;4\n",
        "1\t2.5\t\n\t300\t4\n",
        "1\t2.5\u{a0}\t\n\t300\t4\n",
        "1 2.5 inf\n0 3e2 4\n",
        "[[1,2.5,null],[0,300,4]]\n",
    ] {
        for bytes in savings(matrix) {
            assert_eq!(
                costs(&bytes),
                [Some(1.0), Some(2.5), None, None, Some(300.0), Some(4.0)],
                "{matrix}"
            );
        }
    }
    // Rows of small whole numbers take a short cut, which other separators do not.
    for matrix in ["1,,255\n007,0,\n", "1,2,3\n4,256,6\n7,8,9\n"] {
        assert_eq!(costs(matrix.as_bytes()), costs(matrix.replace(',', ";").as_bytes()));
    }
    assert_eq!(costs(b"P2 3 1 9 0 1 9"), [None, Some(1.0), Some(9.0)]);
    assert_eq!(
        costs(&png(2, ColorType::Grayscale, BitDepth::Sixteen, &[1, 0, 0, 0])),
        [Some(256.0), None]
    );
    assert!(matches!(read_costs(&b"P3 1 1 9 1 2 3"[..]), Err(MapError::Image(ImageError::Colour))));
    assert_eq!(place(read_costs(&b"1,2\n3,-1\n"[..])), "2:3 a cost cannot be negative");
    assert_eq!(place(read_costs(&b"#REF!,2\n3,1\n"[..])), "1:1 this is not a number");
    for labelled in [",0,1\n0,4,4\n1,4,4\n", "0;1;2;3;4\n4;4;4;4;4\n", ",1,2,3,4,5\n"] {
        assert_eq!(place(read_costs(labelled.as_bytes())), "1:1 this line numbers the columns");
    }
    for unlabelled in ["0,1,2\n", ",1,2\n", "0.0,1,2,3,4\n"] {
        assert_eq!(costs(unlabelled.as_bytes())[..3], [None, Some(1.0), Some(2.0)]);
    }
    assert_eq!(place(read_costs(&b"a,b\n3,1\n"[..])), "1:1 this is not a number");
}

#[test]
fn the_file_settles_whether_a_mark_sets_off_thousands() {
    for (matrix, expected) in [
        ("\"1,200\",2.5", [1200.0, 2.5]),
        ("\"1,000\",\"1,200,000\"", [1000.0, 1_200_000.0]),
        ("\"1,200.5\",\"1,20,000\"", [1200.5, 120_000.0]),
        ("1.200,3", [1.2, 3.0]),
        ("\"1,5\",\"1,250\"", [1.5, 1.25]),
        ("1,200;3", [1.2, 3.0]),
        ("1.001;1\n2,5;1", [1001.0, 2.5]),
        ("1.200;1.200,5", [1200.0, 1200.5]),
        ("1.200;1.200.000", [1200.0, 1_200_000.0]),
        ("1.200;0.125", [1.2, 0.125]),
        ("1,200\t0,125", [1.2, 0.125]),
        ("1,200\t1234.567", [1200.0, 1234.567]),
        ("1,5;2.5", [1.5, 2.5]),
    ] {
        let costs = read_costs(matrix.as_bytes()).unwrap();
        let mut found =
            costs.size().points().filter_map(|cell| costs.get(cell)).collect::<Vec<_>>();
        found.retain(|&cost| cost != 1.0);
        assert_eq!(found, expected, "{matrix}");
    }
    let comma = "this comma may be a decimal comma or a thousands separator";
    let point = "this point may be a decimal point or a thousands separator";
    for (matrix, at, fault) in [
        ("1,\"1,200\"", "1:4", comma),
        ("1\t1,200", "1:3", comma),
        ("1;1.200", "1:3", point),
        ("\"1,5\",1.200", "1:7", point),
        ("1.5;1,5;1.200", "1:9", point),
        ("1;1,2,3", "1:3", "this is not a number"),
        ("1;12,00.5", "1:3", "this is not a number"),
        ("[[\"1,200\"]]", "1:3", "this is not a number"),
    ] {
        assert_eq!(place(read_costs(matrix.as_bytes())), format!("{at} {fault}"), "{matrix}");
    }
}

#[test]
fn terrain_is_open_ground_with_a_cost() {
    let mut options = ReadOptions::default();
    options.terrain = options.terrain.with_kind('#', 5.0).unwrap();
    let field = read_with(b"S#..*", b"", &options).unwrap().1;
    assert_eq!(costs_of(&field), [Some(1.0), Some(5.0), Some(1.0), None, None]);
    let mut slow = ReadOptions::default();
    slow.terrain = slow.terrain.with_kind('.', 2.0).unwrap();
    assert_eq!(costs_of(&read_with(b"S.G", b"", &slow).unwrap().1), [Some(2.0); 3]);
    options.terrain = options.terrain.with_kind('S', 2.0).unwrap();
    let map = read_with(b"type octile\nheight 1\nwidth 4\nmap\nS#.T", b"", &options).unwrap().1;
    assert_eq!(costs_of(&map), [Some(2.0), Some(5.0), Some(1.0), None]);
    assert!(matches!(read_with(b"S#..*", b"", &options), Err(MapError::Terrain(_))));
}

#[test]
fn every_form_of_a_hazard_list_gives_the_same_hazards() {
    let open = Map::from(Field::open(Size::new(4, 6), &Mines::default()).unwrap());
    let placed = open.clone().with_frame(Frame::new(0.5, [-1.0, 0.0, 0.0]).unwrap());
    for (map, table) in [
        (&open, "2,3,1.5\n4,1,0\n"),
        (&open, "row,col,radius\n2,3,1.5\n4,1,0\n,,\n"),
        (&open, "# row col radius\n2 3 1.5\n# later\n4 1 0\n"),
        (&open, "Name;Radius;Column;Row\n\"pit; deep\";1,5;3;2\nrock;0;1;4\n"),
        (&open, "row,col,radius,note\n2,3,1.5,wet; deep\n4,1,0,\"dry,\tflat\"\n"),
        (&open, "# row,col,radius\n2;3;1,5\n4;1;0\n"),
        (&open, "Row ID,row,col,radius_m\n1,2,3,1.5\n2,4,1,0\n"),
        (&open, "name\trow\tcol\tradius\ncafé du port\t2\t3\t1.5\n\t4\t1\t0\n"),
        (&open, "row,col,radius,note\n2,3,1.5,\"wet;\n\n# 9,9,9 \"\"deep\"\"\n\"\n4,1,0,dry\n"),
        (&open, "\"The\nname\";row;col;\"radius\n(cells)\"\n\"a,\nb\";2;3;1,5\n;4;1;0\n"),
        (&open, "row, col, radius, note\n2, 3, 1.5, \"wet,\ndeep\"\n4, 1, 0\n"),
        (&open, "note,row,col,radius\n5\" pipe,2,3,1.5\n# a \"remark\n7\" pipe,4,1,0\n"),
        (&open, "Survey of the yard\nHazards:,2\n\nrow,col,radius\n2,3,1.5\n4,1,0\n"),
        (&open, "2;3;1,500\n4;1;0\n"),
        (&open, "2,3,1.500\n4,1,0\n"),
        (&placed, "0.1,1.2,0.75\n-1,0,0\n"),
        (&placed, "x_error,x [m],y,radius\n0,0.1,1.2,0.75\n0,-1,0,0\n"),
        (&placed, "y (m)\tx (m)\tr\n1.2\t0.1\t0.75\n0\t-1\t0\n"),
        (&placed, "row,col,radius\n2,3,0.75\n4,1,0\n"),
    ] {
        for bytes in savings(table) {
            let hazards = read_hazards(&bytes[..], map).unwrap();
            let found: Vec<_> =
                hazards.iter().map(|hazard| (hazard.cell, hazard.radius.to_f64())).collect();
            assert_eq!(found, [(Point::new(1, 2), 1.5), (Point::new(3, 0), 0.0)], "{table}");
        }
    }
    for (table, expected) in [
        ("-1,3,1", "1:1 this hazard is off the map, and its zone does not reach it"),
        ("2,3.5,1", "1:3 this is not a whole number"),
        ("2,3", "1:4 a number is missing"),
        ("2,3,1,5", "1:7 this line has too many columns"),
        ("2,3,-1", "1:5 this cannot be a radius"),
        ("2,3,\"1,200\"", "1:6 this comma may be a decimal comma or a thousands separator"),
        ("2;3;1,5\n1.002;3;1", "2:1 this hazard is off the map, and its zone does not reach it"),
        ("n,row,col,r\n\"a\n\nb\",2,x,1", "4:6 this is not a number"),
        ("n,row,col,r\n\"a\nb\",2,3,1\nc,2,3,-1", "4:7 this cannot be a radius"),
        ("row,col,r,n\n2,3,1,\"a\n4,1,0,b\n", "2:7 this quote is not closed"),
        ("row,col,r,n\n2,3,1,\"a\n4,1,0,\"b\n", "2:7 this quote is not closed"),
        ("x,y,radius", "1:1 only a ROS map has an x and a y"),
        ("row,col,r,n\n1,5,0,\"\n3,3,1,\"\n", "2:7 this quote takes in a line that may be a row"),
        ("name,row,col,r\n# old,1,1,1\n#1,3,3,1", "3:1 this line may be a row or a comment"),
        ("n,row,col,r\n\",1,5,0\n\",3,3,1", "2:1 this quote takes in a line that may be a row"),
        ("row,col,r,n\n1,5,0,\"a\n3,3,1,\"b\"", "2:7 this quote takes in a line that may be a row"),
        ("2,x,y\n4,1,0", "1:1 this header does not name the columns that are needed"),
        ("2,3,inf", "1:5 this cannot be a radius"),
        ("lat,lon,radius", "1:1 this header does not name the columns that are needed"),
    ] {
        assert_eq!(place(read_hazards(table.as_bytes(), &open)), expected);
    }
}

#[test]
fn a_photo_is_read_as_a_viewer_shows_it() {
    let shade = |x, y| image::Luma([if x < 8 && y < 8 { 0 } else { 255 }]);
    let stored = image::DynamicImage::from(image::GrayImage::from_fn(24, 16, shade));
    let mut plain = io::Cursor::new(Vec::new());
    stored.write_to(&mut plain, ImageFormat::Jpeg).unwrap();
    let (opening, rest) = plain.get_ref().split_at(2);
    for orientation in 1..=8 {
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let photo = [opening, exif, &[orientation, 0, 0, 0, 0, 0, 0], rest].concat();
        let (mut shown, mut png) = (stored.clone(), io::Cursor::new(Vec::new()));
        shown.apply_orientation(image::metadata::Orientation::from_exif(orientation).unwrap());
        shown.write_to(&mut png, ImageFormat::Png).unwrap();
        assert_eq!(marked(&photo, b""), marked(png.get_ref(), b""), "{orientation}");
    }
}
