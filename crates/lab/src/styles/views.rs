//! `qishe-lab styles views`.

use std::io::{self, BufWriter, Write};

use qishe_bots::Example;
use qishe_bots::human::{Attention, Model};
use qishe_records::Record;
use qishe_rules::{BySide, GameKind, Side};

use super::collection::Archives;
use super::play::{Bot, play};
use super::split::{Split, sides};

const MASTERS_GAMES: usize = 400;
const BEGINNERS_GAMES: u64 = 150;
const LEAST_CHANCE: f32 = 0.0005;

/// Print what this model sees in the moves of some games, so that tastes can be carried to the next
#[derive(clap::Args)]
pub(super) struct Views {
    game: GameKind,
    #[command(flatten)]
    archives: Archives,
}

impl Views {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let Split { learned, .. } = Split::of(self.game, self.archives.read(self.game)?);
        let spread = learned.iter().step_by(learned.len().div_ceil(MASTERS_GAMES));
        let mut games: Vec<Example> = spread.map(|played| played.example.clone()).collect();
        let start = Record::new(qishe_rules::Variant::new(self.game, None, None)?, None, [""; 0])?;
        for seed in 0..BEGINNERS_GAMES {
            let bot = Bot { level: 1 + (seed % 4) as u8, style: None };
            games
                .push(Example::new(&play(&start, &BySide([bot.clone(), bot]), seed)?, Side::First));
        }
        let mut output = BufWriter::new(io::stdout());
        for game in games {
            let moves = game.beginning(game.plies()).unwrap_or_default().1;
            let seen = (game.variant(), moves, sides(&game).map(|side| views(&side)));
            writeln!(output, "{}", serde_json::to_string(&seen)?)?;
        }
        Ok(())
    }
}

/// For each decision, the number, the chance and the views of each choice that is at all likely.
fn views(example: &Example) -> Vec<Vec<(u16, f32, Vec<f32>)>> {
    let of = |decision: qishe_bots::Decision| {
        let input = decision.input;
        let prediction = Model::built_in(example.game()).predict(&input, Attention::WithBook);
        let likely = (0..input.choices.len()).filter(|&it| prediction.chances[it] >= LEAST_CHANCE);
        likely
            .map(|it| {
                (input.choices[it].number, prediction.chances[it], prediction.hidden[it].into())
            })
            .collect()
    };
    example.decisions().into_iter().map(of).collect()
}
