//! The words that head the columns of a table of rooms, in the roster's languages.

use super::WordList;

/// The tag by which a list of seats says what `capacity` alone says in a table of rooms.
pub(crate) const NUMBERED_PLACE: &str = "numbered-place";

/// Besides the words for a room that a list of seats has too.
pub(crate) static ROOM_NAMES: WordList = WordList::new(
    "Room code|Room num|Room nr|Exam room|Exam hall|Examination hall|Halls|Hall ID|Hall code|Venues\
     |Venue name|Classrooms|Classroom name|Classroom no|Lecture hall\
     |Räume|Raumname|Raumnummer|Raum-Nr.|Raumbezeichnung|Prüfungsraum|Saal\
     |Salles|Nom de la salle|Numéro de salle|Amphi|Aulas|Salón|Nombre del aula|Aule|Nome aula|Salas\
     |Nome da sala|Zalen|Lokalen|Ruimte|Nazwa sali|Numer sali|Nr sali|Derslik adı|Sınav salonu\
     |Аудитории|Номер аудитории|Кабинет|教室名|教室名称|教室号|教室番号|考场号|考场名称|試場|試験室|試験場\
     |강의실명|고사실명|고사장|시험실|시험장|호실|교실",
);

/// What tells two rooms of one name apart.
pub(crate) static BUILDINGS: WordList = WordList::new(
    "Building|Building name|Building code|Bldg|Block|Block name|Wing|Campus|Site|Location|Floor|Level\
     |Gebäude|Haus|Flügel|Standort|Etage|Stockwerk|Bâtiment|Aile|Edificio|Pabellón|Planta|Piso|Sede\
     |Piano|Prédio|Bloco|Andar|Gebouw|Verdieping|Budynek|Piętro|Bina|Blok|Kat|Корпус|Здание|Этаж\
     |教学楼|楼栋|楼层|校区|建物|棟|階|건물|건물명|동|층",
);

pub(crate) static CAPACITY: WordList = WordList::new(
    "Capacity|Capacities|Room capacity|Hall capacity|Seating capacity|Seat capacity|Max capacity\
     |Maximum capacity|Seats|Places|Kapazität|Plätze|Sitzplätze|Capacité|Sièges|Capacidad|Aforo\
     |Plazas|Asientos|Capienza|Capacità|Posti|Capacidade|Lugares|Assentos|Capaciteit|Plaatsen\
     |Zitplaatsen|Pojemność|Miejsc|Kapasite|Kapasitesi|Вместимость|Мест|容量|容纳人数|定員|収容人数\
     |정원|수용 인원",
);

/// What a room takes in an exam, which is less than in a lecture.
pub(crate) static EXAM_CAPACITY: WordList = WordList::new(
    "Exam capacity|Examination capacity|Capacity (exam)|Exam seats|Exam places\
     |Prüfungsplätze|Klausurplätze|Prüfungskapazität|Capacité d’examen|Capacité examen|Places d’examen\
     |Capacidad de examen|Aforo de examen|Capienza esame|Posti esame|Capacidade de exame\
     |Tentamencapaciteit|Tentamenplaatsen|Miejsca egzaminacyjne|Sınav kapasitesi\
     |Вместимость на экзамене|考试容量|考试座位数|試験定員|시험 정원|시험 수용 인원",
);

pub(crate) static LIMIT: WordList = WordList::new("Limit|Max students|Limite|Obergrenze");

pub(crate) static ROWS: WordList = WordList::new(
    "Rows|Reihen|Sitzreihen|Rangs|Rangées|Filas|Fileiras|Rijen|Rzędy|Rzędów|Sıralar|Ряды|Рядов|行数",
);

pub(crate) static COLUMNS: WordList = WordList::new(
    "Columns|Cols|Seats per row|Seats in a row|Seats in each row|Spalten|Plätze pro Reihe\
     |Plätze je Reihe|Sitze pro Reihe|Colonnes|Places par rang|Places par rangée|Columnas\
     |Asientos por fila|Posti per fila|Colunas|Lugares por fila|Kolommen|Plaatsen per rij|Kolumny\
     |Kolumn|Miejsc w rzędzie|Sütunlar|Столбцы|Столбцов|Мест в ряду|每排座位数",
);

pub(crate) static BENCHES: WordList = WordList::new(
    "Benches|Bench|Benches per row|Benches in a row|Benches in each row|Bänke|Bänke pro Reihe\
     |Bänke je Reihe|Bancs|Bancs par rang|Bancos|Bancos por fila|Banchi|Banchi per fila|Banken\
     |Banken per rij|Ławki|Ławek|Ławek w rzędzie|Banklar|Парты|Парт|Парт в ряду|长桌|每排长桌数|長机\
     |벤치|긴 책상",
);

pub(crate) static SEATS_PER_BENCH: WordList = WordList::new(
    "Seats per bench|Seat per bench|Seats/bench|Seats on a bench|Places per bench|Students per bench\
     |Per bench|Bench size|Bench capacity|Plätze pro Bank|Plätze je Bank|Sitze pro Bank\
     |Places par banc|Asientos por banco|Plazas por banco|Posti per banco|Lugares por banco\
     |Plaatsen per bank|Miejsc w ławce|Bank başına koltuk|Мест за партой|每桌座位数|長机の座席数\
     |벤치당 좌석 수|책상당 좌석 수",
);

/// Words that may give a room's size, or something else.
pub(crate) static MAYBE_SIZE: WordList = WordList::new(
    "size|occupancy|students|candidates|strength|max|maximum|cap|desks|tables|chairs|Größe|인원",
);

pub(crate) static ROOM_TAGS: WordList = WordList::new(
    "Tags|Tag|Merkmale|Étiquettes|Etiquetas|Etichette|Kenmerken|Tagi|Etiketler|Теги|标签|タグ|태그",
);

pub(crate) static PRIVATE: WordList = WordList::new(
    "Private|Private room|Is private\
     |Privat|Privé|Privée|Privado|Privada|Privato|Privata|Prywatna|Gizli|Закрытая|不公开|非公開|비공개",
);

pub(crate) static SHARED: WordList = WordList::new(
    "Shared|Shared room|Is shared\
     |Geteilt|Partagé|Partagée|Compartido|Compartida|Condivisa|Partilhada|Compartilhada|Gedeeld\
     |Wspólna|Ortak|Общая|共用|공용",
);

/// What stands before a plural to count it, as in `No. of rows`.
pub(crate) const NUMBER_OF: &str = "number of|no of|num of|num|no|n|total|Anzahl|Anzahl der|nombre de\
     |nb|nb de|número de|nº de|numero di|numero|aantal|liczba|количество|кол-во|число";

/// What stands after a word to count it, as in `Row count`.
pub(crate) const COUNT: &str = "count|Anzahl|zahl|sayısı|数|數|수";

/// Whether a header is one that a table of rooms may have, and no roster.
pub(crate) fn heads_size(header: &str) -> bool {
    [&CAPACITY, &EXAM_CAPACITY, &ROWS, &COLUMNS].iter().any(|words| words.has(header))
}
