//! How maps are to be read, and what can go wrong.

use std::io;

use grid_core::text::TextError;
use grid_core::text::wording::quoted;

use super::{ArrayError, Form, ImageError, LegendError, SavedFieldError, Terrain, TerrainError};
use crate::{FieldError, MineError, Mines};

/// What the symbols and the pixels of a map mean.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The kinds of mine. On any map but a minefield, only radii that were given count. On a
    /// saved field those, and a zone that was given, take the place of its own.
    pub mines: Mines,
    /// The kinds of open ground on a minefield, a maze or a Moving AI map.
    pub terrain: Terrain,
    /// The symbols of obstacles, such as `#█`, or in a matrix their values, such as `1,7`.
    ///
    /// On a Moving AI map, this and [`open`](Self::open) add to the format's own symbols. Any other
    /// text is read as a maze or a matrix once either is given. With only one of them, everything
    /// else is the other, spaces included. With both, anything else is an error. In a maze, `S` is
    /// the start and each `G` or `E` is a goal, unless they are walls, mines or kinds of ground.
    pub wall: Option<String>,
    /// The symbols or the values of open ground, as for [`wall`](Self::wall).
    pub open: Option<String>,
    /// Swaps obstacles and open ground in a picture or a matrix.
    pub invert: bool,
    /// Takes the unknown cells of a ROS map, a picture or a saved field for open ground.
    pub unknown_is_open: bool,
}

/// A map that cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The text has a mistake, or the input failed.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The picture cannot be read.
    #[error(transparent)]
    Image(#[from] ImageError),
    /// The picture with this path, which a ROS map names, has not been handed over.
    #[error("this ROS map needs its picture, {}", quoted(.0))]
    ImageAwaited(String),
    /// The NumPy array cannot be read.
    #[error(transparent)]
    Array(#[from] ArrayError),
    /// The walls or the open ground cannot be named so.
    #[error(transparent)]
    Legend(#[from] LegendError),
    /// The file is a JSON object, but no saved field that can be opened.
    #[error(transparent)]
    Saved(#[from] SavedFieldError),
    /// The cells make no field.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// A kind of mine cannot be used.
    #[error(transparent)]
    Mine(#[from] MineError),
    /// A kind of ground cannot be used.
    #[error(transparent)]
    Terrain(#[from] TerrainError),
    /// Kinds of ground were given for a map of this form, which has no characters.
    #[error("only a minefield, a maze or a Moving AI map has kinds of ground, and this is {0}")]
    NoTerrain(Form),
    /// Walls or open ground were named for a map of this form, which says what they are itself.
    #[error("only a map in text or a matrix has walls and open ground to name, and this is {0}")]
    NoLegend(Form),
    /// A map of this form was to be inverted.
    #[error("only a picture or a matrix can be inverted, and this is {0}")]
    NotInvertible(Form),
    /// Unknown cells were to be open on a map of this form, which has none.
    #[error("only a ROS map or a picture has unknown cells, and this is {0}")]
    NoUnknownCells(Form),
}

impl From<io::Error> for MapError {
    fn from(error: io::Error) -> Self {
        Self::Text(error.into())
    }
}

impl ReadOptions {
    /// Whether the walls or the open ground were named.
    pub(super) fn has_legend(&self) -> bool {
        self.wall.is_some() || self.open.is_some()
    }

    /// Fails unless every option has a meaning for a map of this `form`.
    pub(super) fn check(&self, form: Form) -> Result<(), MapError> {
        let ground = self.terrain.symbols();
        if let Some(symbol) =
            ground.iter().map(|&symbol| symbol.into()).find(|&symbol| self.mines.was_given(symbol))
        {
            Err(TerrainError::Mine(symbol).into())
        } else if [&self.wall, &self.open].iter().any(|list| list.as_deref() == Some("")) {
            Err(LegendError::Empty.into())
        } else if self.has_legend() && matches!(form, Form::Ros | Form::Picture | Form::SavedField)
        {
            Err(MapError::NoLegend(form))
        } else if self.has_legend() && self.invert {
            Err(LegendError::Inverted.into())
        } else if !ground.is_empty() && !matches!(form, Form::Fields | Form::Maze | Form::MovingAi)
        {
            Err(MapError::NoTerrain(form))
        } else if self.invert && !matches!(form, Form::Picture | Form::Matrix | Form::Array) {
            Err(MapError::NotInvertible(form))
        } else if self.unknown_is_open
            && !matches!(form, Form::Ros | Form::Picture | Form::SavedField)
        {
            Err(MapError::NoUnknownCells(form))
        } else {
            Ok(())
        }
    }
}
