//! Files, pipes, devices and limits: nothing is lost, and nothing hangs.

#![cfg(target_os = "linux")]

mod shell;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use shell::Shell;

fn assert_prints(script: &str, expected: &str) {
    let setup = "mkdir work; cd work; printf '1 3\\n...\\n' > room; printf '2 1 1 . 1 3 ..' > bad";
    assert_eq!(Shell::new().run(&format!("{setup}\n{script}")), expected, "{script}");
}

#[test]
fn a_failed_run_leaves_the_old_file_and_nothing_else() {
    for command in ["mines", "seating"] {
        let script = format!(
            "echo old > out; puzzles {command} bad -o out 2>/dev/null; echo $?; cat out; ls -A"
        );
        assert_prints(&script, "2\nold\nbad\nout\nroom\n");
    }
}

#[test]
fn cases_before_a_faulty_one_are_printed() {
    assert_prints("puzzles seating bad 2>/dev/null; puzzles mines bad 2>/dev/null", "1\n0\n");
}

#[test]
fn output_follows_links_and_keeps_permissions() {
    let script = "echo old > real; chmod 640 real; ln -s real link; ln -s new dangling
        puzzles seating room -o link; puzzles seating room -o dangling
        cat real new; readlink link dangling; stat -c %a real";
    assert_prints(script, "2\n2\nreal\nnew\n640\n");
}

#[test]
fn output_may_be_a_descriptor() {
    let script = "puzzles seating room -o /dev/stdout | cat; echo first > log
        puzzles seating room -o /dev/stdout >> log; puzzles seating room -o /dev/fd/3 3>> log; cat log";
    assert_prints(script, "2\nfirst\n2\n2\n");
}

#[test]
fn the_extension_picks_the_format_unless_one_is_named() {
    let script = "puzzles seating room -o a.JSON; puzzles seating room -o b.json --format text; cut -c1-9 a.JSON b.json";
    assert_prints(script, "{\"case\":1\n2\n");
}

#[test]
fn every_command_writes_the_format_that_the_extension_names_or_refuses_it() {
    let formats = ["JSON", "jsonl", "csv", "xlsx", "htm", "svg", "Png", "plan", "codejam", "pdf"];
    for (command, written) in [
        ("mines room", &["JSON", "jsonl", "svg", "Png"][..]),
        ("seating room", &["JSON", "jsonl", "svg", "Png", "plan", "codejam"]),
        ("route room --from 1,1 --to 1,3", &["JSON", "jsonl", "csv", "svg", "Png"]),
        ("check seating room answer", &[]),
        ("check mines room answer", &[]),
        ("explain seating room", &["JSON", "jsonl", "htm"]),
        ("gen mines --seed 1", &[]),
        ("stress seating --rounds 1", &["JSON", "jsonl"]),
        ("assign --room hall.csv --roster class.csv", &["JSON", "jsonl", "csv", "xlsx", "htm"]),
    ] {
        let program = if command.starts_with("stress") { "-- puzzles seating" } else { "" };
        let mut script = String::from(
            "echo 2 > answer; echo A1,A2,A3 > hall.csv; printf 'id\\n7\\n' > class.csv\n",
        );
        let mut expected = String::new();
        for extension in formats.into_iter().chain(["txt", "out"]) {
            script += &format!(
                "puzzles {command} -o x.{extension} {program} 2>&1 | grep -o 'cannot write .* files'
                ls x.{extension} 2>/dev/null\n"
            );
            if written.contains(&extension) || !formats.contains(&extension) {
                expected += &format!("x.{extension}\n");
            } else {
                expected += &format!("cannot write .{} files\n", extension.to_lowercase());
            }
        }
        assert_prints(&script, &expected);
    }
}

#[test]
fn a_refused_extension_comes_with_the_ways_out() {
    assert_prints(
        "puzzles mines room -o x.csv; echo $?; puzzles gen mines -o x.json
        puzzles mines room -o x.csv --format text; cat x.csv",
        "error: this command cannot write .csv files; use .txt, .json, .svg or .png, or name a --format\n\
         2\nerror: this command cannot write .json files; use .txt\n000\n",
    );
}

#[test]
fn an_input_is_never_overwritten() {
    for arguments in ["room -o room", "-o ./room < room", "room -o link", "room >> room"] {
        let script =
            format!("ln -s room link; puzzles mines {arguments} 2>/dev/null; echo $?; cat room");
        assert_prints(&script, "2\n1 3\n...\n");
    }
}

