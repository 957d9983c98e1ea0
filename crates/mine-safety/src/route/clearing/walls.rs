//! Counts the separate walls in a ring of blockers.
//!
//! A ring that winds once is one wall. A ring that winds several times crosses itself, and where
//! it does, two of its blockers touch. Each stretch between two such blockers is a wall.

use rustc_hash::FxHashMap;

use super::cover::Contact;

/// How many places on a ring are tried as the start of its first wall.
const STARTS: usize = 16;

/// The walls of one ring, or of several.
#[derive(Default)]
pub(super) struct Walls {
    /// How many there are that share no blocker.
    pub(super) count: usize,
    /// If there are fewer than the ring has windings, its blockers: first those where it crosses
    /// itself.
    pub(super) tangle: Vec<u32>,
}

/// `contacts` holds all contacts in order.
pub(super) fn walls_in(ring: &[Contact], contacts: &[Contact]) -> Walls {
    let windings = ring.iter().map(|contact| contact.winding).sum::<i32>().unsigned_abs() as usize;
    if windings < 2 {
        return Walls { count: windings, tangle: Vec::new() };
    }
    let starts = (0..ring.len()).step_by(ring.len().div_ceil(STARTS));
    let tries = starts.map(|start| cut_up(ring[start..].iter().chain(&ring[..start]), contacts));
    let mut tangle = tries.max_by_key(Vec::len).unwrap_or_default();
    let count = tangle.len().max(1);
    tangle.extend(ring.iter().map(|contact| contact.from));
    Walls { count, tangle: if count < windings { tangle } else { Vec::new() } }
}

/// Follows `chain`, and ends a wall as soon as it can. Returns the last blocker of each wall.
fn cut_up<'a>(chain: impl Iterator<Item = &'a Contact>, contacts: &[Contact]) -> Vec<u32> {
    let (mut ends, mut winding_at, mut winding) = (Vec::new(), FxHashMap::default(), 0);
    for link in chain {
        let own = &contacts[contacts.partition_point(|contact| contact.from < link.from)..];
        let closes_a_wall = |contact: &Contact| {
            winding_at.get(&contact.to).is_some_and(|&earlier| earlier != winding + contact.winding)
        };
        if own.iter().take_while(|contact| contact.from == link.from).any(closes_a_wall) {
            ends.push(link.from);
            winding_at.clear();
        } else {
            winding_at.insert(link.from, winding);
        }
        winding += link.winding;
    }
    ends
}
