//! A scenario line is `bucket map width height start_x start_y goal_x goal_y length`. In version 0
//! it has no width and height. It is read from its end, because the name of the map may hold spaces.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use grid_core::text::wording::{listed, quoted};
use grid_core::text::{Fault, TextError};
use grid_core::{Point, Size};

use crate::formats::lines::{LONGEST, Lines, hinted};
use crate::formats::number::Number;

const FORM: &str = "`bucket map width height start_x start_y goal_x goal_y length`";

/// One query of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// Where the route starts.
    pub start: Point,
    /// Where the route ends.
    pub goal: Point,
    /// The rounded length that the file gives, for eight moves without cutting corners.
    pub length: f64,
}

/// The queries that a Moving AI scenario file has for one map.
///
/// ```
/// use mine_safety::formats::ScenarioFile;
/// use mine_safety::{Point, Size};
///
/// let text = "version 1\n0 yard.map 3 2 0 0 2 0 4\n0 maze.map 9 9 0 0 8 8 30\n";
/// let file = ScenarioFile::read(text.as_bytes(), Size::new(2, 3), Some("yard.map".as_ref()))?;
/// assert_eq!((file.scenarios[0].goal, file.skipped), (Point::new(0, 2), 1));
/// # Ok::<(), mine_safety::TextError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ScenarioFile {
    /// The queries in order.
    pub scenarios: Vec<Scenario>,
    /// How many queries are for other maps.
    pub skipped: usize,
}

/// The queries of each map that a file names, or the first mistake in them.
type QueriesByMap = BTreeMap<String, Result<Vec<Scenario>, TextError>>;

impl ScenarioFile {
    /// Reads a `.scen` file of version 0 or 1, for a map of `size` that came from `map_path`.
    ///
    /// If the file names one map, all its queries count, whatever the path. If it names several,
    /// only those count whose map is named as the path ends.
    ///
    /// # Errors
    /// If the file names several maps and the path does not pick one, or if a query that counts
    /// has a mistake, is for a map of another size, or has an end off the map.
    pub fn read(input: impl Read, size: Size, map_path: Option<&Path>) -> Result<Self, TextError> {
        let (mut lines, mut maps) = (Lines::new(input), QueriesByMap::new());
        let (mut has_sizes, mut count, mut second_map) = (None, 0, None);
        while lines.advance(LONGEST)? {
            // Files that were joined have several version lines.
            if let Some(version) = read_version(&lines)? {
                has_sizes = Some(version > 0);
                continue;
            }
            let has_sizes = *has_sizes.get_or_insert_with(|| !ends_in_five_numbers(&lines));
            let words = split_query(&lines, has_sizes)?;
            let (at, name) = (words.map.0, words.map.1.trim_start_matches("./"));
            if !maps.contains_key(name) {
                maps.insert(name.into(), Ok(Vec::new()));
                if maps.len() == 2 {
                    let fault = Fault::Other("this file has queries for several maps");
                    second_map =
                        Some(lines.error(at, fault, "one map, or one with this map's name"));
                }
            }
            if let Some(queries) = maps.get_mut(name)
                && let Ok(scenarios) = queries
            {
                match read_scenario(&lines, &words, size) {
                    Ok(scenario) => scenarios.push(scenario),
                    Err(error) => *queries = Err(error),
                }
            }
            count += 1;
        }
        if lines.text.is_empty() {
            return Err(lines.error(0, Fault::Empty, "`version 1`, then one query a line").into());
        }
        if let Some(error) = second_map {
            let Some(own) = map_path.and_then(|path| named_by(path, &maps)) else {
                let names = listed(maps.keys().map(|name| quoted(name)), "and");
                let hint =
                    format!("it names {names}; give the map as a file with one of those names");
                return Err(hinted(error, Some(&hint)));
            };
            maps.retain(|name, _| *name == own);
        }
        let scenarios = maps.into_values().next().transpose()?.unwrap_or_default();
        Ok(Self { skipped: count - scenarios.len(), scenarios })
    }
}

/// The one name that shares more of its end with `path` than any other does, or as much and has
/// nothing else.
fn named_by(path: &Path, maps: &QueriesByMap) -> Option<String> {
    fn parts_from_the_end(name: &str) -> impl Iterator<Item = &str> {
        name.strip_suffix(".map").unwrap_or(name).rsplit(['/', '\\'])
    }
    let path = path.to_string_lossy();
    let shared = |name: &str| {
        let pairs = parts_from_the_end(name).zip(parts_from_the_end(&path));
        let count = pairs.take_while(|(named, actual)| named.eq_ignore_ascii_case(actual)).count();
        (count, count == parts_from_the_end(name).count())
    };
    let most = maps.keys().map(|name| shared(name)).max().filter(|&(count, _)| count > 0)?;
    let mut best = maps.keys().filter(|name| shared(name) == most);
    best.next().filter(|_| best.next().is_none()).cloned()
}

