//! Small rooms that need only be counted have a path of their own, which nobody may notice.

use exam_seating::{BitGrid, Format, Method, Room, RoomReader, Size, Solver};
use grid_core::Random;

/// Mostly small rooms, with a few stray characters that may or may not be mistakes.
fn file(random: &mut Random) -> String {
    let (cases, has_headers) = (1 + random.below(300), random.chance(0.8));
    let mut text = String::new();
    if has_headers && random.chance(0.7) {
        text += &format!("{}\n", cases - 1 + random.below(3));
    }
    for _ in 0..cases {
        let height = if random.chance(0.01) { 40 } else { 1 + random.below(9) };
        let width = 1 + random.below(9);
        let room = Room::new(BitGrid::from_fn(Size::new(height, width), |_| random.chance(0.7)));
        text += &if has_headers {
            format!("{height} {width}\n{room}\n")
        } else {
            format!("{room}\n\n")
        };
    }
    for _ in 0..random.below(3) {
        let stray = b" \n,.X?7"[random.below(7)];
        text.insert(random.below(text.len()), stray.into());
    }
    text.replace('\n', ["\n", "\r\n", "\r"][random.below(3)])
}

/// The output, the error and the notes.
fn outcome(text: &str, method: Method, format: Format) -> (Vec<u8>, String) {
    let (mut rooms, mut output) = (RoomReader::new(text.as_bytes()), Vec::new());
    let result = Solver::default().method(method).write_all(&mut rooms, format, &mut output);
    (output, format!("{result:?} {:?}", rooms.notes()))
}

#[test]
fn small_rooms_give_the_counts_errors_and_notes_of_the_row_dp() {
    for seed in 0..150 {
        let text = file(&mut Random::new(seed));
        let format = if seed % 2 == 0 { Format::Text } else { Format::CodeJam };
        let [quick, slow] =
            [Method::Auto, Method::RowDp].map(|method| outcome(&text, method, format));
        assert_eq!(quick, slow, "seed {seed}");
    }
}
