//! One reader for every form of map.

use std::fmt;
use std::io::Read;

use grid_core::text::{GridReader, Limit, Note};

use super::detect::{Form, Rewound, detect};
use super::legend::Values;
use super::{
    MapError, ReadOptions, TerrainError, array, matrix, maze, movingai, picture, ros, saved,
};
use crate::{Costs, Field, FieldReader, Map, MineError, RouteOptions};

/// Reads the maps in a file whose [`Form`] it tells from the content. Only a file of minefields
/// or of mazes has more than one.
///
/// ```
/// use mine_safety::formats::{Form, MapReader, ReadOptions};
///
/// let mut reader = MapReader::new("0,1,0\n0,0,0\n".as_bytes(), &ReadOptions::default())?;
/// assert_eq!(reader.form(), Form::Matrix);
/// assert_eq!(reader.next_map()?.unwrap().field().to_string(), "0@0\n000\n");
/// # Ok::<(), mine_safety::formats::MapError>(())
/// ```
pub struct MapReader<R> {
    form: Form,
    options: ReadOptions,
    route_options: Option<RouteOptions>,
    notes: Vec<MapNote>,
    source: Source<Rewound<R>>,
}

impl<R> fmt::Debug for MapReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MapReader").field("form", &self.form).finish_non_exhaustive()
    }
}

enum Source<R> {
    Fields(Box<FieldReader<R>>),
    FieldsWithTerrain(Box<GridReader<R>>),
    AwaitingImage(ros::Description),
    /// The maps that have not been taken.
    Ready(std::vec::IntoIter<Map>),
}

impl<R> Source<R> {
    fn of(map: impl Into<Map>) -> Self {
        Self::Ready(vec![map.into()].into_iter())
    }
}

/// Something that the user should be told about how a map was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapNote {
    /// Something that was assumed about a file of minefields.
    Text(Note),
    /// The ones of a matrix were taken for its obstacles. Some programs mean the opposite.
    OnesAreObstacles,
    /// Walls were named, and the file has none of them.
    NoWalls,
    /// A maze has `*`, which nothing made a mine or a wall.
    StarsAreOpen,
}

impl fmt::Display for MapNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(note) => note.fmt(f),
            Self::OnesAreObstacles => {
                f.write_str("read a matrix in which 1 is an obstacle and 0 is open")
            }
            Self::NoWalls => f.write_str("none of the walls that were named is on the map"),
            Self::StarsAreOpen => f.write_str("in a maze, `*` is open ground and not a mine"),
        }
    }
}

impl<R: Read> MapReader<R> {
    /// Begins to read. Minefields are read as they are asked for, and any other form at once.
    ///
    /// # Errors
    /// If an option has no meaning for the file's form, or if the file has a mistake.
    pub fn new(input: R, options: &ReadOptions) -> Result<Self, MapError> {
        let (mut form, input) = detect(input)?;
        if options.has_legend() && matches!(form, Form::Fields | Form::Matrix) {
            form = Form::Maze;
        }
        options.check(form)?;
        let (kinds, ground) = (&options.mines, options.terrain.symbols());
        let (mut route_options, mut notes) = (None, Vec::new());
        let source = match form {
            Form::Fields if ground.is_empty() => {
                Source::Fields(Box::new(FieldReader::with_ends(input, kinds)?))
            }
            Form::Fields => {
                for end in ['S', 'G'] {
                    kinds.radius(end).map_or(Ok(()), |_| Err(MineError::End(end)))?;
                    options.terrain.cost(end).map_or(Ok(()), |_| Err(TerrainError::End(end)))?;
                }
                let alphabet = kinds.alphabet(&[&ground[..], b"SG"].concat());
                Source::FieldsWithTerrain(Box::new(GridReader::new(input, alphabet, Limit::Whole)))
            }
            Form::Maze => {
                let contents = maze::read(input, options)?;
                // Only now is it known whether the text is a matrix.
                form = contents.form;
                options.check(form)?;
                notes.extend(contents.note);
                Source::Ready(contents.maps.into_iter())
            }
            Form::MovingAi => Source::of(movingai::read_map(input, options)?),
            Form::SavedField => {
                let (map, settings) = saved::read_saved_field(input, options)?;
                route_options = Some(settings);
                Source::of(map)
            }
            Form::Ros => Source::AwaitingImage(ros::Description::read(input)?),
            Form::Picture => Source::of(picture::read_field(input, options)?),
            Form::Matrix => {
                let walls = matrix::read_walls(input, &Values::new(options)?)?;
                Source::of(Field::from_obstacles(&walls, kinds)?)
            }
            Form::Array => {
                Source::of(Field::from_obstacles(&array::read_walls(input, options)?, kinds)?)
            }
        };
        if matches!(form, Form::Matrix | Form::Array) && !options.invert && !options.has_legend() {
            notes.push(MapNote::OnesAreObstacles);
        } else if let Source::Ready(maps) = &source
            && options.wall.is_some()
            && maps.as_slice().iter().all(|map| map.field().mines().next().is_none())
        {
            notes.push(MapNote::NoWalls);
        }
        Ok(Self { form, options: options.clone(), route_options, notes, source })
    }

