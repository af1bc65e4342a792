//! Whole games: legal, varied, and won by the higher level.

use std::collections::HashSet;

use qishe_bots::LEVELS;
use qishe_rules::gomoku::{Fouls, Goal, Rule};
use qishe_rules::{GameKind, Reason, Side, Variant, xiangqi};

use crate::{TestGame, move_for};

fn every_variant() -> Vec<Variant> {
    let mut variants = vec![Variant::Othello];
    variants
        .extend([xiangqi::Rule::Wxf, xiangqi::Rule::Capture].map(|rule| Variant::Xiangqi { rule }));
    variants.extend(
        [Goal::Freestyle, Goal::Standard, Goal::Caro].map(|goal| Variant::Gomoku(goal.into())),
    );
    let renju = |fouls| Variant::Gomoku(Rule { goal: Goal::Renju, fouls });
    variants.extend([Fouls::Refuse, Fouls::Lose, Fouls::Claim].map(renju));
    variants
}

#[test]
fn random_games_under_every_rule_get_only_legal_moves_and_no_fouls() {
    let mut rng = fastrand::Rng::with_seed(4);
    for variant in every_variant() {
        for size in [9, 12, 20] {
            let start = (variant.game() == GameKind::Gomoku).then(|| format!("{size}:::b"));
            let mut table = TestGame::new(variant, start.as_deref(), rng.u64(..));
            while table.line.outcome().is_none() && table.job.moves.len() < 150 {
                // The high levels are stopped at once, which must not matter.
                let level = rng.u8(LEVELS);
                let mut trial = table.clone();
                trial.play(&move_for(&table.job_for(level), level > 3));
                let ending = trial.line.claimable_foul().or(trial.line.outcome());
                let fouls = [Reason::DoubleThree, Reason::DoubleFour, Reason::Overline];
                assert!(ending.is_none_or(|end| !fouls.contains(&end.reason)), "{:?}", trial.job);
                table.play(&rng.choice(table.line.legal_moves()).unwrap());
            }
        }
    }
}

#[test]
fn level_5_beats_level_2_with_either_colour() {
    for game in GameKind::ALL {
        for (seed, stronger) in (0..).zip(Side::ALL) {
            let mut table = TestGame::usual(game, None, seed);
            while table.line.outcome().is_none() {
                let level = if table.line.turn() == stronger { 5 } else { 2 };
                table.play(&move_for(&table.job_for(level), false));
            }
            assert_eq!(table.line.outcome().unwrap().winner, Some(stronger), "{game}");
        }
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_do_not() {
    for game in GameKind::ALL {
        let opening = |seed| {
            let mut table = TestGame::usual(game, None, seed);
            (0..6).for_each(|_| table.play(&move_for(&table.job_for(4), false)));
            table.job.moves
        };
        assert_eq!(opening(7), opening(7));
        assert!((0..8).map(opening).collect::<HashSet<_>>().len() >= 6, "{game}");
    }
}

#[test]
fn every_level_takes_a_win_in_one_even_when_stopped() {
    let wipe_out = format!("{:-<64} X", "--------XOO------X");
    for (game, start) in [
        (GameKind::Xiangqi, "4k4/R8/9/9/8R/9/8n/9/9/3K5 w"),
        (GameKind::Gomoku, "15:d4,e5,f6,g7:c3,a9,b9,c9,d9:b"),
        (GameKind::Othello, &wipe_out),
    ] {
        for level in LEVELS {
            let mut table = TestGame::usual(game, Some(start), u64::from(level));
            table.play(&move_for(&table.job_for(level), true));
            assert_eq!(table.line.outcome().and_then(|end| end.winner), Some(Side::First));
        }
    }
}
