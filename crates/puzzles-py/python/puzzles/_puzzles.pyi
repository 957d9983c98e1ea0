from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Literal, SupportsIndex, TypedDict, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, TypeAlias, Unpack

from puzzles._answers import Blocked, Route, Seating

__all__ = ["VERSION", "Map", "mark", "run_command", "seat"]

_Path: TypeAlias = str | PathLike[str]
_Cell: TypeAlias = Sequence[SupportsIndex] | NDArray[np.generic]
_Cells: TypeAlias = ArrayLike | Iterable[_Cell]
_Hazards: TypeAlias = ArrayLike | Iterable[Sequence[float]]
_Legend: TypeAlias = Sequence[str] | Sequence[float] | float

class _Kinds(TypedDict, total=False):
    mine: dict[str, int]
    zone: Literal["square", "round", "diamond"]

class _Options(TypedDict, total=False):
    moves: int
    cut_corners: bool
    clearance: float
    margin: float | None
    turn_cost: float
    waypoints: bool
    any_angle: bool
    nearest: bool
    clear: bool
    time_limit: float | None

class _ReadOptions(_Kinds, _Options, total=False):
    terrain: dict[str, float]
    wall: _Legend
    open: _Legend
    invert: bool
    unknown: Literal["blocked", "open"]
    case: int | None

VERSION: str

def run_command(arguments: Sequence[str]) -> int: ...
def mark(rows: Iterable[Iterable[str]], **kinds: Unpack[_Kinds]) -> list[str]: ...
def seat(
    open_seats: ArrayLike,
    rule: str = "classic",
    *,
    pitch: Sequence[float] = (1.0, 1.0),
    time_limit: float = 30.0,
) -> Seating: ...

@final
class Map:
    def __new__(
        cls,
        blocked: ArrayLike | None = None,
        costs: ArrayLike | _Path | None = None,
        *,
        hazards: _Hazards | _Path | None = None,
        size: Sequence[SupportsIndex] | None = None,
        **options: Unpack[_Options],
    ) -> Self: ...
    @staticmethod
    def read(
        path: _Path,
        *,
        costs: ArrayLike | _Path | None = None,
        hazards: _Hazards | _Path | None = None,
        xy: bool | None = None,
        **options: Unpack[_ReadOptions],
    ) -> Map: ...
    def route(
        self,
        start: _Cell | None = None,
        goal: _Cell | None = None,
        *,
        via: _Cells | None = None,
        **options: Unpack[_Options],
    ) -> Route | None: ...
    def nearest(
        self,
        start: _Cell | None = None,
        goals: _Cells | None = None,
        *,
        via: _Cells | None = None,
        **options: Unpack[_Options],
    ) -> Route | None: ...
    def why_not(
        self,
        start: _Cell | None = None,
        goal: _Cells | None = None,
        *,
        via: _Cells | None = None,
        **options: Unpack[_Options],
    ) -> Blocked | None: ...
    def route_costs(
        self, starts: _Cells, goals: _Cells, **options: Unpack[_Options]
    ) -> NDArray[np.float64]: ...
    def distances(
        self, start: _Cell | None = None, **options: Unpack[_Options]
    ) -> NDArray[np.float64]: ...
    def add_obstacles(self, cells: _Cells) -> None: ...
    def add_hazards(self, hazards: _Hazards, *, xy: bool | None = None) -> None: ...
    def cell_at(self, xy: Sequence[float] | NDArray[np.generic]) -> tuple[int, int]: ...
    def position(self, cell: _Cell) -> tuple[float, float]: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def resolution(self) -> float | None: ...
    @property
    def origin(self) -> tuple[float, float, float] | None: ...
    @property
    def notes(self) -> list[str]: ...
