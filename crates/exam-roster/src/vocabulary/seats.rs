//! The usual words for a seat that cannot be used, and for the sides and parts of a room.

use exam_planner::Seat;

use super::WordList;

static BROKEN: WordList = WordList::new(
    "broken|is broken|out of order|out of service|out of use|not in use|do not use|don't use\
     |not available|unavailable|unusable|not usable|not working|damaged|defect|defective|faulty\
     |blocked|closed|missing|removed|under repair|exclude|excluded|keep free|keep empty|no desk|no chair\
     |inactive|maintenance|nicht belegen|nicht besetzen|freihalten\
     |defekt|kaputt|gesperrt|außer Betrieb|nicht benutzen|nicht nutzbar|nicht verfügbar|beschädigt\
     |cassé|cassée|hors service|non utilisable|inutilisable|indisponible|défectueux|condamné\
     |roto|rota|averiado|dañado|fuera de servicio|no disponible|no usar|bloqueado\
     |rotto|rotta|guasto|fuori uso|fuori servizio|non disponibile\
     |quebrado|quebrada|avariado|danificado|fora de serviço|indisponível\
     |kapot|buiten gebruik|uszkodzone|uszkodzony|zepsute|nieczynne|bozuk|kırık|arızalı|kullanım dışı\
     |сломано|сломан|неисправно|не работает|损坏|損壞|故障|坏|不可用|停用|使用不可|使用禁止|破損\
     |고장|파손|사용 불가|사용 금지|수리 중",
);

static RESERVED: WordList = WordList::new(
    "reserved|staff only|reserviert|réservé|réservée|reservado|reservada|riservato|gereserveerd\
     |zarezerwowane|rezerve|забронировано|预留|予約|予約済み|예약",
);

static OPEN: WordList = WordList::new(
    "available|is available|usable|use|bookable|enabled|active|open|in use|in service|OK|good|fine|free|working|normal\
     |assignable|seat available|seat usable\
     |verfügbar|nutzbar|frei|disponible|libre|disponibile|libero|disponível|beschikbaar|dostępne\
     |uygun|доступно|可用|正常|使用可|使用可能|사용 가능|사용 여부|정상",
);

pub(crate) static FRONT: WordList = WordList::new(
    "front|stage|screen|screens|projector screen|board|blackboard|whiteboard|chalkboard|lectern\
     |podium|dais|teacher's desk|instructor's desk|instructor desk|vorne|vorn|Tafel|Pult|Dozentenpult\
     |Rednerpult|Lehrerpult|Bühne|Leinwand|bureau du professeur|avant|devant|tableau|estrade\
     |scène|écran|frente|pizarra|pizarrón|tarima|escenario|pantalla|davanti|lavagna|cattedra|palco\
     |quadro|lousa|voorkant|bord|przód|tablica|tahta|kürsü|sahne|доска|сцена|кафедра\
     |讲台|講台|黑板|前方|教卓|教壇|黒板|ステージ|교탁|교단|칠판|강단|무대|앞|앞쪽|스크린",
);

pub(crate) static BACK: WordList =
    WordList::new("back|rear|hinten|arrière|fond|atrás|fondo|achterkant|后方|後方|뒤|뒤쪽");

/// What else people write into a plan where there is no seat.
pub(crate) static FIXTURES: WordList = WordList::new(
    "aisle|walkway|gangway|corridor|gap|stairs|steps|door|doors|exit|entrance|entry|window|windows\
     |wall|pillar|projector|teacher|proctor|invigilator|lecturer|instructor|empty|none|n/a\
     |Gang|Tür|Treppe|Ausgang|Eingang|Fenster|allée|couloir|porte|sortie|entrée|pasillo|puerta\
     |salida|entrada|corridoio|porta|uscita|corredor|gangpad|deur|проход|дверь\
     |过道|走道|门|通路|入口|出口|통로|복도|출입문",
);

/// `broken` or `reserved`, if the whole text means that.
pub(crate) fn closing_tag(text: &str) -> Option<&'static str> {
    if BROKEN.has(text) { Some(Seat::BROKEN) } else { RESERVED.has(text).then_some(Seat::RESERVED) }
}

pub(crate) fn is_closed(text: &str) -> bool {
    closing_tag(text).is_some()
}

pub(crate) fn has_closing_tag(seat: &Seat) -> bool {
    seat.tags.iter().any(|tag| is_closed(tag))
}

pub(crate) fn is_open(text: &str) -> bool {
    OPEN.has(text)
}

/// Yes or no, as spreadsheets write it in their languages and as people do.
pub(crate) fn truth(cell: &str) -> Option<bool> {
    static TRUE: WordList = WordList::new(
        "true|yes|y|x|wahr|ja|vrai|oui|verdadero|sí|vero|verdadeiro|sim|waar|prawda|doğru|истина\
         |是|はい|예",
    );
    static FALSE: WordList = WordList::new(
        "false|no|n|falsch|nein|faux|non|falso|não|onwaar|nee|fałsz|yanlış|ложь|否|いいえ|아니오\
         |nil|keine|kein|aucun|ninguna|无|なし|없음|해당 없음",
    );
    match cell {
        "1" | "✓" | "✔" | "✔️" | "✅" | "☑" | "○" => Some(true),
        "0" | "-" | "❌" | "☐" => Some(false),
        _ => TRUE.has(cell).then_some(true).or(FALSE.has(cell).then_some(false)),
    }
}
