//! Runs that meet another run, or a signal, while they replace files.

use std::fs;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

use tempfile::TempDir;

const KEPT_FILES: [&str; 3] = ["exam.json", "exam.csv", "exam.xlsx"];
const CLASS: &str = "id,name\n101,Ada\n102,Bo\n";

/// A folder with a room and a class.
struct Office(TempDir);

impl Office {
    fn new() -> Self {
        let office = Self(tempfile::tempdir().unwrap());
        office.write("room.txt", &"..........\n".repeat(6));
        office.write("class.csv", CLASS);
        office
    }

    fn with_exam(kept: &str) -> Self {
        let office = Self::new();
        let first = office.assign(&format!("--room room.txt --roster class.csv -o {kept}"));
        assert!(first.wait_with_output().unwrap().status.success());
        office
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn assign(&self, arguments: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
        command.arg("assign").args(arguments.split_whitespace()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Starts to update `kept` with the class and one latecomer, and returns once the run has
    /// opened its files. It goes on when its standard input is closed.
    fn start_update(&self, kept: &str, latecomer: usize) -> Child {
        let outputs = format!("-o {kept} -o {latecomer}.html -o -");
        let mut run = self.assign(&format!("--keep {kept} --room room.txt --roster - {outputs}"));
        // A pipe does not hold this much, so writing it waits until the run reads its roster.
        let padding = "\n".repeat(1 << 20);
        let roster = format!("{CLASS}{latecomer},Late\n{padding}");
        run.stdin.as_mut().unwrap().write_all(roster.as_bytes()).unwrap();
        run
    }

    /// Checks that `kept` holds the seats that `winner` printed, and that only its files are there.
    fn assert_won(&self, kept: &str, latecomer: usize, winner: &Output) {
        assert!(winner.status.success(), "{winner:?}");
        assert_eq!(self.names(), [&format!("{latecomer}.html"), "class.csv", kept, "room.txt"]);
        self.write("class.csv", &format!("{CLASS}{latecomer},Late\n"));
        let again = self.assign(&format!("--keep {kept} --room room.txt --roster class.csv"));
        let again = again.wait_with_output().unwrap();
        assert_eq!(again.stdout, winner.stdout);
        let summary = String::from_utf8_lossy(&again.stderr);
        assert!(summary.contains("0 added, 0 moved, 0 removed"), "{summary}");
    }
}

fn assert_lost(kept: &str, loser: &Output) {
    let message = String::from_utf8_lossy(&loser.stderr);
    assert_eq!(loser.status.code(), Some(2), "{message}");
    assert!(message.contains(&format!("cannot write {kept}: ")), "{message}");
    assert!(message.contains("nothing was written; run the command again"), "{message}");
    assert!(loser.stdout.is_empty());
}

#[test]
fn a_run_that_is_overtaken_fails_and_writes_nothing() {
    for kept in KEPT_FILES {
        let office = Office::with_exam(kept);
        let slow = office.start_update(kept, 201);
        let quick = office.start_update(kept, 202).wait_with_output().unwrap();
        assert_lost(kept, &slow.wait_with_output().unwrap());
        office.assert_won(kept, 202, &quick);
    }
}

#[test]
fn of_runs_that_finish_together_exactly_one_wins() {
    for kept in KEPT_FILES.repeat(3) {
        let office = Office::with_exam(kept);
        let mut runs: Vec<_> = (201..207).map(|id| (id, office.start_update(kept, id))).collect();
        for (_, run) in &mut runs {
            drop(run.stdin.take());
        }
        let ended = runs.into_iter().map(|(id, run)| (id, run.wait_with_output().unwrap()));
        let (winners, losers): (Vec<_>, Vec<_>) = ended.partition(|(_, run)| run.status.success());
        assert_eq!(winners.len(), 1, "{kept}");
        for (_, loser) in &losers {
            assert_lost(kept, loser);
        }
        office.assert_won(kept, winners[0].0, &winners[0].1);
    }
}

#[test]
fn an_edit_in_place_of_the_same_length_is_not_overwritten() {
    let office = Office::with_exam("exam.csv");
    let run = office.start_update("exam.csv", 201);
    let edited = String::from_utf8(office.read("exam.csv")).unwrap().replace("Ada", "Ida");
    office.write("exam.csv", &edited);
    assert_lost("exam.csv", &run.wait_with_output().unwrap());
    assert_eq!(office.read("exam.csv"), edited.as_bytes());
}

#[test]
fn a_run_is_not_in_its_own_way_if_it_names_the_file_twice() {
    let office = Office::with_exam("exam.json");
    let run = office.assign("--keep exam.json -o exam.json -o ./exam.json");
    assert!(run.wait_with_output().unwrap().status.success());
    assert_eq!(office.names(), ["class.csv", "exam.json", "room.txt"]);
}

#[cfg(unix)]
mod signals {
    use std::os::unix::process::ExitStatusExt;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Enough that replacing them takes longer than sending a signal does.
    const FILES: usize = 150;

    /// Sends `signal` as soon as `is_time`. Returns whether it came in time to end the run.
    fn interrupt(signal: Signal, is_time: fn(&Office) -> bool) -> bool {
        let office = Office::new();
        let files: Vec<_> = (0..FILES).map(|number| format!("{number}.csv")).collect();
        for file in &files {
            office.write(file, "old");
        }
        let before = office.names();
        let outputs = files.join(" -o ");
        let mut run = office.assign(&format!("--room room.txt --roster class.csv -o {outputs}"));
        while !is_time(&office) {
            if run.try_wait().unwrap().is_some() {
                return false;
            }
        }
        kill_process(Pid::from_child(&run), signal).unwrap();
        let status = run.wait().unwrap();

        assert_eq!(office.names(), before);
        let first = office.read(&files[0]);
        assert!(files.iter().all(|file| office.read(file) == first));
        status.signal() == Some(signal.as_raw())
    }

    #[test]
    fn a_signal_leaves_all_files_old_or_all_new_and_nothing_beside_them() {
        let at_once = |_: &Office| true;
        let has_spare_name = |office: &Office| office.names()[0].starts_with(".puzzles-");
        let has_new_file = |office: &Office| office.read("0.csv") != b"old";
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            // If the tests were started with it ignored, a handler keeps runs from inheriting that.
            let always = Arc::new(AtomicBool::new(true));
            signal_hook::flag::register_conditional_default(signal.as_raw(), always).unwrap();
            for is_time in [at_once, has_spare_name, has_new_file] {
                let is_hit = (0..50).any(|_| interrupt(signal, is_time));
                assert!(is_hit, "no run died of {signal:?}");
            }
        }
    }
}
