//! Chooses the algorithm for a room.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use grid_core::Size;
use solve_control::{Control, Instant};

use crate::conflicts::Conflicts;
use crate::method::{Method, SolveError, Unsolved};
use crate::oversight::{Listener, Oversight, Progress};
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
#[derive(Clone)]
pub struct Solver {
    pub(crate) rule: Rule,
    is_classic: bool,
    method: Method,
    control: Option<Control>,
    deadline: Option<Instant>,
    listener: Option<Listener>,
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
        Self { rule, is_classic, method, control: None, deadline: None, listener: None }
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
        Self { control: Some(control), ..self }
    }

    /// Ends searches at `deadline`, instead of 30 seconds after each call. It acts like the time
    /// limit of a [`control`](Self::control); if there are both, the earlier one counts.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Calls `listener` often during long work, from any thread.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// The best plan for `room`, with its proof. An optimal result is the same on every run.
    ///
    /// The time is close to linear in the cells if the conflicts can be two-coloured. Otherwise the
    /// problem is NP-hard, and the result may be [unproved](Seating::is_optimal).
    ///
    /// # Errors
    /// If the room is too large, or the chosen method cannot take it.
    pub fn solve(&self, room: &Room) -> Result<Seating, SolveError> {
        self.solve_in_detail(room, Detail::Proof, &self.oversight())
    }

    pub(crate) fn solve_in_detail(
        &self,
        room: &Room,
        detail: Detail,
        oversight: &Oversight,
    ) -> Result<Seating, SolveError> {
        let mut started = self.start(room, detail, oversight)?;
        while started.advance(oversight) {}
        Ok(started.finish())
    }

    /// Starts the clock for one call.
    pub(crate) fn oversight(&self) -> Oversight {
        let control = match (&self.control, self.deadline) {
            (Some(control), _) => control,
            (None, Some(_)) => &Control::new(),
            (None, None) => &Control::new().time_limit(DEFAULT_TIME_LIMIT),
        };
        Oversight::start(control, self.deadline, self.listener.as_ref())
    }

    /// Whether small rooms go to the bitboards, which know only the classic rule.
    pub(crate) fn uses_bitboards(&self) -> bool {
        self.is_classic && matches!(self.method, Method::Auto | Method::Matching)
    }

    pub(crate) fn start(
        &self,
        room: &Room,
        detail: Detail,
        oversight: &Oversight,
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
            Method::Auto | Method::Matching => matching::solve(room, &conflicts, detail, oversight),
            Method::RowDp | Method::MemoDp => self.solve_by_dp(room, &conflicts, detail, oversight),
        };
        let search = || RoomSearch::new(room, conflicts, detail, &oversight.watch);
        match result {
            Ok(seating) => Ok(Started::Solved(seating)),
            Err(Unsolved::Stopped) => Ok(Started::Solved(search()?.finish())),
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
        oversight: &Oversight,
    ) -> Result<Seating, Unsolved> {
        let plan = dp::solve(room, conflicts, self.method, oversight)?;
        let matched = (detail == Detail::Proof)
            .then(|| matching::solve(room, conflicts, detail, oversight).ok());
        Ok(Seating::optimal(plan, matched.flatten().and_then(|seating| seating.proof)))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Rule::classic())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rule", &self.rule)
            .field("method", &self.method)
            .field("control", &self.control)
            .finish_non_exhaustive()
    }
}

impl Started {
    /// Runs one more round of a search, and says whether another would be of use.
    pub(crate) fn advance(&mut self, oversight: &Oversight) -> bool {
        match self {
            Self::Solved(_) => false,
            Self::Searching(search) => search.advance(oversight),
        }
    }

    pub(crate) fn finish(self) -> Seating {
        match self {
            Self::Solved(seating) => seating,
            Self::Searching(search) => search.finish(),
        }
    }
}
