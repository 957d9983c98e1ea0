//! The mines that are blamed must be enough by themselves, and none of them may be needless.

use grid_core::Random;
use mine_safety::{BitGrid, Blocked, End, Field, Mines, Moves, Point, Size, Zone};

/// Whether a flood from `start` reaches `goal` with only `mines` on the field.
fn is_connected(
    field: &Field,
    mines: &[(Point, char)],
    moves: Moves,
    [start, goal]: [Point; 2],
) -> bool {
    let size = field.size();
    let is_safe =
        |cell| !mines.iter().any(|&(mine, symbol)| field.kinds().endangers(symbol, mine, cell));
    let mut dry = BitGrid::from_fn(size, is_safe);
    // A diagonal step between two safe cells reaches nothing that two straight steps do not.
    let is_step = |way: &isize| moves == Moves::EightCuttingCorners || way % 2 == 1;
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        if dry.get(cell) {
            if cell == goal {
                return true;
            }
            dry.set(cell, false);
            pending.extend(
                (0..9).filter(is_step).filter_map(|way| size.step(cell, way / 3 - 1, way % 3 - 1)),
            );
        }
    }
    false
}

fn any_field(random: &mut Random) -> Field {
    let zone = [Zone::Square, Zone::Round, Zone::Diamond][random.below(3)];
    let radii = [random.below(2), random.below(3), random.below(9)];
    let add = |kinds: Mines, (symbol, radius)| kinds.with_kind(symbol, radius as u32).unwrap();
    let kinds = "*#@".chars().zip(radii).fold(Mines::default().with_zone(zone), add);
    let size = Size::new(1 + random.below(26), 1 + random.below(26));
    let chances = radii
        .map(|radius| random.below(60) as f64 / 100.0 / (1 + 3 * radius * (radius + 1)) as f64);
    let mut text = format!("{} {}", size.height, size.width);
    for cell in size.points() {
        text.extend((cell.col == 0).then_some('\n'));
        text.push(
            "*#@"
                .chars()
                .zip(chances)
                .find(|&(_, chance)| random.chance(chance))
                .map_or('.', |kind| kind.0),
        );
    }
    Field::parse(&text, &kinds).unwrap()
}

#[test]
fn a_wall_is_enough_and_has_no_mine_to_spare() {
    let (mut random, mut walls, mut longest) = (Random::new(1), 0, 0);
    for _ in 0..1500 {
        let field = any_field(&mut random);
        let (mines, safe): (Vec<_>, Vec<_>) =
            (field.mines().collect(), field.safe_cells().points().collect());
        for moves in [Moves::Eight, Moves::EightCuttingCorners, Moves::Four]
            .into_iter()
            .filter(|_| !safe.is_empty())
        {
            let ends = [(); 2].map(|()| safe[random.below(safe.len())]);
            let answer = field.cross(Some(ends[0]), Some(ends[1]), moves).unwrap();
            let context = || format!("{moves:?} {answer:?} {:?}\n{field}", field.kinds());
            let mut wall = mines.clone();
            wall.retain(|(cell, _)| answer.reaches_goal() || answer.mines().contains(cell));
            assert_eq!(
                is_connected(&field, &wall, moves, ends),
                answer.reaches_goal(),
                "{}",
                context()
            );
            if let Some(Blocked { unsafe_end: None, mines, .. }) = &answer.blocked {
                assert!(wall.iter().map(|(cell, _)| cell).eq(mines), "{}", context());
                for spared in 0..wall.len() {
                    let rest = [&wall[..spared], &wall[spared + 1..]].concat();
                    assert!(is_connected(&field, &rest, moves, ends), "{}", context());
                }
                (walls, longest) = (walls + 1, longest.max(wall.len()));
            }
        }
    }
    assert!(walls > 500 && longest > 15, "only {walls} walls of up to {longest} mines were tried");
}

#[test]
fn an_unsafe_end_blames_one_mine_that_covers_it_and_the_start_comes_first() {
    let mut random = Random::new(2);
    for _ in 0..1000 {
        let field = any_field(&mut random);
        let size = field.size();
        let ends = [End::Start, End::Goal]
            .map(|end| (end, Point::new(random.below(size.height), random.below(size.width))));
        let blocked = field.cross(Some(ends[0].1), Some(ends[1].1), Moves::Eight).unwrap().blocked;
        match (ends.into_iter().find(|&(_, cell)| !field.is_safe(cell)), blocked) {
            (Some((expected, cell)), Some(Blocked { unsafe_end: Some(end), mines, .. })) => {
                let [mine] = mines[..] else { panic!("{mines:?}") };
                let (_, symbol) = field.mines().find(|&(place, _)| place == mine).unwrap();
                assert!(end == expected && field.kinds().endangers(symbol, mine, cell));
            }
            (None, None | Some(Blocked { unsafe_end: None, .. })) => {}
            wrong => panic!("{wrong:?}\n{field}"),
        }
    }
}
