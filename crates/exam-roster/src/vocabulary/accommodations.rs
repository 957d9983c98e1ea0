//! The usual words for an accommodation, as a tag of a room and as a header of a roster.

use super::{WordList, header_key};

static WORDS: WordList = WordList::new(
    "extra time|extended time|additional time|time and a half|double time|quiet|quiet room\
     |separate|separate room|private room|own room|small room|low distraction|reduced distraction\
     |distraction reduced|distraction free|accommodation|accommodations|special needs\
     |access arrangements|special arrangements|reader|scribe|rest breaks\
     |Nachteilsausgleich|Zeitverlängerung|Schreibzeitverlängerung|Zeitzuschlag|Einzelraum|ruhig\
     |tiers-temps|temps supplémentaire|temps majoré|aménagement|aménagements|salle isolée|calme\
     |tiempo extra|tiempo adicional|adaptación|adaptaciones|aula separada\
     |tempo aggiuntivo|tempo extra|tempo adicional|sala separada\
     |extra tijd|verlenging|prikkelarm|förlängd tid|förlängd skrivtid\
     |dodatkowy czas|wydłużony czas|ek süre|дополнительное время\
     |시간 연장|추가 시간|별도 시험실|별도 고사실|편의 지원|時間延長|別室|別室受験|合理的配慮\
     |延长时间|延長時間|单独考场|單獨考場|合理便利",
);

pub(crate) fn is_accommodation(tag: &str) -> bool {
    WORDS.has(tag)
}

/// Whether free text speaks of one, as "uses a wheelchair" does. None of these is an everyday word.
pub(crate) fn mentions_accommodation(text: &str) -> bool {
    static PARTS: WordList = WordList::new(
        "wheelchair|left-hand|extra time|extended time|separate room|Rollstuhl|Linkshänd\
         |Zeitverlängerung|Nachteilsausgl|fauteuil roulant|tiers-temps|silla de ruedas|tiempo extra\
         |휠체어|왼손|시간 연장|배 연장|車椅子|左利き|時間延長|轮椅|左撇子|延长时间",
    );
    PARTS.occurs_in(text)
}

/// Whether a header says that its column is about what students need, as `Special Needs` does.
pub(crate) fn heads_needs(header: &str) -> bool {
    static INITIALS: WordList = WordList::new("SEN|SEND|PwD|IEP|504|IEP/504|DSA|DSS");
    heads_arrangements(header) || INITIALS.has(header) || DISABILITY.occurs_in(header)
}

/// The same for a column that says what is to be done for them, and not why.
fn heads_arrangements(header: &str) -> bool {
    static PARTS: WordList = WordList::new(
        "needs|accommodat|accomodat|accessib|arrangement|adjustment|special req|seat req|seating req\
         |Bedarf|aménagement|besoin|adaptaci|necesidad|esigenz|necessidade|voorziening|dostosowan\
         |potrzeb|ihtiyaç|особые условия|потребност|特殊需|合理便利|配慮|支援内容|지원 내용|지원 사항|편의",
    );
    is_accommodation(&header.replace(char::is_numeric, ""))
        || header_key(header) == "nta"
        || PARTS.occurs_in(header)
        || mentions_accommodation(header)
}

/// The same on the disability office's sheet, where everyday words mean that too.
pub(crate) fn heads_provisions(header: &str) -> bool {
    static PARTS: WordList = WordList::new("provision|support|requirement|Maßnahme|Ausgleich|지원");
    heads_arrangements(header) || PARTS.occurs_in(header)
}

/// Whether a column says why somebody has needs, which is nothing to show or to keep.
pub(crate) fn heads_condition(header: &str) -> bool {
    static PARTS: WordList =
        WordList::new("diagno|condition|medical|impairment|Erkrankung|진단|질환");
    DISABILITY.occurs_in(header) || PARTS.occurs_in(header)
}

static DISABILITY: WordList = WordList::new(
    "disabilit|Behinderung|Beeinträchtigung|handicap|discapacidad|deficiência|engel durumu|장애",
);
