//! Which sheets of a workbook hold the class. Those with the same header are its sections.

use rustc_hash::FxHashSet;

use super::choices::Choices;
use super::header_row::find_header;
use crate::document::answers::{Answer, subject};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::document::roster::{Roster, merge};
use crate::import::questions::Dialogue;
use crate::import::table::{Table, header_key};
use crate::vocabulary::{Role, heads_needs};
use crate::wording::{listed, quoted};

/// A sheet as it reads by itself.
struct Sheet {
    origin: Origin,
    /// The keys of its header in sorted order. A bare list has none.
    header: Vec<String>,
    roster: Result<Roster, Diagnostic>,
    notes: Notes,
}

/// `read` makes a roster of one sheet. A sheet that is not used cannot fail the whole.
pub(super) fn read(
    origin: &Origin,
    mut tables: Vec<Table>,
    choices: &Choices,
    dialogue: &mut Dialogue,
    read: impl Fn(Table, &mut Dialogue) -> Result<Roster, Diagnostic>,
) -> Result<Roster, Diagnostic> {
    let mut unused: Vec<String> = tables.iter().map(|table| name(&table.origin).into()).collect();
    let is_chosen = keep_chosen(origin, &mut tables, dialogue);
    if !is_chosen && tables.iter().any(|table| find_header(table, choices).is_some()) {
        tables.retain(|table| find_header(table, choices).is_some());
    }
    let sheet = |table: Table| {
        let row = find_header(&table, choices).map(|header| &table.rows[header.at]);
        let cells = row.into_iter().flat_map(|row| row.filled());
        let mut header: Vec<String> = cells.map(|(_, cell)| header_key(cell)).collect();
        header.sort_unstable();
        let mut own = Dialogue { answers: dialogue.answers.clone(), ..Dialogue::default() };
        Sheet {
            origin: table.origin.clone(),
            header,
            roster: read(table, &mut own),
            notes: own.notes,
        }
    };
    let mut sheets: Vec<Sheet> = tables.into_iter().map(sheet).collect();
    let is_empty =
        |sheet: &Sheet| sheet.roster.as_ref().is_err_and(|own| own.kind() == Kind::Empty);
    if !sheets.iter().all(is_empty) {
        sheets.retain(|sheet| !is_empty(sheet));
    }
    if !is_chosen {
        keep_class(origin, &mut sheets, dialogue);
    }

    let mut class = Roster::default();
    for Sheet { origin, roster, notes, .. } in sheets {
        unused.retain(|other| other != name(&origin));
        dialogue.notes.0.extend(notes.0.into_iter().map(|note| note.after_rows(class.rows.len())));
        let mut roster = roster?;
        merge::adopt_columns(&mut roster, &class);
        merge::append(&mut class, roster);
    }
    if !unused.is_empty() {
        let names = listed(unused.iter().map(|name| quoted(name)), "or");
        dialogue.note(origin, format_args!("took no students from the sheet {names}"));
    }
    Ok(class)
}

fn name(origin: &Origin) -> &str {
    origin.sheet.as_deref().unwrap_or_default()
}

/// Leaves the sheets that the user named, and returns whether that settles which are read. The
/// names may be meant for another file, so a workbook with one sheet need not have them.
fn keep_chosen(origin: &Origin, tables: &mut Vec<Table>, dialogue: &mut Dialogue) -> bool {
    let Some(chosen) = dialogue.answers.sheets.clone().filter(|_| tables.len() > 1) else {
        return false;
    };
    let find = |choice: &String| {
        let names = || tables.iter().map(|table| name(&table.origin));
        let is_like = |own: &str| header_key(&subject(own)) == header_key(&subject(choice));
        let exact = names().position(|own| own == choice);
        exact.or_else(|| names().position(is_like)).ok_or_else(|| quoted(choice))
    };
    match chosen.iter().map(find).collect::<Result<Vec<usize>, String>>() {
        Ok(found) => {
            let mut indices = 0..;
            tables.retain(|_| indices.next().is_some_and(|at| found.contains(&at)));
        }
        Err(missing) => {
            let question = format!("there is no sheet {missing}; which sheet holds the class?");
            dialogue.ask(which_sheet(origin, question, tables.iter().map(|table| &table.origin)));
            tables.truncate(1);
        }
    }
    true
}

/// Leaves the first sheet, those with its header, and those that the user says to take.
fn keep_class(origin: &Origin, sheets: &mut Vec<Sheet>, dialogue: &mut Dialogue) {
    let header = sheets[0].header.clone();
    let has_header = |sheet: &mut Sheet| !header.is_empty() && sheet.header == header;
    let mut others = sheets.split_off(1);
    sheets.extend(others.extract_if(.., has_header));

    let mut known = FxHashSet::default();
    for sheet in sheets.iter() {
        let own: Vec<String> = sheet.roster.iter().flat_map(keys).collect();
        if let Some(key) = own.iter().find(|&key| known.contains(key)) {
            let question =
                format!("{} is on several sheets; which one holds the class?", quoted(key));
            dialogue.ask(which_sheet(origin, question, sheets.iter().map(|sheet| &sheet.origin)));
            return sheets.truncate(1);
        }
        known.extend(own);
    }
    // A sheet of marks may have only the names of the class.
    for roster in sheets.iter().flat_map(|sheet| &sheet.roster) {
        known.extend((0..roster.rows.len()).filter_map(|row| roster.name(row)));
    }
    for sheet in others {
        if is_part_of_class(&sheet, &known, dialogue) {
            sheets.push(sheet);
        }
    }
}

/// For a sheet with another header. One that only says more about the same students is passed
/// over, unless that could be their needs.
fn is_part_of_class(sheet: &Sheet, known: &FxHashSet<String>, dialogue: &mut Dialogue) -> bool {
    let Ok(roster) = &sheet.roster else { return false };
    let text = subject(name(&sheet.origin));
    let is_request =
        |header: &String| heads_needs(header) || Role::of(header).is_some_and(Role::is_list);
    let (question, answers) = if let Some(stranger) = keys(roster).find(|key| !known.contains(key))
    {
        let question = format!(
            "this sheet has another header, and lists {}; are these students too?",
            quoted(&stranger)
        );
        (question, vec![Answer::Take(text.clone()), Answer::Skip(text.clone())])
    } else if let Some(header) = roster.headers.iter().find(|header| is_request(header)) {
        let question =
            format!("this sheet has a column {}, which is not read; is it needed?", quoted(header));
        (
            question,
            vec![Answer::Sheets(vec![name(&sheet.origin).into()]), Answer::Skip(text.clone())],
        )
    } else {
        return false;
    };
    dialogue.answers.takes(&text).unwrap_or_else(|| {
        dialogue.ask(Diagnostic::question(question, answers).with_origin(Some(&sheet.origin)));
        false
    })
}

/// Each student's ID, or failing that their name.
fn keys(roster: &Roster) -> impl Iterator<Item = String> {
    (0..roster.rows.len()).filter_map(|row| roster.id(row).map(Into::into).or(roster.name(row)))
}

fn which_sheet<'a>(
    origin: &Origin,
    question: String,
    sheets: impl Iterator<Item = &'a Origin>,
) -> Diagnostic {
    let names: Vec<String> = sheets.map(|sheet| name(sheet).into()).collect();
    let each = names.iter().map(|name| Answer::Sheets(vec![name.clone()]));
    let answers: Vec<Answer> = each.chain([Answer::Sheets(names.clone())]).collect();
    Diagnostic::question(question, answers).with_origin(Some(origin))
}
