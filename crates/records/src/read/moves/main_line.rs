//! Decides which of a sheet's moves are the game's and which are quoted in its commentary. Move
//! numbers decide first and the layout second. What neither decides is refused.

use std::collections::HashMap;
use std::ops::Range;

use super::prose::Certainty::{self, Alone, Doubtful, Leading, Likely, Quoted};
use super::sheet::{Entry, Item, Number};

/// The entry at which the reading fails.
pub(super) enum Doubt {
    Unclear(usize),
    Misnumbered(usize),
}

/// Whether each entry of one line of play is a move that was played.
pub(super) fn played(entries: &[Entry]) -> Result<Vec<bool>, Doubt> {
    let mut choice = Choice { entries, played: vec![false; entries.len()] };
    let numbers = choice.numbers()?;
    match numbers.first() {
        Some(&(first, number)) => {
            // Moves above move 1 are an introduction's.
            let least = if number.value > 1 { Leading } else { Alone };
            choice
                .moves(0..first)
                .for_each(|at| choice.played[at] = entries[at].certainty >= least);
            choice.rounds(&numbers)?;
        }
        None => choice.unnumbered()?,
    }
    Ok(choice.played)
}

struct Choice<'a> {
    entries: &'a [Entry],
    played: Vec<bool>,
}

/// A move number, and the moves between it and the next.
struct Round {
    /// Its entries.
    span: Range<usize>,
    /// Those that follow the number with no prose between, and the others.
    own: Vec<usize>,
    later: Vec<usize>,
    is_last: bool,
    /// Whether its two moves each have the number before them.
    is_split: bool,
}

impl<'a> Choice<'a> {
    fn certainty(&self, at: usize) -> Certainty {
        self.entries[at].certainty
    }

    fn moves(&self, span: Range<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let entries = self.entries;
        span.filter(|&at| matches!(entries[at].item, Item::Move(..)) && !entries[at].in_variation)
    }

    /// The moves that follow the number at the start of `span`, with no prose between.
    fn own_moves(&self, span: Range<usize>) -> Vec<usize> {
        let first_line = self.entries[span.start].line;
        let ends_run = |&at: &usize| {
            let Entry { item, in_variation, certainty, line, .. } = &self.entries[at];
            let is_apart = *line != first_line && *certainty < Leading;
            !in_variation && (matches!(item, Item::Remark | Item::Number(_)) || is_apart)
        };
        let end = span.clone().skip(1).find(ends_run).unwrap_or(span.end);
        self.moves(span.start..end).collect()
    }

    fn unnumbered(&mut self) -> Result<(), Doubt> {
        let moves = self.moves(0..self.entries.len()).filter(|&at| self.certainty(at) > Quoted);
        let moves: Vec<usize> = moves.collect();
        let line = |at: &usize| self.entries[*at].line;
        let is_one_line = moves.first().map(line) == moves.last().map(line);
        // A whole game may be told in one sentence.
        let is_told = is_one_line && moves.iter().all(|&at| self.certainty(at) == Doubtful);
        match moves.iter().find(|&&at| self.certainty(at) == Doubtful && !is_told) {
            Some(&at) => return Err(Doubt::Unclear(at)),
            None => moves.into_iter().for_each(|at| self.played[at] = true),
        }
        Ok(())
    }

    /// The game's own numbers. Each that begins a line of moves must be one of them, and those
    /// that stand in prose only fill the gaps.
    fn numbers(&self) -> Result<Vec<(usize, Number)>, Doubt> {
        let number = |(at, entry): (usize, &Entry)| match entry.item {
            Item::Number(number) => Some((at, number)),
            _ => None,
        };
        let all: Vec<(usize, Number)> =
            self.entries.iter().enumerate().filter_map(number).collect();
        let mut places = HashMap::<Number, Vec<usize>>::new();
        all.iter().for_each(|&(at, number)| places.entry(number).or_default().push(at));
        // The surest entry with this number in `span`.
        let surest = |number: Number, span: Range<usize>| {
            let places = places.get(&number).map_or(&[][..], Vec::as_slice);
            let [from, to] =
                [span.start, span.end].map(|end| places.partition_point(|&at| at < end));
            self.surest(&places[from..to])
        };

        let mut firm = all.iter().filter(|it| self.certainty(it.0) >= Leading).peekable();
        let first_firm = firm.peek().map(|&&first| first);
        let one = Number { value: 1, is_second: false };
        let first = match first_firm {
            Some(first) if first.1 == one => Some(first),
            _ => surest(one, 0..first_firm.map_or(self.entries.len(), |it| it.0))?
                .map(|at| (at, one))
                .or(all.iter().copied().find(|it| self.certainty(it.0) >= Likely)),
        };
        let mut chosen = Vec::from_iter(first);
        while let Some(&(at, number)) = chosen.last() {
            firm.next_if(|it| it.0 == at);
            let second = Number { is_second: true, ..number };
            let next = Number { value: number.value.saturating_add(1), is_second: false };
            let limit = firm.peek().map(|&&it| it);
            let end = limit.map_or(self.entries.len(), |it| it.0);
            let follower = match limit {
                Some(it) if it.1 == next || (it.1 == second && second != number) => Some(it),
                _ => {
                    let next = surest(next, at + 1..end)?.map(|at| (at, next));
                    let round = at + 1..next.map_or(end, |it| it.0);
                    let is_half = second != number && self.own_moves(at..round.end).len() == 1;
                    let second =
                        if is_half { surest(second, round)?.map(|at| (at, second)) } else { None };
                    second.filter(|it| self.certainty(it.0) > Quoted).or(next)
                }
            };
            match (follower, limit) {
                (None, None) => break,
                (None, Some((at, other))) if other <= number => return Err(Doubt::Unclear(at)),
                (None, Some((at, _))) => return Err(Doubt::Misnumbered(at)),
                // No later number needs this one, so the layout decides.
                (Some((next, _)), None) if self.certainty(next) == Quoted => break,
                (Some((next, _)), None) if self.certainty(next) == Doubtful => {
                    return Err(Doubt::Unclear(next));
                }
                (Some(follower), _) => chosen.push(follower),
            }
        }
        let last = chosen.last().copied().unwrap_or((0, Number { value: 0, is_second: false }));
        let is_stranded = |&&(at, number): &&(usize, Number)| {
            at > last.0 && number.value > last.1.value && self.certainty(at) >= Likely
        };
        all.iter().find(is_stranded).map_or(Ok(chosen), |it| Err(Doubt::Misnumbered(it.0)))
    }

