//! A line of play as a page shows it.

use qishe_rules::{AnyLine, Game, Line, Notation, each_game};
use serde::{Deserialize, Serialize};

use crate::games::Studied;
use crate::{Curve, Odds, Worth};

/// One move of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct LineStep {
    #[serde(rename = "move")]
    pub mv: String,
    pub notation: Option<Notation>,
}

/// A move with the play that is expected after it, and its worth to the side that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Variation {
    /// Some outside engines give none.
    pub worth: Option<Worth>,
    /// From 0 to 100. A draw counts as half a win.
    pub chances: Option<u8>,
    pub odds: Option<Odds>,
    pub steps: Vec<LineStep>,
}

impl Variation {
    pub(crate) fn new<G: Studied>(line: &Line<G>, worth: Option<Worth>, moves: &[G::Move]) -> Self {
        let curve = Curve::of(line.position());
        let chances = worth.map(|worth| worth.chances(curve).round() as u8);
        let odds = worth.map(|worth| worth.odds(curve));
        Variation { worth, chances, odds, steps: steps(line, moves) }
    }

    /// What an outside engine says of the end of `line`, as far as its moves are legal.
    pub fn quoted(line: &AnyLine, worth: Option<Worth>, moves: &[String]) -> Variation {
        each_game!(line, line => {
            let moves: Vec<_> = moves.iter().map_while(|text| text.parse().ok()).collect();
            Variation::new(line, worth, &moves)
        })
    }
}

impl LineStep {
    pub(crate) fn new<G: Game>(position: &G, mv: G::Move) -> LineStep {
        LineStep { mv: mv.to_string(), notation: position.notation(mv) }
    }
}

/// As many of `moves` as can be played from the end of `line`.
pub(crate) fn steps<G: Game>(line: &Line<G>, moves: &[G::Move]) -> Vec<LineStep> {
    let mut line = line.clone();
    let step = |&mv: &G::Move| {
        let before = line.position().clone();
        line.try_play(mv).ok().map(|()| LineStep::new(&before, mv))
    };
    moves.iter().map_while(step).collect()
}

/// `position` with legal `moves` played on.
pub(crate) fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut after = position.clone();
    moves.iter().for_each(|&mv| after.play_unchecked(mv));
    after
}

/// `line` with legal `moves` played on.
pub(crate) fn extended<G: Game>(line: &Line<G>, moves: &[G::Move]) -> Line<G> {
    let mut line = line.clone();
    moves.iter().for_each(|&mv| line.play_unchecked(mv));
    line
}

/// A record may go on where a repetition would have ended the game. Its history is then forgotten.
pub(crate) fn going_on<G: Game>(line: Line<G>) -> Line<G> {
    match line.outcome() {
        Some(_) => Line::new(line.rule(), line.position().clone()),
        None => line,
    }
}
