//! ROS occupancy maps: a YAML file that names a picture, read as nav2's map server reads them.

mod description;

use std::io::Read;
use std::path::{Path, PathBuf};

use super::picture::{Picture, UNKNOWN_CELL, is_unexplored};
use super::{MapError, ReadOptions};
use crate::field::MapBuilder;
use crate::marks::{OBSTACLE, OPEN};
use crate::{Costs, Map};
pub(super) use description::Description;
use description::Mode;

const OCCUPIED: u8 = 100;
const UNKNOWN: u8 = u8::MAX;
/// A JPEG blurs the grey of unexplored ground. This reaches halfway to the grey of free ground.
const JPEG_TOLERANCE: u8 = 24;

/// Where the picture is that the ROS map at `description` has `named`, and a note for the user if
/// that is not the path that the name means. No file is opened.
///
/// A map that was copied from a robot may still name its picture by the absolute path there. If
/// nothing is at that path, a picture with the same name beside the description is taken.
///
/// ```
/// # use std::path::Path;
/// let found = mine_safety::formats::find_ros_picture(Path::new("maps/a.yaml"), "a.pgm");
/// assert_eq!(found, ("maps/a.pgm".into(), None));
/// ```
pub fn find_ros_picture(description: &Path, named: &str) -> (PathBuf, Option<String>) {
    // With a folder in front, a picture called `-` is not taken for standard input.
    let folder = description.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let is_absolute = named.starts_with(['/', '\\', '~']) || named.get(1..2) == Some(":");
    let name = named.rsplit(['/', '\\']).next().unwrap_or(named);
    let (meant, beside) = (folder.join(named), folder.join(name));
    if !is_absolute || meant.exists() || !beside.is_file() {
        return (meant, None);
    }
    let note = format!("there is no {named}, so {} was read", beside.display());
    (beside, Some(note))
}

impl Description {
    /// The occupancy of an opaque pixel, from 0 to 100, or `UNKNOWN`.
    fn occupancy(&self, grey: u8) -> u8 {
        // The map server works in single precision, which decides the pixels on a threshold.
        let shade = f32::from(grey) / 255.0;
        let darkness = if self.negate { shade } else { 1.0 - shade };
        let (free, occupied) = (self.free_threshold as f32, self.occupied_threshold as f32);
        match self.mode {
            Mode::Raw if grey <= OCCUPIED => grey,
            Mode::Raw => UNKNOWN,
            _ if darkness <= free => 0,
            _ if darkness >= occupied => OCCUPIED,
            Mode::Trinary => UNKNOWN,
            Mode::Scale => {
                let span = (self.occupied_threshold - self.free_threshold) as f32;
                ((darkness - free) / span * 100.0).round() as u8
            }
        }
    }

    /// The map that this describes, given its `picture`. Occupied cells are `@`, and unknown `?`.
    pub(super) fn read_map(
        &self,
        picture: impl Read,
        options: &ReadOptions,
    ) -> Result<Map, MapError> {
        let picture = Picture::read(picture)?;
        let (size, white) = (picture.size, picture.white);
        let tolerance = if picture.is_lossy { JPEG_TOLERANCE } else { 0 };
        // ROS 2 Humble saves thresholds by which its own unexplored ground would be free.
        let occupancy_of: [u8; 256] = std::array::from_fn(|grey| match grey as u8 {
            grey if self.mode == Mode::Trinary && is_unexplored(grey, self.negate, tolerance) => {
                UNKNOWN
            }
            grey => self.occupancy(grey),
        });
        let mut occupancies = picture.into_bytes(|pixel| match pixel.alpha {
            255 => occupancy_of[usize::from(pixel.grey_byte(white))],
            _ => UNKNOWN,
        });

        let unknown = if options.unknown_is_open { OPEN } else { UNKNOWN_CELL };
        let mut builder = MapBuilder::new(size.width);
        for row in occupancies.chunks(size.width) {
            builder.push_row(row.iter().map(|&occupancy| match occupancy {
                OCCUPIED => OBSTACLE,
                UNKNOWN => unknown,
                _ => OPEN,
            }));
        }
        let field = builder.finish(&options.mines);
        let costs = (self.mode != Mode::Trinary).then(|| {
            for cell in &mut occupancies {
                *cell = if *cell < OCCUPIED { *cell + 1 } else { 1 };
            }
            Costs::from_levels(size, occupancies, |level| 1.0 + 9.0 * f64::from(level - 1) / 100.0)
        });
        let map = Map::costed(field, costs).with_frame(self.frame);
        Ok(if options.unknown_is_open { map.with_open_edge() } else { map })
    }
}
