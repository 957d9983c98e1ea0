"""What the searches return. The extension module gives the fields in the order of these classes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

# The command imports this module too, and should not wait for NumPy.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(repr=False)
class Blocked:
    """Why no route reaches a goal. As a string it is the `message`.

    Attributes:
        reason: "start_unsafe", "stop_unsafe", "goal_unsafe" or "cut_off".
        mines: The cells of the mines, hazards and obstacles to blame.
        message: Both in words.
    """

    reason: str
    mines: list[tuple[int, int]]
    message: str

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Blocked: {self.message}>"


@dataclass(eq=False, repr=False)
class Route:
    """A way across a map.

    Attributes:
        path: N x 2 rows and columns, from the start on. It has every cell, or with `waypoints`
            only the ends, stops and turns. With `any_angle` it has those, as floats.
        length: The length in cells.
        cost: The cost with that of the turns, or the length if there are no costs.
        start: The cell on which it begins.
        goal: The goal that was chosen.
        metres: The length on a ROS map.
        path_xy: The path as x and y in metres, on a ROS map.
        min_clearance: How near it comes to danger, if there is a `clearance` and any danger.
        clear: The cells of the mines and hazards that must go first, if `clear` was asked for.
        lower_bound: No route opens if fewer than this many are cleared.
        blocked: Why it ends short of the goal, which it may with `nearest=True`.
    """

    path: NDArray[Any]
    length: float
    cost: float
    start: tuple[int, int]
    goal: tuple[int, int]
    metres: float | None
    path_xy: NDArray[np.float64] | None
    min_clearance: float | None
    clear: list[tuple[int, int]]
    lower_bound: int
    blocked: Blocked | None

    @property
    def reaches_goal(self) -> bool:
        """Whether the path ends on the goal."""
        return self.blocked is None

    @property
    def proved(self) -> bool:
        """Whether it is proved that clearing fewer mines opens no route."""
        return len(self.clear) == self.lower_bound

    def __repr__(self) -> str:
        relation = "to" if self.reaches_goal else "that stops short of"
        figures = f"length {self.length:g}, cost {self.cost:g}"
        clearing = f", {len(self.clear)} to clear" if self.clear else ""
        return f"<Route from {self.start} {relation} {self.goal}: {figures}{clearing}>"


@dataclass(eq=False, repr=False)
class Seating:
    """Where the students of a room sit.

    Attributes:
        students: How many are seated.
        upper_bound: No plan seats more than this.
        plan: An array of the room's shape that is True at each taken seat.
    """

    students: int
    upper_bound: int
    plan: NDArray[np.bool_]

    @property
    def proved(self) -> bool:
        """Whether it is proved that no plan seats more."""
        return self.students == self.upper_bound

    def __repr__(self) -> str:
        return f"<Seating of {self.students}, of at most {self.upper_bound}>"
