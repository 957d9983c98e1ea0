//! The ways of showing a field that `mines` and `route` share.

mod painter;
mod picture_file;

pub(crate) use painter::Painter;
pub(crate) use picture_file::PictureFile;
