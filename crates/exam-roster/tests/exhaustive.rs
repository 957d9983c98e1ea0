//! Holds the planner to a search that tries every seat for every student, from the files onwards.

mod common;

use common::{exam_in, keep, room, set};
use exam_planner::{Pitch, Placement, Point, Spare};
use exam_roster::{Answer, Control, Edit, Keeping, Room, SeatingError};
use exam_seating::Rule;
use grid_core::Random;

const TAGS: [&str; 3] = ["red", "green", "blue"];
const RULES: [&str; 7] =
    ["classic", "classic", "sides", "cross", "around", "distance=2.1", "offsets=0,2/1,1"];

type Spot = (usize, Point);

struct Case {
    halls: Vec<Room>,
    roster: String,
    previous: String,
    rule_text: &'static str,
    rule: Rule,
    pitch: Pitch,
    spare: usize,
    /// For each student and then each spare seat, the seats that would do.
    options: Vec<Vec<Spot>>,
}

impl Case {
    fn new(random: &mut Random) -> Self {
        let rooms = 1 + random.below(2);
        let mut hall = |index| {
            // The far seat makes sure that every tag exists.
            let mut text = "seat,row,col,tags\nZ,9,9,broken red green blue\n".to_owned();
            let (rows, columns) = (1 + random.below(3), 2 + random.below(5 - rooms));
            for (row, col) in (1..=rows).flat_map(|row| (1..=columns).map(move |col| (row, col))) {
                let mut tags: Vec<&str> = TAGS.into_iter().filter(|_| random.chance(0.5)).collect();
                tags.extend(["broken", "reserved"].into_iter().filter(|_| random.chance(0.06)));
                text += &format!("S{row}{col},{row},{col},{}\n", tags.join(" "));
            }
            room(&format!("r{index}.csv"), &text)
        };
        let halls: Vec<Room> = (0..rooms).map(&mut hall).collect();
        let seats: Vec<_> = halls
            .iter()
            .zip(0..)
            .flat_map(|(hall, room)| hall.seats.iter().map(move |seat| (room, seat)))
            .collect();
        let has = |index: usize, tag: &str| seats[index].1.tags.iter().any(|own| own == tag);
        let is_open = |index| !has(index, "broken") && !has(index, "reserved");
        let spots = |is_fine: &dyn Fn(usize) -> bool| -> Vec<Spot> {
            (0..seats.len())
                .filter(|&index| is_fine(index))
                .map(|index| (seats[index].0, seats[index].1.cell.unwrap()))
                .collect()
        };

        let mut roster = "id,needs,room,seat\n".to_owned();
        let mut previous = "id,room,seat\nleaver,r0,S11\n".to_owned();
        let mut options = Vec::new();
        for id in 0..1 + random.below(2 + seats.len() * 2 / 5) {
            let needs: Vec<&str> = TAGS.into_iter().filter(|_| random.chance(0.2)).collect();
            let chosen = random.below(seats.len());
            let (room, label) = (seats[chosen].0, &seats[chosen].1.label);
            let (place, kind) = (format!("r{room},{label}"), random.below(16));
            let pin = [place.clone(), ",".into(), format!("r{room},")]
                .get(kind)
                .cloned()
                .unwrap_or(",".into());
            roster += &format!("{id},{},{pin}\n", needs.join(" "));
            if kind == 1 {
                previous += &format!("{id},{place}\n");
            }
            options.push(spots(&|index| {
                let is_allowed = match kind {
                    0 | 1 => index == chosen && !has(index, "broken"),
                    _ => is_open(index) && (kind != 2 || seats[index].0 == room),
                };
                is_allowed && needs.iter().all(|need| has(index, need))
            }));
        }
        let spare = random.below(5) / 3;
        options.extend(std::iter::repeat_n(spots(&is_open), spare));
        let pitch = ["1,1", "0.9,0.55"][random.below(2)].parse().unwrap();
        let rule_text = RULES[random.below(RULES.len())];
        let rule = Rule::parse(rule_text, pitch).unwrap();
        Self { halls, roster, previous, rule_text, rule, pitch, spare, options }
    }

    fn pairs(spots: &[Spot]) -> impl Iterator<Item = (Point, Point)> {
        let pairs = spots
            .iter()
            .enumerate()
            .flat_map(|(index, a)| spots[..index].iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.0 == b.0).map(|(a, b)| (a.1, b.1))
    }

    fn copying(&self, spots: &[Spot]) -> usize {
        Self::pairs(spots).filter(|&(a, b)| self.rule.conflicts(a, b)).count()
    }

    /// Visits every way to seat everybody so that nobody can copy.
    fn each_seating(&self, taken: &mut Vec<Spot>, visit: &mut dyn FnMut(&[Spot])) {
        let Some(options) = self.options.get(taken.len()) else { return visit(taken) };
        // Students with the same options are tried in one order only.
        let twin = (0..taken.len())
            .rfind(|&earlier| self.options[earlier] == *options)
            .map(|earlier| taken[earlier]);
        for &spot in options {
            if !taken.contains(&spot) && Some(spot) > twin {
                taken.push(spot);
                if self.copying(taken) == 0 {
                    self.each_seating(taken, visit);
                }
                taken.pop();
            }
        }
    }

    /// The planner's seats, checked against the options, or `None` if it says no.
    fn assign(&self, seed: u64) -> Option<Vec<Spot>> {
        let mut document = exam_in(self.halls.clone(), "id\n0\n");
        let pins = Edit::Answer(Answer::Pins(true));
        let class = Edit::TakeRoster(vec![common::roster(&self.roster)]);
        document.apply(Edit::All(vec![pins, class])).unwrap();
        set(&mut document, |settings| {
            settings.rules.rule = Some(self.rule_text.parse().unwrap());
            settings.rules.pitch = Some(self.pitch);
            settings.seed = Some(seed);
            settings.spare = Some(Spare::Seats(self.spare));
        });
        keep(&mut document, &self.previous).unwrap();
        let mut keeping = Keeping::default();
        keeping.top_up_spares = true;
        let plan = match document.solve(keeping, &Control::new()) {
            Err(SeatingError::Refused(_)) => return None,
            result => result.unwrap().solution.plan,
        };
        let spot = |Placement { seat, .. }: &Placement| {
            (seat.room, self.halls[seat.room].seats[seat.seat].cell.unwrap())
        };
        let spots: Vec<Spot> = plan.seats.iter().flatten().chain(&plan.spares).map(spot).collect();
        assert_eq!(spots.len(), self.options.len());
        for (index, spot) in spots.iter().enumerate() {
            assert!(
                self.options[index].contains(spot) && !spots[..index].contains(spot),
                "seed {seed}"
            );
        }
        Some(spots)
    }
}

#[test]
fn a_class_is_seated_exactly_when_some_seating_exists() {
    let mut answers = [0; 2];
    for seed in 0..300 {
        let case = Case::new(&mut Random::new(seed));
        let mut exists = false;
        case.each_seating(&mut Vec::new(), &mut |_| exists = true);
        assert_eq!(
            case.assign(seed).map(|spots| case.copying(&spots)),
            exists.then_some(0),
            "seed {seed}"
        );
        answers[usize::from(exists)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 50), "{answers:?}");
}
