//! The files that people keep maps in. All but Moving AI's need the `formats` feature.
//!
//! `MapReader` reads minefields, Moving AI maps, ROS maps, pictures and matrices of 0 and 1, and
//! tells them apart by itself. `read_costs` and `read_hazards` read what can be laid over any of
//! them. Nothing here opens a path: the caller hands over every file.

mod lines;
pub mod movingai;

#[cfg(feature = "formats")]
mod detect;
#[cfg(feature = "formats")]
mod hazard_table;
#[cfg(feature = "formats")]
mod hazards;
#[cfg(feature = "formats")]
mod image;
#[cfg(feature = "formats")]
mod matrix;
#[cfg(feature = "formats")]
mod number;
#[cfg(feature = "formats")]
mod options;
#[cfg(feature = "formats")]
mod reader;
#[cfg(feature = "formats")]
mod records;
#[cfg(feature = "formats")]
mod ros;
#[cfg(feature = "formats")]
mod table;
#[cfg(feature = "formats")]
mod terrain;

#[cfg(feature = "formats")]
pub use {
    detect::Form,
    hazards::read_hazards,
    image::ImageError,
    options::{MapError, ReadOptions},
    reader::{MapNote, MapReader, read_costs},
    terrain::{Terrain, TerrainError},
};