    /// The one of `rivals` that stands best.
    fn surest(&self, rivals: &[usize]) -> Result<Option<usize>, Doubt> {
        let best = rivals.iter().map(|&at| self.certainty(at)).max();
        let mut surest = rivals.iter().copied().filter(|&at| Some(self.certainty(at)) == best);
        match (surest.next(), surest.next()) {
            (_, Some(at)) if best != Some(Quoted) => Err(Doubt::Unclear(at)),
            (only, None) => Ok(only),
            _ => Ok(None),
        }
    }

    fn rounds(&mut self, numbers: &[(usize, Number)]) -> Result<(), Doubt> {
        let round = |(index, &(at, number)): (usize, &(usize, Number))| {
            let next = numbers.get(index + 1);
            let span = at..next.map_or(self.entries.len(), |it| it.0);
            let own = self.own_moves(span.clone());
            Round {
                later: self.moves(span.clone()).skip(own.len()).collect(),
                own,
                is_last: next.is_none(),
                is_split: number.is_second || next.is_some_and(|it| it.1.is_second),
                span,
            }
        };
        let rounds: Vec<Round> = numbers.iter().enumerate().map(round).collect();

        // Gomoku gives each move a number, and the other games each pair.
        let closed = &rounds[..rounds.len() - 1];
        let is_single = |it: &&Round| !it.is_split && it.own.len() + it.later.len() == 1;
        let is_pair = |it: &&Round| {
            let mut moves = it.own.iter().chain(&it.later).skip(1);
            it.is_split || it.own.len() > 1 || moves.any(|&at| self.certainty(at) >= Likely)
        };
        let is_told = |it: &Round| it.later.iter().all(|&at| self.certainty(at) == Quoted);
        let counts_plies = closed.iter().filter(is_pair).count() * 2 < closed.len()
            && closed.iter().any(|it| is_single(&it) || (it.own.len() == 1 && is_told(it)));

        for (index, round) in rounds.iter().enumerate() {
            let wanted = if counts_plies || round.is_split { 1 } else { 2 };
            for at in self.played_in(round, wanted, index == 0)? {
                self.played[at] = true;
            }
        }
        Ok(())
    }

    /// The moves of `round` that were played. A full one has `wanted`.
    fn played_in(&self, round: &Round, wanted: usize, is_first: bool) -> Result<Vec<usize>, Doubt> {
        let is_beside_number =
            |at: usize| self.entries[at].line == self.entries[round.span.start].line;
        let gap = Doubt::Misnumbered(round.span.end);
        let (mut played, mut rest) = (round.own.clone(), &round.later[..]);
        if played.is_empty() {
            played.extend(rest.split_off_first());
        }
        match played.get(wanted).map(|&at| (at, self.certainty(at))) {
            // After the last number, a list may go on without them.
            Some((_, Alone)) if round.is_last => {}
            Some((at, Leading)) if round.is_last => return Err(Doubt::Unclear(at)),
            // Only moves on a line of their own can be told from the round's.
            Some((at, Alone)) if is_beside_number(at) || !is_beside_number(played[wanted - 1]) => {
                return Err(Doubt::Unclear(at));
            }
            _ => played.truncate(wanted),
        }
        if played.len() < wanted {
            let is_all_quoted = rest.iter().all(|&at| self.certainty(at) == Quoted);
            match self.surest(rest)? {
                // A game may end after Red's move, or begin with Black's.
                _ if is_all_quoted && (round.is_last || (is_first && !played.is_empty())) => {}
                Some(at) if self.certainty(at) == Quoted => return Err(Doubt::Unclear(at)),
                Some(at) => played.push(at),
                None => return Err(gap),
            }
        }
        if !round.is_last {
            return Ok(played);
        }
        // No later number confirms the last round, so its layout must leave no doubt.
        let is_unsure = |&&at: &&usize| self.certainty(at) == Doubtful;
        let is_left_out = |&&at: &&usize| self.certainty(at) == Alone && played.last() != Some(&at);
        let doubt =
            played.iter().skip(1).find(is_unsure).or(rest.iter().find(is_left_out)).copied();
        doubt.map_or(Ok(played), |at| Err(Doubt::Unclear(at)))
    }
}
