"""Routes across grid maps, minefields and exam seating. Cells are (row, col), counted from 0.

`Map` finds routes and distance fields, `mark` marks a minefield, and `seat` seats a room.
"""

from puzzles._answers import Blocked, Route, Seating
from puzzles._puzzles import VERSION as _VERSION
from puzzles._puzzles import Map, mark, seat

__all__ = ["Blocked", "Map", "Route", "Seating", "mark", "seat"]
__version__ = _VERSION
