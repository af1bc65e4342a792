//! Team standings (团体名次), from those of the players.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Placing, ranks};
use crate::{Entrant, Number, Points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamRules {
    /// How many of a team's best-placed players count.
    pub counted: usize,
    pub order: TeamOrder,
}

/// What decides first. The other decides next, and then the best player's rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TeamOrder {
    /// The most points.
    Points,
    /// The smallest sum of ranks (名次和), among teams with as many players who count.
    Ranks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamPlacing {
    pub team: String,
    pub rank: usize,
    /// Those who count, best first.
    pub players: Vec<Placing>,
    pub points: Points,
    pub rank_sum: usize,
}

/// `placings` come best first, from a crosstable's standings or an arena's.
pub fn teams(
    entrants: &BTreeMap<Number, Entrant>,
    placings: &[Placing],
    rules: TeamRules,
) -> Vec<TeamPlacing> {
    let mut members: BTreeMap<&str, Vec<Placing>> = BTreeMap::new();
    for placing in placings {
        if let Some(team) = entrants.get(&placing.number).and_then(|it| it.team.as_deref()) {
            members.entry(team).or_default().push(placing.clone());
        }
    }
    let team = |(team, mut players): (&str, Vec<Placing>)| {
        players.truncate(rules.counted);
        let points = players.iter().map(|player| player.points).sum();
        let rank_sum = players.iter().map(|player| player.rank).sum();
        TeamPlacing { team: team.to_owned(), rank: 0, players, points, rank_sum }
    };
    let mut teams: Vec<TeamPlacing> = members.into_iter().map(team).collect();
    let merit = |team: &TeamPlacing| {
        let points = Reverse(team.points);
        let by_ranks = (Reverse(team.players.len()), team.rank_sum);
        let best = team.players.first().map(|player| player.rank);
        ((rules.order == TeamOrder::Points).then_some(points), by_ranks, points, best)
    };
    teams.sort_by_key(merit);
    let ranks = ranks(&teams, |a, b| merit(a) == merit(b));
    teams.into_iter().zip(ranks).map(|(team, rank)| TeamPlacing { rank, ..team }).collect()
}
