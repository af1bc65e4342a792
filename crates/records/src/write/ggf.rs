//! GGF: one line a game, with no way to escape a character.

use qishe_rules::Side;

use super::{Loss, Losses};
use crate::board::Move;
use crate::layout::{GGF_ENDINGS, GGF_TAGS};
use crate::tags::score;
use crate::{GameResult, Record};

pub(super) fn write(record: &Record, losses: &mut Losses) -> String {
    let ending = GGF_ENDINGS.iter().find(|(_, name)| record.tag("Termination") == Some(name));
    losses.all_but_main_line();
    losses.tags_unless(|name| match name {
        "Result" | "Score" => true,
        "Termination" => ending.is_some() && record.result().is_some(),
        _ => GGF_TAGS.iter().any(|&(_, tag)| tag == name),
    });
    let mut text = String::from("(;GM[Othello]");
    for (name, tag) in GGF_TAGS {
        if let Some(value) = record.tag(tag) {
            text +=
                &format!("{name}[{}]", losses.with_safe_characters(value, &['[', ']', '\\', ';']));
        }
    }
    let result = lead(record).map_or("?".to_owned(), |lead| match ending {
        Some((letter, _)) => format!("{lead:+}:{letter}"),
        None => format!("{lead:+}"),
    });
    losses.add_if(record.tag("Score").is_some() && record.result().is_none(), Loss::Tags);
    text += &format!("RE[{result}]TY[8]BO[8 {}]", record.start().replace('X', "*"));
    let mut side = record.start.turn();
    for mv in record.tree.main_line() {
        let square =
            if mv == Move::Pass { "PA".to_owned() } else { mv.to_string().to_ascii_uppercase() };
        text.extend([if side == Side::First { "B[" } else { "W[" }, &square, "]"]);
        side = !side;
    }
    text + ";)\n"
}

/// Black's lead in discs: as stated, or as counted, or the whole board for a game not played out.
fn lead(record: &Record) -> Option<i16> {
    let result = record.result()?;
    let counted = || {
        let line = record.main_line();
        line.score(line.outcome()?).map(|score| score.0.into())
    };
    let lead = |(black, white): (u8, u8)| i16::from(black) - i16::from(white);
    let agrees = |&lead: &i16| GameResult::from_lead(lead.into()) == result;
    let known = record.tag("Score").and_then(score).or_else(counted).map(lead).filter(agrees);
    Some(known.unwrap_or(match result {
        GameResult::Win(Side::First) => 64,
        GameResult::Win(Side::Second) => -64,
        GameResult::Draw => 0,
    }))
}
