//! Any grids, written in any accepted form and cut into reads of any size, parse back to themselves.

use std::io::{self, Read};

use grid_core::Random;
use grid_core::text::{Alphabet, Fault, GridReader, Limit, ParseError, TextError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Grid = Vec<Vec<u8>>;

/// Hands out at most `most` bytes at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
    random: Random,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1 + self.random.below(self.most));
        self.bytes.read(&mut buffer[..length])
    }
}

fn next_grid(reader: &mut GridReader<impl Read>) -> Result<Option<Grid>, TextError> {
    let Some(header) = reader.next_grid()? else { return Ok(None) };
    let mut text = Vec::new();
    while let Some(rows) = reader.next_rows()? {
        rows.append_to(&mut text);
    }
    Ok(Some(
        text.chunks(header.width + 1)
            .map(|line| line.strip_suffix(b"\n").unwrap().to_vec())
            .collect(),
    ))
}

fn parse(bytes: &[u8], most: usize) -> Result<Vec<Grid>, Box<ParseError>> {
    let input = Trickle { bytes, most, random: Random::new(0) };
    let mut reader =
        GridReader::new(input, Alphabet::new(b".#").with_arrays("seats", b".#"), Limit::Whole);
    let next = || match reader.without_waiting(next_grid) {
        Some(grid) => grid.map(Ok),
        None => next_grid(&mut reader).transpose(),
    };
    std::iter::from_fn(next).collect::<Result<_, _>>().map_err(|error| match error {
        TextError::Parse(error) => error,
        other => panic!("{other}"),
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Counted,
    Uncounted,
    OneLine,
    Bare,
    Array,
}

/// Writes text in which each line is odd with probability `oddness`.
struct Writer {
    text: String,
    random: Random,
    oddness: f64,
    line_end: &'static str,
}

impl Writer {
    fn odd(&mut self, plain: &'static str, others: &[&'static str]) -> &'static str {
        if self.random.chance(self.oddness) {
            others[self.random.below(others.len())]
        } else {
            plain
        }
    }

    fn line(&mut self, tokens: &[String], layout: Layout) {
        let gaps = [" ", "\t", ",", "\u{a0}", ", ", "  "];
        let (before, gap, after) = (self.odd("", &gaps), self.odd(" ", &gaps), self.odd("", &gaps));
        // Without a header, a leading comma is an empty cell.
        let before = if layout == Layout::Bare { before.trim_start_matches(',') } else { before };
        let end = match layout {
            Layout::OneLine => " ",
            Layout::Bare => self.odd(self.line_end, &["\r\n"]),
            _ => self.odd(self.line_end, &["\n", "\r\n", "\r", "\n\n", "\r\n \r\n", "\n\u{a0}\n"]),
        };
        self.text.extend([before, &tokens.join(gap), after, end]);
    }

    fn grid(&mut self, grid: &Grid, layout: Layout) {
        if layout == Layout::Array {
            let quote = self.odd("\"", &["'"]);
            let opening = self.odd("[", &["seats = [", "Input: seats=[", "seats =\n["]);
            self.text += opening;
            for row in grid {
                let cells: Vec<String> =
                    row.iter().map(|&cell| format!("{quote}{}{quote}", cell as char)).collect();
                self.line(&[format!("[{}],", cells.join(","))], layout);
            }
            return self.line(&["]".into()], layout);
        }
        if layout != Layout::Bare {
            self.line(&[grid.len().to_string(), grid[0].len().to_string()], layout);
        }
        for row in grid {
            let token_length = if self.random.chance(self.oddness) { 1 } else { row.len() };
            let tokens: Vec<String> = row
                .chunks(token_length)
                .map(|cells| String::from_utf8_lossy(cells).into())
                .collect();
            self.line(&tokens, layout);
        }
        if layout == Layout::Bare {
            self.text += "\r\n";
        }
    }

    fn file(mut self, grids: &[Grid], layout: Layout) -> Vec<u8> {
        if layout != Layout::Bare {
            self.text = self
                .odd("", &["Sample 1\n", "\n1014 Cheating\n[input]\r\n", "예제 입력 1\n\n"])
                .into();
        }
        if matches!(layout, Layout::Counted | Layout::OneLine) {
            self.line(&[grids.len().to_string()], layout);
        }
        grids.iter().for_each(|grid| self.grid(grid, layout));
        if self.random.chance(0.3) {
            self.text.truncate(self.text.trim_end().len());
        }
        let ending = self.odd("", &["\u{1a}", "\r\n\u{1a}\r\n"]);
        let marked = format!("\u{feff}{}{ending}", self.text);
        match self.random.below(5) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into_bytes(),
            _ => (self.text + ending).into_bytes(),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_form_parses_back(
        sizes in prop::collection::vec((1..6_usize, prop_oneof![1..5_usize, 63..66_usize, 1..300_usize]), 1..5),
        layout in prop::sample::select(&[Layout::Counted, Layout::Uncounted, Layout::OneLine, Layout::Bare, Layout::Array][..]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r"][..]),
        oddness in prop::sample::select(&[0.0, 0.01, 0.5][..]),
        most in prop::sample::select(&[1, 3, 70, usize::MAX][..]),
        seed: u64,
    ) {
        prop_assume!(layout != Layout::Bare || sizes.windows(2).all(|pair| pair[0] != pair[1] || pair[0].0 > 1));
        let mut random = Random::new(seed);
        // Now and then the grids are long enough to cross several buffers.
        let stretch = if seed % 64 == 0 { 300 } else { 1 };
        let mut row = |width| (0..width).map(|_| b".#"[random.below(2)]).collect();
        let grids: Vec<Grid> = sizes.iter().map(|&(height, width)| (0..height * stretch).map(|_| row(width)).collect()).collect();
        let bytes = Writer { text: String::new(), random, oddness, line_end }.file(&grids, layout);
        prop_assert_eq!(parse(&bytes, most), Ok(grids));
    }

    #[test]
    fn the_outcome_does_not_depend_on_how_the_input_is_cut(text in "[1-3]?[ \n]([.#]{1,3}|[ ,\r\n]|[0-3]|[?\u{a0}\u{1a}\\[\"-]){0,14}") {
        prop_assert_eq!(parse(text.as_bytes(), 1), parse(text.as_bytes(), usize::MAX));
    }
}

#[test]
fn a_mistake_deep_in_a_stream_has_its_exact_place() {
    let row = ".".repeat(999);
    let text =
        format!("2\n1 1\n#\n900 999\r\n{}{}?\r\n", format!("{row}\r\n").repeat(800), &row[1..]);
    for most in [1000, usize::MAX] {
        let error = parse(text.as_bytes(), most).unwrap_err();
        assert_eq!(
            (error.fault, error.case, error.line, error.column),
            (Fault::Character('?'), Some(2), 805, 999)
        );
        assert_eq!(
            (error.excerpt.before, &*error.excerpt.after),
            (format!("⋯{}", &row[..40]), "?")
        );
    }
}

#[test]
fn endless_input_is_refused() {
    for byte in [0, b'7', b'a', b'[', b'.'] {
        let mut reader = GridReader::new(
            io::repeat(byte),
            Alphabet::new(b".").with_arrays("a", b"."),
            Limit::Streamed,
        );
        assert!(matches!(next_grid(&mut reader), Err(TextError::Parse(_))), "{byte}");
    }
}
