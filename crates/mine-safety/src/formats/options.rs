//! How maps are to be read, and what can go wrong.

use std::io;

use grid_core::text::TextError;
use grid_core::text::wording::quoted;

use super::{Form, ImageError, SavedFieldError, Terrain, TerrainError};
use crate::{FieldError, MineError, Mines};

/// What the symbols and the pixels of a map mean.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The kinds of mine. On any map but a minefield, only radii that were given count. On a
    /// saved field those, and a zone that was given, take the place of its own.
    pub mines: Mines,
    /// The kinds of open ground on a minefield or a Moving AI map.
    pub terrain: Terrain,
    /// Swaps obstacles and open ground in a picture or a matrix.
    pub invert: bool,
    /// Takes the unknown cells of a ROS map, a picture or a saved field for open ground.
    pub unknown_is_open: bool,
    /// Reads all of a saved field, and not only what is [in effect](super::in_effect).
    pub keeps_unused: bool,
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
    #[error("only a minefield or a Moving AI map has kinds of ground, and this is {0}")]
    NoTerrain(Form),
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
    /// Fails unless every option has a meaning for a map of this `form`.
    pub(super) fn check(&self, form: Form) -> Result<(), MapError> {
        let ground = self.terrain.symbols();
        if let Some(symbol) =
            ground.iter().map(|&symbol| symbol.into()).find(|&symbol| self.mines.was_given(symbol))
        {
            Err(TerrainError::Mine(symbol).into())
        } else if !ground.is_empty() && !matches!(form, Form::Fields | Form::MovingAi) {
            Err(MapError::NoTerrain(form))
        } else if self.invert && !matches!(form, Form::Picture | Form::Matrix) {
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
