//! The class `Map`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mine_safety::formats::write_saved_field;
use mine_safety::{Control, End, EndError, Field, FieldError, Frame, Mines, Planner, Point};
use mine_safety::{RouteError, RouteOptions, Size, Trip};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use crate::errors::{invalid, invalid_cell, refused};
use crate::files::{self, MapFile, Reading};
use crate::hazards::HazardRows;
use crate::keywords::Keywords;
use crate::layers::Layers;
use crate::settings::Settings;
use crate::shared_planner::SharedPlanner;
use crate::work::{self, FEW_CELLS};
use crate::{answers, arrays, cells};

/// A search by steps alone skips over open ground, so it is brief on far larger maps.
const FEW_CELLS_BY_STEPS: usize = 1 << 24;

type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A map that is prepared once and searched many times. Cells are (row, col), counted from 0.
///
/// `blocked` is True at each obstacle. `costs` has a cost for each cell, where 0 and inf are
/// obstacles, and a step costs its length times the mean of its two cells. Masked cells of either
/// are obstacles. Give one or both, or `size=(height, width)` for open ground. `hazards` are rows
/// of (row, col, radius). The map does not follow later changes to these arrays.
///
/// The options are the flags of `puzzles route`. Distances are in metres on a ROS map.
///
///     moves=8            The directions of a step: 8 or 4.
///     cut_corners=False  Allow a diagonal step even if the cells beside it are unsafe.
///     clearance=0.0      The traveller's radius: no point of a route is nearer to danger.
///     margin=None        Keep this far from danger where there is room.
///     turn_cost=0.0      Add this for each 45 degrees of turning.
///     waypoints=False    List only the ends, stops and turns in a route's path.
///     any_angle=False    Find the shortest line, with legs in any direction.
///     nearest=False      If the goal is blocked, go to the reachable cell nearest to it.
///     clear=False        Find the fewest mines and hazards whose removal opens a route.
///     time_limit=None    The seconds after which a search raises TimeoutError. With `clear` it
///                        gives its best route instead, by default after 30 seconds.
///
/// Each search takes the same options for that one call. A change of one of the first four, or of
/// `any_angle`, prepares the map again. Threads may search one map at once.
#[pyclass(frozen, module = "puzzles")]
pub(crate) struct Map {
    planner: Arc<SharedPlanner>,
    settings: Settings,
    size: Size,
    frame: Option<Frame>,
    has_costs: bool,
    /// What was assumed in reading the file, as the command's notes say it.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Map {
    #[new]
    #[pyo3(signature = (blocked = None, costs = None, *, hazards = None, size = None, **options))]
    fn new(
        py: Python<'_>,
        blocked: Given<'_, '_>,
        costs: Given<'_, '_>,
        hazards: Given<'_, '_>,
        size: Given<'_, '_>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let settings = Settings::default().with(options)?;
        let field = match (blocked, size) {
            (Some(_), Some(_)) => return Err(invalid("give blocked or size, but not both")),
            (Some(blocked), None) => {
                let blocked = arrays::numbers("blocked", blocked, Some(1))?;
                Some(Field::from_obstacles(&arrays::bits("blocked", &blocked)?, &Mines::default()))
            }
            (None, Some(size)) => {
                let Point { row: height, col: width } = cells::one("size", size)?;
                Some(Field::open(Size::new(height, width), &Mines::default()))
            }
            (None, None) => None,
        };
        let ground = field.transpose().map_err(invalid)?.map(mine_safety::Map::from);
        Self::prepare(py, ground, Layers::new(costs, hazards)?, settings)
    }

