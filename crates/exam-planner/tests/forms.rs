//! The forms that derive from the types: JSON, flags and TypeScript.

use exam_planner::*;

#[test]
fn a_room_takes_from_the_exam_only_the_rules_that_it_leaves_open() {
    let mut exam = Exam::new(vec![Room::grid("hall", Size::new(2, 2))], Vec::new());
    (exam.settings.rules.front, exam.settings.rules.empty_rows) = (Some(Front::Bottom), Some(2));
    exam.rooms[0].rules.empty_rows = Some(0);
    let room = &exam.rooms[0];
    let rules = room.rules.clone().or(exam.settings.rules.clone());
    assert_eq!((rules.front, rules.empty_rows, rules.rule), (Some(Front::Bottom), Some(0), None));
    assert_eq!((exam.front_in(room), exam.empty_rows_in(room)), (Front::Bottom, 0));
    assert_eq!(exam.rule_in(room).to_string(), "classic");
}

#[cfg(feature = "serde")]
mod json {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn rules_are_keys_of_the_room_and_of_the_settings() {
        let room = json!({
            "name": "hall", "front": "bottom", "rule": "distance=1.5", "pitch": [0.9, 0.55],
            "empty-rows": 1, "shared": false, "seats": [{ "label": "A1", "cell": [1, 1] }]
        });
        assert_eq!(to_value(from_value::<Room>(room.clone()).unwrap()).unwrap(), room);
        let settings = json!({
            "rule": "classic", "pitch": [1.0, 1.0], "front": "top", "empty-rows": 0,
            "seed": u64::MAX, "versions": [], "spare": "2%", "reserve": [], "apart-distance": null,
            "fill": "in-order", "overfull": false, "repair": false
        });
        assert_eq!(to_value(from_value::<Settings>(settings.clone()).unwrap()).unwrap(), settings);
        let unknown = from_value::<Room>(json!({ "name": "hall", "empty-row": 1 })).unwrap_err();
        assert!(unknown.to_string().contains("unknown field `empty-row`"), "{unknown}");
    }

    #[test]
    fn a_rule_may_be_written_as_its_flag_takes_it() {
        let expected =
            json!({ "rule": "sides", "pitch": [1.0, 0.6], "front": "bottom", "empty-rows": 2 });
        for written in [
            json!({ "rule": "Sides", "pitch": [1, 0.6], "front": " Bottom", "empty-rows": "2 " }),
            json!({ "rule": ["sides"], "pitch": "1, 0.6", "front": ["bottom"], "empty-rows": [2] }),
        ] {
            assert_eq!(to_value(from_value::<Rules>(written).unwrap()).unwrap(), expected);
        }
        assert_eq!(from_value::<Rules>(json!({ "pitch": null })).unwrap(), Rules::default());
        let error = from_value::<Rules>(json!({ "empty-rows": -1 })).unwrap_err();
        assert_eq!(error.to_string(), "invalid `empty-rows`: expected a whole number, 0 or more");
    }
}

#[cfg(feature = "clap")]
#[test]
fn rules_are_flags() {
    use clap::{Args, Command, FromArgMatches};

    let mut command = Rules::augment_args(Command::new("assign"));
    let help = command.render_long_help().to_string();
    assert!(
        help.starts_with("Usage:") && help.contains("[possible values: top, bottom]"),
        "{help}"
    );
    let matches = command.get_matches_from(["assign", "--pitch", "1,2", "--empty-rows", "1"]);
    let rules = Rules::from_arg_matches(&matches).unwrap();
    assert_eq!((rules.pitch, rules.empty_rows, rules.rule), ("1,2".parse().ok(), Some(1), None));
}

#[cfg(feature = "ts")]
#[test]
fn typescript_has_the_keys_that_json_has() {
    use ts_rs::{Config, TS};

    let config = &Config::default();
    let declared =
        [Room::decl(config), Seat::decl(config), Front::decl(config), Cause::decl(config)].concat();
    for part in [
        "rule?: string",
        "pitch?: [number, number]",
        "\"empty-rows\"?: number",
        "front?: Front",
        "shared?: boolean",
        "tags?: Array<string>",
        "cell?: [number, number]",
        "\"top\" | \"bottom\"",
        "\"is-limited\": boolean",
    ] {
        assert!(declared.contains(part), "{part} is not in {declared}");
    }
}
