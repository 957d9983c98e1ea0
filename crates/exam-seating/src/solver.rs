//! Chooses the algorithm for a room.

use std::fmt;
use std::time::{Duration, Instant};

use grid_core::Size;

use crate::conflicts::Conflicts;
use crate::search::Search;
use crate::seating::Detail;
use crate::watch::{Listener, Watch};
use crate::{Progress, Room, Rule, Seating, dp, matching};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(30);

/// How a room is solved. Every method that takes a room gives the same count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Matching where the conflicts can be two-coloured, and otherwise a search.
    #[default]
    Auto,
    /// The seats less a maximum matching. Close to linear time in practice.
    Matching,
    /// Bottom-up over the bitmasks of each row. Exponential in the width.
    RowDp,
    /// Top-down and memoised, over a row and the mask in front of it. Exponential in the width.
    MemoDp,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Auto => "auto",
            Self::Matching => "matching",
            Self::RowDp => "row-dp",
            Self::MemoDp => "memo-dp",
        })
    }
}

/// A room that the chosen method cannot take. [`Method::Auto`] only refuses one that is too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The room has more than 2^28 cells.
    #[error("the room is larger than the limit of 2^28 cells")]
    TooLarge,
    /// The room has more columns than the given limit of a DP.
    #[error("the room is too wide for {0}, which takes at most {1} columns")]
    TooWide(Method, usize),
    /// The table of a DP would have more than 2^26 entries.
    #[error("the room is too tall for {0}, whose table holds at most 2^26 row masks")]
    TooTall(Method),
    /// The rule reaches past the next row, which a DP over rows cannot see.
    #[error("{0} looks one row ahead, but this rule reaches further")]
    ReachesTooFar(Method),
    /// The conflicts of the room have an odd cycle.
    #[error("matching needs conflicts that can be two-coloured, and here they cannot")]
    NotTwoColourable,
}

/// Finds the most students that a room can seat. The default uses the classic rule.
///
/// ```
/// # use exam_seating::{Room, Solver};
/// let room: Room = "...\n...\n...".parse()?;
/// assert_eq!(Solver::new("around".parse()?).solve(&room)?.students(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(crate) rule: Rule,
    is_classic: bool,
    method: Method,
    deadline: Option<Instant>,
    listener: Option<Box<Listener>>,
}

/// A room that is solved, or one that needs a search.
pub(crate) enum Started {
    Solved(Seating),
    Searching(Box<Search>),
}

impl Solver {
    /// A solver for `rule` that picks the fastest method for each room.
    pub fn new(rule: Rule) -> Self {
        let is_classic = rule == Rule::classic();
        Self { rule, is_classic, method: Method::Auto, deadline: None, listener: None }
    }

    /// Uses `method` for every room.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Ends searches at `deadline` with the best plan and bound so far, instead of 30 seconds
    /// after each call. Matching and the DPs always run to their end.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Calls `listener` often during long work, from any thread.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }

    /// The best plan for `room`, with its proof. An optimal result is the same on every run.
    pub fn solve(&self, room: &Room) -> Result<Seating, SolveError> {
        self.solve_in_detail(room, Detail::Proof, &self.watch())
    }

    pub(crate) fn solve_in_detail(
        &self,
        room: &Room,
        detail: Detail,
        watch: &Watch,
    ) -> Result<Seating, SolveError> {
        let mut started = self.start(room, detail, watch)?;
        while started.advance(watch) {}
        Ok(started.finish())
    }

    pub(crate) fn watch(&self) -> Watch<'_> {
        let deadline = self.deadline.unwrap_or_else(|| Instant::now() + DEFAULT_TIME_LIMIT);
        Watch::new(deadline, self.listener.as_deref())
    }

    pub(crate) fn start(
        &self,
        room: &Room,
        detail: Detail,
        watch: &Watch,
    ) -> Result<Started, SolveError> {
        let is_dp = matches!(self.method, Method::RowDp | Method::MemoDp);
        if self.is_classic
            && !is_dp
            && let Some(seating) = matching::solve_in_words(room, detail)
        {
            return Ok(Started::Solved(seating));
        }
        if room.size().cells() > Size::MAX_CELLS {
            return Err(SolveError::TooLarge);
        }
        let conflicts = Conflicts::new(&self.rule, room.size());
        if is_dp {
            let plan = dp::solve(room, &conflicts, self.method, watch)?;
            let matched =
                (detail == Detail::Proof).then(|| matching::solve(room, &conflicts, detail, watch));
            let proof = matched.flatten().and_then(|seating| seating.proof);
            return Ok(Started::Solved(Seating::optimal(plan, proof)));
        }
        match matching::solve(room, &conflicts, detail, watch) {
            Some(seating) => Ok(Started::Solved(seating)),
            None if self.method == Method::Matching => Err(SolveError::NotTwoColourable),
            None => Ok(Started::Searching(Box::new(Search::new(room, conflicts, detail)))),
        }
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
            .finish_non_exhaustive()
    }
}

impl Started {
    /// Runs one more round of a search, and says whether another would be of use.
    pub(crate) fn advance(&mut self, watch: &Watch) -> bool {
        match self {
            Self::Solved(_) => false,
            Self::Searching(search) => search.advance(watch),
        }
    }

    pub(crate) fn finish(self) -> Seating {
        match self {
            Self::Solved(seating) => seating,
            Self::Searching(search) => search.finish(),
        }
    }
}
