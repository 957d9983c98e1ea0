//! Class lists as learning systems export them and as people type them. Everybody is made up.

mod common;

use common::{check, hall, input, notes_of, people, seats, solve};
use exam_roster::{
    ColumnRole, Diagnostic, DiagnosticKind as Kind, Document, Edit, IdSource, Reader, Roster,
    Setting,
};

fn read(mut reader: Reader, bytes: impl AsRef<[u8]>) -> (Result<Roster, Diagnostic>, String) {
    (reader.roster("class", bytes.as_ref()), notes_of(&mut reader).join("\n"))
}

/// The students as `id=name|…`, or the error.
fn outcome(reader: Reader, bytes: impl AsRef<[u8]>) -> String {
    read(reader, bytes).0.map_or_else(|error| error.to_string(), |roster| people(&roster))
}

fn check_students(cases: &[(&str, &str)]) {
    check(
        cases.iter().map(|&(text, students)| (text, outcome(Reader::new(), text), students)),
        str::eq,
    );
}

#[test]
fn stored_exports_give_their_students() {
    let three = "71=Ada Acorn|72=Bo Birch|73=Cy Cedar";
    let cases = [
        ("moodle-fr.csv", "0071=Aulne, Marie|0072=Bouleau, Marie|0073=Chêne, Luc"),
        ("moodle-de.csv", "0071=Ahorn, Ada|0072=Birke, Bo"),
        ("tumonline.csv", "03700001=Größer, Anna|03700002=Übel, Bernd|03700003=Zander, Cem"),
        ("zh.csv", "20240071=王小松|20240072=李小柏"),
        ("ja-sjis.csv", "0071=松田 花|0072=杉山 空|0073=山田 太郎|0074=佐藤 健"),
        ("classroom.csv", "a@example.org=Acorn, Ada|b@example.org=Birch, Bo"),
        ("d2l.csv", "0071=Acorn, Ada|0072=Birch, Bo"),
        ("hisinone.csv", "71=Ahorn, Ada|72=Birke, Bo"),
        ("canvas-split-names.csv", "0071=Acorn, Ada|0072=Birch, Bo"),
        ("canvas-email.csv", "ann.lee@x.edu=Lee, Ann|bo.kim@x.edu=Kim, Bo"),
        (
            "moodle-en-empty-idnumber.csv",
            "ada@example.org=Acorn, Ada|bo@example.org=Birch, Bo|bo2@example.org=Birch, Bo",
        ),
        ("web-page.xls", "class: this is a web page (HTML), not a table"),
        ("biff.xls", three),
        ("roster.ods", three),
        (
            "xlsxwriter-formula.xlsx",
            "class[Sheet1]: the formula in cell B2 has not been calculated",
        ),
    ];
    let read = |name| outcome(Reader::new(), input(&format!("rosters/{name}")));
    check(cases.map(|(name, students)| (name, read(name), students)), str::eq);
}

#[test]
fn stored_exports_keep_their_cells_and_get_their_notes() {
    let read = |name: &str| read(Reader::new(), input(&format!("rosters/{name}")));
    let data = |name| read(name).0.unwrap();
    assert_eq!(data("d2l.csv").rows[0][0], "#0071");
    let canvas = data("canvas-email.csv");
    assert_eq!(canvas.columns.id_source, IdSource::Login);
    let merged = read("merged-needs.xlsx").0.unwrap();
    let needs = (0..merged.rows.len()).map(|row| merged.get(row, ColumnRole::Needs));
    assert_eq!(needs.collect::<Vec<_>>(), ["front"; 3]);
    assert!(read("hidden-row.xlsx").1.contains("whose row is hidden: Bo Birch (72) on row 3"));
    let rounded = read("rounded-id.csv").0.unwrap_err();
    assert_eq!(rounded.message(), "a spreadsheet has rounded the ID `2.02401E+11`");
}

#[test]
fn every_kind_of_workbook_reads_as_it_is_shown() {
    for kind in ["xlsx", "xls", "ods"] {
        let (roster, notes) = read(Reader::new(), input(&format!("rosters/saved-by-calc.{kind}")));
        let rows: Vec<String> =
            roster.unwrap().rows.iter().map(|row| row[..row.len().min(3)].join("|")).collect();
        let expected = [
            "0071|Ada  Acorn & Co|front",
            "0072|Bo Birch|front",
            "0073|Çy 松田|",
            "202401234567|Di Dogwood",
        ];
        assert_eq!(rows, expected, "{kind}");
        assert!(
            notes.contains("hidden sheet `Old`") && notes.contains("(0073) on row 6"),
            "{notes}"
        );
    }
}

