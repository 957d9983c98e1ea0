//! What a rule means, and how many students it leaves room for.

use std::time::Duration;

use exam_planner::{Control, CopyingRule, Pitch, Room, Rules};
use exam_roster::{Document, Edit, Settings};
use serde::Serialize;

use crate::reply::{self, Reply};

/// The page asks at every stroke. A room that takes longer is shown as a range.
const TIME_FOR_A_ROOM: Duration = Duration::from_secs(1);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged, rename_all_fields = "camelCase")]
pub(super) enum Capacity {
    Counted { students: usize, upper_bound: usize },
    Failed { error: String },
}

/// The offsets that each rule comes to on a grid, or none if it reaches too far.
pub(super) fn offsets(rules: &[CopyingRule], [row, col]: [f64; 2]) -> Reply {
    let pitch = Pitch::new(row, col)?;
    let of = |rule: &CopyingRule| Some(rule.on_grid(pitch).ok()?.offsets().to_vec());
    reply::ok(rules.iter().map(of).collect::<Vec<_>>())
}

/// Takes each room by itself, so that a mistake in one does not hide what the others hold.
pub(super) fn capacities(rooms: Vec<Room>, rules: Rules, control: &Control) -> Reply {
    let control = control.clone().time_limit(TIME_FOR_A_ROOM);
    let mut settings = Settings::default();
    settings.rules = rules;
    let mut without_rooms = Document::default();
    without_rooms.apply(Edit::SetSettings(Box::new(settings)))?;

    let mut capacities = Vec::new();
    for room in rooms {
        let mut document = without_rooms.clone();
        document.apply(Edit::AddRoom(room))?;
        capacities.push(match document.capacities(&control) {
            Ok(all) => {
                Capacity::Counted { students: all[0].students, upper_bound: all[0].upper_bound }
            }
            Err(error) => Capacity::Failed { error: error.message().into() },
        });
    }
    reply::ok(capacities)
}