    /// The form of the file.
    pub fn form(&self) -> Form {
        self.form
    }

    /// The settings of a saved field. They may contradict each other and its costs, so change them
    /// as you like and then take what is [in effect](super::in_effect).
    pub fn route_options(&self) -> Option<RouteOptions> {
        self.route_options
    }

    /// The path of the picture that a ROS map still needs, as its file gives it.
    /// [`find_ros_picture`](super::find_ros_picture) says where to look for it.
    pub fn awaited_image(&self) -> Option<&str> {
        if let Source::AwaitingImage(description) = &self.source {
            Some(&description.image)
        } else {
            None
        }
    }

    /// Reads the [awaited](Self::awaited_image) picture. If none is awaited, this does nothing.
    ///
    /// # Errors
    /// If the picture cannot be read or is too large.
    pub fn read_image(&mut self, picture: impl Read) -> Result<(), MapError> {
        if let Source::AwaitingImage(description) = &self.source {
            self.source = Source::of(description.read_map(picture, &self.options)?);
        }
        Ok(())
    }

    /// The next map, or `None` after the last.
    ///
    /// # Errors
    /// If a minefield has a mistake, or a picture is still awaited.
    pub fn next_map(&mut self) -> Result<Option<Map>, MapError> {
        match &mut self.source {
            Source::Fields(fields) => Ok(fields.next_field()?.map(Map::from)),
            Source::FieldsWithTerrain(grids) => {
                self.options.terrain.next_field(grids, &self.options.mines)
            }
            Source::AwaitingImage(description) => {
                Err(MapError::ImageAwaited(description.image.clone()))
            }
            Source::Ready(maps) => Ok(maps.next()),
        }
    }

    /// What the user should be told about the input read so far.
    pub fn notes(&self) -> Vec<MapNote> {
        let notes = match &self.source {
            Source::Fields(fields) => fields.notes(),
            Source::FieldsWithTerrain(grids) => grids.notes(),
            _ => Vec::new(),
        };
        notes.into_iter().map(MapNote::Text).chain(self.notes.iter().copied()).collect()
    }
}

/// Reads a cost for each cell from a matrix of numbers, a NumPy array or the values of a grey
/// picture. A cell that is 0, empty, infinite or wholly transparent is an obstacle.
///
/// ```
/// # use mine_safety::{Point, formats};
/// let costs = formats::read_costs("1,2.5\n,4\n".as_bytes())?;
/// assert_eq!([costs.get(Point::new(0, 1)), costs.get(Point::new(1, 0))], [Some(2.5), None]);
/// # Ok::<(), formats::MapError>(())
/// ```
///
/// # Errors
/// If the file has a mistake or more than 2^28 cells, or is a JPEG or a picture with colours.
pub fn read_costs(input: impl Read) -> Result<Costs, MapError> {
    match detect(input)? {
        (Form::Picture, input) => picture::read_costs(input),
        (Form::Array, input) => array::read_costs(input),
        (_, input) => Ok(matrix::read_cost_matrix(input)?),
    }
}
