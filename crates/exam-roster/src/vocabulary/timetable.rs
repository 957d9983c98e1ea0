//! The words of a timetable: its headers, the months, and what stands beside the time of day.

use super::WordList;

/// What a column of a timetable holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Course,
    Date,
    Time,
    /// A time, or only the number of a part of the day.
    Slot,
    End,
    Duration,
    Rooms,
}

impl Heading {
    /// The columns that are headed so, with the surest first.
    pub(crate) fn columns_in(self, headers: &[String]) -> Vec<usize> {
        let mut columns = Vec::new();
        for words in self.words() {
            for (column, header) in headers.iter().enumerate() {
                let without_remark = header.split(['(', '[']).next().unwrap_or_default();
                if words.has(without_remark) {
                    columns.push(column);
                }
            }
        }
        columns
    }

    pub(crate) fn is(self, word: &str) -> bool {
        self.words().iter().any(|words| words.has(word))
    }

    fn words(self) -> &'static [WordList] {
        match self {
            Self::Course => &COURSE,
            Self::Date => &DATE,
            Self::Time => &TIME,
            Self::Slot => &SLOT,
            Self::End => &END,
            Self::Duration => &DURATION,
            Self::Rooms => &ROOMS,
        }
    }
}

static COURSE: [WordList; 3] = [
    WordList::new(
        "Course code|Course ID|Course no|Course number|Module code|Subject code|Sub code|Paper code\
         |Unit code|Exam code|Kursnummer|Modulnummer|Prüfungsnummer|Code UE|Code cours\
         |Código de asignatura|Codice insegnamento|Vakcode|Kurskod|Kod przedmiotu|Ders kodu\
         |과목코드|교과목코드|교과목번호|학수번호|科目コード|课程代码|課程代碼",
    ),
    WordList::new(
        "Course|Courses|Module|Subject|Paper|Unit|Kurs|Modul|Fach|Veranstaltung|Cours|Matière|UE\
         |Asignatura|Materia|Disciplina|Insegnamento|Vak|Przedmiot|Ders|Дисциплина|Предмет\
         |과목|교과목|科目|课程|課程",
    ),
    WordList::new(
        "Course name|Course title|Module name|Subject name|Exam|Prüfung|Klausur|Examen|Épreuve\
         |Esame|Curso|Corso|과목명|교과목명|科目名|课程名称",
    ),
];

static DATE: [WordList; 2] = [
    WordList::new(
        "Date|Exam date|Date of exam|Examination date|Start date|Date and time|Date/time|Datum\
         |Prüfungsdatum|Termin|Fecha|Data|Tarih|Дата|날짜|일자|일시|시험일|시험일자|시험일시|日付\
         |試験日|日期|考试日期",
    ),
    WordList::new("Day|When|Tag|Jour|Día|Giorno|Dag|Dzień|Gün|День"),
];

static TIME: [WordList; 2] = [
    WordList::new(
        "Start|Starts|Start time|Time start|Starting time|Starts at\
         |Exam start|Begin|Begins|From|Beginn\
         |Anfang|Startzeit|Von|Début|Heure de début|Inicio|Hora de inicio|Inizio|Ora inizio\
         |Begintijd|Starttid|Początek|Başlangıç|Начало|시작|시작시간|시작시각|開始|開始時刻|开始时间",
    ),
    WordList::new(
        "Time|Times|Exam time|Timing|Timings|Uhrzeit|Zeit|Heure|Horaire|Hora|Horario|Ora|Orario\
         |Tijd|Tid|Godzina|Saat|Время|시간|시각|시험시간|時間|時刻|时间|考试时间",
    ),
];

static SLOT: [WordList; 1] = [WordList::new("Slot|Time slot|Session")];

static END: [WordList; 1] = [WordList::new(
    "End|Ends|End time|Time end|Ending time|Exam end|Finish|Finishes|Finish time|To|Until|Ende\
     |Ends at|End of exam|Finishing time\
     |Endzeit|Bis|Fin|Heure de fin|Hora de fin|Fim|Término|Fine|Ora fine|Eindtijd|Sluttid|Koniec\
     |Bitiş|Конец|Окончание|종료|종료시간|종료시각|終了|終了時刻|结束时间",
)];

