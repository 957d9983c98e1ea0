//! Guesses the code page of text that is not Unicode.
//!
//! A statistical detector needs more text than a short roster has. So every likely code page is
//! tried, and the readings are compared: the best has the most known header words, and then the
//! fewest characters that would be odd in a name. The detector settles the ties.

use std::cmp::Reverse;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1253, WINDOWS_1254, WINDOWS_1257,
};

use crate::vocabulary::is_spelled_as_listed;

/// In the order in which they are preferred if nothing else tells them apart.
static CODE_PAGES: [&Encoding; 11] = [
    WINDOWS_1252,
    EUC_KR,
    GBK,
    SHIFT_JIS,
    BIG5,
    WINDOWS_1250,
    WINDOWS_1254,
    WINDOWS_1251,
    WINDOWS_1257,
    WINDOWS_1253,
    MACINTOSH,
];
const SAMPLE_BYTES: usize = 1 << 15;

/// The letters beyond ASCII of the languages that are written in Windows-1252.
const WESTERN_ALPHABETS: [&str; 7] =
    ["äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "æøåé", "åäöé"];
/// Likewise for the other Latin code pages: Czech and Slovak, Polish, Hungarian, Croatian and
/// Slovene, Romanian, Turkish, Lithuanian and Latvian.
const EASTERN_ALPHABETS: [&str; 8] = [
    "áäčďéěíĺľňóôřšťúůýž",
    "ąćęłńóśźż",
    "áéíóöőúüű",
    "čćđšž",
    "ăâîşţ",
    "âçğıİîöşûü",
    "ąčęėįšųūž",
    "āčēģīķļņšūž",
];

const KOREAN_SURNAMES: &str =
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민";
/// Only those whose bytes are also Hangul.
const CHINESE_SURNAMES: &str = "李刘陈黄胡高林何郭马罗梁韩冯董程曹邓彭吕卢蒋蔡贾丁潘杜戴姜范方廖金陆郝孔白崔康毛邱秦江顾侯孟龙段雷钱黎";

pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);

    let pages = CODE_PAGES.into_iter().chain([detected]);
    let mut readings: Vec<Reading> = pages.filter_map(|page| Reading::new(page, &sample)).collect();
    let best = readings.iter().map(|reading| reading.score).max();
    readings.retain(|reading| Some(reading.score) == best);
    let tied = |page| readings.iter().find(|reading| reading.page == page);
    // The detector mixes up the Eastern pages, of which one spells the names best.
    let eastern = tied(detected).filter(|_| is_eastern(detected)).and_then(|first| {
        let pages = [first].into_iter().chain(&readings).filter(|reading| is_eastern(reading.page));
        pages.min_by_key(|reading| foreign_letters(&reading.text, &EASTERN_ALPHABETS))
    });
    let best = match (tied(WINDOWS_1252), eastern, tied(EUC_KR), tied(GBK)) {
        // The detector alone would make `Sřren` of `Søren`, so the letters must agree with it.
        (Some(western), Some(eastern), ..)
            if foreign_letters(&eastern.text, &EASTERN_ALPHABETS)
                < foreign_letters(&western.text, &WESTERN_ALPHABETS) =>
        {
            Some(eastern)
        }
        // Hangul and the commonest Chinese characters have the same bytes.
        (None, _, Some(korean), Some(chinese))
            if surnames(&chinese.text, CHINESE_SURNAMES)
                > surnames(&korean.text, KOREAN_SURNAMES) =>
        {
            Some(chinese)
        }
        (western, eastern, korean, _) => western.or(korean).or(eastern).or(tied(detected)),
    };
    best.or(readings.first()).map_or(WINDOWS_1252, |reading| reading.page)
}

/// How many words start with one of the `common` surnames.
fn surnames(text: &str, common: &str) -> usize {
    let initials = text.split(|c: char| c.is_ascii()).filter_map(|word| word.chars().next());
    initials.filter(|&initial| common.contains(initial)).count()
}

/// The first lines that have more than ASCII. No code page uses a line end inside a character.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    for line in bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii()) {
        // A line that is cut short ends before a delimiter or a space, and so between characters.
        let rest = line.iter().skip(SAMPLE_BYTES).take_while(|&&byte| byte >= b'0');
        sample.extend(line.iter().take(SAMPLE_BYTES).chain(rest.take(100)).chain(b"\n"));
        if sample.len() > SAMPLE_BYTES {
            break;
        }
    }
    sample
}

struct Reading {
    page: &'static Encoding,
    text: String,
    /// The header words, and then the odd characters.
    score: (usize, Reverse<usize>),
}

impl Reading {
    /// `None` if the bytes are not text in this code page.
    fn new(page: &'static Encoding, bytes: &[u8]) -> Option<Self> {
        let text = page.decode_without_bom_handling_and_without_replacement(bytes)?.into_owned();
        let letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count();
        if is_eastern(page) && 4 * foreign_letters(&text, &EASTERN_ALPHABETS) > letters {
            return None;
        }
        let cells = text.lines().take(5).flat_map(|line| line.split(['\t', ';', ',', '|']));
        let header_words =
            cells.filter(|cell| !cell.is_ascii() && is_spelled_as_listed(cell)).count();
        Some(Self { page, score: (header_words, Reverse(oddities(page, &text))), text })
    }
}

fn is_eastern(page: &'static Encoding) -> bool {
    [WINDOWS_1250, WINDOWS_1254, WINDOWS_1257, encoding_rs::ISO_8859_2].contains(&page)
}

