//! Each of a review's reasons in words.

use qishe_rules::Colour;
use qishe_rules::xiangqi::Role;

use super::{Language, Threat, Why, WinKind};
use crate::PerfectResult::Draw;

pub(super) fn english(why: &Why) -> String {
    const PIECES: [&str; 7] =
        ["the general", "an advisor", "an elephant", "a horse", "a chariot", "a cannon", "a pawn"];
    let name = |role: &Role| PIECES[*role as usize];
    let step = |step| Language::En.move_name(step);
    let win = |by: &WinKind, moves: &u32| match (by, moves) {
        (WinKind::Mate, _) => format!("mate in {moves}"),
        (WinKind::Fours, 1) => "five in a row".to_owned(),
        (WinKind::Fours, _) => format!("a win by fours in {moves}"),
        (WinKind::Force, _) => format!("a forced win in {moves}"),
    };
    match why {
        Why::LosesAtOnce => "Loses at once under the rules".to_owned(),
        Why::IgnoresThreat { threat } => match threat {
            Threat::Four => "Ignores a four".to_owned(),
            Threat::OpenThree => "Ignores an open three".to_owned(),
            Threat::Mate => "Ignores the threat of mate".to_owned(),
            Threat::Win { by, moves } => format!("Ignores the threat of {}", win(by, moves)),
            Threat::Piece { piece } => format!("Ignores the threat to {}", name(piece)),
        },
        Why::AllowsWin { by, moves } => format!("Allows {}", win(by, moves)),
        Why::MissesWin { by, moves } => format!("Misses {}", win(by, moves)),
        Why::LosesPiece { piece, in_return: None } => format!("Loses {}", name(piece)),
        Why::LosesPiece { piece, in_return: Some(won) } => {
            format!("Loses {} for {}", name(piece), name(won))
        }
        Why::MissesPiece { piece } => format!("Misses winning {}", name(piece)),
        Why::GivesCorner { square } => format!("Gives up the corner {square}"),
        Why::MissesCorner { square } => format!("Passes up the corner {square}"),
        Why::LosesDiscs { from, to } => format!("With perfect play {from:+} becomes {to:+}"),
        Why::MissesResult { result: Draw } => "The ending could have been held".to_owned(),
        Why::MissesResult { .. } => "The ending could have been won".to_owned(),
        Why::SettlesResult { result: Draw } => "With perfect play it is now a draw".to_owned(),
        Why::SettlesResult { .. } => "With perfect play it is now lost".to_owned(),
        Why::AllowsWipeOut { moves } => format!("Allows a wipe-out in {moves}"),
        Why::MissesWipeOut { moves } => format!("Misses a wipe-out in {moves}"),
        Why::BesideCorner => "Plays beside an empty corner".to_owned(),
        Why::GivesMoves { moves, instead_of } => {
            format!("Leaves the opponent {moves} moves instead of {instead_of}")
        }
        Why::FarFromPlay => "Is too far from the play".to_owned(),
        Why::AllowsAttack { with } => format!("Lets the opponent attack with {}", step(with)),
        Why::MissesAttack { with } => format!("Misses the attack with {}", step(with)),
        Why::ChancesFall { from, to, reply } => {
            let after = reply.as_ref().map(|it| format!(" after {}", step(it)));
            format!("Chances fall from {from}% to {to}%{}", after.unwrap_or_default())
        }
        Why::AllowsTheme { theme } => format!("The opponent's finish: {}", theme.english()),
        Why::MissesTheme { theme } => format!("The idea: {}", theme.english()),
        Why::WinsBy { theme } => format!("The finish: {}", theme.english()),
        Why::Sacrifice { piece } => format!("A sound sacrifice of {}", name(piece)),
        Why::OnlyMove => "Every other move is far worse".to_owned(),
    }
}

