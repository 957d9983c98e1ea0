//! `puzzles app`

use std::borrow::Cow;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mine_safety::formats::{MapReader, ReadOptions};
use puzzles_app::Server;

use super::route::picture_path;
use crate::session::{Outcome, Session};

/// A browser keeps what a page stores for each port apart, so the app tries for the same one.
const USUAL_PORT: u16 = 41014;

/// The largest file that the page opens.
const MAX_FILE_BYTES: u64 = 128 << 20;

const HELP: &str = "\
The app listens on 127.0.0.1 alone, and nothing leaves this machine. Its address is the first line
of standard output. Press Ctrl+C to stop it; your work stays in the browser.

Examples:
  puzzles app
  puzzles app final.json";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// A file to open, such as a saved exam, a room, a roster or a map
    file: Option<PathBuf>,

    /// The port to listen on, or 0 for any free one [default: 41014 if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(session: &Session, args: Args) -> Result<Outcome> {
    let mut server = bind(session, args.port)?;
    if let Some(path) = &args.file {
        let bytes = read(path).with_context(|| format!("cannot read {}", path.display()))?;
        if let Some(picture) = awaited_picture(session, path, &bytes) {
            let context = || format!("cannot read {}, the map's picture", picture.display());
            server = server.opening(&name_of(&picture), read(&picture).with_context(context)?);
        }
        server = server.opening(&name_of(path), bytes);
    }
    let address = server.address();
    writeln!(std::io::stdout(), "{address}")?;
    if !args.no_open && open::that_detached(&address).is_err() {
        session.note("no browser could be started, so open that address yourself");
    }
    session.note("the app runs until you press Ctrl+C");
    match server.run().context("cannot serve the app")? {}
}

fn bind(session: &Session, port: Option<u16>) -> Result<Server> {
    let tried = port.unwrap_or(USUAL_PORT);
    match Server::bind(tried) {
        // Windows reports a port that it has set aside as a lack of permission.
        Err(error)
            if port.is_none()
                && matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) =>
        {
            session.note(format!(
                "port {tried} is taken, so the browser will not show the work that it keeps there"
            ));
            Server::bind(0).context("cannot listen on 127.0.0.1")
        }
        server => server.with_context(|| format!("cannot listen on port {tried}")),
    }
}

/// Where the picture is, if the file is a ROS map. The page reports any fault in the file.
fn awaited_picture(session: &Session, path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let reader = MapReader::new(bytes, &ReadOptions::default()).ok()?;
    Some(picture_path(session, path, reader.awaited_image()?))
}

fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "it is larger than {} MB", MAX_FILE_BYTES >> 20);
    Ok(bytes)
}
