//! The ways of showing a field that `mines` and `route` share.

mod painter;

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;
use grid_core::picture;
use mine_safety::Picture;

use crate::output::Output;
pub(crate) use painter::Painter;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
    Svg,
    Png,
}

impl Format {
    pub(crate) fn picture(self) -> Option<picture::Format> {
        match self {
            Self::Text | Self::Json => None,
            Self::Svg => Some(picture::Format::Svg),
            Self::Png => Some(picture::Format::Png),
        }
    }
}

/// A picture that gathers every case, and is written after the last.
pub(crate) struct Gallery {
    pub(crate) picture: Picture,
    format: picture::Format,
}

impl Gallery {
    /// `None` if `format` is not that of a picture.
    pub(crate) fn for_format(format: Format, output: &Output) -> Result<Option<Self>> {
        if format == Format::Png {
            output.allow_binary()?;
        }
        Ok(format.picture().map(|format| Self { picture: Picture::new(), format }))
    }

    pub(crate) fn write(self, output: &mut Output) -> Result<()> {
        Ok(output.write_all(&self.picture.render(self.format)?)?)
    }
}
