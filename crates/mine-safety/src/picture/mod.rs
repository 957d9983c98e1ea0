//! Fields and their routes as a picture. The zones of the mines to blame or to clear get a darker
//! colour, so that they stand out from the field around them.

mod heat_map;
mod heat_scale;
mod shades;

use std::collections::HashMap;

use grid_core::text::wording::counted;
use grid_core::{BitGrid, Point};
use grid_picture::{Colour, Format, Kind, KindId, PictureError, Sheet, Symbol};

use crate::mark::{DANGEROUS, SAFE};
use crate::{Costs, End, Field, Planner, RouteAnswer};
pub use heat_scale::HeatScale;

/// A title names no more mines than this.
const MINES_NAMED: usize = 4;
/// A sheet has room for 256 kinds. After this many, labels no longer tell radii and costs apart.
const DETAILED_KINDS: usize = 128;

/// Fields side by side, with one legend. Needs the `picture` feature.
///
/// ```
/// # use mine_safety::{Field, Picture, PictureFormat};
/// let mut picture = Picture::new();
/// picture.add(1, &"....\n.*..".parse::<Field>()?, None)?;
/// assert!(picture.render(PictureFormat::Svg)?.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Picture {
    sheet: Sheet,
    /// The kinds defined so far, by their label and colour.
    kinds: HashMap<(String, Colour), KindId>,
}

impl Picture {
    /// A picture with nothing on it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether `field` can still be added. Ask before searching it.
    ///
    /// # Errors
    /// If the picture would have too many cases or cells.
    pub fn admits(&self, field: &Field) -> Result<(), PictureError> {
        self.sheet.admits(field.size())
    }

    /// Adds the field of case number `case`, with the route or the mines to blame of `answer`.
    ///
    /// # Errors
    /// Unless the picture [admits](Self::admits) the field.
    pub fn add(
        &mut self,
        case: u64,
        field: &Field,
        answer: Option<&RouteAnswer>,
    ) -> Result<(), PictureError> {
        self.draw(case, field, None, answer)
    }

    /// Adds the map of `planner` with its costs, and one of its answers.
    ///
    /// # Errors
    /// Unless the picture [admits](Self::admits) the map's field.
    pub fn add_answer(
        &mut self,
        case: u64,
        planner: &Planner,
        answer: &RouteAnswer,
    ) -> Result<(), PictureError> {
        self.draw(case, planner.field(), planner.costs(), Some(answer))
    }

