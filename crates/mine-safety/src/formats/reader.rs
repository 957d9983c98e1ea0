//! One reader for every form of map.

use std::fmt;
use std::io::Read;

use grid_core::text::{GridReader, Limit, Note};

use super::detect::{Form, Rewound, detect};
use super::{MapError, ReadOptions, TerrainError, matrix, movingai, picture, ros, saved};
use crate::{Costs, Field, FieldReader, Map, MineError, RouteOptions};

/// Reads the maps in a file whose [`Form`] it tells from the content. Only a file of minefields
/// has more than one.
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
    /// The only map, until it is taken.
    Single(Option<Box<Map>>),
}

/// Something that the user should be told about how a map was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapNote {
    /// Something that was assumed about a file of minefields.
    Text(Note),
    /// The ones of a matrix were taken for its obstacles. Some programs mean the opposite.
    OnesAreObstacles,
}

impl fmt::Display for MapNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(note) => note.fmt(f),
            Self::OnesAreObstacles => {
                f.write_str("read a matrix in which 1 is an obstacle and 0 is open")
            }
        }
    }
}

impl<R: Read> MapReader<R> {
    /// Begins to read. Minefields are read as they are asked for, and any other form at once.
    ///
    /// # Errors
    /// If an option has no meaning for the file's form, or if the file has a mistake.
    pub fn new(input: R, options: &ReadOptions) -> Result<Self, MapError> {
        let (form, input) = detect(input)?;
        options.check(form)?;
        let (kinds, ground) = (&options.mines, options.terrain.symbols());
        let single = |map: Map| Source::Single(Some(Box::new(map)));
        let mut route_options = None;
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
            Form::MovingAi => {
                let (field, cells) = movingai::read_map(input, kinds, &ground)?;
                let costs =
                    (!ground.is_empty()).then(|| options.terrain.costs(field.size(), cells));
                single(Map::costed(field, costs))
            }
            Form::SavedField => {
                let (map, settings) = saved::read_saved_field(input, options)?;
                route_options = Some(settings);
                single(map)
            }
            Form::Ros => Source::AwaitingImage(ros::Description::read(input)?),
            Form::Picture => single(picture::read_field(input, options)?.into()),
            Form::Matrix => single(
                Field::from_obstacles(
                    &matrix::read_bits(input, u8::from(!options.invert))?,
                    kinds,
                )?
                .into(),
            ),
        };
        Ok(Self { form, options: options.clone(), route_options, source })
    }

    /// The form of the file.
    pub fn form(&self) -> Form {
        self.form
    }

    /// The settings of a saved field. They may contradict each other.
    pub fn route_options(&self) -> Option<RouteOptions> {
        self.route_options
    }

    /// The path of the picture that a ROS map still needs, as its file gives it.
    /// [`ros_picture_paths`](super::ros_picture_paths) says where to look for it.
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
            self.source =
                Source::Single(Some(Box::new(description.read_map(picture, &self.options)?)));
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
            Source::Single(map) => Ok(map.take().map(|map| *map)),
        }
    }

    /// What the user should be told about the input read so far.
    pub fn notes(&self) -> Vec<MapNote> {
        let notes = match &self.source {
            Source::Fields(fields) => fields.notes(),
            Source::FieldsWithTerrain(grids) => grids.notes(),
            _ => Vec::new(),
        };
        let polarity = (self.form == Form::Matrix && !self.options.invert)
            .then_some(MapNote::OnesAreObstacles);
        notes.into_iter().map(MapNote::Text).chain(polarity).collect()
    }
}

/// Reads a cost for each cell from a matrix of numbers or from the values of a grey picture. A
/// cell that is 0, empty, infinite or wholly transparent is an obstacle.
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
        (_, input) => Ok(matrix::read_cost_matrix(input)?),
    }
}
