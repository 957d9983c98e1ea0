//! Chooses the algorithm for a room.

use std::time::Duration;

use grid_core::Size;
use solve_control::{Control, Watch};

use crate::conflicts::Conflicts;
use crate::grace::GraceWatch;
use crate::method::{Method, SolveError, Unsolved};
use crate::room::Room;
use crate::rule::Rule;
use crate::search::RoomSearch;
use crate::seating::{Detail, Seating};
use crate::{dp, matching};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(30);

/// Finds the most students that a room can seat. The default uses the classic rule.
///
/// One solver can serve many threads.
///
/// ```
/// # use exam_seating::{Room, Solver};
/// let room: Room = "...\n...\n...".parse()?;
/// assert_eq!(Solver::new("around".parse()?).solve(&room)?.students(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) rule: Rule,
    is_classic: bool,
    method: Method,
    pub(crate) control: Control,
}

/// A room that is solved, or one that needs a search.
pub(crate) enum Started {
    Solved(Seating),
    Searching(Box<RoomSearch>),
}

impl Solver {
    /// A solver for `rule` that picks the fastest method for each room, and ends a search after
    /// 30 seconds.
    pub fn new(rule: Rule) -> Self {
        let (is_classic, method) = (rule == Rule::classic(), Method::Auto);
        let control = Control::new().time_limit(DEFAULT_TIME_LIMIT);
        Self { rule, is_classic, method, control }
    }

    /// Uses `method` for every room.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Puts each call under `control`, whose time limit, or lack of one, replaces the 30 seconds.
    ///
    /// Work that is stopped gives the best plan and bound so far. Cancellation stops every method.
    /// The time limit stops neither the DPs nor matching under a rule of up to 127 offsets.
    ///
    /// ```
    /// # use exam_seating::{Control, Room, Solver};
    /// let control = Control::new().time_limit(std::time::Duration::from_secs(2));
    /// let solver = Solver::new("distance=2.5".parse()?).control(control);
    /// let seating = solver.solve(&"....\n....".parse::<Room>()?)?;
    /// assert_eq!((seating.students(), seating.upper_bound()), (2, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The best plan for `room`, with its proof. An optimal result is the same on every run.
    ///
    /// The time is close to linear in the cells if the conflicts can be two-coloured. Otherwise the
    /// problem is NP-hard, and the result may be [unproved](Seating::cutoff).
    ///
    /// # Errors
    /// If the room is too large, or the chosen method cannot take it.
    pub fn solve(&self, room: &Room) -> Result<Seating, SolveError> {
        self.solve_in_detail(room, Detail::Proof, &GraceWatch::start(&self.control))
    }

    pub(crate) fn solve_in_detail(
        &self,
        room: &Room,
        detail: Detail,
        grace: &GraceWatch,
    ) -> Result<Seating, SolveError> {
        let mut started = self.start(room, detail, &grace.watch)?;
        while started.advance(grace) {}
        Ok(started.finish())
    }

    /// Whether small rooms go to the bitboards, which know only the classic rule.
    pub(crate) fn uses_bitboards(&self) -> bool {
        self.is_classic && matches!(self.method, Method::Auto | Method::Matching)
    }

    pub(crate) fn start(
        &self,
        room: &Room,
        detail: Detail,
        watch: &Watch,
    ) -> Result<Started, SolveError> {
        if self.uses_bitboards()
            && let Some(seating) = matching::bitboard::solve(room, detail)
        {
            return Ok(Started::Solved(seating));
        }
        if room.size().cells() > Size::MAX_CELLS {
            return Err(SolveError::TooLarge);
        }
        let conflicts = Conflicts::new(&self.rule, room.size());
        let result = match self.method {
            Method::Auto | Method::Matching => matching::solve(room, &conflicts, detail, watch),
            Method::RowDp | Method::MemoDp => self.solve_by_dp(room, &conflicts, detail, watch),
        };
        let search = || RoomSearch::new(room, conflicts, detail, watch);
        match result {
            Ok(seating) => Ok(Started::Solved(seating)),
            Err(Unsolved::Stopped(reason)) => {
                Ok(Started::Solved(search()?.stopped_by(reason).finish()))
            }
            Err(Unsolved::Refused(SolveError::NotTwoColourable)) if self.method == Method::Auto => {
                Ok(Started::Searching(Box::new(search()?)))
            }
            Err(Unsolved::Refused(error)) => Err(error),
        }
    }

    /// A DP finds no proof that is short to check, so it borrows the matching's if there is one.
    fn solve_by_dp(
        &self,
        room: &Room,
        conflicts: &Conflicts,
        detail: Detail,
        watch: &Watch,
    ) -> Result<Seating, Unsolved> {
        let plan = dp::solve(room, conflicts, self.method, watch)?;
        let matched =
            (detail == Detail::Proof).then(|| matching::solve(room, conflicts, detail, watch).ok());
        Ok(Seating::optimal(plan, matched.flatten().and_then(|seating| seating.proof)))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Rule::classic())
    }
}

impl Started {
    /// Runs one more round of a search, and says whether another would be of use.
    pub(crate) fn advance(&mut self, grace: &GraceWatch) -> bool {
        match self {
            Self::Solved(_) => false,
            Self::Searching(search) => search.advance(grace),
        }
    }

    pub(crate) fn finish(self) -> Seating {
        match self {
            Self::Solved(seating) => seating,
            Self::Searching(search) => search.finish(),
        }
    }
}
