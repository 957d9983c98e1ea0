//! What every command shares: whose files may be replaced, colour, and hangups.

#![cfg(target_os = "linux")]

mod shell;

use shell::Shell;

fn assert_prints(script: &str, expected: &str) {
    let setup = "mkdir work; cd work; printf '1 3\\n...\\n' > room; printf 'id\\n1\\n' > class.csv";
    assert_eq!(Shell::new().run(&format!("{setup}\n{script}")), expected, "{script}");
}

#[test]
fn several_outputs_are_all_written_or_none_is() {
    for second in ["new.html/", "missing/new.html", "/dev/full"] {
        let script = format!(
            "echo old > a.csv
            puzzles assign --room room --roster class.csv -o a.csv -o {second} 2>/dev/null
            echo $?; cat a.csv; ls -A"
        );
        assert_prints(&script, "2\nold\na.csv\nclass.csv\nroom\n");
    }
}

#[test]
fn a_file_keeps_its_owner_and_is_not_replaced_by_someone_who_may_not_write_it() {
    if !Shell::new().run("id -u; command -v setpriv").starts_with("0\n/") {
        eprintln!("skipped: acting as other users needs root and setpriv");
        return;
    }
    let script = "chmod 755 ..; chmod 777 .; chmod 644 room; cp \"$(command -v puzzles)\" .
        for mode in 644 666; do
            echo old > out; chown 1234:1234 out; chmod $mode out
            setpriv --reuid 4321 --regid 4321 --clear-groups ./puzzles seating room -o out
            cat out; stat -c %u:%g out
        done
        puzzles seating room -o out --format codejam; cat out; stat -c %u:%g out; ls -A";
    let expected = "error: cannot write out: Permission denied (os error 13)\nold\n1234:1234\n\
        2\n1234:1234\nCase #1: 2\n1234:1234\nclass.csv\nout\npuzzles\nroom\n";
    assert_prints(script, expected);
}

#[test]
fn colour_obeys_the_flag_then_the_environment_in_results_errors_and_help() {
    let shell = Shell::new();
    for command in ["route testdata/route/detour.in", "mines missing", "mines --help", "mines -z"] {
        for (environment, flag, is_coloured) in [
            ("", "", false),
            ("CLICOLOR_FORCE=0", "", false),
            ("CLICOLOR_FORCE=1", "", true),
            ("CLICOLOR_FORCE=1 NO_COLOR=1", "", false),
            ("CLICOLOR_FORCE=1", "--color never", false),
            ("NO_COLOR=1", "--color=always", true),
        ] {
            let script = format!("NO_COLOR= {environment} puzzles {command} {flag}");
            assert_eq!(shell.run(&script).contains('\u{1b}'), is_coloured, "{script}");
        }
    }
}

#[test]
fn a_run_that_has_replaced_its_files_outlives_a_hangup_under_nohup() {
    // The table is too long for the pipe, so the run is still printing when the hangup comes.
    let script =
        "(echo id; seq 20000) > class.csv; yes $(printf '.%.0s' $(seq 300)) | head -150 > room
        mkfifo table
        nohup puzzles assign --room room --roster class.csv -o a.csv -o - >table 2>/dev/null &
        { read -r header; kill -HUP $!; wc -l; } < table; wait $!; echo $?";
    assert_prints(script, "20000\n0\n");
}

#[test]
fn stress_outlives_a_hangup_under_nohup() {
    let program = "sh -c 'kill -HUP $PPID; exec puzzles seating'";
    let script = format!(
        "nohup puzzles stress seating --rounds 3 --time-limit 60 -- {program} >out; echo $?"
    );
    assert_prints(&script, "0\n");
}
