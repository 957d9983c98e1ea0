//! Fields that are built from data or edited are held to a model that measures every pair of cells.

use std::collections::BTreeMap;

use grid_core::Random;
use mine_safety::{
    BitGrid, Blocked, Change, Control, Field, FieldError, Hazard, Mines, Moves, Point, Radius,
    RouteIndex, Size, Zone,
};

/// What lies on a field, with radii in tenths of a cell.
#[derive(Clone, Debug)]
struct Model {
    size: Size,
    kinds: Mines,
    mines: BTreeMap<Point, char>,
    hazards: BTreeMap<Point, usize>,
    clearance: usize,
}

fn is_within(a: Point, b: Point, tenths: usize) -> bool {
    100 * (a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)) <= tenths.pow(2)
}

fn radius(tenths: usize) -> Radius {
    Radius::new(tenths as f64 / 10.0).unwrap()
}

impl Model {
    fn any(random: &mut Random) -> Self {
        let long = [3, 12, 20, 63, 64, 70][random.below(6)];
        let short = 1 + random.below(16);
        let size = if random.chance(0.7) { Size::new(short, long) } else { Size::new(long, short) };
        let kinds = Mines::default().with_zone(Zone::ALL[random.below(3)]);
        let kinds = kinds.with_kind('#', [2, 4, 34][random.below(3)]).unwrap();
        let kinds = kinds.with_obstacle('@').unwrap();
        Self { size, kinds, mines: BTreeMap::new(), hazards: BTreeMap::new(), clearance: 0 }
    }

    fn any_cell(&self, random: &mut Random) -> Point {
        Point::new(random.below(self.size.height), random.below(self.size.width))
    }

    fn safe_cells(&self) -> BitGrid {
        let is_hit = |&cell: &Point| {
            self.mines.iter().any(|(&mine, &symbol)| self.kinds.endangers(symbol, mine, cell))
        };
        let hit: Vec<_> = self.size.points().filter(is_hit).collect();
        // Whether the gap, less so many tenths along each axis, is under `tenths`.
        let is_nearer = |a: Point, b: Point, less: usize, tenths: usize| {
            let gap = |a: usize, b: usize| (10 * a.abs_diff(b)).saturating_sub(less);
            gap(a.row, b.row).pow(2) + gap(a.col, b.col).pow(2) < tenths.pow(2)
        };
        BitGrid::from_fn(self.size, |cell| {
            let is_near_hazard = |(&hazard, &tenths): (&Point, &usize)| match self.clearance {
                0 => is_within(hazard, cell, tenths),
                clearance => is_nearer(hazard, cell, 5, tenths + clearance),
            };
            !hit.iter().any(|&hit| hit == cell || is_nearer(hit, cell, 10, self.clearance))
                && !self.hazards.iter().any(is_near_hazard)
        })
    }

    /// Makes one random edit to this and to `field`.
    fn edit(&mut self, field: &mut Field, random: &mut Random) -> Change {
        let taken: Vec<_> = self.mines.keys().chain(self.hazards.keys()).copied().collect();
        let cell = match taken.len() {
            count @ 1.. if random.chance(0.4) => taken[random.below(count)],
            _ => self.any_cell(random),
        };
        match random.below(12) {
            0..5 => {
                let symbol = char::from(b"**@@@@#"[random.below(7)]);
                self.mines.insert(cell, symbol);
                field.add_mine(cell, symbol).unwrap()
            }
            5 | 6 => {
                let (tenths, kept) = (random.below(35), self.hazards.entry(cell).or_default());
                *kept = tenths.max(*kept);
                field.add_hazards([Hazard::new(cell, radius(tenths))]).unwrap()
            }
            7 | 8 => {
                self.mines.remove(&cell);
                field.remove_mine(cell)
            }
            9 => {
                self.hazards.remove(&cell);
                field.remove_hazard(cell)
            }
            10 => {
                self.hazards.remove(&cell);
                self.mines.retain(|&mine, symbol| mine != cell || *symbol == '@');
                field.clear(cell)
            }
            _ => {
                self.clearance = random.below(2) * random.below(26);
                field.set_clearance(radius(self.clearance))
            }
        }
    }

