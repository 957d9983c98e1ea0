//! Who is in the class and what they need, and the files that say so.

use grid_core::Random;

const FAMILY_NAMES: [&str; 12] = [
    "Acorn", "Birch", "Cédar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazél", "Ivy", "Juniper",
    "Kapok", "Larch",
];
const GIVEN_NAMES: [&str; 3] = ["Renée", "Bo", "Min"];
const NEEDS: [&[&str]; 5] = [&[], &[], &["left"], &["low"], &["left", "low"]];

/// How many people there are.
pub(super) const PEOPLE: usize = FAMILY_NAMES.len();

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Student {
    pub person: usize,
    pub needs: Vec<String>,
    /// The room and the label of their seat.
    pub seat: Option<(String, String)>,
}

impl Student {
    pub(super) fn new(person: usize) -> Self {
        Self { person, needs: Vec::new(), seat: None }
    }
}

/// Whose name this is, however it is spelled.
pub(super) fn person_called(name: &str) -> usize {
    let plain = |name: &str| name.to_lowercase().replace('é', "e");
    FAMILY_NAMES.iter().position(|family| plain(name).contains(&plain(family))).unwrap()
}

pub(super) fn any_needs(random: &mut Random) -> Vec<String> {
    NEEDS[random.below(NEEDS.len())].iter().map(|&need| need.into()).collect()
}

/// A file of `students` in any shape. They are left with the needs that they have after it.
pub(super) fn export(students: &mut [Student], random: &mut Random) -> String {
    let mut columns = name_columns(students, random);
    if random.chance(0.7) {
        columns.push(id_column(students, random));
    }
    if random.chance(0.5) {
        let host = ["x.org", "X.ORG"][random.below(2)];
        let header = ["email", "E-mail address"][random.below(2)];
        columns.push(column(header, students, |person| format!("p{person}@{host}")));
    }
    if random.chance(0.7) {
        columns.push(needs_column(students, random));
    }
    random.shuffle(&mut columns);
    let line = |row: usize| {
        let cells: Vec<_> = columns.iter().map(|cells| format!("\"{}\"", cells[row])).collect();
        cells.join(",") + "\n"
    };
    (0..=students.len()).map(line).collect()
}

fn column(header: &str, students: &[Student], cell: impl Fn(usize) -> String) -> Vec<String> {
    let cells = students.iter().map(|student| cell(student.person));
    std::iter::once(header.into()).chain(cells).collect()
}

/// The first two people differ only in their zeros. The others may lose theirs to a spreadsheet.
fn id_column(students: &[Student], random: &mut Random) -> Vec<String> {
    let zeros = ["00", "00", ""][random.below(3)];
    column(["id", "Student ID"][random.below(2)], students, |person| match person {
        0 => "007".into(),
        1 => "7".into(),
        _ => format!("{zeros}{}", 40 + person),
    })
}

fn name_columns(students: &[Student], random: &mut Random) -> Vec<Vec<String>> {
    let spellings: [fn(&str) -> String; 3] =
        [str::to_owned, str::to_uppercase, |name| name.replace('é', "e")];
    let spell = spellings[random.below(spellings.len())];
    let family = |person: usize| spell(FAMILY_NAMES[person]);
    let given = |person: usize| spell(GIVEN_NAMES[person % GIVEN_NAMES.len()]);
    match random.below(3) {
        0 => vec![column("name", students, |at| format!("{} {}", given(at), family(at)))],
        1 => vec![column("Name", students, |at| format!("{}, {}", family(at), given(at)))],
        _ => vec![column("First name", students, given), column("Last name", students, family)],
    }
}

/// A column that is empty, or has only `none`, or has needs too.
fn needs_column(students: &mut [Student], random: &mut Random) -> Vec<String> {
    let kind = random.below(3);
    let mut cell = |_: &Student| match kind {
        1 | 2 if random.chance(0.15) => "none".into(),
        2 => any_needs(random).join(" "),
        _ => String::new(),
    };
    let cells: Vec<String> = students.iter().map(&mut cell).collect();
    let has_needs = cells.iter().any(|cell| !["", "none"].contains(&cell.as_str()));
    for (student, cell) in students.iter_mut().zip(&cells) {
        if cell == "none" {
            student.needs.clear();
        } else if has_needs {
            student.needs = cell.split_whitespace().map(Into::into).collect();
        }
    }
    std::iter::once("needs".into()).chain(cells).collect()
}

/// The file of a room in which nobody can copy. The first row can seat everybody whatever they
/// need, so nobody ever has to make way. Seats of the second row come and go.
pub(super) fn room_file(random: &mut Random) -> String {
    let first = (1..=PEOPLE).map(|number| format!("A{number} (left low)"));
    let second = (1..=PEOPLE).map(|number| match random.chance(0.7) {
        true => format!("B{number}{}", ["", " (left)", " (low)"][number % 3]),
        false => String::new(),
    });
    let rows = [first.collect::<Vec<_>>(), second.collect()].map(|row| row.join(",,"));
    rows.join("\n\n")
}
