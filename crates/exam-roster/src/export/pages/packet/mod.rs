//! The staff's packet. It has a part for each sitting, and before them one for the whole period if
//! there are several.
//!
//! The page shows one part at a time. The markup of a university's period would take a browser
//! minutes, so only the first part is written out. The others are deflated as soon as they are
//! made, and `scripts/packet/parts.js` inflates the one that is picked.

mod attendance;
mod by_room;
mod lists;
mod neighbours;
mod overview;
mod papers;
mod ranges;
mod signs;
mod sitting;
mod timetable;
mod walking;

use std::collections::BTreeSet;
use std::io::{self, Write};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use self::attendance::Attendance;
use self::sitting::{Paperwork, Sitter};
use super::frame::{Assets, assets};
use super::period::Period;
use super::sheet::{Kind, Letterhead, Sheet};
use crate::words::Words;

const ASSETS: Assets = Assets {
    styles: assets!["styles/chart.css", "styles/packet.css", "styles/roll.css"],
    scripts: assets![
        "scripts/match.js",
        "scripts/search.js",
        "scripts/packet/ticks.js",
        "scripts/packet/attendance.js",
        "scripts/packet/roll.js",
        "scripts/packet/chosen.js",
        "scripts/packet/parts.js",
        "scripts/packet/picker.js",
        "scripts/packet/main.js",
    ],
};

#[derive(Template)]
#[template(path = "packet.html")]
struct Packet<'a> {
    words: &'a Words,
    head: Letterhead,
    first: &'a Part<'a>,
    /// The names of the sittings, if there are several to pick from.
    sittings: Vec<&'a str>,
    kinds: BTreeSet<Kind>,
}

/// The sheets of one room, or those that concern all rooms.
struct Section {
    name: String,
    sheets: Vec<Sheet>,
    /// The name of the room's attendance file, if it has students.
    file: Option<String>,
}

#[derive(Template)]
#[template(path = "parts/sections.html")]
struct Sections<'a> {
    words: &'a Words,
    sections: &'a [Section],
}

#[derive(Template)]
#[template(path = "parts/links.html")]
struct Links<'a> {
    sections: &'a [Section],
}

/// What the page shows at one time. Its fields are those of `Part` in `scripts/packet/parts.js`.
#[derive(Serialize)]
struct Part<'a> {
    links: String,
    sections: String,
    sitters: Vec<Sitter<'a>>,
    #[serde(skip)]
    kinds: BTreeSet<Kind>,
}

impl<'a> Part<'a> {
    fn new(head: &Letterhead, sections: Vec<Section>, sitters: Vec<Sitter<'a>>) -> Self {
        Self {
            links: Links { sections: &sections }.to_string(),
            sections: Sections { words: &head.words, sections: &sections }.to_string(),
            sitters,
            kinds: sections.iter().flat_map(|own| &own.sheets).map(|sheet| sheet.kind).collect(),
        }
    }

    fn of_period(period: &Period, head: &Letterhead) -> Self {
        let bodies = timetable::bodies(period, head.body_height()).into_iter();
        let sheets = bodies.flat_map(|(kind, bodies)| head.sheets(kind, bodies)).collect();
        Self::new(
            head,
            vec![Section { name: head.words.get("whole-period").into(), sheets, file: None }],
            Vec::new(),
        )
    }

    fn deflated(&self) -> io::Result<String> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
        encoder.write_all(&serde_json::to_vec(self)?)?;
        Ok(BASE64_STANDARD.encode(encoder.finish()?))
    }
}

pub(super) fn render(period: &Period) -> io::Result<String> {
    let (head, seatings) = (period.letterhead(), &period.seatings);
    let doors = ranges::of_period(period);
    let starts = ranges::posted_starts(&doors);
    let part = |at: usize| Paperwork::new(period, &seatings[at], &doors[at], &starts).part();

    let (first, to_pick) = match seatings.len() {
        1 => (part(0), 0),
        count => (Part::of_period(period, &head), count),
    };
    let deflate = |part: Part| Ok((part.deflated()?, part.kinds));
    let others: Vec<_> =
        (0..to_pick).into_par_iter().map(part).map(deflate).collect::<io::Result<_>>()?;
    let (deflated, kinds): (Vec<String>, Vec<BTreeSet<Kind>>) = others.into_iter().unzip();

    let packet = Packet {
        words: &period.words,
        first: &first,
        sittings: seatings[..to_pick].iter().map(|seating| seating.when.as_str()).collect(),
        kinds: kinds.iter().flatten().chain(&first.kinds).copied().collect(),
        head,
    };
    let Letterhead { title, when, fingerprint, .. } = &packet.head;
    let data = json!({
        "sitters": first.sitters,
        "exam": format!("{title} {when} {fingerprint}"),
        "deflated": deflated,
        "attendance": Attendance::new(period, fingerprint),
    });
    ASSETS.wrap(&period.words, title, &packet, &data)
}
