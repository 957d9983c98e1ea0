//! Small files with a few random edits are read or refused, and never cause a panic.

use exam_roster::Reader;
use grid_core::Random;

const SAMPLES: [&str; 7] = [
    "id,name,needs,seat\n007,\"Lée, Ann\",left,A1\n7,Bo,,\n",
    "Student;ID;SIS Login ID\n;;;x\n Points Possible;;\nAnn;1;a\n",
    "Lee, Ann\nBo\n",
    "Hall 1\nA1 A2 (a, b)    A3\n   B1 B2\n",
    "sep=,\nA1,A2 (a, b),,A3\n\n,B1\n",
    "seat\trow\tcol\ttags\nA\t1\t1\tlow\n",
    "1\n2 3\n..x\n...\n",
];
const PIECES: [&str; 18] = [
    ",", ";", "\t", "\n", "\r", " ", "\"", "(", ")", "（", "\u{feff}", "\u{200b}", "=\"\"", "'",
    "x", "0", "id", "한",
];

#[test]
fn edited_files_are_read_or_refused() {
    let random = &mut Random::new(1);
    let mut outcomes = [0; 2];
    for _ in 0..3000 {
        let mut text: Vec<char> = SAMPLES[random.below(SAMPLES.len())].chars().collect();
        for _ in 0..1 + random.below(6) {
            let start = random.below(text.len() + 1);
            let longest =
                if random.chance(0.2) { text.len() - start } else { (text.len() - start).min(2) };
            let end = start + random.below(longest + 1);
            text.splice(start..end, PIECES[random.below(PIECES.len())].chars());
        }
        let text = String::from_iter(text);
        let mut reader = Reader::new().id_column(random.chance(0.1).then_some("2"));
        let halls = reader.halls("hall", text.as_bytes());
        assert!(halls.iter().flatten().all(|hall| !hall.seats().is_empty()), "{text:?}");
        let roster = reader.roster("class", text.as_bytes());
        assert!(roster.iter().all(|roster| !roster.students().is_empty()), "{text:?}");
        outcomes[usize::from(halls.is_ok() || roster.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}
