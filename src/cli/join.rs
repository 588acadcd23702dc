//! `sanqi join`: opens the window on a game that another machine hosts.

use std::sync::Arc;

use clap::Args;

use super::Failure;
use super::play::LookOptions;
use crate::app;
use crate::folders::Folders;
use crate::locale::Locale;
use crate::net::{Code, Joining, Network};

#[derive(Args)]
pub(super) struct Options {
    /// Where the game is hosted
    #[arg(value_name = "ADDRESS:PORT")]
    address: String,
    /// The six digits on the host's screen
    #[arg(long)]
    code: Code,
    /// What the host sees you as [default: the name in the settings]
    #[arg(long)]
    name: Option<String>,
    /// Look on, and leave the seat to somebody else
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    look: LookOptions,
}

pub(super) fn run(options: Options) -> Result<(), Failure> {
    let (folders, Options { address, code, name, watch, look }) = (Folders::find(), options);
    let mut launch = look.launch(&folders)?;
    let name = name.unwrap_or_else(|| app::preferences(&folders.home).0);
    let session = Network::new(&folders.home).join(Joining { address, code, name, watch });
    launch.session = Some(Arc::new(session.map_err(|error| error.describe(&Locale::english()))?));
    Ok(app::open(folders, launch)?)
}
