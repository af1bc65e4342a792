//! A tournament in the terms of the pairing crate, which works out its standings.

use qishe_pairing::arena::Arena;
use qishe_pairing::knockout::{self, Bracket, Mismatch};
use qishe_pairing::standings::{Placing, Ranking, standings};
use qishe_pairing::swiss::{self, Rule};
use qishe_pairing::{Crosstable, Entrant, Event, Invalid, Points};

use crate::round::Round;
use crate::{System, Tournament};

impl Tournament {
    /// Its published rounds, with nobody named. An arena has none that make a crosstable.
    pub(crate) fn as_event(&self) -> Event {
        let system = self.plan.system;
        let entrants = self.field().into_iter().map(|(number, _, player)| {
            let (team, rating) = (player.entrant.team.clone(), player.entrant.rating);
            (
                number,
                Entrant { name: String::new(), rating, team, is_withdrawn: player.is_withdrawn() },
            )
        });
        Event {
            scoring: system.convention(self.plan.variant.game()).scoring,
            games: system.games(),
            entrants: entrants.collect(),
            rounds: self
                .rounds
                .iter()
                .filter(|_| !system.is_arena())
                .map(Round::as_paired)
                .collect(),
        }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        Ranking {
            tie_breaks: self.plan.tie_breaks.clone(),
            no_opponent: self.plan.no_opponent,
            brightwell: Points::whole(self.plan.brightwell),
        }
    }

    pub(crate) fn swiss_options(&self, relaxed: &[Rule]) -> swiss::Options {
        swiss::Options {
            rounds: self.planned_rounds(),
            keep_teams_apart: self.plan.teams_apart,
            relaxed: Rule::ALL.into_iter().filter(|rule| relaxed.contains(rule)).collect(),
            ..Default::default()
        }
    }

    pub(crate) fn arena(&self) -> Arena {
        let mut arena = Arena::default();
        self.field().into_iter().for_each(|(number, ..)| arena.enter(number));
        for board in self.rounds.iter().flat_map(|round| &round.boards) {
            let [first, second] = board.players;
            board.games.iter().for_each(|game| arena.record(first, second, game.verdict.into()));
        }
        arena
    }

    /// `None` unless it is a knockout.
    pub(crate) fn bracket(&self, table: &Crosstable<'_>) -> Option<Result<Bracket, Mismatch>> {
        let System::Knockout { play_off, third_place, .. } = self.plan.system else { return None };
        Some(knockout::bracket(table, knockout::Options { play_off, third_place }))
    }

    /// Whether each round follows from those before it, as a knockout's must.
    pub(crate) fn has_sound_bracket(&self) -> Result<bool, Invalid> {
        Ok(self.bracket(&Crosstable::new(&self.as_event())?).is_none_or(|it| it.is_ok()))
    }

    /// Every entrant, best first. In a knockout all who are still in share the first place.
    pub(crate) fn placings(&self, table: &Crosstable<'_>) -> Vec<Placing> {
        match self.plan.system {
            System::Swiss { .. } | System::RoundRobin { .. } => standings(table, &self.ranking()),
            System::Arena { .. } => self.arena().standings(),
            System::Knockout { .. } => {
                let places = self.bracket(table).and_then(Result::ok).map(|it| it.places);
                let places: std::collections::BTreeMap<_, _> =
                    places.into_iter().flatten().map(|(place, number)| (number, place)).collect();
                let rows = table.rows().iter().map(|row| Placing {
                    number: row.number,
                    rank: places.get(&row.number).copied().unwrap_or(1),
                    points: row.points,
                    figures: Vec::new(),
                });
                let mut placings: Vec<_> = rows.collect();
                placings.sort_by_key(|placing| placing.rank);
                placings
            }
        }
    }
}
