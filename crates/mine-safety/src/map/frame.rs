//! Where a map lies in the world.

use grid_core::{Point, Size};

use crate::Waypoint;
use crate::field::cell_holding;

/// The place and scale of a map, as ROS gives them. With a yaw of 0, x grows to the right and y
/// upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    resolution: f64,
    origin: [f64; 3],
}

impl Frame {
    /// A frame whose cells are `resolution` metres wide. `origin` is the x and y of the outer
    /// corner of the bottom-left cell, and the map's turn about it, anticlockwise in radians.
    ///
    /// It is `None` unless the resolution is from 10^-12 to 10^12, and the rest is within ±10^12.
    pub fn new(resolution: f64, origin: [f64; 3]) -> Option<Self> {
        let is_sound =
            (1e-12..=1e12).contains(&resolution) && origin.iter().all(|value| value.abs() <= 1e12);
        is_sound.then_some(Self { resolution, origin })
    }

    /// The width of a cell in metres.
    pub fn resolution(self) -> f64 {
        self.resolution
    }

    /// A distance in the unit of a map with this `frame` or with none, in cells.
    pub(crate) fn in_cells(frame: Option<Self>, distance: f64) -> f64 {
        (distance / frame.map_or(1.0, Self::resolution)).min(f64::MAX)
    }

    /// The x, y and yaw of the bottom-left corner.
    pub fn origin(self) -> [f64; 3] {
        self.origin
    }

    /// How far a map of `size` reaches, for a message: "2.00 m by 1.50 m from its origin at -1,0".
    pub fn extent(self, size: Size) -> String {
        let [width, height] = [size.width, size.height].map(|cells| cells as f64 * self.resolution);
        let [left, bottom, _] = self.origin;
        format!("{width:.2} m by {height:.2} m from its origin at {left},{bottom}")
    }

    /// The cell of a map of `size` that holds the point at `x` and `y`, if one does.
    ///
    /// ```
    /// # use mine_safety::{Frame, Point, Size};
    /// let frame = Frame::new(0.5, [-1.0, 0.0, 0.0]).unwrap();
    /// assert_eq!(frame.cell_at(Size::new(4, 6), [0.1, 0.1]), Some(Point::new(3, 2)));
    /// assert_eq!(frame.position(Size::new(4, 6), Point::new(3, 2).into()), [0.25, 0.25]);
    /// ```
    pub fn cell_at(self, size: Size, point: [f64; 2]) -> Option<Point> {
        let [row, col] = cell_holding(self.row_and_col(size, point));
        let cell = Point::new(row as usize, col as usize);
        (row >= 0.0 && col >= 0.0 && size.contains(cell)).then_some(cell)
    }

    /// The row and the column of the point at `x` and `y`, as [`Hazard::at`](crate::Hazard::at)
    /// takes them.
    pub fn row_and_col(self, size: Size, [x, y]: [f64; 2]) -> [f64; 2] {
        let [origin_x, origin_y, yaw] = self.origin;
        let [right, up] = turned([x - origin_x, y - origin_y], -yaw);
        [size.height as f64 - 0.5 - up / self.resolution, right / self.resolution - 0.5]
    }

    /// The x and y of a point on a map of `size`.
    pub fn position(self, size: Size, point: Waypoint) -> [f64; 2] {
        let [origin_x, origin_y, yaw] = self.origin;
        let cells = [point.col() + 0.5, size.height as f64 - 0.5 - point.row()];
        let [x, y] = turned(cells.map(|cells| cells * self.resolution), yaw);
        [origin_x + x, origin_y + y]
    }
}

fn turned([x, y]: [f64; 2], angle: f64) -> [f64; 2] {
    let (sin, cos) = angle.sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}
