//! The rows of an export that are not students. Each one that is skipped gets a note.
//!
//! | System | What it adds |
//! |---|---|
//! | Canvas | Posting policies and "Points Possible" below the header; a test student |
//! | Moodle | "Overall average" below a report |
//! | Brightspace | A demo student |
//! | Blackboard | A preview user for each teacher |
//! | Google Classroom | "Date", "Points" and "Class average" below the header |
//! | HISinOne | `startHISsheet` above the table and `endHISsheet` below it |

use super::canvas::{CanvasExport, has_test_login, is_points_possible, is_posting_policies};
use super::choices::Choices;
use super::first_line::is_whole_name;
use crate::document::diagnostic::Notes;
use crate::document::roster::is_address;
use crate::import::table::{Row, Table, has_digit, header_key, is_total};
use crate::vocabulary::{Role, WordList};
use crate::wording::{listed, quoted};

static TEST_STUDENTS: WordList = WordList::new(
    "Student, Test|Test Student|Testteilnehmer|Teststudent|Étudiant test|Estudiante de prueba\
     |Student, Demo|Demo Student",
);

/// What rows about the whole class are called.
static SUMMARIES: WordList = WordList::new(
    "Date|Due date|Points|Points possible|Max points|Maximum points|Class average|Overall average\
     |Group average|Average|Mean|Median|Maximum|Minimum|Max score|Weight|Gesamtdurchschnitt\
     |Durchschnitt|Mittelwert|Moyenne|Moyenne globale|Promedio|Promedio general|Media generale\
     |Média geral|Algemeen gemiddelde|Ogólna średnia|Genel ortalama|Общее среднее|总平均|全平均|전체 평균",
);

/// Whether a name is that of the account with which a teacher sees a course as a student does.
pub(super) fn is_test_student(name: &str) -> bool {
    TEST_STUDENTS.has(name)
}

/// Keeps only what is between HISinOne's marks, if the table has them.
pub(super) fn cut_to_marks(table: &mut Table, notes: &mut Notes) {
    let has = |row: &Row, mark| row.filled().any(|(_, cell)| cell.eq_ignore_ascii_case(mark));
    let start = table.rows.iter().position(|row| has(row, "startHISsheet")).map_or(0, |at| at + 1);
    let end = table.rows[start..].iter().position(|row| has(row, "endHISsheet"));
    let end = end.map_or(table.rows.len(), |at| start + at);
    let mut place = 0..;
    skip(table, notes, "outside HISinOne's table", |_| {
        place.next().is_some_and(|at| !(start..end).contains(&at))
    });
}

/// `header` has been taken off the table.
pub(super) fn drop_rows(table: &mut Table, header: &Row, choices: &Choices, notes: &mut Notes) {
    let roles: Vec<Option<Role>> = header.cells.iter().map(|cell| Role::of(cell)).collect();
    let with = |test: fn(Role) -> bool| -> Vec<usize> {
        (0..roles.len()).filter(|&column| roles[column].is_some_and(test)).collect()
    };
    let (names, ids, mut identities) =
        (with(Role::is_name), with(Role::is_id), with(Role::identifies));
    identities.extend(choices.columns_in(&header.cells));
    identities.sort_unstable();
    identities.dedup();

    skip(table, notes, "the header again", |row| row.cells == header.cells);
    skip(table, notes, "only a dividing line", Row::is_dividing_line);
    // Whatever their headers, the chosen names count when telling students from other rows.
    let chosen_names = choices.name_columns_in(&header.cells);
    let all_names = [&names[..], &chosen_names].concat();
    let canvas = CanvasExport::new(header, &all_names, &identities);
    let has_points_label =
        drop_points_and_policies(table, canvas.as_ref(), &all_names, &identities, notes);
    match &canvas {
        // Guessing only when the label is missing keeps a student whom a teacher added beside it.
        Some(_) if has_points_label => {}
        Some(canvas) => drop_renamed_points(table, canvas, notes),
        None => {
            let (preamble, mut place) = (classroom_preamble(&table.rows, &roles), 0..);
            skip(table, notes, "Google Classroom describes the assignments there", |_| {
                place.next().is_some_and(|at| at < preamble)
            });
        }
    }
    skip(table, notes, "figures for the whole class", |row| {
        is_summary(row, &identities, &all_names)
    });

    let is_brightspace = (header.cells.iter().map(|cell| header_key(cell)))
        .any(|key| key == "orgdefinedid" || key == "endoflineindicator");
    skip(table, notes, "a teacher's test account", |row| {
        let is_named_so = |columns: &[usize]| {
            is_test_student(&columns.iter().map(|&at| row.cell(at)).collect::<String>())
        };
        let has_test_name = || is_named_so(&names) || is_named_so(&chosen_names);
        let has = |mark| identities.iter().any(|&at| row.cell(at).to_lowercase().contains(mark));
        // The label shows that a table is from Canvas when its columns no longer do.
        let may_be_canvas_test =
            canvas.as_ref().map_or(has_points_label, |canvas| canvas.lacks_school_id(row));
        (may_be_canvas_test && (has_test_name() || has_test_login(row)))
            || (is_brightspace && (has("zzdemo") || has("zzstudent") || has_test_name()))
            || has("_previewuser")
    });

    // A heading between the students, or the date of printing, stands alone in the column of IDs.
    let is_remark = |row: &Row| {
        let mut filled = row.filled();
        let is_phrase = |(at, cell): (usize, &str)| ids.contains(&at) && is_phrase(cell);
        filled.next().is_some_and(is_phrase) && filled.next().is_none()
    };
    let has_phrase = |row: &Row| ids.iter().any(|&column| is_phrase(row.cell(column)));
    let others = table.rows.iter().filter(|row| !is_remark(row));
    if !names.is_empty() && others.clone().count() > 0 && !others.clone().any(has_phrase) {
        skip(table, notes, "a remark, with no ID or name", is_remark);
    }
    drop_numbered_remarks(table, &names, notes);
}

