//! What is read from a distance: the sign on a room's door, and the cards on its desks.

use askama::Template;

use super::ranges::{CourseAtDoor, Door, NameRange};
use crate::export::pages::drawing::{Drawing, Rect, Shape};
use crate::export::pages::ids::PostedStarts;
use crate::export::pages::seating::Entry;
use crate::export::pages::sheet::{Body, GUTTER, Letterhead, WIDTH};
use crate::export::pages::text::{Font, SMALLEST, joined};
use crate::words::Words;

const CARDS_ACROSS: usize = 3;
const CARDS_DOWN: usize = 4;
/// The space between the edge of a sign and its text.
const MARGIN: f64 = 6.0;
/// The sizes of type and the numbers of columns for the courses on a door, the best first. The last
/// takes further sheets if it must.
const COURSE_STYLES: [(f64, usize); 7] =
    [(40.0, 1), (32.0, 1), (26.0, 1), (20.0, 1), (22.0, 2), (17.0, 2), (14.0, 3)];
/// The share of a door sign's height that lies above its courses.
const TOP_SHARE: f64 = 0.36;

/// Drawings in rows, as many to a row as fit.
#[derive(Template)]
#[template(path = "parts/signs.html")]
struct Signs<'a> {
    drawings: &'a [Drawing],
}

/// A line of a sign: its text, its largest type, and its weight when the height is shared out.
type Band<'a> = (&'a str, Font, f64);

pub(super) fn door_sign(head: &Letterhead, door: &Door) -> Vec<Body> {
    match door {
        Door::Names(range) => vec![sign_with_range(head, range.as_ref())],
        Door::Courses(courses) => signs_with_courses(head, courses),
    }
}

fn sign_with_range(head: &Letterhead, range: Option<&NameRange>) -> Body {
    let words = &head.words;
    let names_font = Font::bold(48.0);
    let [names, more_names] = match range {
        Some(range)
            if range.first != range.last && names_font.width(&range.text(words)) > WIDTH =>
        {
            [
                words.fill("range-upper-line").with("first", &range.first).into(),
                words.fill("range-lower-line").with("last", &range.last).into(),
            ]
        }
        _ => [range.map(|range| range.text(words)).unwrap_or_default(), String::new()],
    };
    let advice = match range {
        Some(range) if range.is_shared => words.get("door-shared-range"),
        _ => words.get("door-advice"),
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

fn signs_with_courses(head: &Letterhead, courses: &[CourseAtDoor]) -> Vec<Body> {
    let words = &head.words;
    let advice = if courses.iter().any(|own| own.is_shared) {
        words.get("door-shared-course")
    } else {
        words.get("door-advice")
    };
    let bands = [
        (head.when.as_str(), Font::regular(24.0), 2.0),
        (&head.room, Font::bold(72.0), 6.0),
        (advice, Font::regular(18.0), 2.0),
    ];
    let height = head.body_height();
    let top = TOP_SHARE * height;
    let area =
        Rect { x: MARGIN, y: top, width: WIDTH - 2.0 * MARGIN, height: height - top - MARGIN };
    let lines: Vec<String> = courses.iter().map(|own| course_line(words, own)).collect();
    let mut pages = Vec::new();
    for (size, across) in COURSE_STYLES {
        pages = in_columns(&lines, Font::bold(size), across, area);
        if pages.len() == 1 {
            break;
        }
    }
    let body = |shapes: Vec<Shape>| {
        let mut drawing = Drawing { height, ..sign("bare", WIDTH, top, &bands) };
        for shape in &shapes {
            let lines: Vec<&str> = shape.lines.iter().map(|line| line.text.as_str()).collect();
            drawing.description += &format!(" {},", lines.join(" "));
        }
        drawing.shapes.extend(shapes);
        Body::new(&Signs { drawings: &[drawing] })
    };
    pages.into_iter().map(body).collect()
}

/// Such as "CS201: 25CS0001 to 25CS0030".
fn course_line(words: &Words, at_door: &CourseAtDoor) -> String {
    let mut line = at_door.course.heading.clone();
    if at_door.is_shared {
        line += "*";
    }
    if !at_door.course.hours.is_empty() {
        line += &format!(" ({})", at_door.course.hours);
    }
    if let Some(range) = &at_door.range {
        line += &format!(": {}", range.text(words));
    }
    line
}

/// Sets `lines` down the columns of `area`, on one sheet or more.
fn in_columns(lines: &[String], font: Font, across: usize, area: Rect) -> Vec<Vec<Shape>> {
    let step = (area.width + GUTTER) / across as f64;
    let (width, spacing) = (step - GUTTER, 0.35 * font.size);
    let (mut pages, mut shapes) = (Vec::new(), Vec::new());
    let (mut column, mut y) = (0, area.y);
    for line in lines {
        let height = (font.height(line, width) + spacing).min(area.height);
        if y + height > area.bottom() + 0.01 {
            (column, y) = ((column + 1) % across, area.y);
            if column == 0 {
                pages.push(std::mem::take(&mut shapes));
            }
        }
        let frame = Rect { x: area.x + step * column as f64, y, width, height };
        shapes.push(Shape::fitted(line, font, frame));
        y += height;
    }
    pages.push(shapes);
    pages
}

/// Sheets of cards to cut apart, in the order in which they are laid out. In a period, a card has
/// the time of its own exam, or on a spare seat that of the `sitting`.
pub(super) fn desk_cards(
    head: &Letterhead,
    sitting: &str,
    entries: &[&Entry],
    starts: &PostedStarts,
) -> Vec<Body> {
    let width = (WIDTH / CARDS_ACROSS as f64 - 0.5).floor();
    let height = (head.body_height() / CARDS_DOWN as f64 - 0.5).floor();
    // The header of the sheet has these too, so a card goes without them if they are very long.
    let exam_font = Font::regular(8.0);
    let fits = |text: &String| exam_font.wrap(text, width - 2.0 * MARGIN).len() <= 2;
    let card = |entry: &&Entry| {
        let when = if entry.is_spare() { sitting } else { &entry.course.when };
        let choices = [joined([&head.title, &head.room, when]), when.into()];
        let exam = choices.into_iter().find(fits).unwrap_or_default();
        let version = match entry.version.as_str() {
            "" => String::new(),
            version => head.words.fill("card-version").with("version", version).into(),
        };
        let bands = [
            (entry.label.as_str(), Font::bold(26.0), 3.0),
            (entry.public_name(), Font::bold(14.0), 3.2),
            (&on_two_lines(&entry.course.name, width - 2.0 * MARGIN), Font::bold(11.0), 2.2),
            (&joined([&entry.id_note(starts, &head.words), &version]), Font::regular(10.0), 1.6),
            (&exam, exam_font, 2.4),
        ];
        sign("cut-out", width, height, &bands)
    };
    let cards: Vec<Drawing> = entries.iter().map(card).collect();
    cards.chunks(CARDS_ACROSS * CARDS_DOWN).map(|drawings| Body::new(&Signs { drawings })).collect()
}

/// `text`, without its middle if the smallest bold type would take more than two lines of `width`.
/// The papers of one subject tend to differ at the end.
fn on_two_lines(text: &str, width: f64) -> String {
    let (characters, mut shown) = (Vec::from_iter(text.chars()), text.to_owned());
    let mut kept = characters.len() / 2;
    while Font::bold(SMALLEST).wrap(&shown, width).len() > 2 {
        kept = kept * 9 / 10;
        let (start, end) = (&characters[..kept], &characters[characters.len() - kept..]);
        shown = start.iter().chain(&['…']).chain(end).collect();
    }
    shown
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