    /// The bytes of the picture's file.
    ///
    /// # Errors
    /// If the cases have such different shapes that the sheet would be enormous.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, PictureError> {
        self.sheet.render(format)
    }

    fn draw(
        &mut self,
        case: u64,
        field: &Field,
        costs: Option<&Costs>,
        answer: Option<&RouteAnswer>,
    ) -> Result<(), PictureError> {
        self.admits(field)?;
        let shades = costs.map_or(Vec::new(), |costs| self.define_shades(field, costs));
        let (noun, purpose) = match answer.map(|answer| &answer.blocked) {
            Some(Some(blocked)) => (blocked.culprit.noun(), "to blame"),
            _ => ("mine", "to clear"),
        };
        let mut by_mark = [self.define_cell("safe", Colour::White, Symbol::None); 256];
        by_mark[usize::from(DANGEROUS)] = self.define_cell("dangerous", Colour::Sand, Symbol::None);
        let named_zone = self.define_cell(&format!("zone {purpose}"), Colour::Orange, Symbol::None);
        self.define_mines(field, &mut by_mark);
        let named = self.define(&format!("{noun} {purpose}"), Colour::Red, Kind::highlight);
        let route = self.define("route", Colour::Blue, Kind::path);
        let [start, stop, goal] =
            [End::Start, End::Stop, End::Goal].map(|end| self.define_end(end));
        let other_goal =
            self.define_badge("other goal", Colour::Silver, Symbol::Char(End::Goal.symbol()));
        let reached = self.define_badge("nearest cell", Colour::Purple, Symbol::Disc);

        let zones = zones(field, answer.map_or(&[], RouteAnswer::mines));
        let shade = |cell: Point| {
            let cost = costs?.get(cell)?;
            shades.iter().find_map(|&(most, kind)| (cost <= most).then_some(kind))
        };
        let panel = self.sheet.add(title(case, field, answer), field.size(), |cell| match field
            .mark(cell)
        {
            DANGEROUS if zones.get(cell) => named_zone,
            SAFE => shade(cell).unwrap_or(by_mark[usize::from(SAFE)]),
            mark => by_mark[usize::from(mark)],
        })?;
        if let Some(answer) = answer {
            let waypoints = answer.route.iter().flat_map(|route| route.waypoints());
            panel.overlay(named, answer.mines().iter().copied());
            panel.overlay_in_halves(route, waypoints.map(|point| point.halves()));
            panel
                .overlay(other_goal, answer.other_goals.iter().copied())
                .overlay(stop, answer.via.iter().copied())
                .overlay(reached, answer.reached)
                .overlay(goal, [answer.goal])
                .overlay(start, [answer.start]);
        }
        Ok(())
    }

    /// Each shade's highest cost and its kind, from the cheapest.
    fn define_shades(&mut self, field: &Field, costs: &Costs) -> Vec<(f64, KindId)> {
        let define = |shade: shades::Shade| {
            let label = if self.kinds.len() > DETAILED_KINDS { "safe" } else { &shade.label };
            (shade.most, self.define_cell(label, shade.colour, Symbol::None))
        };
        shades::shades(field, costs).into_iter().map(define).collect()
    }

    fn define_mines(&mut self, field: &Field, by_mark: &mut [KindId; 256]) {
        let hazard = field.hazard_symbol();
        by_mark[hazard as usize] = self.define_cell("hazard", Colour::Black, Symbol::Char(hazard));
        for (symbol, radius) in field.kinds().kinds() {
            let is_obstacle = field.kinds().is_obstacle(symbol);
            let noun = if is_obstacle { "obstacle" } else { "mine" };
            let (label, colour) = match radius {
                0 if symbol == '?' && is_obstacle => ("unknown".into(), Colour::Silver),
                _ if self.kinds.len() > DETAILED_KINDS => (noun.into(), Colour::Black),
                0 if is_obstacle => (format!("{noun} {symbol}"), Colour::Black),
                _ => (format!("{noun} {symbol}, radius {radius}"), Colour::Black),
            };
            by_mark[symbol as usize] = self.define_cell(&label, colour, Symbol::Char(symbol));
        }
    }

    fn define_end(&mut self, end: End) -> KindId {
        let colour = match end {
            End::Start => Colour::Green,
            End::Stop => Colour::Purple,
            End::Goal => Colour::Blue,
        };
        self.define_badge(&end.to_string(), colour, Symbol::Char(end.symbol()))
    }

    fn define_badge(&mut self, label: &str, colour: Colour, symbol: Symbol) -> KindId {
        self.define(label, colour, |label, colour| Kind::badge(label, colour, symbol))
    }

    fn define_cell(&mut self, label: &str, colour: Colour, symbol: Symbol) -> KindId {
        self.define(label, colour, |label, colour| Kind::cell(label, colour, symbol))
    }

    fn define(
        &mut self,
        label: &str,
        colour: Colour,
        kind: impl FnOnce(String, Colour) -> Kind,
    ) -> KindId {
        *self
            .kinds
            .entry((label.into(), colour))
            .or_insert_with(|| self.sheet.define(kind(label.into(), colour)))
    }
}

fn title(case: u64, field: &Field, answer: Option<&RouteAnswer>) -> String {
    let Some(answer) = answer else {
        return format!(
            "Case {case}: {} of {} cells safe",
            field.marks.safe_count(),
            field.size().cells()
        );
    };
    let (headline, route) = (answer.headline(MINES_NAMED), answer.route.as_ref());
    let parts = [
        Some(if !answer.reaches_goal() {
            headline.to_string()
        } else if answer.other_goals.is_empty() {
            format!("length {headline}")
        } else {
            format!("length {headline} to the goal at {}", answer.goal)
        }),
        answer
            .reached
            .zip(route)
            .map(|(cell, route)| format!("{} to {cell}", route.shown_length())),
        answer.metres().map(|metres| format!("{metres:.2} m")),
        route.and_then(|route| route.cost()).map(|cost| format!("cost {cost:.2}")),
        answer
            .clearing
            .as_ref()
            .map(|clearing| format!("{} to clear", counted(clearing.mines.len(), "mine"))),
    ];
    format!("Case {case}: {}", parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
}

/// The cells that `mines` endanger.
fn zones(field: &Field, mines: &[Point]) -> BitGrid {
    let mut zones = BitGrid::new(field.size());
    let mines = mines.iter().filter(|&&mine| field.size().contains(mine));
    for threat in mines.filter_map(|&mine| field.threat_at(mine)) {
        for (row, cols) in threat.runs(field.size()) {
            cols.for_each(|col| zones.set(Point::new(row, col), true));
        }
    }
    zones
}
