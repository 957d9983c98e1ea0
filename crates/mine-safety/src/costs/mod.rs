//! What it costs to walk through each cell.

mod builder;

use grid_core::{BitGrid, Point, Size};

use builder::CostBuilder;

/// A cost for each cell of a map. A step costs its length times the mean of its two cells' costs,
/// and a cell that costs 0 or infinity is an obstacle.
///
/// ```
/// use mine_safety::{Costs, Point, Size};
///
/// let costs = Costs::new(Size::new(1, 3), vec![1.0, 2.5, 0.0])?;
/// assert_eq!(costs.get(Point::new(0, 1)), Some(2.5));
/// assert_eq!(costs.get(Point::new(0, 2)), None);
/// # Ok::<(), mine_safety::CostError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Costs {
    size: Size,
    pub(crate) values: Values,
}

/// One number for each cell, in reading order.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    /// A byte for each cell and a table of what the bytes stand for. Most maps have few kinds of
    /// ground, and this takes an eighth of the memory. Level 0 is kept for obstacles.
    Levels(Vec<u8>, Box<[f64; 256]>),
    /// Costs that lose nothing in single precision, as those of most arrays and pictures do.
    Singles(Vec<f32>),
    Each(Vec<f64>),
}

/// Costs that cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// There are this many costs, which is not one for each cell of a map of this size.
    #[error("there are {0} costs for a map of {1} cells")]
    Count(usize, Size),
    /// The cost of this cell is negative, out of range or not a number.
    #[error("the cost at {0} is {1}, but must be 0, or from 1e-12 to 1e12")]
    Value(Point, f64),
}

impl Costs {
    /// The costs of a map of `size`, in reading order.
    ///
    /// # Errors
    /// Unless there is one cost for each cell, and each is 0, infinite or from 10^-12 to 10^12.
    pub fn new(size: Size, costs: Vec<f64>) -> Result<Self, CostError> {
        if costs.len() != size.cells() {
            return Err(CostError::Count(costs.len(), size));
        }
        Self::from_rows(size, costs.chunks(size.width.max(1)), |cost| cost)
    }

    /// The same from bytes, as a costmap holds them. It is quicker, since they need no check.
    ///
    /// ```
    /// use mine_safety::{Costs, Point, Size};
    ///
    /// let costs = Costs::from_bytes(Size::new(1, 2), vec![255, 0])?;
    /// assert_eq!([0, 1].map(|col| costs.get(Point::new(0, col))), [Some(255.0), None]);
    /// assert!(Costs::from_bytes(Size::new(2, 2), vec![255, 0]).is_err());
    /// # Ok::<(), mine_safety::CostError>(())
    /// ```
    ///
    /// # Errors
    /// Unless there is one cost for each cell.
    pub fn from_bytes(size: Size, costs: Vec<u8>) -> Result<Self, CostError> {
        if costs.len() != size.cells() {
            return Err(CostError::Count(costs.len(), size));
        }
        Ok(Self::from_levels(size, costs, f64::from))
    }

