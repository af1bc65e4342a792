//! Reads what a search seeks inside the records: a position, material, pieces, an opening or words.

use qishe_records::text_key;
use qishe_rules::{AnyLine, GameKind, Variant, gomoku};
use qishe_study::explorer::{ListedOpening, listed_openings};
use qishe_study::search::{Material, Pattern, Sought, Words};

use super::search::{filled, part};
use super::wire::RecordSearch;
use crate::text::within;
use crate::{ClubCode, Error};

/// Enough for every point of the largest board.
const PIECES_CHARACTERS: usize = 2_000;

pub(crate) fn usual_start(game: GameKind) -> Result<AnyLine, Error> {
    Ok(AnyLine::new(Variant::new(game, None, None)?, None)?)
}

/// A line that starts from `position`. No two games write one alike, so it needs no `game`.
fn read_position(position: &str, game: Option<GameKind>) -> Result<AnyLine, Error> {
    let read = |game| Ok(AnyLine::new(Variant::new(game, None, None)?, Some(position))?);
    let refuse = || ClubCode::BadPosition.because("that is no game's position; `game` shows why");
    match game {
        Some(game) => read(game),
        None => GameKind::ALL.into_iter().find_map(|game| read(game).ok()).ok_or_else(refuse),
    }
}

fn read_pattern(pieces: &str, game: Option<GameKind>, size: Option<u8>) -> Result<Pattern, Error> {
    let game = game.ok_or_else(|| ClubCode::BadRequest.because("`pieces` needs `game`"))?;
    let dimensions = match (game, size) {
        (GameKind::Gomoku, Some(size)) => gomoku::Position::empty(size).map(|_| (size, size))?,
        (GameKind::Xiangqi | GameKind::Gomoku | GameKind::Othello, _) => {
            usual_start(game)?.dimensions()
        }
    };
    Pattern::read(within(pieces, PIECES_CHARACTERS)?, game, dimensions)
        .map_err(|why| ClubCode::BadPosition.because(why))
}

/// The keys of the openings with that name or, if none has it, with a name that holds it.
fn openings_called(name: &str, game: Option<GameKind>) -> Vec<u64> {
    let games = GameKind::ALL.into_iter().filter(|&it| game.is_none_or(|game| game == it));
    let (listed, name) = (Vec::from_iter(games.flat_map(listed_openings)), text_key(name));
    let keys_where = |fits: &dyn Fn(String) -> bool| {
        let is_called = |it: &&ListedOpening| {
            [it.name.chinese, it.name.english].map(text_key).into_iter().any(fits)
        };
        Vec::from_iter(listed.iter().filter(is_called).map(|it| it.key))
    };
    let whole = keys_where(&|it| it == name);
    if whole.is_empty() { keys_where(&|it| it.contains(&name)) } else { whole }
}

/// What is sought, and the game that it can only be of.
pub(super) fn read_sought(asked: &RecordSearch) -> Result<(Sought, Option<GameKind>), Error> {
    let position = filled(&asked.position).map(|it| read_position(it, asked.game)).transpose()?;
    let material = part(&asked.material)?.map(|it| it.parse::<Material>()).transpose();
    let material = material.map_err(|why| ClubCode::BadMaterial.because(why))?;
    let game = position.as_ref().map(AnyLine::game).or(asked.game);
    let game = game.or(material.as_ref().map(|_| GameKind::Xiangqi));
    let sought = Sought {
        position,
        mirrored: asked.mirrored == Some(true),
        material,
        pattern: filled(&asked.pieces).map(|it| read_pattern(it, game, asked.size)).transpose()?,
        openings: part(&asked.opening)?.map(|name| openings_called(&name, game)),
        words: part(&asked.words)?.map(|words| Words::new(&words)),
    };
    Ok((sought, game))
}
