//! The values of flags: whatever parses as a rule can be solved under.

#![no_main]

use exam_seating::{Point, Room, Rule, Size, Solver, audit};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (text.parse::<Point>(), text.parse::<Size>());
    let (rule, pitch) = text.split_once('@').unwrap_or((text, "1,1"));
    if let Ok(rule) = pitch.parse().and_then(|pitch| Rule::parse(rule, pitch)) {
        let room: Room = "......\n..x...\n......\n....x.".parse().unwrap();
        let seating = Solver::new(rule.clone()).solve(&room).unwrap();
        assert!(seating.is_optimal() && audit(&room, &rule, seating.plan()).is_clean());
    }
});
