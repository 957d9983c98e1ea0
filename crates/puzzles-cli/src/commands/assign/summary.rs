//! What standard error says about a result.

use exam_roster::{Assignment, Capacity, Hall};

use crate::diagnostic::say;

pub(super) fn print(assignment: &Assignment, halls: &[Hall], capacities: &[Capacity], seed: u64) {
    let in_hall =
        |hall: &Hall| if halls.len() > 1 { format!(" in {}", hall.name()) } else { String::new() };
    let seated = assignment.placements().count();
    let class = seated + assignment.unseated().count();
    let capacity: Capacity = capacities.iter().copied().sum();
    let distance = assignment.smallest_distance().map_or("none".into(), |distance| {
        // Three significant digits at least, whatever the unit of the pitch.
        let decimals = (2.0 - distance.log10().floor()).max(2.0) as usize;
        format!("{distance:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
    });
    say(format_args!(
        "seated {seated} of {class}, capacity {capacity}, smallest distance {distance}, seed {seed}"
    ));

    for (hall, capacity) in halls.iter().zip(capacities).filter(|_| halls.len() > 1) {
        let seated =
            assignment.placements().filter(|placement| std::ptr::eq(placement.hall, hall)).count();
        say(format_args!("  {}: seated {seated}, capacity {capacity}", hall.name()));
    }
    let spares: Vec<String> = assignment
        .spare_seats()
        .map(|(hall, seat)| format!("{}{}", seat.label(), in_hall(hall)))
        .collect();
    if !spares.is_empty() {
        say(format_args!("spare seats: {}", spares.join(", ")));
    }
    let pairs = assignment.copying_pairs();
    if !pairs.is_empty() {
        say(format_args!(
            "{} can copy:",
            if pairs.len() == 1 { "1 pair".into() } else { format!("{} pairs", pairs.len()) }
        ));
        pairs.iter().for_each(|[a, b]| say(format_args!("  {a} and {b}{}", in_hall(a.hall))));
    }
    if assignment.is_out_of_time() && seated == class && pairs.is_empty() {
        say("the time limit cut the search short, so the seed may not give these seats again");
    } else if assignment.is_out_of_time() {
        let bound = capacity.upper_bound;
        say(format_args!(
            "the time limit ran out before a fit was found or ruled out; at most {bound} fit, and a longer --time-limit may settle it"
        ));
        for student in assignment.unseated() {
            say(format_args!(
                "  no seat: {}",
                [student.name(), student.id()].into_iter().flatten().collect::<Vec<_>>().join(", ")
            ));
        }
    }
}
