//! The Swiss rules said again, plainly and apart from the pairing, and a search of every pairing.

use std::collections::BTreeMap;

use qishe_pairing::swiss::Options;
use qishe_pairing::{Bye, Cell, Crosstable, Games, Number, Outcome, Round, Side};

/// A board, or a player and the bye.
pub(crate) type Pair = (Number, Option<Number>);

/// Smaller is better, in the order of the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quality {
    pub(crate) bye_score: u64,
    /// The bye counts as a board against no points.
    pub(crate) squared_gaps: u64,
    /// Leaders who get a colour that is otherwise barred.
    pub(crate) waived: u64,
    /// Players who do not get the colour that would even their count, or else alternate.
    pub(crate) wrong_colours: u64,
    /// Those of them whose count was uneven, or who had the same colour twice running.
    pub(crate) badly_wrong_colours: u64,
}

struct Player {
    score: u64,
    colours: Vec<Side>,
    met: Vec<Number>,
    may_have_bye: bool,
    may_break_colours: bool,
    team: Option<String>,
}

pub(crate) struct Judge {
    players: BTreeMap<Number, Player>,
    counts_colours: bool,
}

pub(crate) fn pairs(round: &Round) -> Vec<Pair> {
    let bye = round.byes.iter().filter(|(_, bye)| *bye == Bye::Allocated).map(|it| (it.0, None));
    round.boards.iter().map(|board| (board.first, Some(board.second))).chain(bye).collect()
}

impl Judge {
    pub(crate) fn new(table: &Crosstable<'_>, options: &Options, given: &Round) -> Judge {
        let event = table.event();
        let mut players = BTreeMap::new();
        for row in table.rows() {
            if row.entrant.is_withdrawn || given.players().any(|number| number == row.number) {
                continue;
            }
            let played = || row.cells.iter().filter(|cell| cell.is_played());
            let is_free_win = |cell: &Cell<'_>| match cell {
                Cell::Bye(bye) => [Bye::Allocated, Bye::Full].contains(bye),
                _ => !cell.is_played() && cell.games().any(|game| game.outcome == Outcome::Win),
            };
            let score = row.points.hundredths();
            let player = Player {
                score,
                colours: played().map(|cell| cell.games().next().unwrap().side).collect(),
                met: played().filter_map(|cell| cell.opponent()).collect(),
                may_have_bye: !row.cells.iter().any(is_free_win),
                may_break_colours: options.rounds == Some(event.rounds.len() + 1)
                    && 2 * score > event.scoring.win.hundredths() * event.rounds.len() as u64,
                team: row.entrant.team.clone().filter(|_| options.keep_teams_apart),
            };
            players.insert(row.number, player);
        }
        Judge { players, counts_colours: event.games == Games::One }
    }

    /// `None` if the pairs break a hard rule, or do not have every player once.
    pub(crate) fn quality(&self, pairs: &[Pair]) -> Option<Quality> {
        let mut seated: Vec<_> = pairs.iter().flat_map(|&(a, b)| [Some(a), b]).flatten().collect();
        seated.sort();
        let is_whole = seated.iter().eq(self.players.keys()) && 2 * pairs.len() <= seated.len() + 1;
        pairs.iter().try_fold(is_whole.then(Quality::default)?, |sum, &pair| self.add(sum, pair))
    }

    /// Of every legal pairing.
    pub(crate) fn best(&self) -> Option<Quality> {
        let mut free: Vec<_> = self.players.keys().copied().map(Some).collect();
        free.resize(free.len().next_multiple_of(2), None);
        self.best_of(&free)
    }

    fn best_of(&self, free: &[Option<Number>]) -> Option<Quality> {
        let [Some(a), others @ ..] = free else { return Some(Quality::default()) };
        let with = |&b: &Option<Number>| {
            let ways = || [(*a, b)].into_iter().chain(b.map(|b| (b, Some(*a))));
            ways().find_map(|pair| self.add(Quality::default(), pair))?;
            let rest: Vec<_> = others.iter().copied().filter(|&other| other != b).collect();
            let rest = self.best_of(&rest)?;
            ways().filter_map(|pair| self.add(rest, pair)).min()
        };
        others.iter().filter_map(with).min()
    }

    fn add(&self, mut sum: Quality, (first, second): Pair) -> Option<Quality> {
        let a = &self.players[&first];
        let Some(second) = second else {
            sum.bye_score += a.score;
            sum.squared_gaps += a.score.pow(2);
            return a.may_have_bye.then_some(sum);
        };
        let b = &self.players[&second];
        if a.met.contains(&second) || (a.team.is_some() && a.team == b.team) {
            return None;
        }
        sum.squared_gaps += a.score.abs_diff(b.score).pow(2);
        for (player, side) in [(a, Side::First), (b, Side::Second)] {
            let sign = |&it: &Side| if it == side { 1 } else { -1 };
            let surplus: i32 = player.colours.iter().map(sign).sum();
            let ends_with = |side| player.colours.ends_with(&[side, side]);
            if self.counts_colours && (surplus >= 2 || ends_with(side)) {
                sum.waived += player.may_break_colours.then_some(1)?;
            }
            let is_due = match surplus {
                -1..=1 if ends_with(side) || ends_with(side.other()) => !ends_with(side),
                0 => player.colours.last() != Some(&side),
                _ => surplus < 0,
            };
            sum.wrong_colours += u64::from(!is_due);
            sum.badly_wrong_colours += u64::from(!is_due && (surplus != 0 || ends_with(side)));
        }
        Some(sum)
    }
}
