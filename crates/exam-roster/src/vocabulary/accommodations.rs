//! The usual words for a room that is set aside for students with an accommodation.

use super::WordList;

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