    /// Read a map in any form that `puzzles route` reads.
    ///
    /// `costs` and `hazards` are laid over it, and each is an array or the path of a file. A saved
    /// field brings its ends and its settings. Beside the options of `Map`, these say how to read:
    ///
    ///     mine={"@": 3}     Add a kind of mine, or change a radius.
    ///     zone="square"     How a radius is measured: "square", "round" or "diamond".
    ///     terrain={"~": 3}  Add a kind of open ground, with its cost.
    ///     wall="#"          The symbols of obstacles, or a list of such values in a matrix.
    ///     open=". "         The same for open ground.
    ///     invert=False      Swap obstacles and open ground in a picture or a matrix.
    ///     unknown="blocked" What the unknown cells of a ROS map are: "blocked" or "open".
    ///     case=None         Which map to take from a file of several, counted from 1.
    #[staticmethod]
    #[pyo3(signature = (path, *, costs = None, hazards = None, **options))]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        costs: Given<'_, '_>,
        hazards: Given<'_, '_>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (reading, layers) = (Reading::new(&Keywords(options))?, Layers::new(costs, hazards)?);
        let file = work::run(py, false, move |_| reading.read(files::open(&path)?, &path))?;
        Self::of_file(py, file, layers, options)
    }

    /// The cheapest route from `start` to `goal` that passes the cells `via` in order, or None.
    ///
    /// An end that is left out is the one in the map's file. `why_not` explains a None.
    #[pyo3(signature = (start = None, goal = None, *, via = None, **options))]
    fn route<'py>(
        &self,
        py: Python<'py>,
        start: Given<'_, 'py>,
        goal: Given<'_, 'py>,
        via: Given<'_, 'py>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let goals = Vec::from_iter(goal.map(|goal| cells::one("goal", goal)).transpose()?);
        self.best_route(py, self.trip(start, via, goals)?, options)
    }

    /// The route to whichever of `goals` is cheapest to reach, or None. It takes one search.
    ///
    /// `goals` are cells, or a mask that is True at each. The route's `goal` says which was chosen.
    #[pyo3(signature = (start = None, goals = None, *, via = None, **options))]
    fn nearest<'py>(
        &self,
        py: Python<'py>,
        start: Given<'_, 'py>,
        goals: Given<'_, 'py>,
        via: Given<'_, 'py>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.best_route(py, self.trip(start, via, self.goals(goals)?)?, options)
    }

    /// Why no route reaches `goal`, or None if one does. `goal` may also be several goals.
    #[pyo3(signature = (start = None, goal = None, *, via = None, **options))]
    fn why_not<'py>(
        &self,
        py: Python<'py>,
        start: Given<'_, 'py>,
        goal: Given<'_, 'py>,
        via: Given<'_, 'py>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let trip = self.trip(start, via, self.goals(goal)?)?;
        let settings = self.settings.with(options)?;
        let is_brief = self.is_brief(&trip, &settings.options);
        let (advice, answer) = self.search(py, settings, is_brief, move |planner, control| {
            planner.travel(&trip, control).map(|answer| (planner.advice(&answer), answer))
        })?;
        answers::blocked(py, &answer, advice)
    }

    /// The cost of the route from each start to its goal, with inf where there is none.
    ///
    /// They are paired as NumPy broadcasts: one start and N goals give N costs, as do N starts and
    /// N goals, and `starts[:, None]` gives a matrix. Pairs that share an end share a search.
    #[pyo3(signature = (starts, goals, **options))]
    fn route_costs<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        goals: &Bound<'py, PyAny>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (planner, settings) = (self.planner.clone(), self.settings.with(options)?);
        let (pairs, shape) = cells::pairs(starts, goals)?;
        let costs = work::run(starts.py(), false, move |control| {
            let mut planner = planner.exclusive(&settings.options).map_err(refused)?;
            planner.route_costs(&pairs, &settings.limit(control)).map_err(refused)
        })?;
        answers::array(starts.py(), costs, &shape)
    }

    /// The cost of the route from `start` to every cell, with inf where there is none.
    ///
    /// On a map without costs it is the length, in cells.
    #[pyo3(signature = (start = None, **options))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        start: Given<'_, 'py>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let start = start.map(|start| cells::one("start", start)).transpose()?;
        let settings = self.settings.with(options)?;
        let is_brief = self.size.cells() <= FEW_CELLS && !settings.options.any_angle;
        let distances = self.search(py, settings, is_brief, move |planner, control| {
            planner.distances(start, control)
        })?;
        answers::array(py, distances.into_values(), &[self.size.height, self.size.width])
    }

    /// Block more cells. `cells` are (row, col), or a mask that is True at each.
    fn add_obstacles(&self, cells: &Bound<'_, PyAny>) -> PyResult<()> {
        let obstacles = cells::many("cells", cells, self.size)?;
        self.change(cells.py(), move |planner| planner.add_obstacles(obstacles))
    }

    /// Add discs of danger, as rows of (row, col, radius), or of (x, y, radius) if `xy` is True.
    ///
    /// A centre may lie between cells. On a ROS map the radius is in metres, and `xy` must be given.
    #[pyo3(signature = (hazards, *, xy = None))]
    fn add_hazards(&self, hazards: &Bound<'_, PyAny>, xy: Option<bool>) -> PyResult<()> {
        let clearance = self.settings.options.clearance;
        let placed = HazardRows::new(hazards, xy)?.place(self.size, self.frame, clearance)?;
        self.change(hazards.py(), move |planner| planner.add_hazards(placed))
    }

    /// The cell of a ROS map that holds the point `xy`, which is (x, y) in metres.
    fn cell_at(&self, xy: [f64; 2]) -> PyResult<(usize, usize)> {
        let cell = self.require_frame()?.cell_at(self.size, xy).map(answers::pair);
        cell.ok_or_else(|| invalid(format_args!("({}, {}) is off the map", xy[0], xy[1])))
    }

    /// The (x, y) in metres of the middle of a `cell` of a ROS map.
    fn position(&self, cell: &Bound<'_, PyAny>) -> PyResult<(f64, f64)> {
        let (cell, size) = (cells::one("cell", cell)?, self.size);
        if !size.contains(cell) {
            return Err(invalid_cell(FieldError::OffField { cell, size }));
        }
        Ok(self.require_frame()?.position(size, cell.into()).into())
    }

    /// The numbers of rows and of columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.size.height, self.size.width)
    }

    /// The width of a cell in metres, or None unless this is a ROS map.
    #[getter]
    fn resolution(&self) -> Option<f64> {
        self.frame.map(Frame::resolution)
    }

    /// The (x, y, yaw) of the bottom-left corner, or None unless this is a ROS map.
    #[getter]
    fn origin(&self) -> Option<(f64, f64, f64)> {
        self.frame.map(|frame| frame.origin().into())
    }

    fn __repr__(&self) -> String {
        let scale = self.frame.map(|frame| format!(" of {} m", frame.resolution()));
        let cells = format!("{} cells{}", self.size, scale.unwrap_or_default());
        format!("<Map of {}>", [vec![cells], self.settings.keywords()].concat().join(", "))
    }

    /// A map is pickled, and copied, as a saved field.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let saved = self.search(py, self.settings, false, |planner, _| {
            let mut saved = Vec::new();
            write_saved_field(planner.map(), planner.options(), &mut saved)?;
            Ok(saved)
        })?;
        let time_limit = self.settings.time_limit.map(|limit| limit.as_secs_f64());
        (py.get_type::<Self>().getattr("_unpickle")?, (saved, time_limit)).into_pyobject(py)
    }

    #[staticmethod]
    fn _unpickle(py: Python<'_>, saved: Vec<u8>, time_limit: Option<f64>) -> PyResult<Self> {
        let read = move |_| Reading::default().read(&saved[..], Path::new("the pickle"));
        let options = [("time_limit", time_limit)].into_py_dict(py)?;
        Self::of_file(py, work::run(py, false, read)?, Layers::new(None, None)?, Some(&options))
    }
}