#[test]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    let large = "puzzles gen mines --seed 1 --cases 1 --size 3000x3000 > large";
    let full = "error: cannot write /dev/full: No space left on device (os error 28)\n2\n";
    for arguments in ["mines room", "seating room", "mines large"] {
        assert_prints(&format!("{large}; puzzles {arguments} -o /dev/full; echo $?"), full);
    }
    assert_prints(&format!("{large}; (puzzles mines large; echo $? >&2) | head -c 0"), "0\n");
}

#[test]
fn a_closed_pipe_does_not_hide_a_no_or_a_missing_proof() {
    let size = "--seed 1 --cases 1 --size 900x900 --density 0.1";
    let script = format!(
        "puzzles gen mines {size} --shape full > field; puzzles gen seating {size} > hall
        (puzzles route field --from 1,1 --to 9,9; echo $? >&2) | head -c 0
        (puzzles seating hall --rule around --time-limit 0.01 --format plan; echo $? >&2) | head -c 0"
    );
    assert_prints(&script, "1\nnote: the search ended early, so the result is not proved\n3\n");
}

#[test]
fn absurd_input_ends_in_little_memory() {
    let fifty_megabytes = |byte| format!("head -c 50000000 /dev/zero | tr '\\0' '{byte}'");
    for (input, command, exit) in [
        ("echo 1 16384 16384".into(), "seating", 2),
        ("echo 999999999999 999999999999 16777216".into(), "mines", 2),
        (fifty_megabytes('.'), "mines", 2),
        (fifty_megabytes('.'), "mines --format json", 0),
        (fifty_megabytes('.'), "mines --format png", 2),
        (fifty_megabytes('.'), "route", 2),
        (fifty_megabytes('.'), "seating", 0),
        (fifty_megabytes('['), "seating", 2),
    ] {
        let script =
            format!("{input} | (ulimit -v 400000; puzzles {command} >/dev/null 2>&1; echo $?)");
        assert_prints(&script, &format!("{exit}\n"));
    }
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let script = "puzzles gen seating --seed 1 --cases 3000 > many
        puzzles gen seating --seed 1 --cases 9 --size 30x40 --shape random --density 0.2 > halls
        for arguments in many 'many --rule around' 'halls --rule around' halls; do
            for threads in 1 2 5; do puzzles seating $arguments --format json --threads $threads > $threads; done
            cmp 1 2 && cmp 1 5 && wc -l < 1
        done";
    assert_prints(script, "3000\n3000\n9\n9\n");
}

#[test]
fn an_unproved_result_has_exit_3_and_a_valid_plan() {
    let script =
        "puzzles gen seating --seed 1 --cases 1 --size 300x300 --shape random --density 0.05 > hall
        puzzles seating hall --rule around --time-limit 0.1 -o plan.json 2> said; echo $?
        grep -c 'upper bound is' said
        puzzles check seating hall plan.json --rule around --time-limit 0.1 | grep -c faults";
    assert_prints(script, "3\n1\n0\n");
}

#[test]
fn each_case_is_answered_before_the_next_is_typed() {
    for (command, answer) in [("mines", "000"), ("seating", "2")] {
        let mut puzzles = Command::new(env!("CARGO_BIN_EXE_puzzles"));
        let mut child =
            puzzles.arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut keyboard, screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(screen).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        for typed in ["3\n1 3\n...\n", "1 3\r...\r1 3\n.", "..\n"] {
            keyboard.write_all(typed.as_bytes()).unwrap();
            assert_eq!(lines.recv_timeout(Duration::from_secs(20)).unwrap(), answer);
        }
        drop(keyboard);
        assert!(child.wait().unwrap().success());
    }
}

/// The file overflows a counter in the workbook parser, which panics only with overflow checks.
#[cfg(debug_assertions)]
#[test]
fn a_panic_in_the_workbook_parser_is_an_ordinary_error() {
    assert_prints(
        "puzzles assign --room - < ../testdata/assign/damaged-styles.xlsx; echo $?",
        "error: stdin: the file is damaged or not a workbook (it cannot be parsed)\n \
         |\n = hint: save the table as .xlsx or as CSV\n2\n",
    );
}

#[test]
fn a_route_names_the_two_files_that_would_share_standard_input() {
    for (arguments, files) in [
        ("--scenarios -", "map and the scenarios"),
        ("- --hazards -", "map and the hazards"),
        ("room --costs - --hazards -", "costs and the hazards"),
    ] {
        let expected = format!("error: the {files} cannot both come from standard input\n");
        assert_prints(&format!("puzzles route {arguments}"), &expected);
    }
}