#[test]
fn headers_are_known_in_thirteen_languages() {
    let split = [
        "First name,Last name,ID number,Email address",
        "Vorname,Name,Matr.-Nr.,E-Mail",
        "PRENOM,NOM,N° étudiant,Courriel",
        "Nombre,Apellido(s),Número de ID,Dirección de correo",
        "Nome,Cognome,Codice identificativo,Indirizzo email",
        "Nome,Sobrenome,Número de identificação,Endereço de email",
        "Voornaam,Achternaam,ID-nummer,E-mailadres",
        "Voornaam,Achternaam,Nummer (ID),E-mailadres",
        "Adı,Soyadı,ID numarası,E-posta adresi",
        "名,姓,学号,Email地址",
        "Imię,Nazwisko,Nr albumu,E-mail",
        "ADI,SOYADI,ÖĞRENCİ NO,E-posta adresi",
        "Имя,Фамилия,Индивидуальный номер,Адрес электронной почты",
        "名字,姓氏,学号,电子邮件地址",
        "名,姓,IDナンバー,メールアドレス",
        "이름,성,id 번호,이메일 주소",
    ];
    for header in split {
        check_students(&[(&format!("{header}\nAda,Acorn,0071,a@x.org\n"), "0071=Acorn, Ada")]);
        check_students(&[(&format!("{header}\nAda,Acorn,,a@x.org\n"), "a@x.org=Acorn, Ada")]);
    }
    for id in ["Roll", "Register No.", "USN", "PRN", "PID", "Hall Ticket No"] {
        check_students(&[(&format!("Sl. No.,{id},Name of the Student\n1,9Z01,Ada\n"), "9Z01=Ada")]);
    }
    for name in
        ["Nom", "Apellidos y nombre", "Naam", "Adı Soyadı", "Ф.И.О.", "氏名", "성명", "姓名/Name"]
    {
        check_students(&[(&format!("id,{name}\n1,Ada Acorn\n"), "1=Ada Acorn")]);
    }
}

#[test]
fn the_rows_that_systems_add_get_no_seat() {
    let two = "0071=Acorn, Ada|0072=Birch, Bo";
    check_students(&[
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Note\n,,,,,Manuell,\n    Mögliche Punkte,,,,,\"10,00\",(schreibgeschützt)\n\
             \"Acorn, Ada\",1,0071,a,A,9,9\n\"Birch, Bo\",2,0072,b,A,,\n\
             \"Cursist, Proef\",3,,0123456789abcdef0123456789abcdef01234567,A,,\n",
            two,
        ),
        (
            "Student,ID,Section\nPoints Possible,,\n\"Acorn, Ada\",0071,A\n\"Birch, Bo\",0072,A\n\"Student, Test\",9,A\n",
            two,
        ),
        (
            "Last name,First name,ID number,Email address,Grade/10\nAcorn,Ada,0071,a@x.org,9\nBirch,Bo,0072,b@x.org,8\nOverall average,,,,8.5\n",
            two,
        ),
        (
            "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0071,Acorn,Ada,#\n#0072,Birch,Bo,#\n#,ZZStudent,ZZDemo,#\n",
            two,
        ),
        (
            "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Availability\"\nAcorn\tAda\ta\t0071\tYes\n\
             Birch\tBo\tb\t0072\tYes\nOak_PreviewUser\tOz\too_previewuser\t\tYes\n",
            two,
        ),
        (
            "Nachname,Vorname,E-Mail-Adresse,Aufsatz\nDatum,,,1.1.\nPunkte,,,100\nKursdurchschnitt,,,85\nAcorn,Ada,a@x.org,9\n",
            "a@x.org=Acorn, Ada",
        ),
        (
            "Name;Algebra\nstartHISsheet;;endHISsheet\nmtknr;nachname;vorname\n0071;Acorn;Ada\n0072;Birch;Bo\nendHISsheet\n1,0;sehr gut;x\n",
            two,
        ),
        (
            "id,name\nGroup A\n0071,\"Acorn, Ada\"\n0072,\"Birch, Bo\"\nTotal,2\nPrinted on 1 May\n",
            two,
        ),
        ("Quiz,Name,ID\n9,Ada,0071\n8,Bo,0072\n8.5,Class average,\n", "0071=Ada|0072=Bo"),
        ("序号,学号,姓名\n1,0071,\"Acorn, Ada\"\n2,0072,\"Birch, Bo\"\n合计,2人,\n", two),
        ("Name\nAda Acorn\n\nPrinted on 12 May\nPage 1 of 1\n", "?=Ada Acorn"),
        ("Name,Email\nSection 1,\nAda,a@x.org\nSection 2,\nBo,b@x.org\n", "a@x.org=Ada|b@x.org=Bo"),
        ("学号,姓名\nStudent ID,Name\n0071,\"Acorn, Ada\"\n0072,\"Birch, Bo\"\n", two),
        ("ID,Name,\n,Last,First\n0071,Acorn,Ada\n0072,Birch,Bo\n", two),
        ("| id | name |\n|:---|---:|\n| 0071 | Acorn, Ada |\n| 0072 | Birch, Bo |\n", two),
    ]);
}

