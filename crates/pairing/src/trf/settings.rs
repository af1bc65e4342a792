//! Every line but the players': the rounds, the scoring, teams, and requests.

use super::Problem;
use super::player_line::{NAME_WIDTH, starting_number};
use crate::{Bye, MOST_ROUNDS, Number, Points, Scoring, Side};

/// The most starting numbers in all the lines that list some.
pub(super) const MOST_LISTED: usize = 20_000;

#[derive(Default)]
pub(super) struct Settings {
    pub(super) name: String,
    pub(super) rounds: Option<usize>,
    pub(super) top_seed: Option<Side>,
    /// How many players there should be, and the line that says so.
    pub(super) players: Option<(usize, usize)>,
    /// The line that asks for the players to be seeded in the order of their lines.
    pub(super) seeds_by_line: Option<usize>,
    pub(super) lists: Vec<List>,
    listed: usize,
    scoring: Scoring,
    bye: Option<Points>,
}

/// A line that lists players.
pub(super) struct List {
    pub(super) line: usize,
    pub(super) kind: ListKind,
    pub(super) numbers: Vec<Number>,
}

pub(super) enum ListKind {
    Team(String),
    KeptApart,
    /// In a round from 1, or else in the next.
    Bye(Bye, Option<usize>),
}

impl Settings {
    /// Passes over what has no bearing on a pairing, such as the city or a comment.
    pub(super) fn read(&mut self, line: usize, code: &str, text: &str) -> Result<(), Problem> {
        let upper = text.to_ascii_uppercase();
        let mut words = upper.split([' ', '\t', ',', ';', ':']).filter(|word| !word.is_empty());
        match code {
            "012" => self.name = text.trim().to_owned(),
            "062" => self.players = words.next().and_then(|it| it.parse().ok()).zip(Some(line)),
            "XXR" | "142" => self.rounds = Some(round(text.trim())?),
            "XXC" | "152" => words.try_for_each(|word| self.configure(line, word))?,
            "XXS" | "162" => self.score(&upper)?,
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                self.score(&format!("{code} {text}"))?
            }
            "013" => self.team(line, text)?,
            "XXP" => self.list(line, ListKind::KeptApart, words)?,
            "XXZ" => self.list(line, ListKind::Bye(Bye::Zero, None), words)?,
            "240" => {
                let bye = match words.next().unwrap_or_default() {
                    "F" => Bye::Full,
                    "H" => Bye::Half,
                    "Z" => Bye::Zero,
                    other => return Err(Problem::unreadable("F, H or Z", other)),
                };
                let round = round(words.next().unwrap_or_default())?;
                self.list(line, ListKind::Bye(bye, Some(round)), words)?;
            }
            "XXA" if upper.split_whitespace().skip(1).all(|it| it.parse() == Ok(Points::ZERO)) => {}
            "192" if !upper.contains("BAKU") => {}
            "XXA" | "250" | "192" => return Err(Problem::Unsupported("accelerated pairing")),
            "260" => return Err(Problem::Unsupported("a 260 line, unlike XXP,")),
            "299" => return Err(Problem::Unsupported("adjusting points")),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn scoring(&self) -> Scoring {
        Scoring { bye: self.bye.unwrap_or(self.scoring.win), ..self.scoring }
    }

    fn configure(&mut self, line: usize, word: &str) -> Result<(), Problem> {
        match word {
            "WHITE1" | "W" => self.top_seed = Some(Side::First),
            "BLACK1" | "B" => self.top_seed = Some(Side::Second),
            "RANK" => self.seeds_by_line = Some(line),
            _ => return Err(Problem::unreadable("white1 or black1", word)),
        }
        Ok(())
    }

    /// Names and values by turns, as `WW=2 D=1` or `W 2.0    D 1.0`.
    fn score(&mut self, text: &str) -> Result<(), Problem> {
        let mut words = text.split([' ', '\t', '=']).filter(|word| !word.is_empty());
        while let Some(name) = words.next() {
            let value = words.next().unwrap_or_default();
            let points = value.parse().map_err(|_| Problem::unreadable("points", value))?;
            match name {
                "W" | "WW" | "BW" | "FW" | "FPB" | "BBW" => self.scoring.win = points,
                "D" | "WD" | "BD" | "HPB" | "BBD" => self.scoring.draw = points,
                "L" | "WL" | "BL" | "BBL" => self.scoring.loss = points,
                "P" | "PAB" | "BBU" => self.bye = Some(points),
                "Z" | "A" | "ZPB" | "FL" | "BBZ" | "BBF" if points == Points::ZERO => {}
                "Z" | "A" | "ZPB" | "FL" | "BBZ" | "BBF" => {
                    return Err(Problem::Unsupported("scoring for an absence"));
                }
                _ => return Err(Problem::unreadable("a result's name, such as WW or PAB", name)),
            }
        }
        Ok(())
    }

    /// A name in 32 columns, which are as uncertain as a player's, and then the members.
    fn team(&mut self, line: usize, text: &str) -> Result<(), Problem> {
        let text = text.trim_end();
        let is_number = |it: char| it.is_ascii_digit() || it == ' ';
        // Members follow the padding, or a name that leaves none, as in "Class 3".
        let full = text.char_indices().nth(NAME_WIDTH).map_or(text.len(), |(at, _)| at);
        let name_end = text.trim_end_matches(is_number).len();
        let start = match text[name_end..].find("  ") {
            Some(padding) => name_end + padding.min(full.saturating_sub(name_end)),
            None => name_end.max(full),
        };
        let (name, members) = text.split_at(start);
        self.list(line, ListKind::Team(name.trim().to_owned()), members.split_whitespace())
    }

    fn list<'a>(
        &mut self,
        line: usize,
        kind: ListKind,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<(), Problem> {
        let numbers: Vec<Number> = words.map(starting_number).collect::<Result<_, _>>()?;
        self.listed += numbers.len();
        if self.listed > MOST_LISTED {
            return Err(Problem::TooManyListed);
        }
        self.lists.extend((!numbers.is_empty()).then_some(List { line, kind, numbers }));
        Ok(())
    }
}

fn round(word: &str) -> Result<usize, Problem> {
    (word.parse().ok().filter(|round| (1..=MOST_ROUNDS).contains(round)))
        .ok_or_else(|| Problem::unreadable("a number of rounds from 1 to 99", word))
}
