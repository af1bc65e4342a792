//! What a game's record keeps besides its moves: the opening, the handicap and the clocks.

use qishe_rules::Side;

use crate::turn::{Act, Turn};
use crate::{Annotations, BySeat, Choice, Clocks, Handicap, Opening, Seat, Table};

const OPENINGS: [(Opening, &str); 7] = [
    (Opening::Centre, "Centre"),
    (Opening::Swap2, "Swap2"),
    (Opening::Taraguchi10, "Taraguchi-10"),
    (Opening::Soosorv8, "Soosorv-8"),
    (Opening::Yamaguchi, "Yamaguchi"),
    (Opening::Rif, "RIF"),
    (Opening::Balanced, "Balanced"),
];

const CHOICES: [(Choice, &str); 4] = [
    (Choice::Black, "takes black"),
    (Choice::White, "takes white"),
    (Choice::AddTwo, "adds two"),
    (Choice::OfferTen, "offers ten"),
];

fn name_of<T: PartialEq>(names: &[(T, &'static str)], named: T) -> &'static str {
    names.iter().find(|(it, _)| *it == named).map_or("", |(_, name)| name)
}

fn named_in<T: Copy>(names: &[(T, &str)], text: &str) -> Option<T> {
    names.iter().find(|(_, name)| text.contains(name)).map(|&(it, _)| it)
}

impl Table {
    /// The names and values of the tags that keep the opening's choices and the handicap. They go
    /// with [`Table::start`] and [`Table::moves`].
    pub fn opening_tags(&self) -> Vec<(&'static str, String)> {
        let offered = self.turns.iter().filter_map(|turn| match &turn.act {
            Act::Fifth(mv) => Some(mv.as_str()),
            _ => None,
        });
        let free_moves: Vec<_> = self.free_moves().map(|(mv, _)| mv).collect();
        let handicap = self.terms.handicap.map(|handicap| {
            let giver = self.terms.variant.game().colour(self.side(handicap.giver()));
            format!("{giver} gives {}", handicap.name())
        });
        let mut tags = vec![
            ("OpeningRule", name_of(&OPENINGS, self.terms.opening).to_owned()),
            ("Swap", self.choices_in_words().join("; ")),
            ("FifthCount", self.stage().fifths.map(|count| count.to_string()).unwrap_or_default()),
            ("Alternatives", offered.collect::<Vec<_>>().join(" ")),
            ("Handicap", handicap.unwrap_or_default()),
            ("FreeMoves", free_moves.join(" ")),
        ];
        tags.retain(|(_, value)| !value.is_empty());
        tags
    }

    /// The tag that counts the moves from before the table was opened, which may be other people's.
    pub const EARLIER_PLIES_TAG: &str = "EarlierPlies";

    pub fn earlier_plies(&self) -> usize {
        let turns = self.terms.prelude.iter().flat_map(|prelude| &prelude.turns);
        turns.filter(|(_, act)| matches!(act, Act::Move(_))).count()
    }

    /// The tags from which an unfinished game's clocks can be set again. `ClocksLeft` has the
    /// seconds that remain to each side and to the move, and those that have passed.
    pub fn clock_tags(&self) -> Vec<(&'static str, String)> {
        let (time, Clocks { game_ms, move_ms, elapsed_ms }) = (self.terms.time, self.clocks);
        if !time.is_timed() || self.ending().is_some() {
            return Vec::new();
        }
        let first = if self.side(Seat::ZERO) == Side::First { Seat::ZERO } else { Seat::ONE };
        let seconds = [game_ms[first], game_ms[!first], move_ms, elapsed_ms]
            .map(|ms| (ms as f64 / 1000.0).to_string());
        vec![
            ("TimeControl", format!("{}+{}", time.game_seconds, time.increment_seconds)),
            ("MoveTime", time.move_seconds.to_string()),
            ("ClocksLeft", seconds.join(" ")),
        ]
    }

    /// The first player is the one who set the first stone.
    fn choices_in_words(&self) -> Vec<String> {
        let in_words = |(index, turn): (usize, &Turn)| {
            let Act::Choice(choice) = turn.act else { return None };
            let player = if turn.seat == Seat::ZERO { "first" } else { "second" };
            let does = name_of(&CHOICES, choice);
            let stones = self.turns[..index].iter().filter_map(Turn::mv).count();
            Some(format!("{player} player {does} after move {stones}"))
        };
        self.turns.iter().enumerate().filter_map(in_words).collect()
    }
}

impl Annotations {
    /// Reads what [`Table::opening_tags`] and [`Table::clock_tags`] write, and passes over the rest.
    pub fn read<'a>(tag: impl Fn(&str) -> Option<&'a str>) -> Annotations {
        let text = |name| tag(name).unwrap_or_default();
        let words = |name| text(name).split_whitespace().map(str::to_owned).collect();
        let ms =
            |seconds: &str| Some((seconds.parse::<f64>().ok()? * 1000.0).round() as u32 as u64);
        let times: Option<Vec<u64>> = text("ClocksLeft").split_whitespace().map(ms).collect();
        Annotations {
            opening: named_in(&OPENINGS, text("OpeningRule")).unwrap_or_default(),
            choices: text("Swap").split(';').filter_map(|it| named_in(&CHOICES, it)).collect(),
            fifths: text("FifthCount").parse().ok(),
            offered: words("Alternatives"),
            handicap: Handicap::ALL.into_iter().find(|it| text("Handicap").ends_with(it.name())),
            free_moves: words("FreeMoves"),
            clocks: match times.as_deref() {
                Some(&[first, second, move_ms, elapsed_ms]) => {
                    Some(Clocks { game_ms: BySeat([first, second]), move_ms, elapsed_ms })
                }
                _ => None,
            },
        }
    }
}
