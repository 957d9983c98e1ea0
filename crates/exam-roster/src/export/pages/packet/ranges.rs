//! The range of names that each room holds, as in "Abbott to Haddad".

use exam_planner::Violation;
use rustc_hash::FxHashSet;

use crate::export::pages::ids::masked;
use crate::export::pages::seating::{Entry, Seating};
use crate::names::{fold, sort_key};

pub(super) struct NameRange {
    pub first: String,
    pub last: String,
    /// Whether names within it also belong to another room's range.
    pub is_shared: bool,
    pub is_of_ids: bool,
}

impl NameRange {
    pub(super) fn text(&self) -> String {
        if self.first == self.last {
            self.first.clone()
        } else {
            format!("{} to {}", self.first, self.last)
        }
    }
}

/// The range of each room of the exam, or `None` for one that is private or has no students. It is
/// a range of IDs if those divide the class among the rooms and the names do not.
pub(super) fn of_rooms(seating: &Seating) -> Vec<Option<NameRange>> {
    let are_apart =
        |ranges: &[Option<NameRange>]| ranges.iter().flatten().all(|own| !own.is_shared);
    let by_name = ranges_by(seating, |student| &student.name);
    let has_names = by_name.iter().any(Option::is_some);
    if (has_names && are_apart(&by_name))
        || seating.public_students().any(|student| student.id.is_empty())
    {
        return by_name;
    }
    let by_id = ranges_by(seating, |student| &student.id);
    if are_apart(&by_id) || !has_names { without_whole_ids(&by_id, seating) } else { by_name }
}

/// A whole ID would open its seat on the students' page, and the door list has that seat's name.
fn without_whole_ids(ranges: &[Option<NameRange>], seating: &Seating) -> Vec<Option<NameRange>> {
    let noted: Vec<(&str, &str)> = (seating.public_students())
        .map(|student| (student.id.as_str(), student.posted_note()))
        .filter(|(_, note)| !note.is_empty())
        .collect();
    let ends = |range: &NameRange| [masked(&range.first, &noted), masked(&range.last, &noted)];
    let all: Vec<[String; 2]> = ranges.iter().flatten().map(ends).collect();
    let is_shared = |end: &String| all.iter().filter(|other| other.contains(end)).count() > 1;
    let mask = |range: &NameRange| {
        let [first, last] = ends(range);
        NameRange {
            is_shared: range.is_shared || is_shared(&first) || is_shared(&last),
            first,
            last,
            is_of_ids: true,
        }
    };
    ranges.iter().map(|range| range.as_ref().map(mask)).collect()
}

fn ranges_by(seating: &Seating, text: fn(&Entry) -> &str) -> Vec<Option<NameRange>> {
    let violations = seating.audit.violations.iter();
    let out_of_run = violations.filter(|violation| matches!(violation, Violation::OutOfRun { .. }));
    let exceptions: FxHashSet<usize> = out_of_run.flat_map(Violation::students).collect();
    let is_in_run = |own: &&Entry| own.student.is_some_and(|index| !exceptions.contains(&index));

    let in_run = seating.public_students().filter(is_in_run);
    let mut sorted: Vec<(&str, usize)> =
        in_run.filter_map(|student| Some((text(student), student.seat?.room))).collect();
    sorted.retain(|(text, _)| !text.is_empty());
    sorted.sort_by_cached_key(|(text, _)| sort_key(text));

    let range = |room: usize| {
        let first = sorted.iter().position(|&(_, own)| own == room)?;
        let last = sorted.iter().rposition(|&(_, own)| own == room)?;
        let is_shared = sorted[first..=last].iter().any(|&(_, own)| own != room);
        // A surname is enough, unless the class is divided between two students who share it.
        let end = |inside: usize, outside: usize| {
            let name = sorted[inside].0;
            let is_same = |&(other, _): &(&str, _)| fold(surname(other)) == fold(surname(name));
            let is_divided = !is_shared && sorted.get(outside).is_some_and(is_same);
            if is_divided { name } else { surname(name) }.to_owned()
        };
        Some(NameRange {
            first: end(first, first.wrapping_sub(1)),
            last: end(last, last + 1),
            is_shared,
            is_of_ids: false,
        })
    };
    (0..seating.exam.rooms.len()).map(range).collect()
}

fn surname(name: &str) -> &str {
    name.split_once(',').map_or(name, |(surname, _)| surname)
}
