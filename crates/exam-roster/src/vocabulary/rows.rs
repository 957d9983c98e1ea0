//! The labels of the rows in a class list that are not students.

use super::WordList;

/// Canvas's row of points.
pub(crate) static POINTS: WordList = WordList::new(
    "Points Possible|Possible Points|Mögliche Punkte|Points possibles|Puntos posibles\
     |Punti possibili|Pontos possíveis|Mogelijke punten",
);

pub(crate) static TEST_STUDENTS: WordList = WordList::new(
    "Student, Test|Test Student|Testteilnehmer|Teststudent|Étudiant test|Estudiante de prueba\
     |Student, Demo|Demo Student",
);

/// Rows about the whole class.
pub(crate) static SUMMARIES: WordList = WordList::new(
    "Due date|Max points|Maximum points|Max score|Class average|Overall average|Group average\
     |Grand total|Subtotal|Median|Maximum|Minimum|Gesamtdurchschnitt|Kursdurchschnitt|Durchschnitt\
     |Mittelwert|Moyenne|Moyenne globale|Moyenne de la classe|Promedio|Promedio general\
     |Promedio de la clase|Media generale|Média geral|Algemeen gemiddelde|Ogólna średnia\
     |Genel ortalama|Общее среднее|总平均|全平均|전체 평균|Datum|Punkte|Fecha|Puntos|날짜|점수",
);

/// The same, in words that people are also called.
pub(crate) static SUMMARIES_OR_NAMES: WordList = WordList::new("Sum|Count|Mean|Date|Points|Weight");

/// How a heading between the students, or a footer, starts.
pub(crate) static REMARKS: WordList = WordList::new(
    "Section|Group|Class|Lab|Page|Printed|Exported|Generated|Created|Updated|Downloaded|Source|Note|End\
     |Signature|Gruppe|Seite|Stand|Unterschrift|Groupe|Grupo|Página|Gruppo|Pagina|Groep|이하",
);

/// Those who take no exam, as a role, a status or the name of a sheet.
pub(crate) static ABSENT: WordList = WordList::new(
    "Teacher|Non-editing teacher|Instructor|Lecturer|TA|Teaching assistant|Tutor|Grader|Observer\
     |Designer|Manager|Staff|Invigilators|Proctors|Trainer/in|Dozent|Aufsicht|Enseignant|Profesor\
     |Professor|Docente|No|Dropped|Withdrawn|Withdrawals|Inactive|Suspended|Waitlist|Waitlisted\
     |Waiting|Cancelled|Removed|Absent|Absentees|Exempt|Old|Abgemeldet|Warteliste|Bajas|Abandons\
     |Teachers|Instructors|TAs|Teaching assistants|Tutors|Kurstutor|Kursadministrator|Lehrende\
     |Nicht zugelassen|Rücktritt|Rücktritte|Zurückgetreten|수강취소|수강철회|철회|휴학|휴학생|자퇴|조교",
);
