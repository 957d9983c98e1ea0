//! Each mine paints its zone into one table that all the cases share.

use crate::Grid;

const LARGEST: usize = 20;

pub(crate) fn solve(fields: &[Grid], slip: &str) {
    let side = if slip == "short-table" { LARGEST - 1 } else { LARGEST };
    let mut danger = vec![vec![false; side]; side];
    for (case, field) in fields.iter().enumerate() {
        if slip != "stale-table" {
            danger.iter_mut().for_each(|row| row.fill(false));
        }
        if slip == "blank-line-between" && case > 0 {
            println!();
        }
        let mut field = field.clone();
        for row in 0..field.len() {
            for col in 0..field[0].len() {
                paint(&mut field, &mut danger, row as isize, col as isize, slip);
            }
        }
        for (row, cells) in field.iter().enumerate() {
            let marked =
                cells.iter().enumerate().map(|(col, &cell)| match (cell, danger[row][col]) {
                    (b'.', false) => '0',
                    (b'.', true) => '1',
                    (mine, _) => mine.into(),
                });
            println!("{}", marked.collect::<String>());
        }
    }
}

fn paint(field: &mut Grid, danger: &mut [Vec<bool>], row: isize, col: isize, slip: &str) {
    let (height, width) = (field.len() as isize, field[0].len() as isize);
    let radius = match field[row as usize][col as usize] {
        b'#' if slip != "short-reach" => 2,
        b'*' | b'#' => 1,
        _ => return,
    };
    let first_row = isize::from(slip == "skips-top-row");
    let columns = if slip == "swapped-bounds" { height.min(width) } else { width };
    for down in -radius..=radius {
        for right in -radius..=radius {
            let (mut y, mut x) = (row + down, col + right);
            if slip == "wraps-around" && x >= width {
                (y, x) = (y + 1, x - width);
            }
            let is_far_corner = down.abs() == 2 && right.abs() == 2;
            let inside = (first_row..height).contains(&y) && (0..columns).contains(&x);
            if !inside || (down, right) == (0, 0) || slip == "round-zone" && is_far_corner {
                continue;
            }
            danger[y as usize][x as usize] = true;
            if slip == "overwrites-mines" {
                field[y as usize][x as usize] = b'.';
            }
        }
    }
}
