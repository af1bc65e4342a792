//! How each event changes a tournament. Nothing here judges, and nothing can fail.

use qishe_pairing::Number;
use qishe_table::TournamentId;

use crate::round::{Board, Round};
use crate::tables::OpenTable;
use crate::tournament::Player;
use crate::{EntrantId, Entry, Event, GameRef, Rescoring, System, Tournament};

impl Tournament {
    /// The tournament that `entries` describe, unless they do not begin by creating one.
    pub fn replay(id: TournamentId, entries: &[Entry]) -> Option<Tournament> {
        let Event::Created { organiser, plan, code, seed } = entries.first()?.event.clone() else {
            return None;
        };
        let mut tournament = Tournament {
            id,
            seq: 0,
            plan: *plan,
            organiser,
            arbiters: Vec::new(),
            code,
            seed,
            players: Vec::new(),
            seeds: Vec::new(),
            rounds: Vec::new(),
            draft: None,
            tables: Default::default(),
            is_halted: false,
            is_ended: false,
            log: Vec::new(),
        };
        for entry in entries {
            tournament.apply(entry);
        }
        Some(tournament)
    }

    /// What it returns is to be stored with the entry.
    pub fn apply(&mut self, entry: &Entry) -> Option<Rescoring> {
        self.seq += 1;
        self.log.extend(self.act_of(entry));
        let now = entry.at;
        match entry.event.clone() {
            Event::Created { .. } => {}
            Event::Amended { plan } => {
                let (old, new) = (self.plan.system, plan.system);
                let is_other_draw = new != old && !(new.is_swiss() && new.draws_as(old));
                self.plan = *plan;
                if is_other_draw {
                    self.drop_draft();
                }
            }
            Event::ArbitersNamed { users } => self.arbiters = users,
            Event::Entered { entrants } => {
                for entrant in entrants {
                    let byes = Default::default();
                    let player = Player {
                        entrant,
                        withdrew_after: None,
                        is_barred: false,
                        byes,
                        free_since: now,
                    };
                    self.players.push(player);
                    self.admit(EntrantId(self.players.len() as u16 - 1));
                }
            }
            Event::Edited { entrant, to } => self.player_mut(entrant)?.entrant = to,
            Event::Confirmed { entrant } => self.player_mut(entrant)?.entrant.is_confirmed = true,
            Event::Withdrew { entrant, is_barred } => {
                let (rounds, player) = (self.rounds.len(), self.player_mut(entrant)?);
                player.withdrew_after.get_or_insert(rounds);
                player.is_barred = is_barred;
                self.field_changed();
            }
            Event::Returned { entrant } => {
                let player = self.player_mut(entrant)?;
                (player.withdrew_after, player.is_barred, player.free_since) = (None, false, now);
                self.admit(entrant);
            }
            Event::ByeAsked { entrant, round, bye } => {
                let byes = &mut self.player_mut(entrant)?.byes;
                byes.remove(&round);
                byes.extend(bye.map(|bye| (round, bye)));
                if round == self.rounds.len() + 1 {
                    self.field_changed();
                }
            }
            Event::Seeded { order } => self.seeds = order,
            Event::Drafted { boards, byes, notes, by_hand } => {
                let earlier = self.draft.take().unwrap_or_default().boards;
                let mut boards: Vec<_> =
                    boards.into_iter().map(|it| self.new_board(it, now)).collect();
                for chosen in
                    earlier.iter().filter(|it| by_hand && it.is_online != self.plan.online)
                {
                    let same = boards
                        .iter_mut()
                        .find(|it| chosen.players.iter().all(|n| it.players.contains(n)));
                    same.into_iter().for_each(|it| it.is_online = chosen.is_online);
                }
                self.draft = Some(Round { boards, byes, notes, by_hand, ..Round::default() });
            }
            Event::Published => {
                let mut round = self.draft.take()?;
                (round.published_at, round.last_result_at, round.is_outdated) = (now, now, false);
                round.boards.iter_mut().for_each(|board| board.paired_at = now);
                self.rounds.push(round);
                self.is_halted = false;
            }
            Event::TakenBack { round } => {
                self.rounds.truncate(round.saturating_sub(1));
                self.tables
                    .values_mut()
                    .filter(|it| it.at.round >= round)
                    .for_each(OpenTable::abandon);
                for withdrawn in self.players.iter_mut().filter_map(|it| it.withdrew_after.as_mut())
                {
                    *withdrawn = self.rounds.len().min(*withdrawn);
                }
                self.drop_draft();
                (self.is_ended, self.is_halted) = (false, true);
            }
            Event::Matched { boards } => {
                let boards: Vec<_> = boards.into_iter().map(|it| self.new_board(it, now)).collect();
                self.rounds.last_mut()?.boards.extend(boards);
            }
            Event::VenueSet { round, board, is_online } => {
                self.board_mut(round, board)?.is_online = is_online;
            }
            Event::Called { games } => {
                for (at, table) in games {
                    let open = OpenTable::new(self, at)?;
                    self.tables.insert(table, open);
                    self.board_mut(at.round, at.board)?.table = Some(table);
                }
            }
            Event::Abandoned { table } => {
                let open = self.tables.get_mut(&table)?;
                open.abandon();
                let at = open.at;
                self.board_mut(at.round, at.board)?.table.take_if(|it| *it == table);
            }
            Event::TableEnded { table, verdict } => return self.end_table(table, verdict, now),
            Event::Decided { at, verdict } => {
                self.record(at, verdict, now);
                return self.rescoring(at, true);
            }
            Event::Cleared { at } => {
                let rescoring = self.rescoring(at, false);
                let cleared = self.board_mut(at.round, at.board)?.games.pop()?;
                cleared
                    .table
                    .and_then(|it| self.tables.get_mut(&it))
                    .into_iter()
                    .for_each(OpenTable::abandon);
                self.results_changed();
                return rescoring;
            }
            Event::MovesAttached { at, moves } => {
                let games = &mut self.board_mut(at.round, at.board)?.games;
                games.get_mut(at.game.checked_sub(1)?)?.moves = Some(moves.into());
            }
            Event::Paused { round, board, is_paused } => {
                if board.is_none() {
                    self.rounds.last_mut()?.is_paused = is_paused;
                }
                self.tables_at(round, board).for_each(|it| it.directions.is_held = is_paused);
            }
            Event::TimeAdded { round, board, seconds } => {
                self.tables_at(round, board).for_each(|it| it.add_time(seconds));
            }
            Event::Halted => self.is_halted = true,
            Event::Ended => {
                self.is_ended = true;
                self.drop_draft();
            }
            Event::Reopened => self.is_ended = false,
        }
        None
    }

