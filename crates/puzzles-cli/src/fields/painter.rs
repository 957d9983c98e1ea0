//! Colours marked fields on their way to a terminal. The characters stay as they are.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};
use mine_safety::{End, Field, Point, RouteAnswer};

use crate::output::Output;
use crate::session::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Safe,
    Dangerous,
    Mine,
    Obstacle,
    Blamed,
    Route,
    Stop,
    Goal,
}

impl Look {
    const ALL: [Self; 8] = [
        Self::Safe,
        Self::Dangerous,
        Self::Mine,
        Self::Obstacle,
        Self::Blamed,
        Self::Route,
        Self::Stop,
        Self::Goal,
    ];

    /// Both colours are set wherever one is, so that light and dark terminals show the same.
    fn style(self) -> Style {
        let (black, white) = (Ansi256Color(16), Ansi256Color(231));
        match self {
            Self::Safe => AnsiColor::Green.on_default(),
            Self::Dangerous => black.on(Ansi256Color(222)),
            Self::Mine | Self::Obstacle => white.on(Ansi256Color(238)).bold(),
            Self::Blamed => white.on(Ansi256Color(160)).bold(),
            Self::Route => white.on(Ansi256Color(25)).bold(),
            Self::Stop => white.on(Ansi256Color(90)).bold(),
            Self::Goal => white.on(Ansi256Color(28)).bold(),
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Dangerous => "dangerous",
            Self::Mine => "mine",
            Self::Obstacle => "obstacle",
            Self::Blamed => "to blame",
            Self::Route => "route",
            Self::Stop => "stop",
            Self::Goal => "goal",
        }
    }
}

/// A writer that takes rows of marks, in pieces of any size.
pub(crate) struct Painter {
    output: Output,
    /// The character that draws a route.
    route: Option<u8>,
    /// The cells of the ends and the stops. Elsewhere their letters may be mines.
    ends: HashMap<Point, End>,
    obstacles: Vec<u8>,
    /// The mines to blame that are still to come, the next one last.
    blamed: Vec<Point>,
    cell: Point,
    current: Option<Look>,
    /// For each look, the first character that had it.
    examples: [Option<u8>; Look::ALL.len()],
}

impl Painter {
    /// `None` if `output` is not to be coloured.
    pub(crate) fn for_output(output: &Output) -> Option<Self> {
        output.wants_colour().then(|| Self {
            output: output.clone(),
            route: None,
            ends: HashMap::new(),
            obstacles: Vec::new(),
            blamed: Vec::new(),
            cell: Point::default(),
            current: None,
            examples: Default::default(),
        })
    }

    pub(crate) fn write_answer(&mut self, field: &Field, answer: &RouteAnswer) -> io::Result<()> {
        self.route = Some(RouteAnswer::path_symbol(field.kinds()) as u8);
        self.ends = answer.ends().collect();
        self.obstacles =
            (0..128).filter(|&mark| field.kinds().is_obstacle(char::from(mark))).collect();
        self.blamed =
            answer.blocked.iter().flat_map(|blocked| &blocked.mines).rev().copied().collect();
        self.cell = Point::default();
        answer.write_field(field, self)
    }

    /// Says on standard error what the colours used so far mean.
    pub(crate) fn show_legend(&self, session: &Session) {
        let entry = |look: Look| {
            let (style, example) = (look.style(), char::from(self.examples[look as usize]?));
            Some(format!("{style}{example}{style:#} {}", look.label()))
        };
        let entries: Vec<_> = Look::ALL.into_iter().filter_map(entry).collect();
        if !entries.is_empty() {
            session.print(&entries.join("  "));
        }
    }

    fn look_of(&mut self, mark: u8) -> Option<Look> {
        let cell = self.cell;
        self.cell = if mark == b'\n' {
            Point::new(cell.row + 1, 0)
        } else {
            Point::new(cell.row, cell.col + 1)
        };
        let end = self.ends.get(&cell).filter(|end| end.symbol() == char::from(mark));
        Some(match mark {
            b'\n' => return None,
            b'0' => Look::Safe,
            b'1' => Look::Dangerous,
            _ if self.blamed.pop_if(|mine| *mine == cell).is_some() => Look::Blamed,
            _ if end == Some(&End::Stop) => Look::Stop,
            _ if end == Some(&End::Goal) => Look::Goal,
            _ if end.is_some() || self.route == Some(mark) => Look::Route,
            _ if self.obstacles.contains(&mark) => Look::Obstacle,
            _ => Look::Mine,
        })
    }
}

impl Write for Painter {
    fn write(&mut self, marks: &[u8]) -> io::Result<usize> {
        let mut painted = Vec::with_capacity(marks.len());
        for &mark in marks {
            let look = self.look_of(mark);
            if look != self.current {
                self.current.iter().try_for_each(|old| old.style().write_reset_to(&mut painted))?;
                if let Some(new) = look {
                    new.style().write_to(&mut painted)?;
                    self.examples[new as usize].get_or_insert(mark);
                }
                self.current = look;
            }
            painted.push(mark);
        }
        self.output.write_all(&painted).map(|()| marks.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
