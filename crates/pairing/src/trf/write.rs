//! From an event to a file.

use std::collections::BTreeMap;

use super::player_line::NAME_WIDTH;
use crate::standings::Placing;
use crate::swiss::Options;
use crate::{Bye, Cell, Crosstable, Number, Outcome, Row, Scoring, Side};

/// `placings` fill the column of ranks, and may be empty. Where a round has two games, each is
/// written as a round. The format has no place for discs or play-offs.
pub fn write(
    name: &str,
    table: &Crosstable<'_>,
    options: &Options,
    placings: &[Placing],
) -> String {
    let event = table.event();
    let mut lines =
        vec![format!("012 {}", one_line(name, usize::MAX)), format!("062 {}", table.rows().len())];
    let ranks: BTreeMap<Number, usize> = placings.iter().map(|it| (it.number, it.rank)).collect();
    let mut teams: BTreeMap<&str, Vec<Number>> = BTreeMap::new();
    for row in table.rows() {
        lines.push(player_line(row, ranks.get(&row.number), event.games.count()));
        if let Some(team) = &row.entrant.team {
            teams.entry(team).or_default().push(row.number);
        }
    }
    for (team, members) in &teams {
        lines.push(format!("013 {:31}{}", one_line(team, 31), list(members)));
    }

    lines.extend(options.rounds.map(|rounds| format!("XXR {}", rounds * event.games.count())));
    lines.push(format!("XXC {}1", if options.top_seed == Side::First { "white" } else { "black" }));
    if event.scoring != Scoring::STANDARD {
        let Scoring { win, draw, loss, bye } = event.scoring;
        lines.push(format!("XXS W={win:.1} D={draw:.1} WL={loss:.1} BL={loss:.1} PAB={bye:.1}"));
    }
    let apart = teams.values().filter(|_| options.keep_teams_apart).chain(&options.keep_apart);
    lines.extend(apart.filter(|group| group.len() > 1).map(|group| format!("XXP{}", list(group))));
    let withdrawn = table.rows().iter().filter(|row| row.entrant.is_withdrawn);
    let withdrawn: Vec<Number> = withdrawn.map(|row| row.number).collect();
    lines.extend((!withdrawn.is_empty()).then(|| format!("XXZ{}", list(&withdrawn))));
    lines.iter().flat_map(|line| [line.trim_end(), "\r\n"]).collect()
}

fn player_line(row: &Row<'_>, rank: Option<&usize>, games: usize) -> String {
    let Row { number, entrant, points, cells } = row;
    let name = one_line(&entrant.name, NAME_WIDTH);
    let rating = entrant.rating.map_or(String::new(), |rating| rating.min(9999).to_string());
    let rank = rank.map_or(String::new(), usize::to_string);
    let rounds: String =
        cells.iter().flat_map(|&cell| (0..games).map(move |game| entry(cell, game))).collect();
    format!("001 {number:4}      {name:NAME_WIDTH$} {rating:>4}{points:32.1} {rank:>4}{rounds}")
}

fn entry(cell: Cell<'_>, index: usize) -> String {
    let (opponent, seat) = match cell {
        Cell::Board { opponent, seat, .. } => (opponent, seat),
        Cell::Bye(Bye::Allocated) => return "  0000 - U".into(),
        Cell::Bye(Bye::Full) => return "  0000 - F".into(),
        Cell::Bye(Bye::Half) => return "  0000 - H".into(),
        Cell::Bye(Bye::Zero) | Cell::Absent => return "  0000 - Z".into(),
    };
    let colour = if seat.after_changes(index) == Side::First { 'w' } else { 'b' };
    let mark = cell.games().nth(index).map_or(' ', |game| match (game.outcome, game.is_played) {
        (Outcome::Win, true) => '1',
        (Outcome::Draw, _) => '=',
        (Outcome::Loss, true) => '0',
        (Outcome::Win, false) => '+',
        (Outcome::Loss, false) => '-',
    });
    format!("  {opponent:4} {colour} {mark}")
}

fn list(numbers: &[Number]) -> String {
    numbers.iter().map(|number| format!(" {number:4}")).collect()
}

/// A name must not start a line of its own, or push the columns after it.
fn one_line(text: &str, width: usize) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(width)
        .collect()
}
