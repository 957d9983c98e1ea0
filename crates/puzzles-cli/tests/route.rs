//! The files that `puzzles route` writes beside its answer.

#![cfg(target_os = "linux")]

mod shell;

use shell::Shell;

/// Runs `script` in a folder with a field, a ROS map and its picture.
fn assert_prints(script: &str, expected: &str) {
    let setup = "mkdir work; cd work; printf 'S..\\n' > field; cp ../testdata/route/lab.pgm lab.png
        sed s/lab.pgm/lab.png/ ../testdata/route/lab.yaml > lab.yaml";
    assert_eq!(Shell::new().run(&format!("{setup}\n{script}")), expected, "{script}");
}

#[test]
fn distances_are_written_in_each_format() {
    assert_prints(
        "for file in d.csv d.npy d.PNG; do puzzles route field --distances $file; done
        cat d.csv; head -c 4 d.PNG | tail -c 3; echo
        grep -aoE \"'(descr|fortran_order)': [^,]*\" d.npy; tail -c 24 d.npy | od -An -w24 -tf8 | xargs",
        "wrote the distances from 1,1 to 1x3 cells in d.csv\n\
         wrote the distances from 1,1 to 1x3 cells in d.npy\n\
         wrote the distances from 1,1 to 1x3 cells in d.PNG\n\
         0,1,2\nPNG\n'descr': '<f8'\n'fortran_order': False\n0 1 2\n",
    );
}

#[test]
fn an_unsafe_start_leaves_no_old_distances_standing() {
    assert_prints(
        "echo old > d.csv; echo 'S*.' | puzzles route --distances d.csv; echo $?; cat d.csv",
        "wrote the distances from 1,1 to 1x3 cells in d.csv\n\
         note: no route: the start is in the zone of the mine at 1,2\n1\ninf,inf,inf\n",
    );
}

#[test]
fn the_route_and_the_distances_are_both_written_or_neither_is() {
    let run = |flags: &str| {
        format!(
            "echo old > d.csv; echo old > r.txt
            puzzles route field --distances d.csv {flags} 2>/dev/null; echo $?; cat d.csv r.txt"
        )
    };
    assert_prints(&run("--to 1,3 -o r.txt"), "0\n0,1,2\n2.00000000\nS+G\n");
    for flags in [
        "--to 1,4 -o r.txt",
        "--to 1,4",
        "-o r.txt",
        "--to 1,3 -o missing/r.txt",
        "--to 1,3 -o /dev/full",
        "--to 1,3 -o ./d.csv",
        "--to 1,3 >> d.csv",
    ] {
        assert_prints(&run(flags), "2\nold\nold\n");
    }
}

#[test]
fn the_distances_are_written_though_the_reader_of_the_route_leaves() {
    assert_prints(
        "puzzles route --size 600x600 --from 1,1 --to 1,2 --distances d.csv | head -1; wc -l < d.csv",
        "1.00000000\n600\n",
    );
}

#[test]
fn no_input_is_replaced() {
    for (flags, input) in [
        ("lab.yaml --from 1,1 --distances lab.png", "lab.png"),
        ("--costs in.csv --from 1,1 --distances in.csv", "in.csv"),
        ("field --queries in.csv -o in.csv", "in.csv"),
    ] {
        assert_prints(
            &format!("echo 1,2 > in.csv; cp {input} copy; puzzles route {flags}; cmp {input} copy"),
            &format!("error: {input} is also an input; write the result to another file\n"),
        );
    }
}

#[test]
fn a_bad_row_of_queries_leaves_the_output_as_it_was() {
    assert_prints(
        "echo old > out.csv; printf 'from_row,from_col,to_row,to_col\\n1,1,1,2\\n1,1,1,4\\n' > in.csv
        puzzles route field --queries in.csv -o out.csv 2>&1 | head -1
        puzzles route field --queries in.csv 2>/dev/null; cat out.csv",
        "error: line 3, column 7: this goal is off the map\nold\n",
    );
}
