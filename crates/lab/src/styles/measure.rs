//! `qishe-lab styles measure`.

use std::ops::ControlFlow;
use std::time::Instant;

use qishe_bots::{Example, Style, gallery, learn};
use qishe_human::Attention;
use qishe_records::Record;
use qishe_rules::{BySide, GameKind, Side, Variant};

use super::collection::Archives;
use super::identify::{GameFits, named_rightly, score_game, total};
use super::split::{Player, Purpose, Split, sides};
use crate::play::{Bot, play};

const BOTS: usize = 12;
const BOTS_LEVEL: u8 = 7;

/// Measure the models and the styles on games that they have not seen, beside the books alone
#[derive(clap::Args)]
pub(super) struct Measure {
    /// One game, and not all three
    game: Option<GameKind>,
    #[command(flatten)]
    archives: Archives,
    /// The games to measure on. Validation needs a build with the model that `train` has before its final part
    #[arg(long, default_value = "test")]
    split: Purpose,
    /// Each of twelve of the gallery's styles plays each other so many times with each colour
    #[arg(long, default_value_t = 2)]
    rounds: u64,
}

impl Measure {
    pub(super) fn run(self) -> anyhow::Result<()> {
        println!("| Game | Measure | Whole | Books alone |\n| --- | --- | --- | --- |");
        for game in self.game.map_or(GameKind::ALL.to_vec(), |game| vec![game]) {
            let row = |what: &str, figure: &dyn Fn(usize) -> String| {
                println!("| {game} | {what} | {} | {} |", figure(0), figure(1));
            };
            let Split { tested, players, .. } =
                Split::of(game, &self.archives.read(game)?, self.split);
            let general: Vec<_> = tested
                .iter()
                .flat_map(sides)
                .map(|it| score_game(&it, &[], Attention::Reading))
                .collect();
            for (stage, what) in
                ["First choice played", "The same, after ply 20"].into_iter().enumerate()
            {
                row(what, &|method| percent(total(&general, method)[0][stage].top1()));
            }
            if !players.is_empty() {
                let all_fits = players_sheets(&players)?;
                for (stage, what) in
                    ["Own style best", "The same, after ply 20"].into_iter().enumerate()
                {
                    row(what, &|method| {
                        format!("{} of {}", own_best(&all_fits, method, stage), all_fits.len())
                    });
                }
                row("Right player from 30 games", &|method| {
                    percent(named_rightly(&all_fits, method))
                });
            }
            if self.rounds > 0 {
                let all_fits = bots_sheets(game, self.rounds)?;
                row("Right bot from 30 games", &|method| percent(named_rightly(&all_fits, method)));
            }
        }
        Ok(())
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn players_sheets(players: &[Player]) -> anyhow::Result<Vec<Vec<GameFits>>> {
    let (began, mut styles) = (Instant::now(), Vec::new());
    for Player { name, earlier, .. } in players {
        styles.push(learn(name, "", earlier, &mut |_| ControlFlow::Continue(()))?);
    }
    let games: usize = players.iter().map(|player| player.earlier.len()).sum();
    eprintln!("learned from {games} games in {:.0?}", began.elapsed());
    let styles: Vec<&Style> = styles.iter().collect();
    let marked = |(own, player): (usize, &Player)| {
        let all_fits: Vec<GameFits> =
            player.later.iter().map(|game| score_game(game, &styles, Attention::Reading)).collect();
        let totals = total(&all_fits, 0);
        let losses = |stage: usize| {
            [own, styles.len(), control(own, styles.len())].map(|it| totals[it][stage].log_loss())
        };
        eprintln!(
            "{}: {} and {} games; own, general and control {:.4?}, after ply 20 {:.4?}",
            player.name,
            player.earlier.len(),
            player.later.len(),
            losses(0),
            losses(1)
        );
        all_fits
    };
    Ok(players.iter().enumerate().map(marked).collect())
}

/// The other player whose style a player's is held against: the next by number of games.
fn control(player: usize, players: usize) -> usize {
    (player + 1) % players
}

/// How many players' own styles have a lower log-loss than the general model and their control.
fn own_best(all_fits: &[Vec<GameFits>], method: usize, stage: usize) -> usize {
    let is_best = |&own: &usize| {
        let totals = total(&all_fits[own], method);
        let loss = |forecaster: usize| totals[forecaster][stage].surprise;
        loss(own) < loss(all_fits.len()) && loss(own) < loss(control(own, all_fits.len()))
    };
    (0..all_fits.len()).filter(is_best).count()
}

/// The games of a tournament among the gallery's first styles.
fn bots_sheets(game: GameKind, rounds: u64) -> anyhow::Result<Vec<Vec<GameFits>>> {
    let entrants = gallery().iter().map(|(_, style)| style).filter(|style| style.game() == game);
    let entrants: Vec<_> = entrants.take(BOTS).collect();
    let styles: Vec<&Style> = entrants.iter().map(|&style| &**style).collect();
    let start = Record::new(Variant::new(game, None, None)?, None, [""; 0])?;
    let (mut all_fits, count) = (vec![Vec::new(); entrants.len()], entrants.len());
    for number in 0..rounds as usize * count * count {
        let seats = BySide([number % count, number / count % count]);
        if seats[Side::First] != seats[Side::Second] {
            let bot =
                |it: usize| Bot { style: Some(entrants[it].clone()), ..Bot::at(game, BOTS_LEVEL) };
            let record = play(&start, &BySide(seats.0.map(bot)), number as u64)?;
            for side in Side::ALL {
                all_fits[seats[side]].push(score_game(
                    &Example::new(&record, side),
                    &styles,
                    Attention::Theory,
                ));
            }
        }
    }
    Ok(all_fits)
}
