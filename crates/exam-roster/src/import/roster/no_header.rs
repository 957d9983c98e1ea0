//! A roster with no header that is known: a bare list of names or of IDs, or a table whose columns
//! the user chooses by number. Its first line may still be a header in another language.

use super::choices::Choices;
use super::header_row;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::headers::find_column;
use crate::document::roster::is_address;
use crate::import::questions::Dialogue;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit};
use crate::vocabulary::{Role, reads_as_heading};
use crate::wording::{counted, listed, quoted};

/// Takes the header off the table, or makes one that says what the columns hold.
pub(super) fn header(
    table: &mut Table,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<Row, Diagnostic> {
    rejoin_names(table);
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut cells: Vec<String> = (1..=width).map(|number| format!("column {number}")).collect();
    if !choices.are_binding()
        && table.rows.iter().all(|row| row.filled().all(|(at, _)| at == width - 1))
    {
        table.check_formulas(|_| true)?;
        for row in &mut table.rows {
            row.cells.drain(..width - 1);
        }
        cells = vec![read_list(table, dialogue)?.into()];
    } else if let Some(at) = unknown_header(table, choices, dialogue) {
        dialogue.note(
            &table.origin,
            format_args!("took {} for the header", table.origin.line(table.rows[at].line)),
        );
        return Ok(header_row::take_off(table, at, dialogue));
    } else if choices.are_binding() {
        let line = table.origin.line(table.rows[0].line);
        dialogue
            .note(&table.origin, format_args!("there is no known header, so {line} is a student"));
        let names = choices.name_columns_in(&cells);
        let titles = if names.len() > 1 { &["last name", "first name"][..] } else { &["name"] };
        let id = choices.id.as_deref().and_then(|choice| find_column(&cells, choice).ok());
        for (column, title) in names.into_iter().zip(titles).chain(id.map(|id| (id, &"id"))) {
            cells[column] = (*title).into();
        }
    }
    Ok(Row { width: cells.len(), cells, ..table.rows[0].clone() })
}

/// Students have a number or an address where a header has words. Failing that, the user says.
fn unknown_header(table: &Table, choices: &Choices, dialogue: &mut Dialogue) -> Option<usize> {
    let (first, last) = (table.rows.first()?, table.rows.last()?);
    let id = choices.id.as_deref().and_then(|choice| find_column(&last.cells, choice).ok());
    let is_coded = |&at: &usize| is_code(last.cell(at)) && id.is_none_or(|id| id == at);
    let coded: Vec<usize> = (0..last.cells.len()).filter(is_coded).collect();
    let has_codes = |row: &Row| coded.iter().any(|&at| is_code(row.cell(at)));
    let is_header =
        |&at: &usize| coded.iter().all(|&column| !table.rows[at].cell(column).is_empty());
    match table.rows.iter().take(MOST_TITLE_ROWS + 2).position(has_codes) {
        Some(0) => return None,
        Some(at) if is_header(&(at - 1)) => return Some(at - 1),
        _ => {}
    }
    let is_repeated = |(at, cell)| table.rows[1..].iter().any(|row| row.cell(at) == cell);
    let is_student =
        first.filled().any(|(at, cell)| is_whole_name(cell) || is_repeated((at, cell)))
            && !first.filled().any(|(_, cell)| reads_as_heading(cell));
    let is_unclear =
        if last.cells.len() > 1 { !is_student } else { could_have_heading(&lines(table)) };
    // A choice that is no number is refused later, and asking first would be of no use.
    let is_chosen = !choices.columns_in(&last.cells).is_empty();
    (is_chosen && is_unclear && !starts_with_student(table, dialogue)).then_some(0)
}

/// The error for a table in which no column is known to hold IDs or names.
pub(super) fn unknown_columns(table: &Table, row: &Row) -> Diagnostic {
    let found = listed(row.filled().map(|(_, cell)| quoted(cell)), "and");
    let message = format!("no column is headed `id` or `name`; found {found}");
    table.error(Kind::Ambiguous, row, 0, message).settled_by(Setting::Columns, "name the columns")
}

/// Whether a table of one column lists IDs or names, as its header would say it.
fn read_list(table: &mut Table, dialogue: &mut Dialogue) -> Result<&'static str, Diagnostic> {
    check_lines(table)?;
    while could_have_heading(&lines(table)) && !starts_with_student(table, dialogue) {
        table.rows.remove(0);
    }
    let lines = lines(table);
    let (header, what) =
        if lines.iter().all(|line| is_code(line)) { ("id", "ID") } else { ("name", "name") };
    let (list, first) = (counted(lines.len(), what), quoted(lines[0]));
    dialogue.note(
        &table.origin,
        format_args!("there is no header, so this is a list of {list}, from {first}"),
    );
    Ok(header)
}