#[test]
fn students_who_resemble_such_rows_keep_their_seats() {
    check_students(&[
        ("Last name,First name,id\nDate,Ken,1\nSum,Wing,2\n", "1=Date, Ken|2=Sum, Wing"),
        ("Last name,First name,Email,Essay\nCher,,,1\nLee,Ann,a@x.org,2\n", "?=Cher|?=Lee, Ann"),
        ("Student,ID,SIS User ID,Section\nLate Comer,,,A\nAnn,1,71,A\n", "?=Late Comer|71=Ann"),
        ("Ann\nAdi\nIne\nNia\nRut\n", "?=Ann|?=Adi|?=Ine|?=Nia|?=Rut"),
        ("first name,last name\nFirst,Last\n", "?=Last, First"),
        ("Teilnehmer\nName\nAnn\n", "?=Ann"),
        ("name,id\nAnn Lee,11\nSum Wing,12\n", "11=Ann Lee|12=Sum Wing"),
        ("name,id\nAnn Lee,11\n\"Sum, Wing\",12\n", "11=Ann Lee|12=Sum, Wing"),
        (
            "name,id\nAnn Lee,11\n\"Total, Wing\",\nCount Basie,\n",
            "11=Ann Lee|?=Total, Wing|?=Count Basie",
        ),
        ("name\nGroup 1\nGroup 2\n", "?=Group 1|?=Group 2"),
        ("Adi\nAnn\n", "?=Adi|?=Ann"),
        ("Student 1\nStudent 2\n", "?=Student 1|?=Student 2"),
        ("Ann Lee (late)\nBo de la Cruz\n王小松\n", "?=Ann Lee (late)|?=Bo de la Cruz|?=王小松"),
        ("Ann Lee <a@x.org>\nBo Kim <b@x.org>\n", "?=Ann Lee <a@x.org>|?=Bo Kim <b@x.org>"),
    ]);
}

#[test]
fn of_several_candidates_the_telling_one_is_taken() {
    check_students(&[
        ("ID-Nummer,Matrikelnummer,Name\n5,71,Ann\n", "71=Ann"),
        ("ID number,Student ID,Name\n,71,Ann\n", "71=Ann"),
        ("Código,Nombre\nCS1,Ann\nCS1,Bo\nCS1,Cy\n", "?=Ann|?=Bo|?=Cy"),
        ("id,name,Matrícula\n1,Ann,1ª\n2,Bo,1ª\n", "1=Ann|2=Bo"),
        ("Student Name,Student ID,Student SIS ID\nAnn,11,71\n", "71=Ann"),
        ("id,Full name,Sortable name\n1,Ann Lee,\"Lee, Ann\"\n", "1=Ann Lee"),
        ("id,name,氏名\n1,Ann,杏\n", "1=Ann"),
        ("id,Name,First name\n1,Ann Lee,Ann\n", "1=Ann Lee"),
        ("id,Full name,First name\n1,Ann Lee,Annie\n", "1=Ann Lee"),
        ("id,Name,First name (preferred)\n1,Ann Lee,Annie\n", "1=Ann Lee"),
        ("id,Name (lecturer),Name\n1,Oz,Ann\n", "1=Ann"),
    ]);
}

#[test]
fn two_rival_columns_of_ids_ask_for_a_choice() {
    for header in ["ID,Matricola,Name", "学号,학번,Name"] {
        let text = format!("{header}\n1,71,Ann\n2,72,Bo\n");
        let error = read(Reader::new(), &text).0.unwrap_err();
        assert_eq!((error.kind(), error.setting()), (Kind::Question, Some(Setting::IdColumn)));
        assert_eq!(outcome(Reader::new().id_column(Some("2")), &text), "71=Ann|72=Bo");
    }
}

