//! Whatever the room and the names, every card is on one sheet, whole, and clear of the others.

use exam_planner::{Exam, Point, Position, Room, Seat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::aisles;
use super::card::{Card, Content, Usage, Wrapping};
use super::layout::Arrangements;
use super::split::Splitter;
use crate::export::pages::drawing::Rect;
use crate::export::pages::floor::Floor;

const SPACE: (f64, f64) = (720.0, 380.0);

/// Seats scattered over a grid, or near its points, or on top of each other.
fn seats() -> impl Strategy<Value = Vec<Seat>> {
    let on_grid =
        prop::collection::btree_set((0..25_usize, 0..40_usize), 1..200).prop_map(|cells| {
            cells.into_iter().map(|(row, col)| Seat::at("A1", Point::new(row, col))).collect()
        });
    let point = (0..60, 0..30)
        .prop_map(|(x, y)| Position { x: 0.3 * f64::from(x), y: 0.45 * f64::from(y) });
    prop_oneof![
        on_grid,
        prop::collection::vec(point.prop_map(|at| Seat::at_position("A1", at)), 1..80)
    ]
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

#[test]
fn a_short_front_row_does_not_cost_a_sheet() {
    let rows = [(0.0, 3..13), (3.0, 0..16)];
    let points = rows
        .into_iter()
        .flat_map(|(y, columns)| columns.map(move |x: i32| Position { x: f64::from(x), y }));
    let seats = points.map(|at| Seat::at_position("A1", at)).collect();
    let floor = Floor::new(&Exam::default(), &Room::new("fan", seats));
    let frames: Vec<Rect> = floor.points.iter().map(|&at| Rect::around(at, 1.0, 1.0)).collect();
    assert_eq!(Splitter::new(&floor).split(&frames, 10.5, 10.5).len(), 2);
}

#[test]
fn even_the_narrowest_card_keeps_a_korean_name_on_one_line() {
    for name in (1..=21).map(|syllables| "별".repeat(syllables)) {
        let content =
            Content { usage: Usage::Taken, heading: "A1".into(), course: String::new(), name };
        let card = Card::new(&content, Wrapping { usual: 40.0, widest: 72.0 });
        assert_eq!(card.lines[1].1, content.name);
    }
}

/// A grid with a seat for each `#`.
fn floor_of(rows: &[&str]) -> Floor {
    let mut seats = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        seats.extend(line.match_indices('#').map(|(col, _)| Seat::at("A1", Point::new(row, col))));
    }
    Floor::new(&Exam::default(), &Room::new("hall", seats))
}

#[test]
fn only_a_part_that_starts_at_the_front_says_so() {
    // The blocks are too wide to share a sheet, so each comes first in a strip of its own.
    for rows in [["######    ", "", "    ######"], ["#####      ", "", "      #####"]] {
        let floor = floor_of(&rows);
        let frames: Vec<Rect> = floor.points.iter().map(|&at| Rect::around(at, 1.0, 1.0)).collect();
        let parts = Splitter::new(&floor).split(&frames, 7.0, 7.0);
        let fronts = parts.iter().map(|part| (part.seats.contains(&0), part.is_at_front));
        assert_eq!(Vec::from_iter(fronts), [(true, true), (false, false)]);
    }
}

#[test]
fn an_aisle_is_a_gap_that_goes_on() {
    for (rows, count) in [
        (["## ##", "## ##", "## ##"], 1),
        (["## ##", "## ##", "#####"], 1),
        (["## ##", "", "## ##"], 2),
        (["#####", "## ##", "#####"], 0),
        (["# # #", " # # ", "# # #"], 0),
    ] {
        assert_eq!(aisles::find(&floor_of(&rows)).len(), count, "{rows:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cards_fit_their_sheets(
        seats in seats(),
        names in prop::collection::vec(prop::option::of("[A-Z][a-z]{1,24}, [a-z 민]{0,30}"), 1..30),
    ) {
        let content = |name: &Option<String>| Content {
            usage: if name.is_some() { Usage::Taken } else { Usage::Empty },
            heading: "A1".into(),
            course: String::new(),
            name: name.clone().unwrap_or_default(),
        };
        let contents: Vec<Content> = names.iter().cycle().take(seats.len()).map(content).collect();
        let floor = Floor::new(&Exam::default(), &Room::new("hall", seats));
        let arrangements = Arrangements::new(&floor, &contents);
        let layout = arrangements.fit(SPACE);

        let mut shown: Vec<usize> = layout.parts.iter().flat_map(|part| part.seats.clone()).collect();
        shown.sort_unstable();
        prop_assert_eq!(shown, Vec::from_iter(0..contents.len()));
        for part in &layout.parts {
            let frames: Vec<Rect> = part.seats.iter().map(|&seat| layout.enlarged(seat)).collect();
            let bounds = Rect::enclosing(frames.iter().copied());
            prop_assert!(bounds.width < SPACE.0 + 0.01 && bounds.height < SPACE.1 + 0.01);
            for (index, &frame) in frames.iter().enumerate() {
                prop_assert!(frames[..index].iter().all(|&other| !overlap(frame, other)));
            }
        }
        for aisle in layout.aisles {
            let side = |seats: &Vec<usize>| Rect::enclosing(seats.iter().map(|&at| layout.enlarged(at)));
            let [before, after] = aisle.sides.each_ref().map(side);
            let space = if aisle.is_across { after.y - before.bottom() } else { after.x - before.right() };
            prop_assert!(space >= aisles::WIDTH);
        }
        for (card, content) in layout.cards.iter().zip(&contents) {
            let text: String = card.lines.iter().map(|(_, line)| line.as_str()).collect();
            prop_assert_eq!(text.replace(' ', ""), format!("A1{}", content.name.replace(' ', "")));
        }
    }
}