    /// The costs of a map of `size` from its `rows`, which may hold numbers of any type.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn from_rows<T: Copy, R: AsRef<[T]>>(
        size: Size,
        rows: impl Iterator<Item = R>,
        to_cost: impl Fn(T) -> f64,
    ) -> Result<Self, CostError> {
        let mut builder = CostBuilder::new(size);
        let (mut costs, mut count) = (Vec::new(), 0);
        for (row, values) in rows.enumerate() {
            costs.clear();
            costs.extend(values.as_ref().iter().map(|&value| to_cost(value)));
            count += costs.len();
            if costs.len() != size.width || row >= size.height {
                return Err(CostError::Count(count, size));
            }
            let wrong = |col: usize| CostError::Value(Point::new(row, col), costs[col]);
            builder.push_row(&costs).map_err(wrong)?;
        }
        if count != size.cells() {
            return Err(CostError::Count(count, size));
        }
        Ok(Self { size, values: builder.finish() })
    }

    /// Whether open ground may cost this much. No sum of such costs overflows.
    pub(crate) fn is_in_range(cost: f64) -> bool {
        (1e-12..=1e12).contains(&cost)
    }

    /// Level 0 is an obstacle, and every other level costs what `cost_of` says.
    pub(crate) fn from_levels(size: Size, levels: Vec<u8>, cost_of: impl Fn(u8) -> f64) -> Self {
        let table =
            std::array::from_fn(|level| if level == 0 { 0.0 } else { cost_of(level as u8) });
        Self { size, values: Values::Levels(levels, Box::new(table)) }
    }

    /// The rows and columns that have a cost.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cost of `cell`, or `None` if it is an obstacle or off the map.
    pub fn get(&self, cell: Point) -> Option<f64> {
        let at = self.size.contains(cell).then(|| cell.row * self.size.width + cell.col)?;
        Some(self.values.get(at)).filter(|&cost| cost > 0.0)
    }

    /// The cells that cost 0.
    pub(crate) fn obstacles(&self) -> BitGrid {
        let width = self.size.width;
        match &self.values {
            Values::Levels(levels, _) => zeros_of(levels, width),
            Values::Singles(costs) => zeros_of(costs, width),
            Values::Each(costs) => zeros_of(costs, width),
        }
    }

    /// Each cell's cost times its cost in `other`, which must have the same size.
    pub(crate) fn times(&self, other: &Self) -> Self {
        let products = (0..self.size.cells()).map(|at| self.values.get(at) * other.values.get(at));
        Self::unchecked(self.size, products.collect())
    }

    /// From costs that the crate has worked out itself.
    pub(crate) fn unchecked(size: Size, costs: Vec<f64>) -> Self {
        Self { size, values: Values::Each(costs) }
    }
}

impl Values {
    #[inline]
    pub(crate) fn get(&self, at: usize) -> f64 {
        match self {
            Self::Levels(levels, table) => table[usize::from(levels[at])],
            Self::Singles(costs) => costs[at].into(),
            Self::Each(costs) => costs[at],
        }
    }

    /// The least and the greatest value that is positive and finite, or 1 and 1 if none is.
    pub(crate) fn range(&self) -> (f64, f64) {
        let (least, most) = match self {
            Self::Levels(levels, table) => {
                let mut used = [0.0; 256];
                for &level in levels {
                    used[usize::from(level)] = table[usize::from(level)];
                }
                range_of(&used)
            }
            Self::Singles(costs) => range_of(costs),
            Self::Each(costs) => range_of(costs),
        };
        if least <= most { (least, most) } else { (1.0, 1.0) }
    }
}

/// The cells that hold 0, among `values` in rows of this `width`.
fn zeros_of<T: Copy + Default + PartialEq>(values: &[T], width: usize) -> BitGrid {
    let (mut zeros, mut are_zero) = (BitGrid::with_width(width), Vec::new());
    for row in values.chunks(width.max(1)) {
        are_zero.clear();
        are_zero.extend(row.iter().map(|&value| u8::from(value == T::default())));
        zeros.push_row(&are_zero, 1);
    }
    zeros
}

/// The least of `values` above 0 and the greatest below infinity. Each lane keeps its own, so that
/// no comparison waits for the one before.
fn range_of<T: Copy + Into<f64>>(values: &[T]) -> (f64, f64) {
    const LANES: usize = 8;
    let (mut least, mut most) = ([f64::INFINITY; LANES], [0.0; LANES]);
    let mut widen = |values: &[T]| {
        for (lane, &value) in values.iter().enumerate() {
            let value = value.into();
            let low = if value > 0.0 { value } else { f64::INFINITY };
            let high = if value < f64::INFINITY { value } else { 0.0 };
            least[lane] = if low < least[lane] { low } else { least[lane] };
            most[lane] = if high > most[lane] { high } else { most[lane] };
        }
    };
    let (chunks, rest) = values.as_chunks::<LANES>();
    for chunk in chunks {
        widen(chunk);
    }
    widen(rest);
    (least.into_iter().fold(f64::INFINITY, f64::min), most.into_iter().fold(0.0, f64::max))
}
