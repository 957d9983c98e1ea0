//! Versions under which no two who can copy agree. Known as DSATUR with backtracking: whoever has
//! the fewest versions left chooses next.

use solve_control::Watch;

use super::dealer::Neighbours;
use super::hand_out::COPYING;

const MOST_STEPS: u64 = 30_000_000;

/// A version below `count` for everybody, unless there is none or the steps run out.
pub(super) fn colour(
    neighbours: &Neighbours,
    given: &[Option<usize>],
    count: usize,
    watch: &Watch,
) -> Option<Vec<usize>> {
    let copiers =
        |who: usize| neighbours[who].iter().filter(|pair| pair.1 >= COPYING).map(|pair| pair.0);
    let mut versions = given.to_vec();
    // For each student: how many of those who can copy have each version, and how many versions
    // that rules out.
    let mut held = vec![vec![0_i32; count]; given.len()];
    let mut saturation = vec![0; given.len()];
    let count_in =
        |who: usize, version: usize, sign: i32, held: &mut [Vec<i32>], saturation: &mut [i32]| {
            for other in copiers(who) {
                let before = held[other][version];
                held[other][version] += sign;
                saturation[other] += sign * i32::from(before == 0 || held[other][version] == 0);
            }
        };
    for (who, version) in given.iter().enumerate().filter_map(|(who, own)| Some((who, (*own)?))) {
        count_in(who, version, 1, &mut held, &mut saturation);
    }
    let (mut chosen, mut meter) = (Vec::<usize>::new(), watch.meter());
    let mut retry = None;
    while meter.add(given.len()).is_ok() && meter.steps() < MOST_STEPS {
        let open = (0..given.len()).rev().filter(|&who| versions[who].is_none());
        let next = || open.max_by_key(|&who| saturation[who]).map(|who| (who, 0));
        let Some((who, first)) = retry.take().or_else(next) else {
            return versions.into_iter().collect();
        };
        if let Some(version) = (first..count).find(|&version| held[who][version] == 0) {
            versions[who] = Some(version);
            count_in(who, version, 1, &mut held, &mut saturation);
            chosen.push(who);
        } else {
            let last = chosen.pop()?;
            let version = versions[last].take()?;
            count_in(last, version, -1, &mut held, &mut saturation);
            retry = Some((last, version + 1));
        }
    }
    None
}