/// Red and Black have other characters for some of their pieces.
pub(super) fn chinese(why: &Why, mover: Colour) -> String {
    const RED: [&str; 7] = ["帅", "仕", "相", "马", "车", "炮", "兵"];
    const BLACK: [&str; 7] = ["将", "士", "象", "马", "车", "炮", "卒"];
    let (own, theirs) = if mover == Colour::Red { (RED, BLACK) } else { (BLACK, RED) };
    let (own, theirs) = (|role: &Role| own[*role as usize], |role: &Role| theirs[*role as usize]);
    let step = |step| Language::Zh.move_name(step);
    let win = |by: &WinKind, moves: &u32| match (by, moves) {
        (WinKind::Mate, _) => format!(" {moves} 步杀"),
        (WinKind::Fours, 1) => "连五".to_owned(),
        (WinKind::Fours, _) => format!(" {moves} 步连续冲四胜"),
        (WinKind::Force, _) => format!(" {moves} 步必胜"),
    };
    match why {
        Why::LosesAtOnce => "按规则当即判负".to_owned(),
        Why::IgnoresThreat { threat } => match threat {
            Threat::Four => "没有挡对方的四".to_owned(),
            Threat::OpenThree => "没有挡对方的活三".to_owned(),
            Threat::Mate => "没有应对方的叫杀".to_owned(),
            Threat::Win { by, moves } => format!("没有防对方的{}", win(by, moves)),
            Threat::Piece { piece } => format!("{}被捉，没有理会", own(piece)),
        },
        Why::AllowsWin { by, moves } => format!("对方可{}", win(by, moves)),
        Why::MissesWin { by, moves } => format!("错过{}", win(by, moves)),
        Why::LosesPiece { piece, in_return: None } => format!("丢{}", own(piece)),
        Why::LosesPiece { piece, in_return: Some(won) } => {
            format!("丢{}，只换回一{}", own(piece), theirs(won))
        }
        Why::MissesPiece { piece } => format!("错过得{}的机会", theirs(piece)),
        Why::GivesCorner { square } => format!("送出 {square} 角"),
        Why::MissesCorner { square } => format!("没有占 {square} 角"),
        Why::LosesDiscs { from, to } => format!("双方最佳应对下，子差由 {from:+} 变为 {to:+}"),
        Why::MissesResult { result: Draw } => "这个残局本可守和".to_owned(),
        Why::MissesResult { .. } => "这个残局本可必胜".to_owned(),
        Why::SettlesResult { result: Draw } => "此后双方最佳应对下是和棋".to_owned(),
        Why::SettlesResult { .. } => "此后双方最佳应对下必败".to_owned(),
        Why::AllowsWipeOut { moves } => format!("对方 {moves} 步就能吃光你的棋子"),
        Why::MissesWipeOut { moves } => format!("错过 {moves} 步吃光对方的机会"),
        Why::BesideCorner => "下在空角旁的星位".to_owned(),
        Why::GivesMoves { moves, instead_of } => {
            format!("让对方有 {moves} 处可下，本可以只留 {instead_of} 处")
        }
        Why::FarFromPlay => "离战场太远".to_owned(),
        Why::AllowsAttack { with } => format!("对方可走 {} 抢攻", step(with)),
        Why::MissesAttack { with } => format!("错过 {} 的攻势", step(with)),
        Why::ChancesFall { from, to, reply } => {
            let after = reply.as_ref().map(|it| format!("对方应以 {}，", step(it)));
            format!("{}胜率由 {from}% 降到 {to}%", after.unwrap_or_default())
        }
        Why::AllowsTheme { theme } => format!("对方的手段：{}", theme.chinese()),
        Why::MissesTheme { theme } => format!("应有的手段：{}", theme.chinese()),
        Why::WinsBy { theme } => format!("以{}取胜", theme.chinese()),
        Why::Sacrifice { piece } => format!("弃{}成立", own(piece)),
        Why::OnlyMove => "唯一正着，别的着法都差得远".to_owned(),
    }
}