/// How many letters are not in the alphabet that suits the text best.
fn foreign_letters(text: &str, alphabets: &[&str]) -> usize {
    let letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
    let outside = |alphabet: &&str| {
        let is_known =
            |c: char| alphabet.contains(c) || c.to_lowercase().all(|c| alphabet.contains(c));
        letters.clone().filter(|&c| !is_known(c)).count()
    };
    alphabets.iter().map(outside).min().unwrap_or(0)
}

fn is_latin(letter: char) -> bool {
    letter.is_alphabetic() && letter < '\u{250}' && !"ƒµ".contains(letter)
}

/// Counts what names do not have: rare characters, symbols inside a word, two scripts in a word,
/// a capital after a small letter, and three accented letters in a row.
fn oddities(page: &'static Encoding, text: &str) -> usize {
    const PUNCTUATION: &str = "\u{a0}’‘“”„«»–—…·´°№　、・（）";
    let characters: Vec<char> = "  ".chars().chain(text.chars()).chain([' ']).collect();
    let oddity = |window: &[char]| {
        let &[earlier, before, this, after] = window else { return 0 };
        let beside = |test: &dyn Fn(char) -> bool| test(before) || test(after);
        let is_accented = |c: char| !c.is_ascii() && is_latin(c);
        if this.is_ascii()
            || PUNCTUATION.contains(this)
            || ("ºª".contains(this) && !after.is_alphabetic())
        {
            0
        } else if this.is_control() {
            2
        } else if !this.is_alphabetic() || "ºªƒµˆˇ".contains(this) {
            2 * usize::from(beside(&|c| c.is_alphabetic() || !c.is_ascii()))
        } else {
            let is_mixed = beside(&|c| c.is_alphabetic() && is_latin(c) != is_latin(this));
            let is_third_accent = [earlier, before, this].into_iter().all(is_accented);
            let is_late_capital = this.is_uppercase() && before.is_lowercase();
            let faults = [is_mixed, is_third_accent, is_late_capital];
            2 * faults.into_iter().filter(|&fault| fault).count() + usize::from(is_rare(page, this))
        }
    };
    characters.windows(4).map(oddity).sum()
}

/// The East Asian code pages keep their everyday characters in one block.
fn is_rare(page: &'static Encoding, letter: char) -> bool {
    if page.is_single_byte() {
        return false;
    }
    let mut buffer = [0; 4];
    let (bytes, ..) = page.encode(letter.encode_utf8(&mut buffer));
    let is_everyday = matches!(
        (page.name(), &*bytes),
        ("EUC-KR", [0xb0..=0xc8, 0xa1..=0xfe])
            | ("GBK", [0xb0..=0xd7, 0xa1..=0xfe])
            | ("Shift_JIS", [0x81..=0x83 | 0x88..=0x98, _])
            | ("Big5", [0xa4..=0xc6, _])
            | ("EUC-JP", [0xa1..=0xa5 | 0xb0..=0xcf, _])
    );
    !is_everyday
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_rosters_are_detected() {
        let lists: [(&Encoding, &[&str]); 10] = [
            (
                WINDOWS_1252,
                &[
                    "Åsa Öberg",
                    "José Muñoz",
                    "Zoë",
                    "Šimon Œuf",
                    "Conceição",
                    "Ångström",
                    "Søren",
                    "Größer;Übel",
                    "Niccolò;Hélène",
                    "Guðrún Þórsdóttir",
                    "Jääskeläinen",
                    "Nº;O’Neil",
                    "Søren;José;Müller;Muñoz;Hélène;João",
                    "ÖZ;MÜLLER;ANDRÉ",
                ],
            ),
            (
                EUC_KR,
                &["김철수", "1,이몽", "학번,이름\n1,똠방각하", "홍길동,※ 재수강", "박지민\n최서연"],
            ),
            (
                SHIFT_JIS,
                &[
                    "松田 花\n杉山 空\n山田 太郎",
                    "山田太郎",
                    "学籍番号,氏名",
                    "さくら\nタナカ",
                    "髙橋 翔\n齋藤 凛\n佐藤 陽菜",
                ],
            ),
            (
                GBK,
                &[
                    "王小松\n李小柏",
                    "学号,姓名\n1,李娜",
                    "张伟",
                    "陈静\n何婷婷",
                    "陈婷婷\n刘鑫\n杨洋",
                ],
            ),
            (BIG5, &["學號,姓名\n1,陳怡君", "林志豪\n黃淑芬\n張家瑋"]),
            (
                WINDOWS_1250,
                &[
                    "Łukasz Wiśniewski",
                    "Imię;Nazwisko",
                    "Ewa Dębska\nJan Król\nMichał Dąbrowski",
                    "Jiří Dvořák\nTomáš Černý\nZdeněk Růžička",
                ],
            ),
            (WINDOWS_1254, &["Adı;Soyadı", "Ayşe Yılmaz\nÇağrı Şahin\nGül Doğan"]),
            (WINDOWS_1251, &["Иванов Иван\nПетрова Анна", "Фамилия;Имя", "Ким Олег"]),
            (WINDOWS_1253, &["Γιώργος Παπαδόπουλος\nΜαρία Νικολάου"]),
            (MACINTOSH, &["José Müller\nHélène"]),
        ];
        let mut wrong = Vec::new();
        for (page, texts) in lists {
            for text in texts {
                let guessed = guess(&page.encode(text).0);
                if guessed.decode(&page.encode(text).0).0 != *text {
                    wrong.push((text, guessed.name()));
                }
            }
        }
        assert_eq!(wrong, []);
    }
}