impl Map {
    fn of_file(
        py: Python<'_>,
        file: MapFile,
        layers: Layers,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let settings = Settings { options: file.options, time_limit: None }.with(options)?;
        Ok(Self { notes: file.notes, ..Self::prepare(py, Some(file.map), layers, settings)? })
    }

    fn prepare(
        py: Python<'_>,
        ground: Option<mine_safety::Map>,
        layers: Layers,
        settings: Settings,
    ) -> PyResult<Self> {
        let size = layers.size_with(ground.as_ref());
        work::run(py, size.is_some_and(|size| size.cells() <= FEW_CELLS), move |_| {
            let map = layers.lay_over(ground, settings.options.clearance)?;
            let (size, frame, has_costs) = (map.size(), map.frame(), map.costs().is_some());
            let planner = Arc::new(SharedPlanner::new(map, &settings.options).map_err(refused)?);
            Ok(Self { planner, settings, size, frame, has_costs, notes: Vec::new() })
        })
    }

    fn require_frame(&self) -> PyResult<Frame> {
        self.frame.ok_or_else(|| invalid("only a ROS map has positions in metres"))
    }

    /// To the planner an empty list means the field's own goals, which is not what `[]` asks for.
    fn goals(&self, goals: Given<'_, '_>) -> PyResult<Vec<Point>> {
        let Some(goals) = goals else { return Ok(Vec::new()) };
        let goals = cells::many("goals", goals, self.size)?;
        if goals.is_empty() { Err(invalid(EndError::Missing(End::Goal))) } else { Ok(goals) }
    }

    fn trip(&self, start: Given<'_, '_>, via: Given<'_, '_>, goals: Vec<Point>) -> PyResult<Trip> {
        let start = start.map(|start| cells::one("start", start)).transpose()?;
        let via = via.map(|via| cells::in_order("via", via)).transpose()?;
        Ok(Trip { start, via: via.unwrap_or_default(), goals })
    }

    fn best_route<'py>(
        &self,
        py: Python<'py>,
        trip: Trip,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let settings = self.settings.with(options)?;
        let is_brief = self.is_brief(&trip, &settings.options);
        let answer = self.search(py, settings, is_brief, move |planner, control| {
            planner.travel(&trip, control)
        })?;
        answers::route(py, &answer, &settings.options, (self.size, self.frame))
    }

    fn is_brief(&self, trip: &Trip, options: &RouteOptions) -> bool {
        let goes_by_steps = !self.has_costs
            && !options.any_angle
            && options.margin.is_none()
            && options.turn_cost == 0.0;
        let cells = self.size.cells().saturating_mul(1 + trip.via.len());
        let few_cells = if goes_by_steps { FEW_CELLS_BY_STEPS } else { FEW_CELLS };
        cells <= few_cells && !options.clear
    }

    fn search<T: Send + 'static>(
        &self,
        py: Python<'_>,
        settings: Settings,
        is_brief: bool,
        search: impl FnOnce(&Planner<'_>, &Control) -> Result<T, RouteError> + Send + 'static,
    ) -> PyResult<T> {
        let planner = self.planner.clone();
        work::run(py, is_brief && planner.is_ready(&settings.options), move |control| {
            let planner = planner.shared(&settings.options).map_err(refused)?;
            search(&planner, &settings.limit(control)).map_err(refused)
        })
    }

    fn change(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut Planner<'_>) -> Result<(), RouteError> + Send + 'static,
    ) -> PyResult<()> {
        let planner = self.planner.clone();
        work::run(py, false, move |_| change(&mut planner.to_change()).map_err(refused))
    }
}
