//! The page's document: a byte for each cell, which a brush can paint, and its way to and from a map.

use mine_safety::{Costs, Field, Frame, Hazard, Map, Mines, Point, RouteOptions, Size, Zone};
use serde::{Deserialize, Serialize};

use super::runs;
use crate::bytes::Bytes;
use crate::reply::Failure;

/// More would not follow the brush at once, nor fit in the browser's storage.
const MAX_CELLS: usize = 1 << 22;
const MAX_SIDE: usize = 8192;

/// The symbol of each of the first bytes: open ground, a wall, a small mine and a large one. Every
/// later byte is slow ground.
const SYMBOLS: [u8; 4] = *b".@*#";
const OPEN: u8 = 0;
const WALL: u8 = 1;
const SMALL_MINE: u8 = 2;
const LARGE_MINE: u8 = 3;
const FIRST_SLOW: usize = SYMBOLS.len();

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Drawing {
    size: Size,
    runs: Bytes,
    /// The runs of a second byte for each cell: the wall or the ground under a mine there. Without
    /// them every mine lies on open ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    under_runs: Option<Bytes>,
    /// What each kind of slow ground costs.
    costs: Vec<f64>,
    pub(super) hazards: Vec<Hazard>,
    pub(super) zone: Zone,
    frame: Option<PlainFrame>,
    /// Whether no clearance is kept from the edge, though there is a frame.
    #[serde(default)]
    is_edge_open: bool,
    start: Point,
    goals: Vec<Point>,
    pub(super) options: RouteOptions,
}

/// The resolution and the origin of a ROS map.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(crate) struct PlainFrame(f64, [f64; 3]);

impl PlainFrame {
    pub(super) fn checked(self) -> Result<Frame, Failure> {
        Frame::new(self.0, self.1).ok_or_else(damaged)
    }
}

/// The usual mines, and `@` for a wall.
pub(super) fn kinds() -> Mines {
    Mines::default().with_obstacle(SYMBOLS[usize::from(WALL)].into()).expect("`@` may be a kind")
}

impl Drawing {
    /// A map without ends gets some. Distances in `options` are in the map's unit.
    pub(super) fn of(map: &Map, zone: Zone, options: RouteOptions) -> Result<Self, Failure> {
        let (field, size) = (map.field(), map.size());
        check_size(size)?;
        let (mut cells, costs) = slow_ground(map)?;
        let mut under = vec![OPEN; cells.len()];
        for (cell, symbol) in field.mines() {
            // A symbol without a radius marks a hazard, and those are listed apart.
            let Some(radius) = field.kinds().radius(symbol) else { continue };
            let (at, byte) = (cell.row * size.width + cell.col, byte_of(field, cell, radius)?);
            if is_mine(byte) {
                under[at] = if field.has_obstacle_under_mine(cell) { WALL } else { cells[at] };
            }
            cells[at] = byte;
        }
        let goals = match field.goals() {
            [] => vec![safe_cell_near(field, 7)],
            goals => goals.to_vec(),
        };
        Ok(Self {
            size,
            runs: Bytes(runs::encode(&cells)),
            under_runs: under.iter().any(|&byte| byte != OPEN).then(|| Bytes(runs::encode(&under))),
            costs,
            hazards: field.hazards().collect(),
            zone,
            frame: map.frame().map(|frame| PlainFrame(frame.resolution(), frame.origin())),
            is_edge_open: map.frame().is_some() && !field.is_edge_closed(),
            start: field.starts().first().copied().unwrap_or_else(|| safe_cell_near(field, 1)),
            goals,
            options,
        })
    }

    /// The width of a cell in metres, on a map that is measured so.
    pub(super) fn resolution(&self) -> Option<f64> {
        self.frame.map(|frame| frame.0)
    }

    /// All that is on the field, with its ends.
    pub(super) fn to_map(&self) -> Result<Map, Failure> {
        Ok(self.without_hazards()?.with_hazards(self.hazards.iter().copied())?)
    }

