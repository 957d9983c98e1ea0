//! Holds both engines, at every vector level, to a slow twin.

use grid_core::{Point, Random, Size};

use super::{Marker, Output};
use crate::field::FieldBuilder;
use crate::{Mines, Zone};

/// Every mine stamps every cell of its bounding box that its zone covers.
fn mark_slowly(rows: &[Vec<u8>], kinds: &Mines) -> Vec<u8> {
    let size = Size::new(rows.len(), rows[0].len() - 1);
    let mut marked: Vec<Vec<u8>> = rows.to_vec();
    marked.iter_mut().flatten().filter(|cell| **cell == b'.').for_each(|cell| *cell = b'0');
    for mine in size.points() {
        let Some(radius) = kinds.radius(rows[mine.row][mine.col].into()) else { continue };
        let radius = radius.min(1000) as isize;
        let span = |length: usize| -radius.min(length as isize)..=radius.min(length as isize);
        for (down, right) in
            span(size.height).flat_map(|down| span(size.width).map(move |right| (down, right)))
        {
            let is_covered = match kinds.zone() {
                Zone::Square => true,
                Zone::Round => down * down + right * right <= radius * radius,
                Zone::Diamond => down.abs() + right.abs() <= radius,
            };
            if let Some(Point { row, col }) = size.step(mine, down, right)
                && is_covered
                && marked[row][col] == b'0'
            {
                marked[row][col] = b'1';
            }
        }
    }
    marked.concat()
}

fn random_lines(random: &mut Random, size: Size, symbols: &[u8], density: f64) -> Vec<Vec<u8>> {
    let mut cell =
        || if random.chance(density) { symbols[random.below(symbols.len())] } else { b'.' };
    (0..size.height).map(|_| (0..size.width).map(|_| cell()).chain([b'\n']).collect()).collect()
}

/// Feeds `lines` to `marker` in blocks of random length.
fn mark(marker: &mut Marker, random: &mut Random, mut lines: &[Vec<u8>]) -> Vec<u8> {
    let mut marked = Vec::new();
    marker.start(lines[0].len() - 1);
    while !lines.is_empty() {
        let (block, rest) = lines.split_at(1 + random.below(lines.len().min(40)));
        marker.append(|text| text.extend(block.concat()));
        marker.write_ready(&mut Output::Text(&mut marked)).unwrap();
        lines = rest;
    }
    marker.finish(&mut Output::Text(&mut marked)).unwrap();
    marked
}

/// Does as `mark`, into the bits of a whole field.
fn build(marker: &mut Marker, kinds: &Mines, lines: &[Vec<u8>]) -> Vec<u8> {
    let mut builder = FieldBuilder::new(lines[0].len() - 1, kinds, marker, false);
    for block in lines.chunks(7) {
        builder.push_lines(|text| text.extend(block.concat()));
    }
    builder.finish().to_string().into_bytes()
}

fn sizes() -> impl Iterator<Item = Size> {
    let widths = [1, 2, 3, 4, 15, 16, 31, 32, 33, 63, 64, 65];
    let small =
        widths.into_iter().flat_map(|width| [1, 2, 3, 9].map(|height| Size::new(height, width)));
    small.chain([
        Size::new(20_000, 1),
        Size::new(300, 200),
        Size::new(7, 9000),
        Size::new(1, 20_000),
        Size::new(3, 2100),
        Size::new(12, 4096),
    ])
}

#[test]
fn every_vector_level_equals_the_slow_twin() {
    let (mut random, kinds) = (Random::new(3), Mines::default());
    for level in grid_core::simd_levels!() {
        let mut marker = Marker::at_level(&kinds, level);
        for (size, density) in
            sizes().flat_map(|size| [0.02, 0.1, 0.6].map(|density| (size, density)))
        {
            let lines = random_lines(&mut random, size, b"*#", density);
            let slow = mark_slowly(&lines, &kinds);
            let is_equal = mark(&mut marker, &mut random, &lines) == slow
                && build(&mut marker, &kinds, &lines) == slow;
            assert!(is_equal, "{level:?}, {size}, density {density}");
        }
    }
}

#[test]
fn any_radii_and_zones_equal_the_slow_twin() {
    let mut random = Random::new(4);
    let mut levels = grid_core::simd_levels!().into_iter().cycle();
    for zone in [Zone::Square, Zone::Round, Zone::Diamond] {
        for (star, at) in [(1, 2), (0, 5), (3, 3), (13, 0), (64, 65), (90, 2), (1, u32::MAX)] {
            let kinds = Mines::default()
                .with_zone(zone)
                .with_kind('*', star)
                .unwrap()
                .with_kind('@', at)
                .unwrap();
            let mut marker = Marker::at_level(&kinds, levels.next().unwrap());
            for size in sizes().filter(|size| at < 100 || size.cells() < 1000) {
                let density = [0.0003, 0.003, 0.03][random.below(3)];
                let lines = random_lines(&mut random, size, b"*#@", density);
                let slow = mark_slowly(&lines, &kinds);
                let is_equal = mark(&mut marker, &mut random, &lines) == slow
                    && build(&mut marker, &kinds, &lines) == slow;
                assert!(is_equal, "{kinds:?}, {size}");
            }
        }
    }
}