/// Skips `Section 2` and `Page 1 of 3` where they stand alone in a column of `names`, unless other
/// names have numbers too.
fn drop_numbered_remarks(table: &mut Table, names: &[usize], notes: &mut Notes) {
    static FIRST_WORDS: WordList = WordList::new(
        "Section|Group|Class|Lab|Page|Printed|Exported|Generated|Created|Updated|Gruppe|Seite|Stand\
         |Groupe|Grupo|Página|Gruppo|Pagina|Groep",
    );
    let is_remark = |row: &Row| {
        let mut filled = row.filled();
        let is_numbered = |(at, cell): (usize, &str)| {
            let first_word = cell.split(' ').next().unwrap_or_default();
            names.contains(&at) && has_digit(cell) && FIRST_WORDS.has(first_word)
        };
        filled.next().is_some_and(is_numbered) && filled.next().is_none()
    };
    let has_number = |row: &Row| names.iter().any(|&column| has_digit(row.cell(column)));
    let others = table.rows.iter().filter(|row| !is_remark(row));
    if others.clone().count() > 0 && !others.clone().any(has_number) {
        skip(table, notes, "a heading or a footer", is_remark);
    }
}

fn skip(table: &mut Table, notes: &mut Notes, why: &str, mut is_skipped: impl FnMut(&Row) -> bool) {
    let lines: Vec<usize> =
        table.rows.extract_if(.., |row| is_skipped(row)).map(|row| row.line).collect();
    if !lines.is_empty() {
        let places = listed(lines.iter().map(|&line| table.origin.line(line)), "and");
        notes.add(&table.origin, format_args!("skipped {places}: {why}"));
    }
}

/// Several words, of which one has no digit. `12 345 678` may be an ID.
fn is_phrase(cell: &str) -> bool {
    cell.contains(' ') && cell.split(' ').any(|word| word.chars().count() > 2 && !has_digit(word))
}

/// Rows with Canvas's labels go wherever sorting has put them. Returns whether one of them was
/// labelled as the points.
fn drop_points_and_policies(
    table: &mut Table,
    canvas: Option<&CanvasExport>,
    names: &[usize],
    identities: &[usize],
    notes: &mut Notes,
) -> bool {
    let (mut is_at_top, mut has_points_label) = (true, false);
    skip(table, notes, "the points or posting policies of assignments", |row| {
        let is_points = is_points_possible(row, names, identities);
        has_points_label |= is_points;
        let is_labelled = is_points || is_posting_policies(row, identities);
        is_at_top &= is_labelled || canvas.is_some_and(|canvas| canvas.looks_like_policies(row));
        is_at_top || is_labelled
    });
    has_points_label
}

fn drop_renamed_points(table: &mut Table, canvas: &CanvasExport, notes: &mut Notes) {
    if let Some(first) = table.rows.first()
        && let Some(label) = canvas.label_of_points(first)
    {
        let (line, label) = (first.line, quoted(label));
        let why = format!(
            "{label} is taken for Canvas's row of points; if this is a student, give them an ID"
        );
        skip(table, notes, &why, |row| row.line == line);
    }
}

/// In any language, these are the first rows, and only they lack a given name and an address.
fn classroom_preamble(rows: &[Row], roles: &[Option<Role>]) -> usize {
    const LONGEST_PREAMBLE: usize = 4;
    let [Some(first), Some(second), Some(Role::Login), _, ..] = *roles else { return 0 };
    let is_preamble = |row: &&Row| row.cell(1).is_empty() && row.cell(2).is_empty();
    let count = rows.iter().take(LONGEST_PREAMBLE).take_while(is_preamble).count();
    let is_classroom = first.is_name()
        && second.is_name()
        && count > 1
        && rows.get(count).is_some_and(|student| is_address(student.cell(2)));
    if is_classroom { count } else { 0 }
}

/// Whether a row has only a word such as `Total` where a student has an ID and a name. In a table
/// with just one such column, the word could be anybody's name.
fn is_summary(row: &Row, identities: &[usize], names: &[usize]) -> bool {
    let Some((first, word)) = row.filled().next() else { return false };
    let stands_alone = |label: usize, may_count: bool| {
        let mut others = identities.iter().filter(|&&at| at != label).map(|&at| row.cell(at));
        others.clone().count() > 0
            && others.all(|cell| cell.is_empty() || (may_count && is_count(cell)))
    };
    let is_sum = is_total(word) && !is_person(word);
    // Scores may stand to the left of the names.
    let mut labels = names.iter().copied().chain([first]);
    (is_sum && stands_alone(first, true))
        || labels.any(|at| stands_alone(at, false) && SUMMARIES.has(row.cell(at)))
}

/// Sum Wing starts as a row of totals does.
fn is_person(cell: &str) -> bool {
    is_whole_name(cell) && (cell.starts_with("Sum ") || cell.starts_with("Count "))
}

/// `40`, `40 students` or `40人`. An ID has more digits, or its letters right after them.
fn is_count(cell: &str) -> bool {
    let unit = cell.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_ascii_punctuation());
    (1..4).contains(&(cell.len() - unit.len()))
        && !cell.starts_with('0')
        && !has_digit(unit)
        && !unit.starts_with(|c: char| c.is_ascii_alphabetic())
}
