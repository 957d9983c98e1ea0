//! Every case in `testdata`, and the runner that judges them.

use std::fs;
use std::path::Path;

use xtask::{project, verify};

const BINARY: &str = env!("CARGO_BIN_EXE_puzzles");

#[test]
fn every_case_passes() {
    verify::run(Path::new(BINARY), &[project::root().join("testdata")]).unwrap();
}

#[test]
fn the_runner_passes_only_what_is_right() {
    for (files, is_passed) in [
        (&[("a.in", "1 3 ..."), ("a.out", "2\n")][..], true),
        (&[("a.in", "1 3 ..."), ("a.args", "--format 'codejam'"), ("a.out", "Case #1: 2\n")], true),
        (&[("a.in", "1 3 .."), ("a.err", "too short\n")], true),
        (&[("a.in", "1 3 ..."), ("a.out", "1\n")], false),
        (&[("a.in", "1 3 .."), ("a.out", "")], false),
        (&[("a.in", "1 3 .."), ("a.err", "too long\n")], false),
        (&[("a.in", "1 3 ..."), ("a.err", "")], false),
        (&[("a.in", "1 3 ...")], false),
        (&[], false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("seating")).unwrap();
        for (name, text) in files {
            fs::write(folder.path().join("seating").join(name), text).unwrap();
        }
        assert_eq!(
            verify::run(Path::new(BINARY), &[folder.path().into()]).is_ok(),
            is_passed,
            "{files:?}"
        );
    }
}
