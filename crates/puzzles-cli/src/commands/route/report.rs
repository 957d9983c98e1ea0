//! Finds the route on each map, and writes it in the format that was asked for.

use std::time::{Duration, Instant};

use anyhow::Result;
use mine_safety::{Advice, Clearing, Map, PictureFormat, Planner, RouteAnswer, RouteOptions};

use super::args::{Args, Format};
use super::{hints, with_spinner};
use crate::fields::{Painter, PictureFile};
use crate::output::Output;
use crate::session::{Outcome, Session};

pub(super) struct Report<'a> {
    session: &'a Session,
    args: &'a Args,
    format: Format,
    output: Output,
    sheet: Option<PictureFile>,
    painter: Option<Painter>,
    /// The time limit is for all cases together.
    spent: Duration,
    advice: Option<Advice>,
}

impl<'a> Report<'a> {
    pub(super) fn new(session: &'a Session, args: &'a Args, output: Output) -> Result<Self> {
        let format = args.format()?;
        let picture = match format {
            Format::Svg => Some(PictureFormat::Svg),
            Format::Png => Some(PictureFormat::Png),
            _ => None,
        };
        let (sheet, painter) =
            (PictureFile::for_format(picture, &output)?, Painter::for_output(&output));
        Ok(Self {
            session,
            args,
            format,
            output,
            sheet,
            painter,
            spent: Duration::ZERO,
            advice: None,
        })
    }

    /// Fails if the answer on `map` could not be written, so that it is not searched in vain.
    pub(super) fn admits(&mut self, map: &Map) -> Result<()> {
        self.sheet.iter_mut().try_for_each(|sheet| sheet.admits(map.field()))
    }

    pub(super) fn find<'m>(
        &mut self,
        map: &'m Map,
        mut options: RouteOptions,
    ) -> Result<(Planner<'m>, RouteAnswer)> {
        options.waypoints |= self.is_listed(map);
        let trip = self.args.ends.trip(map)?;
        let time_left = self.args.time_limit(&options)?.map(|time| time.saturating_sub(self.spent));
        let control = self.session.progress.control(time_left, "routes");
        let began = Instant::now();
        let found = with_spinner(self.session, map, &options, || {
            let planner = Planner::new(map, &options)?;
            let answer = planner.travel(&trip, &control)?;
            Ok((planner, answer))
        });
        self.spent += began.elapsed();
        found.map_err(|error| hints::refused_on(error, map))
    }

    pub(super) fn add(&mut self, case: u64, planner: &Planner, answer: &RouteAnswer) -> Result<()> {
        self.record(case, answer);
        self.advice = self.advice.or_else(|| planner.advice(answer));
        let (is_listed, output) = (self.is_listed(planner.map()), &mut self.output);
        match (&mut self.sheet, self.format) {
            (Some(sheet), _) => sheet.add_answer(case, planner, answer)?,
            (_, Format::Json) => answer.write_json(case, output)?,
            (_, Format::Csv) => answer.write_csv(case, output)?,
            _ if is_listed => answer.write_text(output)?,
            _ => {
                answer.write_text(&mut *output)?;
                let field = planner.field_under(answer);
                match &mut self.painter {
                    Some(painter) => painter.write_answer(&field, answer)?,
                    None => answer.write_field(&field, output)?,
                }
            }
        }
        Ok(())
    }

    /// Completes the output together with `other`, which is left open if the output fails.
    pub(super) fn finish(mut self, other: Option<Output>) -> Result<()> {
        self.sheet.map_or(Ok(()), |sheet| sheet.write(&mut self.output))?;
        Output::finish_all([self.output].into_iter().chain(other))?;
        if let Some(painter) = &self.painter {
            painter.show_legend(self.session);
        }
        self.session.note_each(self.advice.map(hints::advised));
        Ok(())
    }

    /// A ROS map is too large to be drawn unasked, so its text lists the waypoints instead.
    fn is_listed(&self, map: &Map) -> bool {
        self.format == Format::Text && map.frame().is_some()
    }

    /// Notes the exit code, and says what the answer itself will not show.
    fn record(&self, case: u64, answer: &RouteAnswer) {
        let session = self.session;
        if !answer.reaches_goal() {
            session.record(Outcome::No);
        }
        // A picture has a place for this, but nobody sees it until they open it.
        if matches!(self.format, Format::Csv | Format::Png | Format::Svg) {
            session.note_each(answer.caveat().map(|caveat| format!("case {case}: {caveat}")));
        }
        if let Some(doubt) = answer.clearing.as_ref().and_then(Clearing::doubt) {
            session.record(Outcome::Unproved);
            session.note(format_args!("case {case}: {doubt}"));
        }
    }
}
