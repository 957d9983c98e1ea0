//! How the crate's types are written under serde. Whatever is read back is checked first.

use grid_core::{Point, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Field, Hazard, Length, MineError, Mines, Radius, Zone};

/// Writes `$type` as the plain data `$plain`, and reads it back through a check.
macro_rules! through {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(<$plain>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

through!(Radius, f64, |radius: &Radius| radius.to_f64(), Radius::new);
through!(Length, Steps, Steps::of, Steps::length);
through!(Mines, Kinds, Kinds::of, Kinds::mines);
through!(Field, PlainField, PlainField::of, PlainField::field);

#[derive(Serialize, Deserialize)]
struct Steps {
    straight: u64,
    diagonal: u64,
}

impl Steps {
    fn of(length: &Length) -> Self {
        Self { straight: length.straight_steps(), diagonal: length.diagonal_steps() }
    }

    fn length(self) -> Result<Length, &'static str> {
        Length::from_steps(self.straight, self.diagonal).ok_or("a length has at most 2^30 steps")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kinds {
    #[serde(default)]
    zone: Zone,
    kinds: Vec<Kind>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kind {
    symbol: char,
    radius: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    obstacle: bool,
    /// Whether nobody chose the radius, so that it does not apply on a map.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    default: bool,
}

impl Kinds {
    fn of(mines: &Mines) -> Self {
        let kind = |(symbol, radius)| Kind {
            symbol,
            radius,
            obstacle: mines.is_obstacle(symbol),
            default: !mines.was_given(symbol),
        };
        Self { zone: mines.zone(), kinds: mines.kinds().map(kind).collect() }
    }

    fn mines(self) -> Result<Mines, MineError> {
        self.kinds.into_iter().try_fold(Mines::none().with_zone(self.zone), |mines, kind| {
            let mines = if kind.obstacle { mines.with_obstacle(kind.symbol)? } else { mines };
            let mines = mines.with_kind(kind.symbol, kind.radius)?;
            if kind.default { mines.left_to_default(kind.symbol) } else { Ok(mines) }
        })
    }
}

/// What lies on a field. The marks are worked out again when it is read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainField {
    size: Size,
    #[serde(default)]
    kinds: Mines,
    #[serde(default)]
    mines: Vec<(Point, char)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    obstacles_under_mines: Vec<Point>,
    #[serde(default)]
    hazards: Vec<Hazard>,
    #[serde(default)]
    clearance: Radius,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    closed_edge: bool,
    #[serde(default)]
    starts: Vec<Point>,
    #[serde(default)]
    goals: Vec<Point>,
}

impl PlainField {
    fn of(field: &Field) -> Self {
        let hazard = field.hazard_symbol();
        Self {
            size: field.size(),
            kinds: field.kinds.clone(),
            mines: field.mines().filter(|&(_, symbol)| symbol != hazard).collect(),
            obstacles_under_mines: field.buried.iter().copied().collect(),
            hazards: field.hazards().collect(),
            clearance: field.clearance(),
            closed_edge: field.is_edge_closed,
            starts: field.starts.clone(),
            goals: field.goals.clone(),
        }
    }

    fn field(self) -> Result<Field, crate::FieldError> {
        let mut field = Field::from_mines(self.size, self.mines, &self.kinds)?;
        self.starts.iter().chain(&self.goals).try_for_each(|&end| field.check_cell(end))?;
        field.add_obstacles(&self.obstacles_under_mines)?;
        field.add_hazards(self.hazards)?;
        field.set_edge_closed(self.closed_edge);
        field.set_clearance(self.clearance);
        (field.starts, field.goals) = (self.starts, self.goals);
        Ok(field)
    }
}
