//! Styles, as clients see them, and the learning of one.

use qishe_bots::{Kind, Opening, Style};
use qishe_play::Imitation;
use qishe_rules::{AnyLine, Board, Colour, GameKind, Notation, Ply, Variant, View, gomoku};
use qishe_table::StyleId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Error;
use crate::records::OpeningTitle;

/// A style that can be given a seat.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StyleSummary {
    #[serde(flatten)]
    pub of: Imitation,
    pub game: GameKind,
    pub kind: StyleKind,
    /// Whether it comes with Qishe, and was not learned at this club or brought to it.
    pub gallery: bool,
    /// How many games it was learned from.
    pub games: u32,
    /// Whose collection they are in.
    pub source: String,
    /// The years of the first game and the last.
    pub years: Option<(u16, u16)>,
}

/// Whose games a style was learned from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StyleKind {
    Person,
    Manual,
    Engine,
}

/// All that a page shows of a style.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StyleCard {
    #[serde(flatten)]
    pub summary: StyleSummary,
    pub openings: Vec<FavouriteOpening>,
    pub traits: Vec<TraitMeasure>,
    /// Null for the gallery's.
    pub keeping: Option<StyleKeeping>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FavouriteOpening {
    pub side: Colour,
    /// Of the games on that side, from 0 to 1.
    pub share: f32,
    pub title: Option<OpeningTitle>,
    pub board: Board,
    pub moves: Vec<String>,
    pub plies: Vec<Ply>,
}

/// The share of a style's moves that have a trait, and of the average player's in the same places.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TraitMeasure {
    #[schema(value_type = String)]
    pub name: qishe_bots::Trait,
    pub own: f32,
    pub average: f32,
}

/// Whose a style is, and what the viewer may do with it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StyleKeeping {
    pub owner: String,
    pub yours: bool,
    /// Whether it was learned from the viewer's games here.
    pub of_you: bool,
    pub shared: bool,
    pub can_download: bool,
    /// Whether the viewer's download and marks have the games that it keeps.
    pub with_games: bool,
    pub can_delete: bool,
}

/// The computer opponents that one person has in one game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Opponents {
    pub styles: Vec<StyleCard>,
    pub adaptive_level: u8,
    /// How many games a new style needs.
    pub fewest_games: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StyleChange {
    pub name: Option<String>,
    pub shared: Option<bool>,
}

/// Whether others may learn a style from one's games at the club.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct Consent {
    pub given: bool,
}

/// What to learn. A blank `player` only finds the names that there are.
#[derive(Clone, Debug, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StyleRequest {
    pub game: GameKind,
    #[serde(default)]
    pub player: String,
}

/// How far the learning of a style has come. A `share` is from 0 to 1.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum LearningStage {
    Waiting,
    Reading {
        share: f32,
    },
    Learning {
        share: f32,
        games: usize,
    },
    Learned {
        style: Box<StyleCard>,
    },
    /// The player has only `games`. `names` are those that were found, in any of the three games.
    TooFew {
        games: usize,
        names: Vec<FoundName>,
        /// Whether WTHOR's games came without the file that names their players.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lacks_wthor_names: bool,
    },
    Refused {
        error: Error,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FoundName {
    pub name: String,
    pub game: GameKind,
    pub games: usize,
    /// Someone of this club who has not agreed to be learned from.
    pub withheld: bool,
}

/// The gallery's styles, the most like a person first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Likeness {
    /// How many of their games were looked at.
    pub games: usize,
    /// The shares come to 1.
    pub shares: Vec<(StyleId, f32)>,
}

/// How far a finished game kept to the practice of a player who was imitated in it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PracticeView {
    pub side: Colour,
    pub style: Imitation,
    pub source: PracticeSource,
    pub followed: Vec<FollowedMove>,
    /// Null if the game never was in their practice, or never left it.
    pub departure: Option<PracticeDeparture>,
}

/// What a game was compared with.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PracticeSource {
    Games,
    /// The style's openings, since it keeps no games.
    Book,
    /// The style's openings, since its games are not for the viewer.
    Withheld,
    /// Nothing: the style has been deleted, or is not shared with the viewer.
    Gone,
}

/// A move of the imitation's that its player made in the same position.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FollowedMove {
    /// From 1.
    pub ply: usize,
    pub precedent: PrecedentView,
}

/// The move, by either side, after which no position is one of the player's.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PracticeDeparture {
    /// From 1.
    pub ply: usize,
    /// What the player or their opponents played there, commonest first.
    pub instead: Vec<PrecedentView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PrecedentView {
    #[serde(rename = "move")]
    pub mv: String,
    pub notation: Option<Notation>,
    /// In how many games it was played, out of those that reached the position.
    pub games: Option<u32>,
    pub out_of: Option<u32>,
    /// The latest few.
    pub cited: Vec<CitedGame>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct CitedGame {
    pub year: Option<u16>,
    pub opponent: Option<String>,
}

impl StyleCard {
    pub fn new(of: Imitation, style: &Style, keeping: Option<StyleKeeping>) -> StyleCard {
        let (card, game) = (style.card(), style.game());
        let summary = StyleSummary {
            of,
            game,
            kind: match card.kind {
                Kind::Person => StyleKind::Person,
                Kind::Manual => StyleKind::Manual,
                Kind::Engine => StyleKind::Engine,
            },
            gallery: keeping.is_none(),
            games: card.games,
            source: card.source.clone(),
            years: card.years,
        };
        let traits = card.traits.iter().map(|it| TraitMeasure {
            name: it.name,
            own: it.own,
            average: it.average,
        });
        let openings = card.openings.iter().filter_map(|it| favourite(game, it));
        StyleCard { summary, openings: openings.collect(), traits: traits.collect(), keeping }
    }
}

fn favourite(game: GameKind, opening: &Opening) -> Option<FavouriteOpening> {
    let variant = Variant::new(game, Some(&opening.rule), None).ok()?;
    let start = match opening.size {
        Some(size) => Some(gomoku::Position::empty(size).ok()?.to_string()),
        None => None,
    };
    let mut line = AnyLine::new(variant, start.as_deref()).ok()?;
    for mv in &opening.moves {
        line.try_play(mv).ok()?;
    }
    let View { board, moves, plies, .. } = line.view();
    let (side, share) = (game.colour(opening.side), opening.share);
    let title = qishe_study::explorer::opening(&line).map(Into::into);
    Some(FavouriteOpening { side, share, title, board, moves, plies })
}

impl LearningStage {
    pub fn is_last(&self) -> bool {
        matches!(self, Self::Learned { .. } | Self::TooFew { .. } | Self::Refused { .. })
    }
}
