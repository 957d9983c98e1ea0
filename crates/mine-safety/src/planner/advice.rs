//! What a user may have overlooked when there is no route.

use super::Planner;
use crate::RouteAnswer;

/// A likely cause of a blocked route, which other options would remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Unknown cells, which are written `?`, are among those to blame.
    UnknownCells,
    /// The field [looks like a maze](crate::Field::looks_like_a_maze).
    Maze,
    /// There is a clearance.
    Clearance,
}

impl Planner<'_> {
    /// The likeliest such cause, if `answer` does not reach its goal.
    pub fn advice(&self, answer: &RouteAnswer) -> Option<Advice> {
        let (field, blamed) = (self.field(), &answer.blocked.as_ref()?.mines);
        let is_unknown = |&cell| {
            field.is_obstacle(cell) && !field.has_hazard(cell) && field.mine_at(cell) == Some('?')
        };
        if blamed.iter().any(is_unknown) {
            Some(Advice::UnknownCells)
        } else if field.looks_like_a_maze() {
            Some(Advice::Maze)
        } else {
            answer.style.has_clearance.then_some(Advice::Clearance)
        }
    }
}
