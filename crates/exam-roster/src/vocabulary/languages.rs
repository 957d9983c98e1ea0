//! The words that head a roster's columns, as people and learning systems write them.
//!
//! Words are separated by `|`. Letter case, accents, spaces and punctuation do not count, so each
//! spelling is listed once. A word that is in two languages belongs to the earlier one.

/// The header words of one language.
pub(super) struct Language {
    /// A student's number.
    pub id: &'static str,
    /// A number or a code, which is the student's unless another column is.
    pub number: &'static str,
    /// An e-mail address or a user name.
    pub login: &'static str,
    /// The whole name.
    pub full_name: &'static str,
    /// The whole name if it stands alone, and otherwise the half that no other column holds.
    pub name: &'static str,
    pub family_name: &'static str,
    pub given_name: &'static str,
    /// The word for a student, which may head names or IDs.
    pub student: &'static str,
}

pub(super) const LANGUAGES: [Language; 14] = [
    // English
    Language {
        id: "ID|ID number|ID no|SID|UID|SIS ID|SIS User ID|OrgDefinedId|Student number|Student no\
             |Student nr|Student num|Matriculation number|Matric no|Roll no|Roll number\
             |Candidate number|Candidate no|Registration number",
        number: "Matric number|Matriculation no|Registration no|Reg no|Enrolment number\
                 |Enrollment number|Enrolment no|Enrollment no|Admission number|Admission no\
                 |Candidate ID|University ID|Campus ID|Student code|EMPLID|Roll|Register no\
                 |Register number|Regd no|Hall ticket no|Hall ticket number|Hall ticket|HT no|USN\
                 |PRN|PRN no|PID|University roll no|Exam roll no|Index number|Index no",
        login: "Email|Email address|Username|User ID|Login|Login ID|NetID|Mail|SIS Login ID",
        full_name: "Full name|Sortable name|Last name, First name|First name / Last name\
                    |First name / Surname|Surname, First name|Name and surname",
        name: "Name|Names|Name of the student|Name of the candidate|Name of candidate|Candidate name",
        family_name: "Last name|Last|Surname|Family name|LName",
        given_name: "First name|First|Given name|Given names|Forename|Forenames|First names|FName",
        student: "Student|Students|Participant|Participants|Candidate|Candidates|Learner|Learners\
                  |Attendees|Class list|Student list|Roster",
    },
    // German
    Language {
        id: "Matrikelnummer|Matrikelnr.",
        number: "ID-Nummer|Matr.-Nr.|Mat.-Nr.|mtknr|Immatrikulationsnummer|Studierendennummer\
                 |Legi-Nr.",
        login: "E-Mail-Adresse|Mailadresse|Anmeldename|Benutzername|Nutzername|Benutzerkennung",
        full_name: "Vollständiger Name|Name, Vorname|Nachname, Vorname|Vorname / Nachname\
                    |Vor- und Nachname|sortname",
        name: "",
        family_name: "Nachname|Familienname|Zuname|Familien- oder Nachname",
        given_name: "Vorname|Vornamen",
        student: "Studierende|Studierender|Student/in|Teilnehmer|Teilnehmer/in|Teilnehmende\
                  |Schüler|Schüler/in|Prüfling",
    },
    // French
    Language {
        id: "Numéro d’étudiant|Numéro étudiant|N° étudiant|N° d’étudiant|No étudiant|Num étudiant\
             |Code étudiant|Matricule",
        number: "Numéro d’identification|Code Apogée|Code permanent|Numéro de candidat|INE",
        login: "Adresse de courriel|Adresse courriel|Courriel|Adresse e-mail|Adresse mail\
                |Adresse électronique|Nom d’utilisateur",
        full_name: "Nom complet|Nom et prénom|Nom, Prénom|Prénom / Nom|Prénom et nom\
                    |Prénom / Nom de famille",
        name: "Nom|Noms|Nom de l’étudiant",
        family_name: "Nom de famille|Nom patronymique",
        given_name: "Prénom|Prénoms",
        student: "Étudiant|Étudiants|Étudiant(e)|Élève|Élèves",
    },
    // Spanish
    Language {
        id: "Matrícula|Número de matrícula|Número de estudiante|Código de estudiante\
             |Código de alumno|Número de cuenta|Legajo|NIA|NIU",
        number: "Número de ID|Número ID|Número de identificación|Código|DNI|Cédula|RUT|Carné",
        login: "Dirección de correo|Dirección de correo electrónico|Dirección email\
                |Correo electrónico|Correo|Nombre de usuario|Usuario",
        full_name: "Nombre completo|Apellidos y nombre|Apellidos y nombres|Apellido y nombre\
                    |Nombre y apellidos|Nombre y apellido|Nombres y apellidos|Apellidos, Nombre\
                    |Nombre / Apellido(s)",
        name: "Nombre|Nombres|Nombre del alumno|Nombre del estudiante",
        family_name: "Apellido|Apellido(s)|Primer apellido|Apellido paterno|Apellido 1",
        given_name: "Nombre de pila|Primer nombre",
        student: "Alumno|Alumnos|Alumno/a|Estudiante|Estudiantes",
    },
    // Italian
    Language {
        id: "Matricola|Numero di matricola|N. matricola|Codice studente",
        number: "Codice identificativo|Numero ID|Codice persona",
        login: "Indirizzo email|Posta elettronica|Nome utente",
        full_name: "Nome completo|Cognome e nome|Nome e cognome|Cognome, Nome|Nome / Cognome\
                    |Nominativo",
        name: "Nome",
        family_name: "Cognome",
        given_name: "",
        student: "Studente|Studenti|Alunno",
    },
    // Portuguese
    Language {
        id: "Número de aluno|Número do aluno|Nº de aluno|Nº aluno|Número de estudante\
             |Número mecanográfico",
        number: "Número de identificação|RA",
        login: "Endereço de e-mail|Correio eletrónico|Identificação de usuário|Nome de usuário\
                |Nome de utilizador",
        full_name: "Nome e sobrenome|Nome / Sobrenome",
        name: "Nome do aluno|Nome do estudante",
        family_name: "Sobrenome|Apelido|Último nome",
        given_name: "Primeiro nome|Nome próprio",
        student: "Aluno|Alunos|Aluno(a)|Estudante|Estudantes",
    },
    // Dutch
    Language {
        id: "Studentnummer|Studentennummer|Leerlingnummer|Stamnummer",
        number: "Nummer (ID)|Inschrijvingsnummer",
        login: "E-mailadres|Gebruikersnaam",
        full_name: "Volledige naam|Voornaam / Achternaam",
        name: "Naam",
        family_name: "Achternaam|Familienaam",
        given_name: "Voornaam|Voornamen",
        student: "Leerling|Studenten|Deelnemer",
    },
    // Polish
    Language {
        id: "Numer albumu|Nr albumu|Numer indeksu|Nr indeksu",
        number: "Numer ID|Numer identyfikacyjny|Indeks",
        login: "Adres e-mail|Nazwa użytkownika",
        full_name: "Imię i nazwisko|Nazwisko i imię|Imię / Nazwisko|Nazwisko, Imię",
        name: "",
        family_name: "Nazwisko",
        given_name: "Imię|Imiona",
        student: "Uczeń|Studenci",
    },
    // Turkish
    Language {
        id: "Öğrenci numarası|Öğrenci no|Okul numarası|Okul no",
        number: "ID numarası|Kimlik numarası|Kimlik no|Numara|Numarası",
        login: "E-posta|E-posta adresi|Kullanıcı adı",
        full_name: "Ad soyad|Adı soyadı|Adı ve soyadı|Tam adı|İsim soyisim|Öğrenci adı soyadı\
                    |Kullanıcının tam adı",
        name: "Ad|Adı|İsim|Öğrenci adı",
        family_name: "Soyad|Soyadı|Soyisim|Son ad",
        given_name: "",
        student: "Öğrenci",
    },
    // Russian
    Language {
        id: "Номер студенческого билета|Номер студенческого|Студенческий билет\
             |Номер зачётной книжки|№ зачётной книжки|Номер зачётки|№ зачётки|Зачётная книжка",
        number: "Индивидуальный номер|Идентификационный номер|Идентификатор|Ид. номер",
        login: "Адрес электронной почты|Электронная почта|Эл. почта|Почта|Логин|Имя пользователя",
        full_name: "ФИО|ФИО студента|Фамилия, имя, отчество|Фамилия и имя|Фамилия, имя\
                    |Имя / Фамилия|Полное имя|Полное имя пользователя",
        name: "Имя",
        family_name: "Фамилия",
        given_name: "",
        student: "Студент|Студенты|Обучающийся",
    },
    // Chinese, simplified and traditional
    Language {
        id: "学号|學號|学生证号|学籍号",
        number: "ID号|ID号码|ID編號|考号|考生号|准考证号|准考證號|学生编号",
        login: "电子邮件地址|电子邮件|电子邮箱|邮箱|Email地址|電子郵件|電子郵件信箱|電子信箱\
                |用户名|使用者名稱",
        full_name: "姓名|学生姓名|學生姓名|考生姓名|全名|用户全名|名 / 姓",
        name: "名字",
        family_name: "姓|姓氏",
        given_name: "名",
        student: "学生|學生|学员|考生|名单",
    },
    // Japanese
    Language {
        id: "学籍番号|学生番号|学生証番号|学生ID",
        number: "IDナンバー|ID番号|受験番号",
        login: "メールアドレス|メール|Eメール|ユーザ名|ユーザー名|ユーザID|ユーザーID",
        full_name: "氏名|学生氏名|漢字氏名|フルネーム",
        name: "名前|学生名",
        family_name: "苗字",
        given_name: "",
        student: "",
    },
    // Korean
    Language {
        id: "학번",
        number: "ID 번호|식별 번호|학생 번호|수험 번호",
        login: "이메일|이메일 주소|전자우편|아이디|사용자 아이디",
        full_name: "성명|전체 이름|사용자 성명",
        name: "이름|학생명|학생 이름",
        family_name: "성",
        given_name: "",
        student: "학생|수강생|명단",
    },
    // A few words of other languages. A list of names has no other way to tell them from a name.
    Language {
        id: "",
        number: "",
        login: "",
        full_name: "Họ và tên|Họ tên|Ονοματεπώνυμο|ПІБ",
        name: "Namn|Navn|Nimi|Jméno|Név|Nume|Nama|Όνομα|Ім’я|الاسم|שם|नाम|ชื่อ",
        family_name: "Efternamn|Efternavn|Etternavn|Sukunimi|Příjmení|Vezetéknév|Επώνυμο|Прізвище",
        given_name: "Förnamn|Fornavn|Etunimi|Keresztnév|Prenume",
        student: "Opiskelija|Hallgató|Mahasiswa|Sinh viên|Φοιτητής|Μαθητής|الطالب",
    },
];

/// Header words that people are also called.
pub(super) const ALSO_NAMES: &str = "Sid|First|Last|Nom|성|Ad|Adi|Ine|Nia|Niu|Ra|Rut|Mail|Nimi|Nama\
                                     |Nome|Naam|Isim|Schüler|Nev|Nume";
