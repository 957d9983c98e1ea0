//! Opens the files that make up the maps, and hands over each map with its costs and hazards.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mine_safety::formats::{
    Layers, MapNote, MapReader, Misfit, ReadOptions, find_ros_picture, in_effect,
};
use mine_safety::{Field, Map, RouteOptions};

use super::args::Args;
use super::hints::{about_reading, unreadable};
use crate::input::Input;
use crate::output::Output;
use crate::session::Session;

pub(super) struct Sources<'a> {
    session: &'a Session,
    args: &'a Args,
    options: ReadOptions,
    /// `None` if `--size` or `--costs` stands in for FILE.
    file: Option<Input>,
    costs: Option<Input>,
    hazards: Option<Input>,
}

impl<'a> Sources<'a> {
    pub(super) fn open(session: &'a Session, args: &'a Args) -> Result<Self> {
        let options = args.read_options()?;
        let has_file = args.file.is_some() || args.size.is_none() && args.costs.is_none();
        if let Some(file) =
            args.file.as_ref().filter(|file| file.extension() == Some("scen".as_ref()))
        {
            bail!(
                "{0} is a scenario file; give its map as FILE, and add --scenarios {0}",
                file.display()
            );
        }
        let names_cells = args.wall.is_some() || args.open.is_some() || !args.terrain.is_empty();
        ensure!(
            has_file || !names_cells && !args.invert && args.unknown.is_none(),
            "--wall, --open, --terrain, --invert and --unknown need a FILE, and with --costs alone \
             there is none; give `-` for standard input"
        );
        check_standard_input(args, has_file)?;
        let open = |path: Option<&Path>, awaited| {
            path.map(|path| Input::open(session, Some(path), awaited)).transpose()
        };
        let awaited =
            if args.scenarios.is_some() || args.queries.is_some() || args.distances.is_some() {
                "a map"
            } else {
                "minefields with an S and a G"
            };
        Ok(Self {
            session,
            args,
            options,
            costs: open(args.costs.as_deref(), "costs")?,
            hazards: open(args.hazards.as_deref(), "hazards")?,
            file: has_file
                .then(|| Input::open(session, args.file.as_deref(), awaited))
                .transpose()?,
        })
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = &Input> {
        [&self.file, &self.costs, &self.hazards].into_iter().flatten()
    }

    /// What messages call the map.
    pub(super) fn name(&self) -> String {
        self.file.as_ref().or(self.costs.as_ref()).map_or("--size", Input::name).into()
    }

    /// Shows `take` each map with its case number and the options for its routes. What was written
    /// to `output` is shown before more input is waited for.
    pub(super) fn for_each_map(
        self,
        output: &Output,
        mut take: impl FnMut(u64, Map, RouteOptions) -> Result<()>,
    ) -> Result<()> {
        let (name, Self { session, args, options, file, costs, hazards }) = (self.name(), self);
        let [costs_name, hazards_name] =
            [&costs, &hazards].map(|input| input.as_ref().map_or("", Input::name).to_owned());
        let mut layers = Layers::default();
        if let Some(costs) = costs {
            layers.read_costs(costs).map_err(|error| unreadable(error, &costs_name))?;
        }
        if let Some(hazards) = hazards {
            layers.read_hazards(hazards).map_err(|error| unreadable(error, &hazards_name))?;
        }
        let mut hand_over = |layers: &Layers, case, map, saved: Option<RouteOptions>| {
            let options = args.route_options(saved);
            let (map, options) =
                if saved.is_some() { in_effect(map, options) } else { (map, options) };
            let map = layers.lay_over(map, options.clearance).map_err(|misfit| match misfit {
                Misfit::Costs(error) => anyhow!("{costs_name}: {error}"),
                Misfit::Hazards(error) => unreadable(error, &hazards_name),
            })?;
            take(case, map, options)
        };
        let Some(mut file) = file else {
            let map = match args.size {
                Some(size) => Field::open(size, &options.mines).context("invalid --size")?.into(),
                None => layers.take_costs_as_map(&options.mines)?.context("there is no map")?,
            };
            return hand_over(&layers, 1, map, None);
        };
        file.flush_before_waiting(output);
        let mut reader =
            MapReader::new(file, &options).map_err(|error| unreadable(error, &name))?;
        if let Some(image) = reader.awaited_image() {
            let path = picture_path(session, args.file.as_deref().unwrap_or(Path::new("-")), image);
            let image = Input::open(session, Some(&path), "")
                .with_context(|| format!("{name} names a picture"))?;
            Output::refuse_inputs(args.output.as_deref(), &[&image])?;
            if let Some(distances) = &args.distances {
                Output::refuse_inputs(Some(distances), &[&image])?;
            }
            reader
                .read_image(image)
                .map_err(|error| unreadable(error, &path.display().to_string()))?;
        }
        // How a matrix was read may explain an error that follows, so this note comes first.
        session.note_each(reader.notes().into_iter().filter_map(about_reading));
        for case in 1.. {
            let Some(map) = reader.next_map().map_err(|error| unreadable(error, &name))? else {
                break;
            };
            hand_over(&layers, case, map, reader.route_options())?;
        }
        session.note_each(reader.notes().iter().filter(|note| matches!(note, MapNote::Text(_))));
        Ok(())
    }
}

/// Where the picture is that the ROS map in `file` has `named`.
pub(in crate::commands) fn picture_path(session: &Session, file: &Path, named: &str) -> PathBuf {
    let (path, note) = find_ros_picture(file, named);
    session.note_each(note);
    path
}

/// Fails if two of the files would be read from standard input.
fn check_standard_input(args: &Args, has_file: bool) -> Result<()> {
    let files = [
        ("map", args.file.as_deref().or(has_file.then_some(Path::new("-")))),
        ("scenarios", args.scenarios.as_deref()),
        ("queries", args.queries.as_deref()),
        ("costs", args.costs.as_deref()),
        ("hazards", args.hazards.as_deref()),
    ];
    let mut piped = files.iter().filter(|(_, path)| path.is_some_and(|path| path == "-"));
    if let (Some((first, _)), Some((second, _))) = (piped.next(), piped.next()) {
        bail!("the {first} and the {second} cannot both come from standard input");
    }
    Ok(())
}
