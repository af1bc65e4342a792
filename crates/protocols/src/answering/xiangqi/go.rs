//! The command to think.

use qishe_rules::xiangqi::Move;
use qishe_rules::{BySide, Side};

/// The words after `go`, in either dialect.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Go {
    /// The clock does not run until `ponderhit`.
    pub ponder: bool,
    pub offers_draw: bool,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// Look for a mate in this many moves.
    pub mate: Option<u64>,
    pub move_ms: Option<u64>,
    pub moves_to_go: Option<u64>,
    /// The only moves to choose from, if any are named.
    pub among: Vec<Move>,
    infinite: bool,
    /// UCCI's clock, in its current unit.
    own_time: Option<u64>,
    own_increment: u64,
    /// UCI's clocks.
    time_ms: BySide<Option<u64>>,
    increment_ms: BySide<u64>,
}

impl Go {
    /// Words that it does not know are passed over. A figure that is negative or unreadable is 0,
    /// so that the search still ends.
    pub(super) fn read(words: &[&str]) -> Go {
        let (mut go, mut names_moves) = (Go::default(), false);
        for (at, &word) in words.iter().enumerate() {
            let next = words.get(at + 1).copied().unwrap_or_default();
            let figure = next.parse::<f64>().map_or(0, |figure| figure as u64);
            match word {
                "ponder" => go.ponder = true,
                "draw" => go.offers_draw = true,
                "infinite" => go.infinite = true,
                "depth" if next != "infinite" => go.depth = Some(figure),
                "nodes" => go.nodes = Some(figure),
                "mate" => go.mate = Some(figure),
                "movetime" => go.move_ms = Some(figure),
                "movestogo" => go.moves_to_go = Some(figure).filter(|&moves| moves > 0),
                "time" => go.own_time = Some(figure),
                "increment" => go.own_increment = figure,
                "wtime" => go.time_ms[Side::First] = Some(figure),
                "btime" => go.time_ms[Side::Second] = Some(figure),
                "winc" => go.increment_ms[Side::First] = figure,
                "binc" => go.increment_ms[Side::Second] = figure,
                "searchmoves" => names_moves = true,
                _ => go.among.extend(word.parse::<Move>().ok().filter(|_| names_moves)),
            }
        }
        go
    }

    /// The milliseconds that `turn` has left, and that it gains by each move. `unit_ms` is the
    /// unit of UCCI's times.
    pub fn clock_ms(&self, turn: Side, unit_ms: u64) -> Option<(u64, u64)> {
        let scaled = |time: u64| time.saturating_mul(unit_ms);
        let ucci = self.own_time.map(|time| (scaled(time), scaled(self.own_increment)));
        // With only the other side's clock given, there is nothing to spend.
        let uci = self.time_ms[turn].or(self.time_ms[!turn].map(|_| 0));
        ucci.or(uci.map(|time| (time, self.increment_ms[turn])))
    }

    /// Whether only `stop` is to end the search.
    pub fn is_infinite(&self) -> bool {
        let [red, black] = self.time_ms.0;
        let bounds = [self.depth, self.nodes, self.mate, self.move_ms, self.own_time, red, black];
        self.infinite || bounds.iter().all(Option::is_none)
    }
}