#[test]
fn an_unknown_header_gets_no_seat() {
    let choose = |id, name| Reader::new().id_column(id).name_column(name);
    let basque = "Zenbakia;Abizena;Izena\n71;Acorn;Ada\n72;Birch;Bo\n";
    let two = "71=Acorn, Ada|72=Birch, Bo";
    for (id, name) in [("1", "2,3"), ("zenbakia", "Abizena + Izena")] {
        assert_eq!(outcome(choose(Some(id), Some(name)), basque), two);
        assert_eq!(outcome(choose(Some(id), Some(name)), format!("Azterketa 1\n{basque}")), two);
    }
    assert_eq!(
        outcome(choose(None, Some("Abizena,Izena")), "Abizena,Izena\nAcorn,Ada\n"),
        "?=Acorn, Ada"
    );
    assert_eq!(outcome(choose(Some("1"), Some("2,3")), "71;Acorn;Ada\n72;Birch;Bo\n"), two);
    assert_eq!(
        outcome(choose(None, Some("1")), "Ada Acorn,x\nBo Birch,y\n"),
        "?=Ada Acorn|?=Bo Birch"
    );
    assert_eq!(
        outcome(choose(Some("2"), Some("3")), input("rosters/zh.csv")),
        "20240071=王小松|20240072=李小柏"
    );
    for (reader, text) in [
        (choose(None, Some("1")), "Abizena;Izena\nAcorn;Ada\n"),
        (choose(None, Some("1")), "Izena\nAda Acorn\nBo Birch\n"),
        (Reader::new(), basque),
        (Reader::new(), "Izen osoa\nAda Acorn\nBo Birch\n"),
        (Reader::new(), "Izena\nAda\nBo\n"),
        (Reader::new(), "Teilnehmerliste\nAda\nBo\n"),
        (Reader::new(), "受講者名簿\n松田花\n杉山空\n"),
        (Reader::new(), "ZERRENDA\nAda\nBo\n"),
        (Reader::new(), "zerrenda\nAda\nBo\n"),
        (Reader::new(), "Κατάλογος\nAda\nBo\n"),
        (Reader::new(), "Etunimi Sukunimi\nAda Acorn\nBo Birch\n"),
        (choose(None, Some("1")), "Etunimi Sukunimi;Ryhmä\nAda Acorn;a\nBo Birch;b\n"),
        (Reader::new(), "CS101\n0071\n0072\n"),
        (Reader::new(), "Zenbakia\n0071\n"),
        (Reader::new(), "Helbidea\na@x.org\nb@x.org\n"),
    ] {
        let error = read(reader, text).0.unwrap_err();
        let asks_for_columns = error.setting() == Some(Setting::Columns);
        assert!(asks_for_columns || error.message().contains("may be a heading"), "{text}");
    }
}

#[test]
fn an_earlier_result_is_read_by_the_columns_that_were_joined() {
    let mut reader = Reader::new().name_column(Some("Abizena,Izena"));
    let roster = reader.roster("class", &b"Abizena,Izena\nAcorn,Ada\n"[..]).unwrap();
    let table = reader.seat_table("old", &b"Abizena,Izena,seat\nAcorn,Ada,A7\n"[..], &roster);
    let mut document = Document::default();
    document.apply(Edit::SetRooms(hall("A1,A2,A3,A4,A5,A6,A7,A8,A9\n"))).unwrap();
    document.apply(Edit::TakeRoster(vec![roster])).unwrap();
    document.apply(Edit::KeepSeats { table: table.unwrap(), repair: false }).unwrap();
    solve(&mut document);
    assert_eq!(seats(&document), "A7");
}

