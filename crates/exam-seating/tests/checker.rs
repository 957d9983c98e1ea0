//! Wrong plans and forged proofs are caught, and right answers pass in every format.

use exam_seating::{Answer, Method, RoomReader, Solver, check};

const ROOM: &str = "1\n2 3\n..x\n...\n";

fn verdict(input: &str, answer: &str, solver: &Solver) -> String {
    let answer = Answer::read(answer.as_bytes()).unwrap();
    check(&mut RoomReader::new(input.as_bytes()), &answer, solver).unwrap().to_string()
}

fn json(students: usize, plan: &str, proof: &str) -> String {
    format!(
        r#"{{"case":1,"students":{students},"upper_bound":{students},"plan":{plan},"proof":{proof}}}"#
    )
}

#[test]
fn right_answers_pass_in_every_format() {
    let proved = json(3, r#"["o.x","o.o"]"#, "[[[1,1],[1,2]],[[2,2],[2,3]]]");
    let unproved = json(3, r#"["o.x","o.o"]"#, "null");
    let pretty = proved.replace(',', ",\n").replace('}', "\n}");
    for answer in [
        "3",
        "\u{feff}3 \r\n\r\n",
        "Case #1: 3",
        "3\no.x\no.o\n",
        "O . X\rO . O",
        &proved,
        &unproved,
        &pretty,
    ] {
        assert_eq!(verdict(ROOM, answer, &Solver::default()), "right: 1 case", "{answer}");
    }
}

#[test]
fn each_wrong_answer_is_explained() {
    let best = r#"["o.x","o.o"]"#;
    for (answer, reason) in [
        ("", "the answer ends before this case"),
        ("2", "expected 3, found 2"),
        ("three", "expected a count, found `three`"),
        ("3\n3", "answer line 2: expected the end of the answer"),
        ("Case #2: 3", "the case number is 1, but the answer says 2"),
        ("2\no.x\no..", "nobody can copy, but the plan seats 2, 1 below the maximum of 3"),
        ("3\no.x\no..", "the count is 3, but the plan seats 2"),
        ("o.o\no.o", "the student at 1,3 is on a broken seat"),
        (
            "oox\n..o",
            "the students at 1,1 and 1,2 can copy\n  the students at 1,2 and 2,3 can copy",
        ),
        ("oxx\no.o", "the cell 1,2 is not as it is in the room"),
        ("3\no.x", "expected a plan of 2 rows, found 1"),
        ("3\no.x\no.\u{1b}", "found `\\u{1b}`"),
        ("{\"students\":", "malformed JSON"),
        (
            &json(2, r#"["o.x","o.."]"#, "[[[1,1],[1,2]],[[2,2],[2,3]],[[2,1],[2,2]]]"),
            "2,2 a second time",
        ),
        (&json(2, r#"["o.x","o.."]"#, "[[[1,1],[1,2]],[[2,1],[2,2],[2,3]]]"), "joins 2,1 and 2,3"),
        (&json(3, best, "[[[1,2],[1,3]],[[2,2],[2,3]]]"), "1,3, which is not a seat"),
        (&json(3, best, "[[[0,1],[1,1]],[[2,2],[2,3]]]"), "0,1, which is not a seat"),
        (&json(3, best, "[[[1,1],[1,2]],[]]"), "group 2 is empty"),
        (&json(3, best, "[[[1,1],[1,2]]]"), "at most 4 can sit, not 3"),
        (r#"{"students":4,"proof":[[[1,1],[1,2]]]}"#, "expected 3, found 4"),
    ] {
        let verdict = verdict(ROOM, answer, &Solver::default());
        assert!(
            verdict.starts_with("wrong: case 1: ") && verdict.contains(reason),
            "{answer}: {verdict}"
        );
    }
}

#[test]
fn a_proof_is_verified_without_solving() {
    let solver_that_refuses = Solver::default().method(Method::RowDp);
    let (room, plan) = (format!("..{}", "x".repeat(30)), format!(r#"["o.{}"]"#, "x".repeat(30)));
    assert_eq!(
        verdict(&room, &json(1, &plan, "[[[1,1],[1,2]]]"), &solver_that_refuses),
        "right: 1 case"
    );
}
