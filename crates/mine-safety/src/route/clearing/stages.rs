//! The walls and the cuts of all the stages of a route, for one branch of the search.

use solve_control::{Meter, Stopped};

use super::circulation::{Circulation, UNLIMITED};
use super::cover::Contact;
use super::walls::{Walls, walls_in};

/// The way from one stop to the next.
pub(super) struct Stage {
    blockers: usize,
    contacts: Vec<Contact>,
    flow: Circulation,
}

impl Stage {
    pub(super) fn new(blockers: usize, contacts: Vec<Contact>) -> Self {
        Self { blockers, flow: Circulation::new(blockers, &contacts), contacts }
    }

    fn solve(&mut self, mines: &[i32], meter: &mut Meter) -> Result<bool, Stopped> {
        let mut capacity = mines.to_vec();
        capacity.resize(self.blockers, UNLIMITED);
        self.flow.solve(&capacity, meter)
    }
}

/// Adds walls that share no mine to `found`, given the `capacity` of each mine. False if one of
/// them cannot be opened. Those that were found before a stop still count.
pub(super) fn find_walls(
    stages: &mut [Stage],
    capacity: &[i32],
    found: &mut Walls,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    let mut unused = capacity.to_vec();
    for stage in stages {
        let solved = stage.solve(&unused, meter);
        if solved == Ok(false) {
            return solved;
        }
        for ring in stage.flow.rings() {
            let walls = walls_in(&ring, &stage.contacts);
            found.count += walls.count;
            found.tangle.extend(walls.tangle);
            for contact in ring {
                if let Some(mine @ 1) = unused.get_mut(contact.from as usize) {
                    *mine = 0;
                }
            }
        }
        solved?;
    }
    Ok(true)
}

/// Undecided mines that hit every wall. [`find_walls`] must just have succeeded for this `capacity`.
pub(super) fn find_cut(
    stages: &mut [Stage],
    capacity: &[i32],
    meter: &mut Meter,
) -> Result<Vec<u32>, Stopped> {
    let (mut left, mut cut) = (capacity.to_vec(), Vec::new());
    for (number, stage) in stages.iter_mut().enumerate() {
        // The first stage has been solved with all the mines already.
        if number > 0 {
            stage.solve(&left, meter)?;
        }
        for (mine, capacity) in left.iter_mut().enumerate() {
            if *capacity == 1 && stage.flow.is_cut(mine) {
                *capacity = 0;
                cut.push(mine as u32);
            }
        }
    }
    Ok(cut)
}
