//! The games that `qishe style` is given, and one player's among them.

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};
use clap::Args;
use qishe_bots::{CannotLearn, Example, Roster, learn, taught_by};
use qishe_records::{Cause, Imported, Problem, Reader, Record};
use qishe_rules::GameKind;

use super::progress;
use crate::convert::inputs::{self, Input, Stdin};

const NAMES_LISTED: usize = 30;
const PROBLEMS_LISTED: usize = 5;

#[derive(Args)]
pub(super) struct Games {
    /// Record files, folders or zips, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    pub(super) files: Vec<PathBuf>,
    /// The player, in any spelling that the records use
    #[arg(long, value_name = "NAME")]
    player: String,
    /// The game, if the player has games of more than one
    #[arg(long, value_parser = crate::names::game())]
    pub(super) game: Option<GameKind>,
}

pub(super) fn note(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

impl Games {
    pub(super) fn learn(&self, winners: bool, source: &str) -> anyhow::Result<qishe_bots::Style> {
        let (mut examples, mut roster) = (Vec::new(), Roster::default());
        if winners {
            self.each(&mut |record| examples.extend(taught_by(record)))?;
        } else {
            roster = self.roster()?;
            examples = self.of_player(&roster, self.game)?;
        }
        let style = progress::shown(|progress| learn(&self.player, source, &examples, progress));
        match style {
            Err(why @ CannotLearn::TooFew { .. }) if !winners => {
                bail!("{why} of {:?}; {}", self.player, names_found(&roster))
            }
            style => Ok(style?),
        }
    }

    pub(super) fn roster(&self) -> anyhow::Result<Roster> {
        let mut roster = Roster::default();
        self.each(&mut |record| roster.add(record)).map(|()| roster)
    }

    pub(super) fn of_player(
        &self,
        roster: &Roster,
        game: Option<GameKind>,
    ) -> anyhow::Result<Vec<Example>> {
        let examples = roster.examples(&self.player, game);
        let what = game.map_or("a game", GameKind::name);
        ensure!(
            !examples.is_empty(),
            "nobody named {:?} plays {what} here; {}",
            self.player,
            names_found(roster)
        );
        Ok(examples)
    }

    /// A game that cannot be read is left out with a warning, unless no game can be.
    fn each(&self, visit: &mut dyn FnMut(&Record)) -> anyhow::Result<()> {
        let (mut reader, mut unopened) = (Reader::new().with_game(self.game), None);
        let (mut games, mut problems, mut unread) = (0, Vec::new(), 0);
        let mut take = |read: Result<Imported, Problem>| {
            match read {
                Ok(imported) => {
                    games += 1;
                    visit(&imported.record);
                    let warnings = imported.warnings.into_iter();
                    let nameless = warnings.filter(|it| it.cause == Cause::NamesMissing);
                    problems.extend(nameless.take(PROBLEMS_LISTED - problems.len()));
                }
                Err(problem) => {
                    unread += usize::from(!problem.is_harmless(false));
                    problems.extend((problems.len() < PROBLEMS_LISTED).then_some(problem));
                }
            }
            ControlFlow::Continue(())
        };
        let _ = inputs::each(&self.files, &mut |input| {
            let (path, opened) = match input {
                Input::Stdin => return reader.read("-", Stdin, &mut take),
                Input::Named(path) | Input::Found(path) => (path, File::open(path)),
                Input::Unlisted(path, error) => (path, Err(error)),
            };
            match opened {
                Ok(file) => return reader.read(&path.to_string_lossy(), file, &mut take),
                Err(error) => unopened = Some(anyhow!("cannot read {}: {error}", path.display())),
            }
            ControlFlow::Break(())
        });
        unopened.map_or(Ok(()), Err)?;
        if games == 0 {
            bail!(problems.first().map_or("the files hold no game".to_owned(), Problem::to_string));
        }
        problems.iter().for_each(|problem| note(format_args!("warning: {problem}")));
        if unread > PROBLEMS_LISTED {
            note(format_args!("warning: {unread} games in all could not be read"));
        }
        Ok(())
    }
}

fn names_found(roster: &Roster) -> String {
    let names = roster.names();
    let listed =
        names.iter().take(NAMES_LISTED).map(|(name, _, games)| format!("{name:?} ({games})"));
    let listed = listed.collect::<Vec<_>>().join(", ");
    match names.len() {
        0 => "the records name no player".to_owned(),
        1..=NAMES_LISTED => format!("the names found are {listed}"),
        all => format!("the names found are {listed} and {} more", all - NAMES_LISTED),
    }
}
