//! The ways of showing a field that `mines` and `route` share.

mod painter;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use grid_core::picture;
use mine_safety::{Crossing, Field, Picture};

use crate::flags::{self, MineFlags};
use crate::output::Output;
pub(crate) use painter::Painter;

#[derive(clap::Args)]
pub(crate) struct FieldFlags {
    /// Write to this file, replacing it once the result is complete
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// What to write [default: what the extension of -o names, or text]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    pub(crate) mines: MineFlags,
}

impl FieldFlags {
    pub(crate) fn format(&self) -> Result<Format> {
        flags::format(self.format, self.output.as_deref())
    }
}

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
    /// `None` until the first case, because no cases print nothing.
    picture: Option<Picture>,
    format: picture::Format,
}

impl Gallery {
    /// `None` if `format` is not that of a picture.
    pub(crate) fn for_format(format: Format, output: &Output) -> Result<Option<Self>> {
        if format == Format::Png {
            output.allow_binary()?;
        }
        Ok(format.picture().map(|format| Self { picture: None, format }))
    }

    /// Fails if `field` could not be added, so that it is not searched in vain.
    pub(crate) fn admits(&mut self, field: &Field) -> Result<()> {
        Ok(self.picture.get_or_insert_default().admits(field)?)
    }

    pub(crate) fn add(
        &mut self,
        case: u64,
        field: &Field,
        crossing: Option<&Crossing>,
    ) -> Result<()> {
        Ok(self.picture.get_or_insert_default().add(case, field, crossing)?)
    }

    pub(crate) fn write(self, output: &mut Output) -> Result<()> {
        let Some(picture) = self.picture else { return Ok(()) };
        Ok(output.write_all(&picture.render(self.format)?)?)
    }
}