    pub(super) fn without_hazards(&self) -> Result<Map, Failure> {
        check_size(self.size)?;
        let decode = |runs: &Bytes| runs::decode(&runs.0, self.size.cells()).ok_or_else(damaged);
        let mut cells = decode(&self.runs)?;
        let kinds = kinds().with_zone(self.zone);
        let mut field = Field::from_cells(self.size, &symbols(&cells), &kinds)?;
        if let Some(under) = &self.under_runs {
            field.add_obstacles(&lift_mines(&mut cells, &decode(under)?, self.size))?;
        }
        let mut map = Map::from(field).with_ends(Some(self.start), self.goals.clone())?;
        if cells.iter().max().is_some_and(|&most| usize::from(most) >= FIRST_SLOW) {
            let mut costs = [1.0; 256];
            costs[FIRST_SLOW..].iter_mut().zip(&self.costs).for_each(|(own, &cost)| *own = cost);
            let costs = cells.iter().map(|&cell| costs[usize::from(cell)]).collect();
            map = map.with_costs(Costs::new(self.size, costs)?)?;
        }
        if let Some(frame) = self.frame {
            map = map.with_frame(frame.checked()?);
        }
        Ok(if self.is_edge_open { map.with_open_edge() } else { map })
    }

    /// The map and the options that count for a route, which are those that its saved file gives.
    pub(super) fn question(&self) -> Result<(Map, RouteOptions), Failure> {
        Ok(mine_safety::formats::in_effect(self.to_map()?, self.options))
    }
}

fn is_mine(byte: u8) -> bool {
    matches!(byte, SMALL_MINE | LARGE_MINE)
}

/// Puts what is `under` each mine in its place, and gives the walls that this bares.
fn lift_mines(cells: &mut [u8], under: &[u8], size: Size) -> Vec<Point> {
    let mut walls = Vec::new();
    for (at, byte) in cells.iter_mut().enumerate().filter(|(_, byte)| is_mine(**byte)) {
        *byte = under[at];
        if *byte == WALL {
            walls.push(Point::new(at / size.width, at % size.width));
        }
    }
    walls
}

fn damaged() -> Failure {
    Failure::new("the field is damaged")
}

fn check_size(size: Size) -> Result<(), Failure> {
    if size.cells() > MAX_CELLS || size.height.max(size.width) > MAX_SIDE {
        return Err(Failure::new(format!(
            "a {size} map is too large for this page, which takes {MAX_CELLS} cells (2048x2048) and {MAX_SIDE} a side"
        )));
    }
    Ok(())
}

/// A byte for each cell as if nothing lay on it, and what each kind of slow ground costs.
fn slow_ground(map: &Map) -> Result<(Vec<u8>, Vec<f64>), Failure> {
    let size = map.size();
    let (mut cells, mut costs) = (vec![OPEN; size.cells()], Vec::new());
    let of_cells = map.costs().into_iter().flat_map(|own| size.points().map(|cell| own.get(cell)));
    for (byte, cost) in cells.iter_mut().zip(of_cells) {
        let Some(cost) = cost.filter(|&cost| cost != 1.0) else { continue };
        let kind = costs.iter().position(|&known| known == cost).unwrap_or_else(|| {
            costs.push(cost);
            costs.len() - 1
        });
        *byte = u8::try_from(FIRST_SLOW + kind).map_err(|_| {
            Failure::new(
                "this page takes up to 252 different costs, and the map has more; round \
                 them, or use `puzzles route`",
            )
        })?;
    }
    Ok((cells, costs))
}

/// The byte for the mine or the obstacle on `cell`, whatever its symbol is.
fn byte_of(field: &Field, cell: Point, radius: u32) -> Result<u8, Failure> {
    match (field.is_obstacle(cell), radius) {
        (true, 0) => Ok(WALL),
        (false, 1) => Ok(SMALL_MINE),
        (false, 2) => Ok(LARGE_MINE),
        (is_obstacle, _) => Err(Failure::new(format!(
            "the {} at {cell} has a radius of {radius}, and this page takes only walls and mines \
             of radius 1 and 2; `puzzles route` reads the file",
            if is_obstacle { "obstacle" } else { "mine" },
        ))),
    }
}

/// The safe cell that is nearest to so many `eighths` of the diagonal. The very corners of a real
/// map are mostly outside its walls.
fn safe_cell_near(field: &Field, eighths: usize) -> Point {
    let size = field.size();
    let (row, col) = (size.height * eighths / 8, size.width * eighths / 8);
    let distance = |cell: &Point| cell.row.abs_diff(row) + cell.col.abs_diff(col);
    field.safe_cells().points().min_by_key(distance).unwrap_or_default()
}

fn symbols(cells: &[u8]) -> Vec<u8> {
    let table: [u8; 256] = std::array::from_fn(|byte| *SYMBOLS.get(byte).unwrap_or(&SYMBOLS[0]));
    cells.iter().map(|&cell| table[usize::from(cell)]).collect()
}