static DURATION: [WordList; 1] = [WordList::new(
    "Duration|Exam duration|Length|Minutes|Duration minutes|Duration min|Duration mins\
     |Duration hours|Duration hrs|Duration in minutes|Duration in hours|Hours\
     |Dauer|Durée|Duración|Duração|Durata|Duur|Süre|Продолжительность|소요시간|时长",
)];

static ROOMS: [WordList; 1] = [WordList::new(
    "Room name|Room number|Exam room|Exam rooms|Exam hall|Classroom|Location\
     |Rooms|Room|Room no|Room(s)|Halls|Hall|Venue|Venues|Raum|Räume|Hörsaal|Hörsäle|Salle|Salles|Aula\
     |Aulas|Aule|Sala|Salas|Zaal|Sal|Derslik|Аудитория|강의실|고사장|고사실|시험실|시험장|教室|考场",
)];

static MONTHS: [WordList; 12] = [
    WordList::new("Jan|January|Januar|Jänner|janv|janvier|ene|enero|gen|gennaio|janeiro|januari"),
    WordList::new("Feb|February|Februar|fév|févr|février|febrero|febbraio|fevereiro|februari"),
    WordList::new("Mar|March|März|Mrz|mars|marzo|março|maart|mrt"),
    WordList::new("Apr|April|avr|avril|abr|abril|aprile"),
    WordList::new("May|Mai|mayo|mag|maggio|maio|mei|maj"),
    WordList::new("Jun|June|Juni|juin|junio|giu|giugno|junho"),
    WordList::new("Jul|July|Juli|juil|juillet|julio|lug|luglio|julho"),
    WordList::new("Aug|August|août|ago|agosto|augustus|augusti"),
    WordList::new("Sep|Sept|September|septembre|septiembre|set|settembre|setembro"),
    WordList::new("Oct|October|Okt|Oktober|octobre|octubre|ott|ottobre|out|outubro"),
    WordList::new("Nov|November|novembre|noviembre|novembro"),
    WordList::new("Dec|December|Dez|Dezember|décembre|dic|diciembre|dicembre|dezembro"),
];

/// The month that `word` names, from 1.
pub(crate) fn month(word: &str) -> Option<u32> {
    MONTHS.iter().zip(1..).find_map(|(names, month)| names.has(word).then_some(month))
}

static WEEKDAYS: [WordList; 7] = [
    WordList::new("Mon|Monday|Mo|Montag|월|월요일"),
    WordList::new("Tue|Tues|Tuesday|Dienstag|화|화요일"),
    WordList::new("Wed|Wednesday|Mittwoch|수|수요일"),
    WordList::new("Thu|Thur|Thurs|Thursday|Donnerstag|목|목요일"),
    WordList::new("Fri|Friday|Fr|Freitag|금|금요일"),
    WordList::new("Sat|Saturday|Sa|Samstag|토|토요일"),
    WordList::new("Sun|Sunday|Sonntag|일|일요일"),
];

/// The day of the week that `word` names, from 1 for Monday.
pub(crate) fn weekday(word: &str) -> Option<i8> {
    WEEKDAYS.iter().zip(1..).find_map(|(names, day)| names.has(word).then_some(day))
}

pub(crate) static MORNING: WordList = WordList::new("am|FN|morning|오전|午前|上午");
pub(crate) static AFTERNOON: WordList =
    WordList::new("pm|AN|noon|afternoon|evening|오후|午後|下午");
pub(crate) static HOURS: WordList =
    WordList::new("h|hr|hrs|hour|hours|o'clock|Uhr|Std|Stunde|Stunden|u|uur|kl|시|시간|時|時間|点");
pub(crate) static MINUTES: WordList =
    WordList::new("m|min|mins|minute|minutes|Minuten|minutos|minuti|분|分");
