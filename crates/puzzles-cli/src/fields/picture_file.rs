//! One picture of all the cases of a run.

use std::io::Write;

use anyhow::Result;
use mine_safety::{Field, Picture, PictureFormat, Planner, RouteAnswer};

use crate::output::Output;

/// A picture that gathers every case, and is written after the last.
pub(crate) struct PictureFile {
    /// `None` until the first case, because no cases print nothing.
    picture: Option<Picture>,
    format: PictureFormat,
}

impl PictureFile {
    /// `None` if there is no `format`.
    pub(crate) fn for_format(
        format: Option<PictureFormat>,
        output: &Output,
    ) -> Result<Option<Self>> {
        if format == Some(PictureFormat::Png) {
            output.allow_binary()?;
        }
        Ok(format.map(|format| Self { picture: None, format }))
    }

    /// Fails if `field` could not be added, so that it is not searched in vain.
    pub(crate) fn admits(&mut self, field: &Field) -> Result<()> {
        Ok(self.picture.get_or_insert_default().admits(field)?)
    }

    pub(crate) fn add(&mut self, case: u64, field: &Field) -> Result<()> {
        Ok(self.picture.get_or_insert_default().add(case, field, None)?)
    }

    pub(crate) fn add_answer(
        &mut self,
        case: u64,
        planner: &Planner,
        answer: &RouteAnswer,
    ) -> Result<()> {
        Ok(self.picture.get_or_insert_default().add_answer(case, planner, answer)?)
    }

    pub(crate) fn write(self, output: &mut Output) -> Result<()> {
        let Some(picture) = self.picture else { return Ok(()) };
        Ok(output.write_all(&picture.render(self.format)?)?)
    }
}
