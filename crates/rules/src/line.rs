//! One line of play: a rule, a start, and the moves made from it.

use crate::{Game, MoveError, Outcome};

/// A position is kept this often, so that looking back never means replaying the whole game.
const PLIES_BETWEEN_CHECKPOINTS: usize = 32;

/// A game as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<G: Game> {
    rule: G::Rule,
    start: G,
    moves: Vec<G::Move>,
    checkpoints: Vec<G>,
    position: G,
}

impl<G: Game> Default for Line<G> {
    fn default() -> Line<G> {
        Line::new(G::Rule::default(), G::default())
    }
}

impl<G: Game> Line<G> {
    /// A line with no moves yet.
    pub fn new(rule: G::Rule, start: G) -> Line<G> {
        Line { rule, position: start.clone(), start, moves: Vec::new(), checkpoints: Vec::new() }
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> G::Rule {
        self.rule
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// Each move with the position that it was made in.
    pub fn history(&self) -> impl Iterator<Item = (G, G::Move)> + '_ {
        self.history_from(0)
    }

    /// The same without the first `ply` moves.
    pub(crate) fn history_from(&self, ply: usize) -> impl Iterator<Item = (G, G::Move)> + '_ {
        let ply = ply.min(self.moves.len());
        let passed = ply / PLIES_BETWEEN_CHECKPOINTS;
        let mut position = self.checkpoints[..passed].last().unwrap_or(&self.start).clone();
        for &mv in &self.moves[passed * PLIES_BETWEEN_CHECKPOINTS..ply] {
            position.play_unchecked(mv);
        }
        self.moves[ply..].iter().scan(position, |position, &mv| {
            let before = position.clone();
            position.play_unchecked(mv);
            Some((before, mv))
        })
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(self)
    }

    /// The moves that [`Line::try_play`] accepts: none once the game is over.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.position.legal_moves(self.rule),
        }
    }

    /// Makes a move if the game is still on and the move is legal.
    pub fn try_play(&mut self, mv: G::Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.position.check_move(self.rule, mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Reads a move in any notation and makes it, after an automatic move that the text left out.
    /// A refused move leaves the line as it was.
    pub fn try_play_text(&mut self, text: &str) -> Result<G::Move, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let mv = self.position.read_move(self.rule, text.trim())?;
        match self.position.automatic_move() {
            Some(automatic) if automatic != mv => {
                let mut next = self.position.clone();
                next.play_unchecked(automatic);
                next.check_move(self.rule, mv)?;
                self.play_unchecked(automatic);
            }
            _ => self.position.check_move(self.rule, mv)?,
        }
        self.play_unchecked(mv);
        Ok(mv)
    }

    /// Makes a move that was judged before, without judging it again.
    pub fn play_unchecked(&mut self, mv: G::Move) {
        self.position.play_unchecked(mv);
        self.moves.push(mv);
        if self.moves.len().is_multiple_of(PLIES_BETWEEN_CHECKPOINTS) {
            self.checkpoints.push(self.position.clone());
        }
    }
}