    fn with_only(&self, cells: &[Point]) -> Self {
        let mut model = self.clone();
        model.mines.retain(|cell, _| cells.contains(cell));
        model.hazards.retain(|cell, _| cells.contains(cell));
        model
    }

    fn has_route(&self, moves: Moves, start: Point, goal: Point) -> bool {
        let index = RouteIndex::new(&self.safe_cells(), moves);
        index.route(&mut index.scratch(), start, goal).is_some()
    }
}

#[test]
fn an_edited_field_and_its_index_equal_ones_made_anew() {
    let mut random = Random::new(1);
    for _ in 0..150 {
        let (mut model, moves) = (Model::any(&mut random), Moves::ALL[random.below(3)]);
        let mut field = Field::open(model.size, &model.kinds).unwrap();
        let mut index = field.route_index(moves);
        for _ in 0..25 {
            let change = model.edit(&mut field, &mut random);
            index.update(&field, change);
            let safe = model.safe_cells();
            assert!(field.safe_cells() == safe, "{model:?}\n{field}");
            let mut shown = BTreeMap::from_iter(model.hazards.keys().map(|&cell| (cell, '!')));
            shown.extend(&model.mines);
            assert!(field.mines().eq(shown), "{model:?}\n{field}");

            let queries =
                [(); 40].map(|()| (model.any_cell(&mut random), model.any_cell(&mut random)));
            let lengths = |index: &RouteIndex| {
                let mut scratch = index.scratch();
                queries.map(|(start, goal)| index.length(&mut scratch, start, goal))
            };
            let expected = lengths(&RouteIndex::new(&safe, moves));
            assert_eq!(lengths(&index), expected);
            index.prepare(&queries, &Control::new()).unwrap();
            assert_eq!(lengths(&index), expected);
        }
    }
}

#[test]
fn blame_counts_hazards_and_the_clearance() {
    let (mut random, mut walls) = (Random::new(2), 0);
    for _ in 0..800 {
        let mut model = Model::any(&mut random);
        let mut field = Field::open(model.size, &model.kinds).unwrap();
        (0..20).for_each(|_| _ = model.edit(&mut field, &mut random));
        for &moves in Moves::ALL {
            let [start, goal] = [(); 2].map(|()| model.any_cell(&mut random));
            let answer = field.cross(Some(start), Some(goal), moves).unwrap();
            assert_eq!(answer.reaches_goal(), model.has_route(moves, start, goal));
            let culprits = answer.mines();
            assert!(
                answer.reaches_goal() || !model.with_only(culprits).has_route(moves, start, goal)
            );
            if let Some(Blocked { unsafe_end: None, mines, .. }) = &answer.blocked {
                for spared in 0..mines.len() {
                    let rest = [&mines[..spared], &mines[spared + 1..]].concat();
                    assert!(model.with_only(&rest).has_route(moves, start, goal), "{model:?}");
                }
                walls += 1;
            }
        }
    }
    assert!(walls > 100, "only {walls} walls were tried");
}

#[test]
fn cells_lists_and_text_give_the_same_field() {
    let mut random = Random::new(3);
    // The tallest is marked in several bands.
    let sizes = [Size::new(1, 1), Size::new(9, 63), Size::new(40, 200), Size::new(70_000, 2)];
    for size in sizes {
        for kinds in [Mines::default(), Mines::default().with_zone(Zone::Round)] {
            let cells: Vec<u8> =
                size.points().map(|_| *b"*#".get(random.below(60)).unwrap_or(&b'.')).collect();
            let rows: Vec<_> = cells.chunks(size.width).collect();
            let text = String::from_utf8(rows.join(&b'\n')).unwrap();
            let parsed = Field::parse(&text, &kinds).unwrap();
            assert!(Field::from_cells(size, &cells, &kinds).unwrap() == parsed, "{size}");
            assert!(Field::from_mines(size, parsed.mines(), &kinds).unwrap() == parsed, "{size}");
        }
    }
}

