//! `assign` over several runs, where one run's output is the next one's input.

#![cfg(unix)]

mod shell;

use shell::Shell;

/// Two rooms, a class of six and a set-up file in `exam/`, and a first seating in `first.json`.
const FIRST_RUN: &str = r#"
mkdir -p exam/rooms
printf '.......\n.......\n.......\n' > exam/rooms/hall-10.txt
printf '.....\n.....\n.....\n' > exam/rooms/hall-2.txt
printf 'id,name,team\n101,Ada,x\n102,Bo,x\n103,Cy,y\n' > exam/a.csv
printf 'name,id\nDev,104\nEve,105\nFay,106\n' > exam/b.csv
cat > exam/exam.toml <<END
title = "CS 101"
roster = ["a.csv", "b.csv"]
rule = "around"
versions = ["A", "B"]
spare = 2
apart = "team"
[[room]]
file = "rooms"
END
puzzles assign exam/exam.toml -o first.json -o first.csv -o first.html 2> first.txt
"#;

fn assert_prints(script: &str, expected: &str) {
    assert_eq!(Shell::new().run(&format!("{FIRST_RUN}{script}")), expected, "{script}");
}

#[test]
fn a_saved_exam_prints_the_same_exam_again() {
    let script = "rm -r exam; puzzles assign --keep first.json -o again.json -o again.csv -o again.html 2>/dev/null
        for kind in json csv html; do cmp first.$kind again.$kind; done; grep -c . again.csv";
    assert_prints(script, "7\n");
}

#[test]
fn a_flag_wins_over_the_set_up_and_a_folder_is_read_in_natural_order() {
    let script = "sed -i.old /roster/d exam/exam.toml; puzzles assign exam/exam.toml --rule sides 2>total; cat total";
    let total = "capacity 21 in 2 rooms with 36 open seats";
    assert_prints(script, &format!("room,seats,students\nhall-2,15,9\nhall-10,21,12\n{total}\n"));
}

#[test]
fn latecomers_are_added_to_the_saved_exam_in_place() {
    let script = "printf 'id,name\\n107,Gus\\n' > late.csv
        puzzles assign --keep first.json --roster late.csv -o first.json -o now.csv --changes changes.csv 2>&1 | grep '^note\\|^changes'
        head -n 7 now.csv | cmp - first.csv; tail -n +2 changes.csv | cut -d, -f1-5
        grep '^spare' first.txt | grep -c \"$(tail -n 1 changes.csv | awk -F, '{print $7 \" in \" $6}')\"";
    let note = "note: late.csv: added 1 student to the 6 of the exam, since none of them was in it; to replace the class instead, give --reseat";
    assert_prints(
        script,
        &format!("{note}\nchanges: 1 added, 0 moved, 0 removed\n107,Gus,added,,\n1\n"),
    );
}

#[test]
fn latecomers_who_are_given_twice_do_not_cost_the_saved_exam() {
    let script = "cd testdata/assign/course; puzzles assign exam.toml -o final.json 2>/dev/null
        late() { puzzles assign --keep final.json --roster late.csv -o final.json 2>&1 | grep -o '^seated 41\\|take 40 of the 41 students'; }
        late; late";
    assert_eq!(Shell::new().run(script), "seated 41\ntake 40 of the 41 students\n");
}

