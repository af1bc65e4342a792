//! Standings, and how their figures were reached, as they are shown.

use std::collections::{BTreeMap, BTreeSet};

use qishe_pairing::standings::{self, Basis, Placing, Ranking, TeamRules, TieBreak};
use qishe_pairing::{Bye, Crosstable, Number};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Named, Names, figure, named};
use crate::{EntrantId, Identity, Refusal, System, Tournament, TournamentCode};

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
pub struct Standing {
    /// Those whom nothing separates share one.
    pub rank: usize,
    /// The starting number. It may change until the first round is published.
    pub number: Number,
    /// Names them in commands.
    pub entrant: EntrantId,
    #[serde(flatten)]
    pub who: Named,
    /// Set for the club's computer.
    pub level: Option<u8>,
    pub team: Option<String>,
    pub rating: Option<u16>,
    pub withdrawn: bool,
    /// False for an account that someone else has entered. No typed result is rated until it joins.
    pub confirmed: bool,
    pub points: f64,
    /// Those of the plan, and always `buchholz`. An arena has only `wins`, and a knockout none.
    #[schema(value_type = BTreeMap<String, f64>)]
    pub tiebreaks: BTreeMap<TieBreak, f64>,
    /// The points of each round, or in an arena of each game.
    pub scores: Vec<f64>,
    /// Those that they have asked for in rounds to come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub byes: Vec<AskedBye>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct AskedBye {
    pub round: usize,
    pub bye: Bye,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TeamStanding {
    pub rank: usize,
    pub team: String,
    /// Those who count, best first.
    pub players: Vec<Number>,
    pub points: f64,
    pub rank_sum: usize,
}

/// One of the terms that a tie-break adds up.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct WorkingTerm {
    pub round: usize,
    pub opponent: Option<Number>,
    pub basis: TermBasis,
    /// For an opponent's points: what they are, and what they are multiplied by.
    pub points: Option<f64>,
    pub times: Option<f64>,
    pub value: f64,
    /// False for what a median leaves out, and for a direct encounter that does not apply.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TermBasis {
    Opponent,
    /// An opponent who is supposed, in a round that had none.
    Supposed,
    RunningTotal,
    /// 1, for a game of the kind that is counted.
    Game,
    /// What the player scored in the round.
    Score,
    Discs,
    /// Discs for a game in which none were counted.
    SupposedDiscs,
}

impl From<standings::Term> for WorkingTerm {
    fn from(term: standings::Term) -> WorkingTerm {
        let (basis, factors) = match term.basis {
            Basis::Opponent { points, times } => (TermBasis::Opponent, Some((points, times))),
            Basis::Supposed { points, times } => (TermBasis::Supposed, Some((points, times))),
            Basis::RunningTotal => (TermBasis::RunningTotal, None),
            Basis::Game => (TermBasis::Game, None),
            Basis::Score => (TermBasis::Score, None),
            Basis::Discs => (TermBasis::Discs, None),
            Basis::SupposedDiscs => (TermBasis::SupposedDiscs, None),
        };
        let (points, times) =
            factors.map(|(points, times)| (figure(points), figure(times))).unzip();
        let standings::Term { round, opponent, value, counts, .. } = term;
        WorkingTerm { round, opponent, basis, points, times, value: figure(value), counts }
    }
}

impl Tournament {
    /// What a placing's figures are.
    pub(crate) fn columns(&self) -> &[TieBreak] {
        match self.plan.system {
            System::Swiss { .. } | System::RoundRobin { .. } => &self.plan.tie_breaks,
            System::Arena { .. } => &[TieBreak::Wins],
            System::Knockout { .. } => &[],
        }
    }

    pub(crate) fn standings(
        &self,
        table: &Crosstable<'_>,
        names: &Names,
    ) -> (Vec<Standing>, Vec<TeamStanding>) {
        let (placings, field) = (self.placings(table), self.field());
        let arena = self.plan.system.is_arena().then(|| self.arena());
        let by_buchholz = Ranking { tie_breaks: vec![TieBreak::Buchholz], ..self.ranking() };
        let has_buchholz =
            matches!(self.plan.system, System::Swiss { .. } | System::RoundRobin { .. });
        let buchholz = has_buchholz.then(|| standings::standings(table, &by_buchholz));
        let buchholz: BTreeMap<_, _> =
            buchholz.into_iter().flatten().map(|it| (it.number, it.figures[0])).collect();

        let standing = |&Placing { number, rank, points, ref figures }: &Placing| {
            let &(_, entrant, player) = field.get(usize::from(number.0) - 1)?;
            let who = named(&player.entrant.who, names);
            // A team and a rating could tell who a deleted or hidden person is.
            let is_known = who.user == player.entrant.who.user();
            let figures = self.columns().iter().copied().zip(figures.iter().copied());
            let figures = figures.chain(buchholz.get(&number).map(|&it| (TieBreak::Buchholz, it)));
            let to_come = player.byes.range(self.rounds.len() + 1..);
            Some(Standing {
                rank,
                number,
                entrant,
                who,
                level: if let Identity::Computer { level } = player.entrant.who {
                    Some(level)
                } else {
                    None
                },
                team: player.entrant.team.clone().filter(|_| is_known),
                rating: player.entrant.rating.filter(|_| is_known),
                withdrawn: player.is_withdrawn(),
                confirmed: player.entrant.is_confirmed,
                points: figure(points),
                tiebreaks: figures.map(|(name, it)| (name, figure(it))).collect(),
                scores: match &arena {
                    Some(arena) => arena.sheet(number).iter().map(|it| figure(it.points)).collect(),
                    None => table
                        .row(number)?
                        .cells
                        .iter()
                        .map(|&it| figure(table.points(it)))
                        .collect(),
                },
                byes: to_come.map(|(&round, &bye)| AskedBye { round, bye }).collect(),
            })
        };
        let standings: Vec<Standing> = placings.iter().filter_map(standing).collect();
        // Whoever is deleted or hidden still scores for their team, but is not shown to be of it.
        let with_team = standings.iter().filter(|it| it.team.is_some());
        let shown: BTreeSet<Number> = with_team.map(|it| it.number).collect();
        let named_teams: BTreeSet<_> = standings.iter().filter_map(|it| it.team.as_ref()).collect();
        let rules = TeamRules { counted: self.plan.team_size, order: self.plan.team_order };
        let teams = standings::teams(&table.event().entrants, &placings, rules).into_iter();
        let teams = teams.filter(|it| named_teams.contains(&it.team)).map(|it| TeamStanding {
            rank: it.rank,
            team: it.team,
            players: it
                .players
                .iter()
                .map(|it| it.number)
                .filter(|it| shown.contains(it))
                .collect(),
            points: figure(it.points),
            rank_sum: it.rank_sum,
        });
        let teams = teams.collect();
        (standings, teams)
    }

    /// How one of a player's tie-breaks was reached.
    pub fn working(
        &self,
        number: Number,
        tie_break: TieBreak,
    ) -> Result<Vec<WorkingTerm>, Refusal> {
        let (event, mut ranking) = (self.as_event(), self.ranking());
        ranking.tie_breaks.push(tie_break);
        let column = ranking.tie_breaks.iter().take_while(|&&it| it != tie_break).count();
        let working = standings::explain(&Crosstable::new(&event)?, &ranking, number, column);
        Ok(working
            .ok_or(TournamentCode::NoSuchEntrant)?
            .terms
            .into_iter()
            .map(Into::into)
            .collect())
    }
}
