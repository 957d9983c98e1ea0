//! Runs a program on generated grids, compares its answers and shrinks what breaks it.
