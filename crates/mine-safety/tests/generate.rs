//! Each shape of field is what its name promises.

use grid_core::Size;
use grid_core::generate::{Density, Generator};
use mine_safety::generate::fields;

/// The rows of each field, read strictly.
fn made(generator: Generator) -> Vec<Vec<String>> {
    let mut text = Vec::new();
    generator.write(&mut text).unwrap();
    let mut lines = std::str::from_utf8(&text).unwrap().lines();
    let cases = lines.next().unwrap().parse().unwrap();
    let field = |_| {
        let size: Size = lines.next().unwrap().replace(' ', "x").parse().unwrap();
        let rows: Vec<_> = (0..size.height).map(|_| lines.next().unwrap().to_owned()).collect();
        assert!(rows.iter().all(|row| row.len() == size.width));
        assert!(rows.concat().bytes().all(|cell| b".*#".contains(&cell)));
        rows
    };
    let fields = (0..cases).map(field).collect();
    assert_eq!(lines.next(), None);
    fields
}

#[test]
fn every_shape_keeps_to_the_judges_limits_and_takes_tiny_sizes() {
    for name in fields().catalogue().shapes().iter().map(|shape| shape.name()) {
        let shape = fields().shape(name).unwrap();
        for fields in (0..30).map(|seed| made(shape.seed(seed))) {
            assert!((1..=10).contains(&fields.len()), "{name}");
            let mut sides = fields.iter().flat_map(|rows| [rows.len(), rows[0].len()]);
            assert!(sides.all(|side| (3..=20).contains(&side)), "{name}");
        }
        for size in [Size::new(1, 1), Size::new(1, 3), Size::new(2, 1)] {
            let first = &made(shape.size(size).unwrap().cases(20))[0];
            assert_eq!(Size::new(first.len(), first[0].len()), size, "{name}");
        }
    }
}

#[test]
fn the_density_is_the_share_of_mines() {
    let per_thousand = |shape, density| {
        let field = fields().shape(shape).unwrap().size(Size::new(1000, 1000)).unwrap();
        let cells = made(field.density(Density::new(density).unwrap()))[0].concat();
        ['*', '#'].map(|mine| (cells.matches(mine).count() + 500) / 1000)
    };
    assert_eq!(per_thousand("random", 0.04), [30, 10]);
    assert_eq!(per_thousand("stars", 0.005), [5, 0]);
}

#[test]
fn mines_lie_where_the_shape_says() {
    let many = |name| made(fields().shape(name).unwrap().cases(50));
    let middle = |row: &String| row[1..row.len() - 1].bytes().all(|cell| cell == b'.');
    assert!(many("edges").iter().all(|rows| rows[1..rows.len() - 1].iter().all(middle)));
    assert!(many("corners").iter().all(|rows| rows.iter().all(middle)));
    assert!(many("single").iter().all(|rows| rows.concat().matches(['*', '#']).count() == 1));
    assert!(
        many("overlap")
            .iter()
            .all(|rows| rows.concat().contains('*') && rows.concat().contains('#'))
    );
    assert!(
        many("large-then-small").chunks(2).all(|pair| pair[0].len() == 20 && pair[1].len() <= 10)
    );
}