    pub(crate) fn player_mut(&mut self, id: EntrantId) -> Option<&mut Player> {
        self.players.get_mut(usize::from(id.0))
    }

    pub(crate) fn board_mut(&mut self, round: usize, board: usize) -> Option<&mut Board> {
        let round = self.rounds.iter_mut().chain(&mut self.draft).nth(round.checked_sub(1)?)?;
        round.boards.get_mut(board.checked_sub(1)?)
    }

    fn tables_at(
        &mut self,
        round: usize,
        board: Option<usize>,
    ) -> impl Iterator<Item = &mut OpenTable> {
        let is_meant =
            move |at: GameRef| at.round == round && board.is_none_or(|it| it == at.board);
        self.tables.values_mut().filter(move |open| is_meant(open.at))
    }

    fn new_board(&self, players: [Number; 2], paired_at: i64) -> Board {
        let is_online = self.plan.online && self.can_sit(players);
        Board { players, is_online, paired_at, games: Vec::new(), table: None }
    }

    /// A late entry has the next starting number.
    fn admit(&mut self, entrant: EntrantId) {
        self.field_changed();
        if !self.seeds.is_empty() && !self.seeds.contains(&entrant) {
            self.seeds.push(entrant);
        }
    }

    /// A Swiss draft may hold an arbiter's work, and can be published all the same.
    fn field_changed(&mut self) {
        match &mut self.draft {
            Some(draft) if self.plan.system.is_swiss() => draft.is_outdated = true,
            _ => self.drop_draft(),
        }
    }

    pub(crate) fn results_changed(&mut self) {
        if !matches!(self.plan.system, System::RoundRobin { .. }) || self.open_boards().count() > 0
        {
            self.field_changed();
        }
    }

    fn drop_draft(&mut self) {
        self.draft = None;
        if self.rounds.is_empty() {
            self.seeds.clear();
        }
    }
}
