//! What a tournament does by itself.

use std::collections::BTreeSet;
use std::time::Duration;

use qishe_pairing::arena::Waiting;
use qishe_table::{Table, TableId};

use super::Circumstances;
use crate::round::Board;
use crate::{Entry, Event, GameRef, Identity, NewRound, Score, Tournament, Verdict};

/// An arena ends early with this many.
const MOST_ARENA_GAMES: usize = 50_000;

/// The next step that is due. Ask again once it has been applied, until there is none.
///
/// `ended` are those of the open tables whose games are over.
pub fn advance(
    tournament: &Tournament,
    ended: &[(TableId, Table)],
    now: &Circumstances,
) -> Vec<Entry> {
    let it = tournament;
    let steps: [&dyn Fn() -> Vec<Event>; 4] = [
        &|| ended.iter().flat_map(|(id, table)| it.report(*id, table)).collect(),
        &|| it.call_games(now),
        &|| it.pair_arena(now),
        &|| it.begin_round(now),
    ];
    let events = steps.into_iter().map(|step| step()).find(|events| !events.is_empty());
    let entry = |event| Entry { at: now.now_ms, by: None, event };
    events.into_iter().flatten().map(entry).collect()
}

impl Tournament {
    /// In an arena nobody waits for an arbiter, and whoever did not come is paired no more.
    fn report(&self, table: TableId, state: &Table) -> Vec<Event> {
        let Some(open) = self.tables.get(&table) else { return Vec::new() };
        let verdict = Verdict::at(state).map(|verdict| verdict.in_game(open.at.game));
        if !self.plan.system.is_arena() || open.directions.ending.is_some() {
            return vec![Event::TableEnded { table, verdict }];
        }
        let have_come = verdict.and_then(|it| it.score.attendance()).unwrap_or([true; 2]);
        let players =
            self.board(open.at.round, open.at.board).into_iter().flat_map(|it| it.players);
        let absent = players.zip(have_come).filter(|&(_, has_come)| !has_come);
        let absent = absent
            .filter(|&(number, _)| self.numbered(number).is_some_and(|it| !it.is_withdrawn()));
        let withdrawals = absent.filter_map(|(number, _)| self.id_of(number));
        let withdrawals = withdrawals.map(|entrant| Event::Withdrew { entrant, is_barred: false });
        let verdict = verdict.or(Some(Score::BothForfeit.into()));
        [Event::TableEnded { table, verdict }].into_iter().chain(withdrawals).collect()
    }

    /// Someone who withdrew during the round may have played its game, so that needs its result.
    pub(crate) fn forfeit_by_withdrawal(&self, at: GameRef, board: &Board) -> Option<Score> {
        let withdrew_after = |number| self.numbered(number)?.withdrew_after;
        let have_come = board.players.map(|it| withdrew_after(it).is_none_or(|it| it >= at.round));
        (have_come != [true; 2]).then(|| Score::by_forfeit(have_come))
    }

    fn call_games(&self, now: &Circumstances) -> Vec<Event> {
        let (mut events, mut games) = (Vec::new(), Vec::new());
        for (at, board) in self.open_boards().filter(|(_, board)| board.table.is_none()) {
            match self.forfeit_by_withdrawal(at, board) {
                Some(score) => events.push(Event::Decided { at, verdict: score.into() }),
                None if board.is_online => games.push((at, (now.new_table)())),
                None => {}
            }
        }
        events.extend((!games.is_empty()).then_some(Event::Called { games }));
        events
    }

    fn begin_round(&self, now: &Circumstances) -> Vec<Event> {
        match self.next_round_at() {
            Some(at) if at <= now.now_ms => {
                self.pair(&NewRound::default(), now).unwrap_or_else(|_| vec![Event::Halted])
            }
            _ => Vec::new(),
        }
    }

    fn pair_arena(&self, now: &Circumstances) -> Vec<Event> {
        let running = self.ends_at().zip(self.rounds.last()).filter(|_| !self.is_ended);
        let Some((ends_at, round)) = running else { return Vec::new() };
        if now.now_ms >= ends_at || round.boards.len() >= MOST_ARENA_GAMES {
            return vec![Event::Ended];
        }
        let withdrawals = self.withdrawals_of_unfit(now);
        if round.is_paused || !withdrawals.is_empty() {
            return withdrawals;
        }
        let busy: BTreeSet<_> = self.open_boards().flat_map(|(_, board)| board.players).collect();
        let (mut people, mut computers) = (Vec::new(), Vec::new());
        for (number, _, player) in self.field() {
            let waited = Duration::from_millis((now.now_ms - player.free_since).max(0) as u64);
            match player.entrant.who {
                _ if player.is_withdrawn() || busy.contains(&number) => {}
                Identity::Account(user) if self.plan.online && now.away.contains(&user) => {}
                Identity::Computer { .. } => computers.push(Waiting { number, waited }),
                _ => people.push(Waiting { number, waited }),
            }
        }
        // Computers are there for people to play. Among themselves they would never rest.
        computers.sort_by_key(|it| std::cmp::Reverse(it.waited));
        computers.truncate(people.len());
        let is_computer = |number| computers.iter().any(|it| it.number == number);
        if people.len() + computers.len() < 2 {
            return Vec::new();
        }
        let boards = self.arena().pair(&[&people[..], &computers].concat());
        let boards = boards.iter().map(|board| [board.first, board.second]);
        let boards: Vec<_> =
            boards.filter(|pair| !pair.iter().all(|&it| is_computer(it))).collect();
        Vec::from_iter((!boards.is_empty()).then_some(Event::Matched { boards }))
    }
}
