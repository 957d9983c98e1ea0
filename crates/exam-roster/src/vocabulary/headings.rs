//! Words that may head a list of names, but prove too little to be taken for its header: they are
//! of a language that the table lacks, and several are also what people are called.

use super::key::{WordList, header_key};
use super::role::{Role, is_also_name};

/// "Name", "names", "surname", "student" and "students", and a few other words for a list.
static HEADINGS: WordList = WordList::new(
    "Namen|Nomi|Nomes|Nimet|Nimed|Nevek|Jména|Meno|Mená|Ime|Imena|Vardas|Vardai|Vārds|Nafn|Nöfn\
     |Izena|Izenak|Enw|Enwau|Ainm|Emri|Emrat|Isem|Jina|Majina|Pangalan|Tên|Magaca|İsimler\
     |Име|Имена|Імена|Імя|Аты|Нэр|Ονόματα|სახელი|Անուն|اسم|الأسماء|نام|שמות|নাম|பெயர்|పేరు|නම\
     |Priezvisko|Prezime|Priimek|Pavardė|Uzvārds|Perekonnanimi|Abizena|Cognoms|Apelidos|Mbiemri\
     |Nazwiska|Презиме|Фамилии\
     |Elev|Elever|Elevi|Studenter|Studerende|Deltagare|Deltakere|Deltagere|Opiskelijat|Oppilas\
     |Oppilaat|Õpilane|Üliõpilane|Nemandi|Nemendur|Hallgatók|Diák|Diákok|Tanuló|Žák|Učenik|Učenici\
     |Studentas|Studentai|Uczniowie|Uczestnicy|Ikaslea|Ikasleak|Alumne|Alumnes|Alumnat|Estudiant\
     |Estudiants|Alunni|Partecipanti|Participantes|Leerlingen|Deelnemers|Öğrenciler|Siswa|Pelajar\
     |Peserta|Học sinh|Mwanafunzi|Wanafunzi|Студенти|Учні|Ученик|Ученики|Участники|Φοιτητές\
     |Μαθητές|الطلاب|دانشجو|תלמיד|סטודנט|छात्र|นักศึกษา|นักเรียน|รายชื่อ|生徒|生徒名|同学|응시자|참가자\
     |List|Lista|Список|Seznam|Zoznam|Névsor|People|Person|Persons|Pupil|Pupils|Examinees|Class",
);

/// How compounds such as `Teilnehmerliste` and `受講者名簿` end.
const ENDINGS: [&str; 20] = [
    "liste", "lijst", "naam", "namen", "namn", "navn", "nimi", "nimet", "名单", "名單", "名簿",
    "氏名", "姓名", "一覧", "者", "者名", "명단", "명부", "성명", "이름",
];

/// Whether a cell is such a word, or has a known word for a name among its words.
pub(crate) fn reads_as_heading(cell: &str) -> bool {
    let key = header_key(cell);
    let means_name = |word: &str| {
        Role::of(word).is_some_and(|role| role.is_name() && role != Role::Student)
            && !is_also_name(word)
    };
    HEADINGS.has(cell)
        || ENDINGS.iter().any(|ending| key.ends_with(&header_key(ending)))
        || cell.split([' ', ',', '/']).any(means_name)
}
