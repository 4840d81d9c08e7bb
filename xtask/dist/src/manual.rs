//! Manual pages and shell completions, from the game's own definition of its command line.

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::args::Cli;
use crate::files::Entry;

/// A page for the game, and one for each command.
pub(crate) fn pages() -> Result<Vec<Entry>> {
    let mut game = Cli::command().disable_help_subcommand(true);
    game.build();
    [&game].into_iter().chain(game.get_subcommands()).map(page).collect()
}

fn page(command: &Command) -> Result<Entry> {
    let man = Man::new(command.clone().after_help(None::<&str>).version(None::<&str>))
        .section("6")
        .source(crate::NAME)
        .manual("Games");
    let mut bytes = Vec::new();
    man.render(&mut bytes)?;

    // The text after `--help` has headings of its own, over lines that must not be refilled.
    let mut after = Roff::new();
    for line in command.get_after_help().unwrap_or_default().to_string().lines() {
        match line.strip_suffix(':') {
            Some(heading) => after.control("SH", [&*heading.to_uppercase()]).control("nf", []),
            None => after.text([roman(line.trim_start())]),
        };
    }
    after.control("fi", []);
    if command.get_name() != "lianliankan" {
        after.control("SH", ["SEE ALSO"]).text([bold("lianliankan"), roman("(6)")]);
    }
    after.to_writer(&mut bytes)?;
    Ok((format!("share/man/man6/{}", man.get_filename()).into(), bytes))
}

pub(crate) fn completions() -> [Entry; 3] {
    [
        (Shell::Bash, "share/bash-completion/completions/lianliankan"),
        (Shell::Fish, "share/fish/vendor_completions.d/lianliankan.fish"),
        (Shell::Zsh, "share/zsh/site-functions/_lianliankan"),
    ]
    .map(|(shell, place)| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "lianliankan", &mut script);
        (place.into(), script)
    })
}
