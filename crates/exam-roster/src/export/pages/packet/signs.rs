//! What is read from a distance: the sign on a room's door, and the cards on its desks.

use askama::Template;

use super::ranges::NameRange;
use crate::export::pages::drawing::{Drawing, Rect, Shape};
use crate::export::pages::seating::Entry;
use crate::export::pages::sheet::{Body, Letterhead, WIDTH};
use crate::export::pages::text::Font;

const CARDS_ACROSS: usize = 3;
const CARDS_DOWN: usize = 4;
/// The space between the edge of a sign and its text.
const MARGIN: f64 = 6.0;

/// Drawings in rows, as many to a row as fit.
#[derive(Template)]
#[template(path = "parts/signs.html")]
struct Signs<'a> {
    drawings: &'a [Drawing],
}

/// A line of a sign: its text, its largest type, and its weight when the height is shared out.
type Band<'a> = (&'a str, Font, f64);

pub(super) fn door_sign(head: &Letterhead, range: Option<&NameRange>) -> Body {
    let names_font = Font::bold(48.0);
    let [names, more_names] = match range {
        Some(range) if range.first != range.last && names_font.width(&range.text()) > WIDTH => {
            [range.first.clone(), format!("to {}", range.last)]
        }
        _ => [range.map(NameRange::text).unwrap_or_default(), String::new()],
    };
    let advice = match range {
        Some(range) if range.is_shared => "Other rooms share this range. Check the door list.",
        _ => "Find your seat on the door list.",
    };
    let bands = [
        (head.title.as_str(), Font::bold(36.0), 3.0),
        (&head.when, Font::regular(24.0), 2.0),
        (&head.room, Font::bold(84.0), 7.0),
        (&names, names_font, 3.0),
        (&more_names, names_font, 3.0),
        (advice, Font::regular(22.0), 3.0),
    ];
    Body::new(&Signs { drawings: &[sign("bare", WIDTH, head.body_height(), &bands)] })
}

/// Sheets of cards to cut apart, in the order in which they are laid out.
pub(super) fn desk_cards(
    head: &Letterhead,
    entries: &[&Entry],
    are_starts_posted: bool,
) -> Vec<Body> {
    let width = (WIDTH / CARDS_ACROSS as f64 - 0.5).floor();
    let height = (head.body_height() / CARDS_DOWN as f64 - 0.5).floor();
    // The header of the sheet has these too, so a card goes without them if they are very long.
    let (mut exam, exam_font) = (joined([&head.title, &head.room]), Font::regular(8.0));
    if exam_font.wrap(&exam, width - 2.0 * MARGIN).len() > 2 {
        exam.clear();
    }
    let card = |entry: &&Entry| {
        let version = match entry.version.as_str() {
            "" => String::new(),
            version => format!("Version {version}"),
        };
        let bands = [
            (entry.label.as_str(), Font::bold(26.0), 3.0),
            (entry.public_name(), Font::bold(14.0), 3.2),
            (&joined([&entry.id_note(are_starts_posted), &version]), Font::regular(10.0), 1.6),
            (&exam, exam_font, 2.4),
        ];
        sign("cut-out", width, height, &bands)
    };
    let cards: Vec<Drawing> = entries.iter().map(card).collect();
    cards.chunks(CARDS_ACROSS * CARDS_DOWN).map(|drawings| Body::new(&Signs { drawings })).collect()
}

fn joined(parts: [&str; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Stacks the bands that have text inside an outline of this `class`.
fn sign(class: &'static str, width: f64, height: f64, bands: &[Band]) -> Drawing {
    let bands: Vec<&Band> = bands.iter().filter(|(text, ..)| !text.is_empty()).collect();
    let unit = (height - 2.0 * MARGIN) / bands.iter().map(|(.., weight)| weight).sum::<f64>();
    let mut shapes = vec![Shape::new(class, Rect { x: 0.0, y: 0.0, width, height }, Vec::new())];
    let mut y = MARGIN;
    for &&(text, font, weight) in &bands {
        let frame = Rect { x: MARGIN, y, width: width - 2.0 * MARGIN, height: weight * unit };
        shapes.push(Shape::fitted(text, font, frame));
        y = frame.bottom();
    }
    let description = bands.iter().map(|(text, ..)| *text).collect::<Vec<_>>().join(", ");
    Drawing { width, height, description, shapes, ..Drawing::default() }
}
