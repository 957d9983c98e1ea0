//! The DP over row masks, and two tempting shortcuts.

use crate::Grid;

pub(crate) fn solve(rooms: &[Grid], slip: &str) {
    let mut broken = [0; 10];
    for room in rooms {
        if slip != "stale-masks" {
            broken.fill(0);
        }
        for (mask, row) in broken.iter_mut().zip(room) {
            *mask |= row.iter().rev().fold(0, |mask, &cell| mask << 1 | u32::from(cell == b'x'));
        }
        let (broken, width) = (&broken[..room.len()], room[0].len());
        let students = match slip {
            "greedy" => greedy(broken, width),
            "alternate-columns" => alternate_columns(broken, width),
            "best-of-both" => greedy(broken, width).max(alternate_columns(broken, width)),
            _ => row_masks(broken, width, slip),
        };
        if slip == "endless-search" && students == 0 {
            // Looks for a first student, who never comes.
            loop {
                std::hint::spin_loop();
            }
        }
        println!("{students}");
    }
}

fn row_masks(broken: &[u32], width: usize, slip: &str) -> u32 {
    let masks = 1 << if slip == "nine-bit-masks" { width.min(9) } else { width };
    let watched: fn(u32) -> u32 = match slip {
        "one-diagonal" => |mask| mask << 1,
        "blocks-straight-ahead" => |mask| mask << 1 | mask | mask >> 1,
        _ => |mask| mask << 1 | mask >> 1,
    };
    let mut front = vec![(0, 0)];
    for &broken in broken {
        let valid = (0..masks).filter(|mask| mask & (broken | mask << 1) == 0);
        let seated = valid.map(|mask| {
            let fitting = front.iter().filter(|&&(ahead, _)| ahead & watched(mask) == 0);
            (mask, fitting.map(|&(_, seated)| seated).max().unwrap_or(0) + mask.count_ones())
        });
        front = seated.collect();
    }
    front.iter().map(|&(_, seated)| seated).max().unwrap_or(0)
}

fn greedy(broken: &[u32], width: usize) -> u32 {
    let mut ahead = 0u32;
    let seat_row = |broken: &u32| {
        let barred = broken | ahead << 1 | ahead >> 1;
        ahead = (0..width).fold(0, |taken, col| taken | 1 << col & !(barred | taken << 1));
        ahead.count_ones()
    };
    broken.iter().map(seat_row).sum()
}

fn alternate_columns(broken: &[u32], width: usize) -> u32 {
    let seats = |columns: u32| -> u32 {
        broken.iter().map(|broken| (columns & !broken & ((1 << width) - 1)).count_ones()).sum()
    };
    seats(0x5555).max(seats(0xaaaa))
}