#[test]
fn what_is_no_roster_is_refused_by_name() {
    let wide = format!("id,name{}\n1,Ann\n", ",quiz".repeat(2000));
    let cases: [(&[u8], &str); 18] = [
        (b"id,name\n1,#N/A\n", "a formula that has failed"),
        (b"id\n2024012345678900\n", "has rounded the ID"),
        (b"<table><tr><td>Ann</td></tr></table>", "a web page"),
        (b"<?xml version=\"1.0\"?>\n<Workbook>\n</Workbook>", "XML"),
        (b"[\n {\n  \"name\": \"Ann\"\n }\n]", "JSON"),
        (b"[\"Ann\"]", "JSON"),
        (b"{\"format\":\"puzzles-exam\"}", "a saved exam"),
        (b"title = \"Final\"\n[[room]]\nfile = \"a.csv\"\n", "a file of settings"),
        (b"{\\rtf1 Ann}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a PNG picture"),
        (b"\x7fELF\xff\0\0\x01\xfe\xfd", "binary data"),
        (b"Name,Capacity\nGreat Hall,120\n", "a table of rooms"),
        (b"..x.\n....\n", "a room"),
        (b"A1 A2 A3\nB1 B2 B3\n", "a room"),
        (b"ID Name\n007 Ann Lee\n", "spaces between its columns"),
        (b"Hello\nHere is the list you asked for.\n", "some other text"),
        (b"Ann Lee, Bo Kim, Cy Fox\n", "no column is headed"),
        (wide.as_bytes(), "2000 columns"),
    ];
    check(cases.map(|(bytes, what)| ("", outcome(Reader::new(), bytes), what)), |found, what| {
        found.starts_with("class") && found.contains(what)
    });
}

#[test]
fn unusual_students_are_seated_with_a_note() {
    let cases = [
        ("id,name\n1,Ada\n2,\n", "1 student with no name: 2 on line 3"),
        ("name\nAda\nAda\n", "same name as an earlier one: Ada on line 3"),
        ("id,name,Role\n1,Ada,Student\n2,Oz,Teacher\n", "going by `Role`: Oz (2) on line 3"),
        ("ID number:Name:Suspended\n1:Ada:\n2:Bo:Yes\n", "going by `Suspended`: Bo (2) on line 3"),
        ("Student,ID,SIS User ID,Section\nAda,1,71,A\nBo,2,,A\n", "with no ID: Bo on line 3"),
    ];
    let notes = |text| read(Reader::new(), text).1;
    check(cases.map(|(text, note)| (text, notes(text), note)), |found, note| found.contains(note));
    let clean =
        ["id,name,section\n1,Ada,A\n2,Bo,A\n", "name,section\nAda,A\nBo,A\n", "id,needs\n1,left\n"];
    check(clean.map(|text| (text, notes(text), "")), str::eq);
}

#[test]
fn a_cell_that_wraps_no_text_is_empty() {
    check_students(&[
        (",,Ann Lee\n=\"\"\n", "?=Ann Lee"),
        ("Ann Lee\n=\"\"\nBo Kim\n", "?=Ann Lee|?=Bo Kim"),
        ("id,name\n=\"007\",Ann,=\"\"\n", "007=Ann"),
        ("=\"\"\n", "class: the file is empty"),
    ]);
}

#[test]
fn a_draft_has_every_error_and_note_at_its_row() {
    let mut reader = Reader::new();
    let text = "Final\nid,name,apart\n1,Ada,\n1,Bo,\n,,a\n,Cy,a, b\n";
    let draft = reader.roster_draft("class", text.as_bytes()).unwrap();
    let notes = reader.take_notes();
    assert!(notes[0].message().contains("skipped 1 title line"), "{notes:?}");
    assert_eq!((notes[1].rows(), notes[1].column()), (&[2, 3][..], Some(0)));

    let mut document = Document::default();
    document.apply(Edit::TakeRoster(vec![draft])).unwrap();
    let errors = document.resolve().errors;
    let errors: Vec<_> = errors.iter().map(|error| (error.kind(), error.rows()[0])).collect();
    assert_eq!(errors, [(Kind::Malformed, 2), (Kind::Repeated, 1)]);

    document.apply(Edit::RemoveStudents(vec![1, 2])).unwrap();
    assert_eq!(document.roster().get(1, ColumnRole::Apart), "a, b");
    assert_eq!(people(document.roster()), "1=Ada|?=Cy");
    assert!(document.resolve().errors.is_empty());
}

#[test]
fn a_draft_with_unknown_headers_keeps_them_and_has_a_note() {
    let mut reader = Reader::new();
    let draft = reader.roster_draft("class", &b"Zenbakia,Izena\n71,Ada\n"[..]).unwrap();
    assert_eq!((&*draft.headers[1], draft.rows.len()), ("Izena", 1));
    let settings: Vec<_> = reader.take_notes().iter().map(Diagnostic::setting).collect();
    assert_eq!(settings, [None, Some(Setting::Columns)]);
}