#[test]
fn needs_in_a_kept_table_are_asked_about_though_the_new_roster_lacks_them() {
    let script = "printf 'A1 (low),,A2\\n' > hall.csv; printf 'id\\n71\\n72\\n' > class.csv
        printf 'id,Desk,room,seat\\n71,low,hall,A1\\n72,,hall,A2\\n' > old.csv
        run() { puzzles assign --keep old.csv --room hall.csv --roster class.csv \"$@\" 2>said; echo $?; }
        run; grep -c 'does that column hold needs' said; run --needs-column Desk";
    assert_eq!(
        Shell::new().run(script),
        "2\n1\nid,Desk,room,seat\n71,low,hall,A1\n72,,hall,A2\n0\n"
    );
}

#[test]
fn a_cancelled_room_is_refused_with_the_way_out() {
    let script = "run() { puzzles assign --keep first.json --room exam/rooms/hall-10.txt -o now.csv \"$@\" 2>said; echo $?; }
        run; grep -c -e --repair said; test -e now.csv || echo nothing
        run --repair --changes changes.csv; grep -c hall-10 now.csv
        test $(grep -c moved changes.csv) = $(grep -c hall-2 first.csv) && echo fewest";
    assert_prints(script, "1\n1\nnothing\n0\n6\nfewest\n");
}

#[test]
fn reseating_draws_a_new_seed_and_takes_a_new_class() {
    let script = "printf 'id,team\\n9,x\\n' > next.csv
        puzzles assign --keep first.json --reseat --roster next.csv -o next.json 2>said; grep -o '^seated 1 of 1' said
        grep -c '\"title\":\"CS 101\",\"rule\":\"around\"' next.json; grep -c '^spare seats: .*,' said
        grep -ho '\"seed\":[0-9]*' first.json next.json | uniq | wc -l | tr -d ' '";
    assert_prints(script, "seated 1 of 1\n1\n1\n2\n");
}

#[test]
fn columns_that_were_chosen_once_are_taken_again() {
    let script = "printf 'Code,Who,id\\nk1,Ann,1\\n' > a.csv; printf 'id,Who,Code\\n2,Bo,k2\\n' > b.csv
        puzzles assign --room exam/rooms --roster a.csv --id-column Code --name-column Who -o a.json 2>/dev/null
        puzzles assign --keep a.json --roster b.csv --changes - 2>/dev/null | cut -d, -f1-3";
    assert_prints(script, "id,name,change\nk2,Bo,added\n");
}

#[test]
fn keeping_a_table_names_the_rule_in_force() {
    let script = "run() { puzzles assign --keep first.csv --room exam/rooms --roster exam/a.csv \"$@\" 2>&1 | grep -c 'rule is `classic`'; }
        run; run --rule around";
    assert_prints(script, "1\n0\n");
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    for flags in [
        "exam/exam.toml -o exam/exam.toml",
        "--keep first.json -o first.json --format csv",
        "--keep first.json --changes first.json",
        "--keep first.json --reseat --apart-from first.json -o first.json",
        "--keep first.json -o first.html --students-page ./first.html",
        "--keep first.json -o first.csv --students-page missing/page.html",
    ] {
        let script = format!(
            "sum() {{ cat first.* exam/exam.toml | cksum; }}; before=$(sum)
            puzzles assign {flags} --title other 2>/dev/null; echo $?; test \"$before\" = \"$(sum)\" && echo untouched"
        );
        assert_prints(&script, "2\nuntouched\n");
    }
}

#[test]
fn the_students_page_comes_from_the_same_run_and_has_no_names() {
    let script = "puzzles assign --keep first.json -o packet.html --students-page page.html 2>/dev/null
        puzzles assign --keep first.json --hide-names -o door.html 2>/dev/null; cmp page.html door.html
        grep -qw Ada packet.html && ! grep -qE '\\bAda\\b|[>\"]101[<\"]' page.html && echo hidden";
    assert_prints(script, "hidden\n");
}

#[test]
fn the_packet_is_never_written_over_a_students_page() {
    for write_page in [
        "puzzles assign --keep first.json --hide-names -o page.html -o first.json",
        "puzzles assign --keep first.json --students-by name --students-page page.html",
        "cp testdata/releases/1.0.0/hide-names.html page.html",
        "cp testdata/releases/1.1.0/students.html page.html",
    ] {
        let script = format!(
            "{write_page} >/dev/null 2>&1; cp page.html before.html
            puzzles assign --keep first.json -o new.csv -o page.html 2> error.txt; echo $?
            grep -c -e --students-page error.txt; cmp page.html before.html; test -e new.csv
            echo $?; puzzles assign --keep first.json -o first.html --students-page page.html 2>/dev/null; echo $?"
        );
        assert_prints(&script, "2\n1\n1\n0\n");
    }
}

/// The table is larger than a pipe holds, so the write fails whenever the reader leaves.
#[test]
fn a_closed_pipe_keeps_exit_3() {
    let script = "printf 'A,B (low),C\\n' > row.csv
        { echo id,needs,a,b,c,d; printf '1,low,%030000d,%030000d,%030000d,%030000d\\n' 0 0 0 0; } > long.csv
        { puzzles assign --room row.csv --roster long.csv --spare 1 --time-limit 0.000001 2>/dev/null; echo $? > code; } | true; cat code";
    assert_eq!(Shell::new().run(script), "3\n");
}

#[test]
fn latecomers_with_one_known_student_do_not_cost_the_saved_exam() {
    let script = "printf 'id,name\\n101,Ada\\n107,Gus\\n108,Hal\\n109,Ida\\n' > late.csv; cp first.json before.json
        puzzles assign --keep first.json --roster late.csv -o first.json 2>&1 | grep -o 'take 5 of the 6 students'
        cmp first.json before.json";
    assert_prints(script, "take 5 of the 6 students\n");
}

#[test]
fn each_answer_settles_a_roster_that_would_drop_most_of_the_class() {
    let script = "printf 'id,name\\n101,Ada\\n107,Gus\\n' > few.csv
        run() { puzzles assign --keep first.json \"$@\" 2>&1 | grep -o '^seated [0-9]*\\|^changes: . added\\|^error'; }
        run --roster few.csv; run --add few.csv; run --roster few.csv --replace; run --roster few.csv --reseat";
    let changes = "changes: 1 added";
    assert_prints(
        script,
        &format!("error\nseated 7\n{changes}\nseated 2\n{changes}\nseated 2\n{changes}\n"),
    );
}

#[test]
fn all_questions_come_at_once_and_nothing_is_written() {
    let script = "printf 'A1 (low),A2,A3\\n' > lab.csv; printf 'B1,B2,B3\\n' > hall.csv
        printf 'id,needs\\n1,power\\n2,\\n3,\\n' > class.csv
        printf 'roster = \"class.csv\"\\n[[room]]\\nfile = \"hall.csv\"\\n[[room]]\\nfile = \"lab.csv\"\\ntags = \"power\"\\n' > lab.toml
        puzzles assign lab.toml -o lab.json 2>&1 | grep -c 'shared = true'; test -e lab.json || echo nothing
        echo 'shared = true' >> lab.toml; puzzles assign lab.toml -o lab.json -o seats.csv 2>/dev/null; echo $?
        printf 'A1,A2,A3\\n' > lab.csv; head -n 2 seats.csv > one.csv
        puzzles assign --keep lab.json --room hall.csv lab.csv --roster one.csv 2>said; echo $?
        grep -o -e '--pins no' -e '--replace' -e '--keep-tags yes' said";
    assert_prints(script, "1\nnothing\n0\n2\n--pins no\n--replace\n--keep-tags yes\n");
}

#[test]
fn a_fresh_export_keeps_the_needs_of_a_saved_exam_and_of_a_table() {
    let script = "cd testdata/assign/course; puzzles assign exam.toml -o final.json -o seats.csv 2>/dev/null
        { echo id; tail -q -n +2 section-1.csv section-2.csv | cut -d, -f1 | sort -r; } > fresh.csv
        puzzles assign --keep final.json --roster fresh.csv 2>/dev/null | grep -c extra-time
        puzzles assign exam.toml --keep seats.csv --roster fresh.csv 2>/dev/null | grep -c extra-time";
    assert_eq!(Shell::new().run(script), "2\n2\n");
}

#[test]
fn reseating_keeps_the_title_and_drops_the_time() {
    let script = "puzzles assign --keep first.json --when Monday -o first.json 2>/dev/null
        puzzles assign --keep first.json --reseat --format json 2>/dev/null | grep -o 'CS 101\\|Monday'";
    assert_prints(script, "CS 101\n");
}

#[test]
fn a_room_that_a_flag_names_again_keeps_its_keys() {
    let script = "printf '[[room]]\\nfile = \"rooms/hall-2.txt\"\\nlimit = 3\\n' > exam/one.toml
        puzzles assign exam/one.toml --room exam/rooms/../rooms/hall-2.txt exam/rooms/hall-10.txt 2>/dev/null";
    assert_prints(script, "room,seats,students\nhall-2,15,3\nhall-10,21,12\n");
}

#[test]
fn adding_removes_nobody_even_with_the_set_up_file() {
    let script = "for id in 107 108; do
            printf 'id\\n%s\\n' $id > late.csv
            puzzles assign exam/exam.toml --keep first.json --add late.csv -o first.json 2>&1 | grep -o '^seated [0-9]*'
        done";
    assert_prints(script, "seated 7\nseated 8\n");
}

#[test]
fn the_front_of_a_room_settles_the_question_on_its_caption_alone() {
    let script = "printf 'A1,A2\\nB1,B2\\nFront door\\n' | tee east.csv > west.csv
        printf '[[room]]\\nfile = \"east.csv\"\\nfront = \"top\"\\n[[room]]\\nfile = \"west.csv\"\\n' > two.toml
        puzzles assign two.toml 2>&1 | grep -o -e '--> [a-z]*'";
    assert_prints(script, "--> west\n");
}

#[test]
fn the_set_up_file_maps_the_words_of_the_sheet_and_the_roster_is_answered_apart() {
    let script = r#"printf 'id,name,Special Needs\n101,Ada,aisle\n102,Bo,\n' > exam/c.csv
        printf 'A1 (low),,A2\n' > exam/small.csv
        printf 'Name,Grund,Hilfe\nBo,SECRET,"a=b, Pause"\n' > exam/office.csv
        printf 'room = "small.csv"\nroster = "c.csv"\nneeds = "office.csv"\nneeds-column = "Hilfe"\nlang = "KO"
[need-words]\n"a=b" = ["low", "front"]\npause = "none"\n' > exam/needs.toml
        puzzles assign exam/needs.toml 2>&1 | grep hint
        puzzles assign exam/needs.toml --take 'Special Needs' -o - -o out.json -o out.html 2>log
        cat out.json out.html log | grep -c SECRET; grep -o '<html lang="[a-z]*"' out.html
        echo 'spare = 1' >> exam/needs.toml; puzzles assign exam/needs.toml 2>&1 | grep -o 'move it above.*'"#;
    let expected = r#" = hint: if so, give --take "Special Needs"; if not, give --skip "Special Needs"
id,name,Special Needs,needs,room,seat
101,Ada,aisle,aisle,small,A2
102,Bo,,"front, low",small,A1
0
<html lang="ko"
move it above [need-words]
"#;
    assert_prints(script, expected);
}

#[test]
fn a_words_file_lies_beside_the_set_up_and_is_saved_with_the_exam() {
    let words = xtask::project::root().join("crates/exam-roster/words/de.ftl");
    let script = format!(
        r#"sed 's/tag = de/tag = de-CH/' '{}' > exam/swiss.ftl
        {{ echo 'lang = "swiss.ftl"'; cat exam/exam.toml; }} > exam/swiss.toml
        puzzles assign exam/swiss.toml -o swiss.json 2>log; rm -r exam
        puzzles assign --keep swiss.json -o swiss.html 2>log; grep -o '<html lang="[A-Za-z-]*"' swiss.html
        puzzles assign --keep swiss.json --lang fr 2>&1 | cut -d: -f1-2"#,
        words.display()
    );
    assert_prints(
        &script,
        "<html lang=\"de-CH\"\nerror: --lang takes en, ko, de or a words file\n",
    );
}

#[test]
fn a_fault_in_the_attendance_writes_nothing_and_no_input_is_replaced() {
    let script = "printf 'id,present\\n101,no\\n' > one.csv; printf 'id,present\\n101,yes\\n' > two.csv
        run() { puzzles assign \"$@\" > /dev/null 2>log; echo $? $(grep -o -m 1 'error: [^ ]* [^ ]*' log); }
        run --keep first.json --attendance one.csv two.csv --absent absent.csv
        run --keep first.json --absent absent.csv
        run exam/exam.toml --attendance one.csv --absent absent.csv
        puzzles assign --keep first.json --attendance one.csv --absent one.csv 2>log; echo $?
        ls absent.csv 2>log; tail -n 1 one.csv
        run --keep first.json --attendance one.csv -o first.json
        run --keep first.json --attendance two.csv
        run --keep first.json --attendance two.csv --correct-attendance --absent none.csv; grep -c . none.csv
        puzzles assign --keep first.json --absent - 2>log";
    let expected =
        "2 error: the attendance\n2 error: --absent needs\n2 error: --attendance needs\n2\n101,no
0\n2 error: the attendance\n0\n1\nid,name,team\n101,Ada,x\n";
    assert_prints(script, expected);
}

#[test]
fn everybody_is_told_of_another_exam_even_on_the_same_seat() {
    let script = "puzzles assign exam/exam.toml --seed 1 -o first.json 2>log
        for flag in --repair --reseat; do
        puzzles assign --keep first.json --seed 1 $flag --notices - 2>log | grep -c 'added$'; done";
    assert_prints(script, "0\n6\n");
}

#[test]
fn a_set_up_file_serves_each_stage_of_the_exam() {
    let script = "printf 'id,name\\n107,Gus\\n' > late.csv; printf 'id,present\\n107,no\\n' > exam/one.csv
        sed -i.old '1i absent = \"absent.csv\"' exam/exam.toml
        puzzles assign exam/exam.toml --keep first.json --add late.csv -o first.json 2>log; ls exam | grep -c absent
        sed -i.old '1i attendance = \"one.csv\"' exam/exam.toml
        puzzles assign exam/exam.toml --keep first.json -o first.json 2>log; tail -n 1 exam/absent.csv
        puzzles assign exam/exam.toml --keep first.json --reseat --roster exam/absent.csv -o next.json 2>log
        grep -c attendance next.json";
    assert_prints(script, "0\n107,Gus,\n0\n");
}

#[test]
fn the_make_up_of_a_period_needs_times_of_its_own() {
    let script = "printf 'id,email,course\\n1,a@x.edu,Art\\n1,,Bio\\n' > all.csv
        printf 'course,date,time\\nArt,2027-02-01,9:00\\nBio,2027-02-02,9:00\\n' > times.csv
        printf 'id,course,present\\n1,Bio,no\\n' > one.csv
        puzzles assign --room exam/rooms --roster all.csv --timetable times.csv --seed 1 \\
            --attendance one.csv --absent absent.csv -o period.json 2>log; tail -n 1 absent.csv
        puzzles assign --keep period.json --reseat --roster absent.csv";
    let error = "error: this exam has been held, so its time is past; give another --timetable";
    assert_prints(script, &format!("1,a@x.edu,Bio\n{error}\n"));
}

#[test]
fn a_swap_in_the_table_changes_two_seats_of_the_saved_exam_and_nothing_else() {
    let script = r#"mkdir back; printf 'id,present\n103,no\n' > back/one.csv
        puzzles assign --keep first.json --attendance back --when 9:00 -o first.json 2>log
        sed 's/^101,Ada/one/; s/^102,Bo/101,Ada/; s/^one/102,Bo/' first.csv > swapped.csv
        puzzles assign --keep first.json --seats swapped.csv -o now.json --notices now.csv 2>log
        grep moved now.csv | cut -d, -f1; sort first.json > lines; sort now.json | cmp - lines
        puzzles assign --keep first.csv --seats swapped.csv --room exam/rooms --roster exam/a.csv 2>&1 | cut -d' ' -f2-4
        puzzles assign --keep now.json --reseat --when 9:00"#;
    let past = "error: this exam has been held, so its time is past; give another with --when";
    assert_prints(script, &format!("101\n102\n--seats needs --keep\n{past}\n"));
}

#[test]
fn a_set_up_file_undoes_nothing_when_seats_or_absentees_are_asked_for() {
    let script = r#"printf 'id,name\n107,Gus\n' > late.csv; printf 'id,present\n107,no\n' > one.csv
        run() { puzzles assign exam/exam.toml --keep first.json "$@" 2>log; }
        run --add late.csv --title Later -o first.json -o all.csv
        head -n 2 all.csv > one-row.csv; run --seats one-row.csv -o one-row.csv; cmp all.csv one-row.csv
        run --attendance one.csv -o first.json; run --absent - -o first.json; grep -c Later first.json
        run --reseat -o first.json; tail -n 1 log | cut -d';' -f1"#;
    let error = "error: replacing the exam that was held would lose its attendance";
    assert_prints(script, &format!("id,name,team\n107,Gus,\n1\n{error}\n"));
}