#[test]
fn a_radius_that_was_given_counts_on_a_grid_of_obstacles() {
    let given = |symbol, radius| Mines::default().with_kind(symbol, radius).unwrap();
    let blocked = BitGrid::from_fn(Size::new(1, 4), |cell| cell.col == 0);
    // A symbol that was made a mine can be cleared, and the map's own obstacles cannot.
    for (kinds, marked, is_obstacle) in
        [(Mines::default(), "@000\n", true), (given('@', 2), "@110\n", false)]
    {
        let field = Field::from_obstacles(&blocked, &kinds).unwrap();
        assert_eq!(field.to_string(), marked);
        assert_eq!(field.is_obstacle(Point::new(0, 0)), is_obstacle);
    }
}

#[test]
fn bad_data_is_refused_and_changes_nothing() {
    let (size, kinds, cell) = (Size::new(1, 2), Mines::default(), Point::new(0, 1));
    for size in [Size::new(0, 5), Size::new(1 << 14, (1 << 14) + 1), Size::new(usize::MAX, 2)] {
        assert_eq!(Field::open(size, &kinds), Err(FieldError::Size(size)));
    }
    let from_cells = |cells| Field::from_cells(size, cells, &kinds);
    assert_eq!(from_cells(b"..."), Err(FieldError::CellCount { size, found: 3 }));
    assert_eq!(from_cells(b".\n"), Err(FieldError::UnknownSymbol { cell, symbol: '\n' }));

    let mut field = from_cells(b"SG").unwrap();
    let (before, off) = (field.clone(), Point::new(1, 0));
    let off_field = Err(FieldError::OffField { cell: off, size });
    assert_eq!(field.add_mines([(cell, '*'), (off, '*')]), off_field);
    assert_eq!(field.add_hazards([cell, off].map(|at| Hazard::new(at, 1.into()))), off_field);
    assert_eq!(field.add_mine(cell, 'é'), Err(FieldError::UnknownSymbol { cell, symbol: 'é' }));
    assert_eq!(field.clear(off), Change::default());
    assert_eq!(field, before);
    assert_eq!(field.cross(None, None, Moves::Four).unwrap().to_string(), "1.00000000");
}

#[test]
fn options_are_parsed_from_their_names() {
    assert!(Zone::ALL.iter().all(|zone| zone.to_string().parse() == Ok(*zone)));
    assert!(Moves::ALL.iter().all(|moves| moves.to_string().parse() == Ok(*moves)));
    assert_eq!(
        "oval".parse::<Zone>().unwrap_err().to_string(),
        "`oval` is not a shape of zone; the choices are `square`, `round` and `diamond`"
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_field_comes_back_from_json_as_it_was() {
    let mut random = Random::new(4);
    for _ in 0..50 {
        let mut model = Model::any(&mut random);
        let mut field = Field::open(model.size, &model.kinds).unwrap();
        (0..20).for_each(|_| _ = model.edit(&mut field, &mut random));
        let json = serde_json::to_string(&field).unwrap();
        assert_eq!(serde_json::from_str::<Field>(&json).unwrap(), field);
    }
    let read = |json| serde_json::from_str::<Field>(json).map(|field| field.to_string());
    assert_eq!(read(r#"{"size":[1,3],"mines":[[[1,1],"*"]]}"#).unwrap(), "*10\n");
    assert!(read(r#"{"size":[1,3],"mines":[[[2,1],"*"]]}"#).is_err());
    assert!(read(r#"{"size":[1,3],"clearance":-1}"#).is_err());
}
