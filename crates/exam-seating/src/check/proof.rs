//! Verifies a proof by looking at each of its seats once.

use grid_core::{BitGrid, Point};

use crate::{Room, Rule};

/// The bound that `groups` of `[row, col]`, counted from 1, prove for `room`, or their first flaw.
pub(super) fn proved_bound(
    room: &Room,
    rule: &Rule,
    groups: &[Vec<[usize; 2]>],
) -> Result<usize, String> {
    let mut used = BitGrid::new(room.size());
    let mut bound = room.seats().count();
    let mut members: Vec<Point> = Vec::new();
    for (number, group) in (1_usize..).zip(groups) {
        let flaw = |flaw: String| Err(format!("the proof is invalid: group {number} {flaw}"));
        members.clear();
        for &[row, col] in group {
            let seat = Point::new(row.wrapping_sub(1), col.wrapping_sub(1));
            if !room.seats().get(seat) {
                return flaw(format!("names {row},{col}, which is not a seat"));
            }
            if used.get(seat) {
                return flaw(format!("names the seat {seat} a second time"));
            }
            // A valid group is no larger than the rule's offsets, so this stays linear.
            if let Some(other) = members.iter().find(|&&other| !rule.conflicts(other, seat)) {
                return flaw(format!("joins {other} and {seat}, which do not conflict"));
            }
            used.set(seat, true);
            members.push(seat);
        }
        if members.is_empty() {
            return flaw("is empty".into());
        }
        bound -= members.len() - 1;
    }
    Ok(bound)
}
