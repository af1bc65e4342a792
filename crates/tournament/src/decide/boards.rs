//! What an arbiter does at a board: results, pauses, time and where it is played.

use super::{Actor, Decision};
use crate::round::Board;
use crate::{Event, GameRef, Moves, NewResult, Refusal, Tournament, TournamentCode, Verdict};

const MOST_SECONDS_ADDED: u32 = 3_600;

fn no_such(why: String) -> Refusal {
    TournamentCode::NoSuchBoard.because(why)
}

impl Tournament {
    pub(crate) fn published_board(&self, round: usize, board: usize) -> Result<&Board, Refusal> {
        let published = round.checked_sub(1).and_then(|index| self.rounds.get(index));
        let published =
            published.ok_or_else(|| no_such(format!("round {round} has not been published")))?;
        let boards = published.boards.len();
        self.board(round, board).ok_or_else(|| match board.checked_sub(boards + 1) {
            Some(bye) if bye < published.byes.len() => {
                no_such(format!("board {board} of round {round} is a bye, which has no result"))
            }
            _ => no_such(format!("round {round} has boards 1 to {boards}, and no board {board}")),
        })
    }

    pub(super) fn enter_result(&self, new: &NewResult) -> Decision {
        let at = GameRef { round: new.round, board: new.board, game: new.game.unwrap_or(1) };
        let board = self.published_board(at.round, at.board)?;
        let verdict = Verdict::typed(self.plan.variant.game(), new.result, new.discs)?;
        let missing = || TournamentCode::BadDiscs.because("give a result, or in Othello the discs");
        let verdict = verdict.ok_or_else(missing)?;
        let games = board.games.len() + usize::from(board.due(self.plan.system).is_some());
        if !(1..=games).contains(&at.game) {
            return Err(no_such(format!("game {} of that board has not been reached", at.game)));
        }
        let earlier = board.games.get(at.game - 1).map(|game| game.verdict);
        if let Some(seen) = new.seen {
            let has_its_players = board.players.map(Some) == [Some(seen.first), seen.second];
            let is_as_seen = earlier.map(|it| it.score) == seen.result || earlier == Some(verdict);
            TournamentCode::BoardChanged.unless(has_its_players && is_as_seen)?;
        }
        let mut events = vec![Event::Decided { at, verdict }];
        if earlier.is_none() {
            return Ok(events);
        } else if earlier == Some(verdict) {
            return Ok(Vec::new());
        }
        // In a knockout a correction may decide a match sooner, or change who has gone through.
        let mut corrected = board.clone();
        corrected.games[at.game - 1].verdict = verdict;
        if corrected.due(self.plan.system).is_none() {
            events.extend(board.table.map(|table| Event::Abandoned { table }));
            while corrected.games.pop().is_some() && corrected.due(self.plan.system).is_none() {
                events
                    .push(Event::Cleared { at: GameRef { game: corrected.games.len() + 1, ..at } });
            }
        }
        TournamentCode::LaterRound.unless(self.after(&events).has_sound_bracket()?)?;
        Ok(events)
    }

    pub(super) fn clear(&self, at: GameRef) -> Decision {
        let board = self.published_board(at.round, at.board)?;
        if at.game > board.games.len() {
            return Ok(Vec::new());
        }
        TournamentCode::LaterRound.unless(at.round == self.rounds.len())?;
        if at.game < board.games.len() {
            return Err(no_such("a board's later games are cleared first".to_owned()));
        }
        let mut events = Vec::from_iter(board.table.map(|table| Event::Abandoned { table }));
        // The next round's draft was made for a round that was complete.
        events.extend(self.draft.is_some().then_some(Event::TakenBack { round: at.round + 1 }));
        events.push(Event::Cleared { at });
        // Nobody is called to play again unless an arbiter says so.
        let (round, is_online) = (at.round, false);
        events.extend(board.is_online.then_some(Event::VenueSet {
            round,
            board: at.board,
            is_online,
        }));
        Ok(events)
    }

    pub(super) fn attach(&self, actor: Actor, at: GameRef, moves: &Moves) -> Decision {
        let board = self.published_board(at.round, at.board)?;
        let plays = |&number| {
            self.numbered(number).and_then(|it| it.entrant.who.user()) == Some(actor.user)
        };
        let game = at.game.checked_sub(1).and_then(|index| board.games.get(index));
        let game =
            game.ok_or_else(|| no_such("moves are attached to a game that has its result".into()))?;
        let may_add =
            board.players.iter().any(plays) && game.moves.is_none() && game.table.is_none();
        if game.moves.as_deref() == Some(moves) {
            return Ok(Vec::new());
        }
        TournamentCode::NotAnArbiter.unless(may_add || self.is_arbiter(actor))?;
        Ok(vec![Event::MovesAttached { at, moves: moves.clone() }])
    }

    pub(super) fn set_venue(&self, round: usize, board: usize, is_online: bool) -> Decision {
        let found = self.board(round, board).filter(|it| it.due(self.plan.system).is_some());
        let found = found.ok_or_else(|| no_such("no game is due on that board".to_owned()))?;
        if found.is_online == is_online {
            return Ok(Vec::new());
        }
        TournamentCode::NeedsClock.unless(!is_online || self.plan.can_be_online())?;
        TournamentCode::NotOnline.unless(!is_online || self.can_sit(found.players))?;
        let abandoned = found.table.map(|table| Event::Abandoned { table });
        Ok(abandoned.into_iter().chain([Event::VenueSet { round, board, is_online }]).collect())
    }

    fn require_in_play(&self, round: usize, board: Option<usize>) -> Result<(), Refusal> {
        TournamentCode::WrongRound.unless(self.has_begun() && round == self.rounds.len())?;
        let table = board.map(|board| self.published_board(round, board).map(|it| it.table));
        match table.transpose()? {
            Some(None) => Err(TournamentCode::NotOnline.because("no online game is running there")),
            _ => Ok(()),
        }
    }

    pub(super) fn pause(&self, round: usize, board: Option<usize>, is_paused: bool) -> Decision {
        self.require_in_play(round, board)?;
        let events = vec![Event::Paused { round, board, is_paused }];
        let next = self.after(&events);
        Ok(if next.tables == self.tables && next.rounds == self.rounds {
            Vec::new()
        } else {
            events
        })
    }

    pub(super) fn add_time(
        &self,
        round: usize,
        board: Option<usize>,
        seconds: [u32; 2],
    ) -> Decision {
        self.require_in_play(round, board)?;
        TournamentCode::BadTime
            .unless((1..=MOST_SECONDS_ADDED).contains(&seconds[0].max(seconds[1])))?;
        Ok(vec![Event::TimeAdded { round, board, seconds }])
    }
}
