//! The players to be paired, in order of rank, and the rules that each pair of them would break.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::colours::Claim;
use super::player::Player;
use super::{Options, Rule};
use crate::{Crosstable, Number};

pub(super) struct Field {
    /// By points, then by starting number. The index after the last stands for the bye.
    pub(super) players: Vec<Player>,
    indices: BTreeMap<Number, usize>,
    /// For every two players.
    relations: Vec<Relation>,
}

#[derive(Clone, Copy, Default)]
struct Relation {
    meetings: u8,
    is_kept_apart: bool,
}

impl Field {
    /// Of the crosstable's rows whose index `takes_part`.
    pub(super) fn new(
        table: &Crosstable<'_>,
        options: &Options,
        takes_part: impl Fn(usize) -> bool,
    ) -> Field {
        let all = table.rows().iter().enumerate();
        let rows: Vec<_> = all.filter(|&(index, _)| takes_part(index)).map(|it| it.1).collect();
        let mut players: Vec<Player> =
            (0..).zip(&rows).map(|(seed, row)| Player::new(table, options, row, seed)).collect();
        players.sort_by_key(|player| Reverse(player.points));
        let mut field = Field {
            indices: players.iter().map(|player| player.number).zip(0..).collect(),
            relations: vec![Relation::default(); players.len().pow(2)],
            players,
        };

        let mut teams: BTreeMap<&str, Vec<Number>> = BTreeMap::new();
        for row in rows {
            let played = row.cells.iter().filter(|cell| cell.is_played());
            for opponent in played.filter_map(|cell| cell.opponent()) {
                if let (Some(a), Some(b)) = (field.index(row.number), field.index(opponent)) {
                    field.relation(a, b).meetings += 1;
                }
            }
            if let Some(team) = row.entrant.team.as_deref().filter(|_| options.keep_teams_apart) {
                teams.entry(team).or_default().push(row.number);
            }
        }
        for group in teams.values().chain(&options.keep_apart) {
            field.keep_apart(group);
        }
        field
    }

    fn keep_apart(&mut self, group: &[Number]) {
        let mut members: Vec<usize> = group.iter().filter_map(|&it| self.index(it)).collect();
        members.sort_unstable();
        members.dedup();
        for &a in &members {
            for &b in &members {
                self.relation(a, b).is_kept_apart = true;
            }
        }
    }

    fn relation(&mut self, a: usize, b: usize) -> &mut Relation {
        &mut self.relations[a * self.players.len() + b]
    }

    pub(super) fn index(&self, number: Number) -> Option<usize> {
        self.indices.get(&number).copied()
    }

    /// The players, and the bye if their number is odd.
    pub(super) fn vertices(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    /// From the highest score down.
    pub(super) fn score_groups(&self) -> impl Iterator<Item = Range<usize>> {
        self.players.chunk_by(|a, b| a.points == b.points).scan(0, |end, group| {
            *end += group.len();
            Some(*end - group.len()..*end)
        })
    }

    /// How often `rule` would be broken if player `a` met `b`, which may be the bye.
    #[inline]
    pub(super) fn breaches(&self, a: usize, b: usize, rule: Rule) -> u8 {
        let player = &self.players[a];
        let Some(opponent) = self.players.get(b) else {
            return (rule == Rule::OneBye && player.has_had_bye).into();
        };
        let relation = self.relations[a * self.players.len() + b];
        match rule {
            Rule::Apart => relation.is_kept_apart.into(),
            Rule::Colours => {
                (player.colours.due.denied(opponent.colours.due) == Claim::Absolute).into()
            }
            Rule::OneBye => 0,
            Rule::NoRematch => relation.meetings,
        }
    }
}
