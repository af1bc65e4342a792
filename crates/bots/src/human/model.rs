//! A game's network and book together, and the three that ship.

use std::io::{Read, Write};
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use qishe_rules::{ByGame, GameKind};

use super::network::Hidden;
use super::{Book, ModelInput, Network};

const MAGIC: &[u8] = b"qishe human moves 1\n";

/// Anyone plays anything now and then, so this much of the chance is shared by all the moves.
const UNIFORM_SHARE: f32 = 0.001;

#[derive(Debug, PartialEq)]
pub struct Model {
    pub network: Network,
    pub book: Book,
}

/// How much of a position a player takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// Nothing of the other side's reply.
    Hasty,
    Careful,
    /// Careful, and knowing the book.
    WithBook,
}

/// What the model makes of each choice of an input.
pub struct Prediction {
    pub chances: Vec<f32>,
    /// The network's hidden layer for each, on which a style has weights.
    pub hidden: Vec<Hidden>,
}

/// Turns ratings into chances.
pub fn softmax(ratings: &mut [f32]) {
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    ratings.iter_mut().for_each(|rating| *rating = (*rating - best).max(-40.0).exp());
    let total: f32 = ratings.iter().sum();
    ratings.iter_mut().for_each(|rating| *rating /= total);
}

impl Model {
    pub fn built_in(game: GameKind) -> &'static Model {
        fn load(file: &[u8]) -> Model {
            Model::read(file).expect("the models that ship are whole")
        }
        static MODELS: ByGame<LazyLock<Model>> = ByGame {
            xiangqi: LazyLock::new(|| load(include_bytes!("../../data/xiangqi.model"))),
            gomoku: LazyLock::new(|| load(include_bytes!("../../data/gomoku.model"))),
            othello: LazyLock::new(|| load(include_bytes!("../../data/othello.model"))),
        };
        &MODELS[game]
    }

    pub fn predict(&self, input: &ModelInput, attention: Attention) -> Prediction {
        let context = self.network.context(&input.context);
        let passes = input
            .features(attention == Attention::Hasty)
            .map(|features| self.network.pass(&context, features));
        let (mut chances, hidden): (Vec<_>, _) = passes.map(|it| (it.rating, it.hidden)).unzip();
        softmax(&mut chances);
        if attention == Attention::WithBook {
            self.book.correct(input, &mut chances);
        }
        let share = UNIFORM_SHARE / chances.len() as f32;
        chances.iter_mut().for_each(|chance| *chance = *chance * (1.0 - UNIFORM_SHARE) + share);
        Prediction { chances, hidden }
    }

    pub fn read(file: &[u8]) -> Option<Model> {
        let mut bytes = Vec::new();
        GzDecoder::new(file.strip_prefix(MAGIC)?).read_to_end(&mut bytes).ok()?;
        let mut rest = &bytes[..];
        Some(Model { network: Network::read(&mut rest)?, book: Book::read(rest)? })
    }

    pub fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.network.write(&mut bytes);
        self.book.write(&mut bytes);
        let mut file = GzEncoder::new(MAGIC.to_vec(), Compression::best());
        file.write_all(&bytes)?;
        file.finish()
    }
}