fn lines(table: &Table) -> Vec<&str> {
    table.rows.iter().map(|row| row.cell(0)).collect()
}

/// Any text is a column of lines, so each has to be able to name a person.
fn check_lines(table: &Table) -> Result<(), Diagnostic> {
    /// A name may end in a full stop too, as `Jr.` does.
    const LONGEST_NAME: usize = 4;
    let is_label = |word: &str| has_digit(word) && word.starts_with(char::is_alphabetic);
    for row in table.rows.iter().filter(|row| !row.is_dividing_line()) {
        let (line, words) = (row.cell(0), row.cell(0).split_whitespace());
        let is_sentence = line.ends_with(['.', '!', '?']) && words.clone().count() > LONGEST_NAME;
        let what = if words.clone().filter_map(Role::of).any(Role::is_id)
            && words.clone().filter_map(Role::of).count() > 1
        {
            "a table with spaces between its columns"
        } else if line.chars().all(|c| ".xX# ".contains(c))
            || (line.contains(' ') && words.clone().all(is_label))
        {
            "a room"
        } else if is_sentence || line.contains(['{', '}', '=', '\\', '$']) {
            "some other text"
        } else {
            continue;
        };
        let hint = "give a table with commas or tabs, or a list with `name` on its first line";
        let message = format!("this looks like {what}, not a list of names");
        return Err(table.error(Kind::Malformed, row, 0, message).with_hint(hint));
    }
    Ok(())
}

fn starts_with_student(table: &Table, dialogue: &mut Dialogue) -> bool {
    let (first, text) = (&table.rows[0], table.rows[0].text());
    let question = format!("{} may be a heading; is it a student?", quoted(&text));
    dialogue.takes(&text, (table, first, 0), question)
}

/// Whether the first line has the words of a heading, or is written as none of the others is.
fn could_have_heading(lines: &[&str]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let traits: [fn(&str) -> bool; 9] = [
        |line| line.contains(char::is_alphabetic),
        |line| !is_address(line),
        |line| !line.contains([' ', ',']),
        |line| !is_whole_name(line),
        |line| line.contains(char::is_uppercase) && !line.contains(char::is_lowercase),
        |line| line.starts_with(char::is_lowercase),
        |line| !line.starts_with(char::is_lowercase) && !is_whole_name(line),
        |line| line.is_ascii() && !is_whole_name(line),
        |line| !line.contains(|c: char| c.is_ascii_alphabetic()),
    ];
    let is_alone_in = |test: fn(&str) -> bool| test(first) && !rest.iter().any(|line| test(line));
    // One line below it shows no pattern, unless that is an ID.
    let has_pattern = rest.len() > 1 && traits.into_iter().any(is_alone_in);
    !rest.is_empty()
        && (has_pattern
            || first.ends_with([':', '：'])
            || is_alone_in(reads_as_heading)
            || is_alone_in(|line| !is_code(line)))
}

/// An ID, a user name with a digit, or an address.
fn is_code(cell: &str) -> bool {
    let is_number = cell.chars().all(|c| c.is_numeric() || " -./".contains(c));
    (has_digit(cell) || is_address(cell)) && (is_number || !cell.contains(' '))
}

/// Two or more words with capitals. Outside English, a header has a capital only at its start.
fn is_whole_name(cell: &str) -> bool {
    cell.split_whitespace().filter(|word| word.starts_with(char::is_uppercase)).count() > 1
}

/// In a single column, `Lee, Ann` is one name although it has no quotes round it. Unlike two
/// cells, it has a space after the comma, and neither half has a digit.
pub(super) fn rejoin_names(table: &mut Table) {
    let is_half = |cell: &String| !cell.is_empty() && !has_digit(cell) && !cell.contains('@');
    let is_suffix = |cell: &str| {
        cell.ends_with('.')
            || ["Jr", "Sr", "PhD"].contains(&cell)
            || cell.chars().all(|c| "IV".contains(c))
    };
    let mut split = table.rows.iter().filter(|row| row.cells.len() > 1);
    if table.delimiter == Some(',')
        && table.spaced_rows == split.clone().count()
        && split.all(|row| {
            row.cells.iter().all(is_half)
                && row.cells.iter().filter(|cell| !is_suffix(cell)).count() <= 2
        })
    {
        for row in table.rows.iter_mut().filter(|row| row.cells.len() > 1) {
            row.cells = vec![row.cells.join(", ")];
        }
    }
}
