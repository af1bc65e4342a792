//! An event that has been checked, laid out with a row for each entrant and a cell for each round.

use crate::{
    Bye, Entrant, Event, Game, GameResult, MOST_ENTRANTS, MOST_ROUNDS, Number, Points, Round, Side,
};

/// Why some data is no event. Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("an event has {MOST_ENTRANTS} entrants at most")]
    TooManyEntrants,
    #[error("an event has {MOST_ROUNDS} rounds at most")]
    TooManyRounds,
    #[error(
        "points must be multiples of 0.5, with a win worth 0.5 to 5, a draw between a loss and a \
         win, and a bye no more than a win"
    )]
    Scoring,
    #[error("the starting number {0} is not between 1 and 9999")]
    Number(Number),
    #[error("round {round} has player {number}, who is not entered")]
    NotEntered { round: usize, number: Number },
    #[error("round {round} has player {number} twice")]
    Twice { round: usize, number: Number },
    #[error("in round {round}, player {number}'s game has more than 64 discs")]
    Discs { round: usize, number: Number },
}

#[derive(Clone, Debug)]
pub struct Crosstable<'a> {
    event: &'a Event,
    rows: Vec<Row<'a>>,
}

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub number: Number,
    pub entrant: &'a Entrant,
    pub cells: Vec<Cell<'a>>,
    pub points: Points,
}

/// One entrant's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    Absent,
    Bye(Bye),
    /// `results` leaves out a play-off.
    Board {
        opponent: Number,
        seat: Side,
        results: &'a [GameResult],
    },
}

impl Cell<'_> {
    pub fn opponent(self) -> Option<Number> {
        match self {
            Cell::Board { opponent, .. } => Some(opponent),
            Cell::Absent | Cell::Bye(_) => None,
        }
    }

    /// The games that have a result.
    pub fn games(self) -> impl Iterator<Item = Game> {
        let (seat, results) = match self {
            Cell::Board { seat, results, .. } => (seat, results),
            Cell::Absent | Cell::Bye(_) => (Side::First, &[][..]),
        };
        results.iter().enumerate().map(move |(index, result)| result.for_player(seat, index))
    }

    /// Whether the two really met: a forfeit is not a game played.
    pub fn is_played(self) -> bool {
        self.games().any(|game| game.is_played)
    }
}

impl<'a> Crosstable<'a> {
    pub fn new(event: &'a Event) -> Result<Crosstable<'a>, Invalid> {
        if event.entrants.len() > MOST_ENTRANTS {
            return Err(Invalid::TooManyEntrants);
        }
        if event.rounds.len() > MOST_ROUNDS {
            return Err(Invalid::TooManyRounds);
        }
        if !event.scoring.is_valid() {
            return Err(Invalid::Scoring);
        }
        if let Some(&number) = event.entrants.keys().find(|number| !number.is_valid()) {
            return Err(Invalid::Number(number));
        }
        let row = |(&number, entrant)| Row { number, entrant, cells: vec![], points: Points::ZERO };
        let mut table = Crosstable { event, rows: event.entrants.iter().map(row).collect() };
        for (index, round) in event.rounds.iter().enumerate() {
            for (row, cell) in table.column(index + 1, round)?.into_iter().enumerate() {
                let points = table.points(cell);
                table.rows[row].points += points;
                table.rows[row].cells.push(cell);
            }
        }
        Ok(table)
    }

    pub fn event(&self) -> &'a Event {
        self.event
    }

    /// By starting number.
    pub fn rows(&self) -> &[Row<'a>] {
        &self.rows
    }

    pub fn row(&self, number: Number) -> Option<&Row<'a>> {
        self.index(number).map(|index| &self.rows[index])
    }

    pub fn points(&self, cell: Cell<'_>) -> Points {
        let Event { scoring, games, .. } = self.event;
        match cell {
            Cell::Bye(bye) => (0..games.count()).map(|_| scoring.of_bye(bye)).sum(),
            _ => cell.games().map(|game| scoring.of_game(game)).sum(),
        }
    }

    pub(crate) fn opponent(&self, cell: Cell<'_>) -> Option<&Row<'a>> {
        self.row(cell.opponent()?)
    }

    /// Whether the cell is a board that still lacks a result.
    pub(crate) fn is_pending(&self, cell: Cell<'_>) -> bool {
        matches!(cell, Cell::Board { results, .. } if results.len() < self.event.games.count())
    }

    /// Each row's cell in `round`, which need not be one of the event's yet.
    pub(crate) fn column<'r>(
        &self,
        round_number: usize,
        round: &'r Round,
    ) -> Result<Vec<Cell<'r>>, Invalid> {
        let mut cells = vec![Cell::Absent; self.rows.len()];
        let mut put = |number, cell| {
            let round = round_number;
            let index = self.index(number).ok_or(Invalid::NotEntered { round, number })?;
            match std::mem::replace(&mut cells[index], cell) {
                Cell::Absent => Ok(()),
                _ => Err(Invalid::Twice { round, number }),
            }
        };
        for board in &round.boards {
            if board.results.iter().any(has_too_many_discs) {
                return Err(Invalid::Discs { round: round_number, number: board.first });
            }
            let results = &board.results[..board.results.len().min(self.event.games.count())];
            put(board.first, Cell::Board { opponent: board.second, seat: Side::First, results })?;
            put(board.second, Cell::Board { opponent: board.first, seat: Side::Second, results })?;
        }
        for &(number, bye) in &round.byes {
            put(number, Cell::Bye(bye))?;
        }
        Ok(cells)
    }

    fn index(&self, number: Number) -> Option<usize> {
        self.rows.binary_search_by_key(&number, |row| row.number).ok()
    }
}

fn has_too_many_discs(result: &GameResult) -> bool {
    matches!(result, GameResult::Played { discs: Some([a, b]), .. } if a.saturating_add(*b) > 64)
}