/// The version that the current line states, if it is such a line.
fn read_version(lines: &Lines<impl Read>) -> Result<Option<u8>, TextError> {
    let mut words = lines.words().map(|(_, word)| word);
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case("version")) {
        return Ok(None);
    }
    match (words.next(), words.next()) {
        (Some("0" | "0.0"), None) => Ok(Some(0)),
        (Some("1" | "1.0"), None) => Ok(Some(1)),
        _ => {
            let fault = Fault::Other("this version of scenario file is unknown");
            Err(lines.error(0, fault, "`version 1` or `version 0`").into())
        }
    }
}

/// Without a version line, a query of version 0 is known by how many numbers end it.
fn ends_in_five_numbers(lines: &Lines<impl Read>) -> bool {
    lines.words().rev().take_while(|(_, word)| Number::parse(word).is_some()).count() == 5
}

/// A word and its offset in the line.
type Word<'a> = (usize, &'a str);

struct QueryWords<'a> {
    map: Word<'a>,
    /// The height and the width.
    sides: Option<[Word<'a>; 2]>,
    /// The x and the y.
    start: [Word<'a>; 2],
    goal: [Word<'a>; 2],
    length: Word<'a>,
}

fn split_query(lines: &Lines<impl Read>, has_sizes: bool) -> Result<QueryWords<'_>, TextError> {
    let mut words = lines.words().rev().fuse();
    let mut next = |()| words.next().unwrap_or_default();
    let [length, goal_y, goal_x, start_y, start_x] = [(); 5].map(&mut next);
    let sides = has_sizes.then(|| [(); 2].map(&mut next));
    let name_end = next(());
    let Some((bucket_at, bucket)) = words.next_back() else {
        let error = if has_sizes {
            lines.error_at_end(Fault::Other("this line has fewer than 9 columns"), FORM)
        } else {
            let form = FORM.replace("width height ", "");
            lines.error_at_end(Fault::Other("this line has fewer than 7 columns"), form)
        };
        let is_map = lines.text.trim_start().starts_with("type");
        return Err(hinted(error, is_map.then_some("this looks like the map, not its scenarios")));
    };
    let end = name_end.0 + name_end.1.len();
    let name = lines.text[bucket_at + bucket.len()..end].trim_start();
    let (start, goal) = ([start_x, start_y], [goal_x, goal_y]);
    Ok(QueryWords { map: (end - name.len(), name), sides, start, goal, length })
}

fn read_scenario(
    lines: &Lines<impl Read>,
    words: &QueryWords,
    size: Size,
) -> Result<Scenario, TextError> {
    if let Some(sides) = words.sides {
        check_size(lines, sides, size)?;
    }
    let coordinate = |word: Word, name: &str, count: usize| match lines.number(word, name)? {
        value if value < count => Ok::<_, TextError>(value),
        _ => {
            let expected = format!("{name} from 0 to {}", count.saturating_sub(1));
            Err(lines.error(word.0, Fault::Other("this end is off the map"), expected).into())
        }
    };
    let point = |[x, y]: [Word; 2]| {
        Ok::<_, TextError>(Point {
            col: coordinate(x, "an x", size.width)?,
            row: coordinate(y, "a y", size.height)?,
        })
    };
    let (start, goal, (at, length)) = (point(words.start)?, point(words.goal)?, words.length);
    let length = length.parse().or_else(|_| length.replace(',', ".").parse()).map_err(|_| {
        lines.error(at, Fault::Other("this is not a number"), "the length of the route")
    })?;
    Ok(Scenario { start, goal, length })
}

fn check_size(
    lines: &Lines<impl Read>,
    [height, width]: [Word; 2],
    size: Size,
) -> Result<(), TextError> {
    let stated = Size {
        width: lines.number(width, "the width of the map")?,
        height: lines.number(height, "the height of the map")?,
    };
    if stated != size {
        let expected = format!("width {} and height {}, as the map has", size.width, size.height);
        let error =
            lines.error(width.0, Fault::Other("this query is for a map of another size"), expected);
        let is_swapped = stated == Size::new(size.width, size.height);
        return Err(hinted(
            error,
            is_swapped.then_some("a scenario gives the width before the height"),
        ));
    }
    Ok(())
}
