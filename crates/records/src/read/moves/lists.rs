//! Tells a list of games from one game wrapped over several lines, where nothing marks their ends.

use std::collections::HashSet;

use qishe_rules::GameKind;

use super::game::{judge, plies};
use super::identity::identify;
use super::sheet::Sheet;
use super::splitter::Splitter;
use crate::conventions::CONVENTIONS;

/// How much of a file is tried each way, in bytes.
const SAMPLE: usize = 8 << 10;

/// What ends a game, besides a result, a header or move numbers that start again.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Layout {
    #[default]
    Unbroken,
    Paragraphs,
    Lines,
}

/// The coarsest layout under which no game looks like several run together.
pub(super) fn layout(head: &str, wanted: Option<GameKind>) -> Layout {
    let sample = &head[..head.floor_char_boundary(SAMPLE)];
    if sample.contains("\"]") || sample.contains('{') {
        return Layout::Unbroken;
    }
    let mut best = Trial::new(sample, Layout::Unbroken, wanted);
    // A game with commentary is never a list, though its lines may each look like a game.
    if best.is_annotated {
        return Layout::Unbroken;
    }
    for layout in [Layout::Paragraphs, Layout::Lines] {
        let finer = Trial::new(sample, layout, wanted);
        let was_joined = best.overfull || finer.ended > best.ended || finer.alike > best.alike;
        let each_is_a_game = finer.opened * 4 >= finer.games * 3 && finer.plies >= 3 * finer.games;
        if finer.games > best.games && was_joined && each_is_a_game {
            best = finer;
        }
    }
    best.layout
}

/// How the games come out under one layout.
#[derive(Default)]
struct Trial {
    layout: Layout,
    games: usize,
    plies: usize,
    /// The games whose first moves can be played.
    opened: usize,
    /// The games that reach their end on the board.
    ended: usize,
    /// The games that open with the same move as the first.
    alike: usize,
    /// Whether some game goes wrong as games that were run together do.
    overfull: bool,
    /// Whether some game has prose among numbered moves.
    is_annotated: bool,
}

impl Trial {
    fn new(sample: &str, layout: Layout, wanted: Option<GameKind>) -> Trial {
        let mut splitter = Splitter::new(layout);
        sample.split_inclusive('\n').for_each(|line| splitter.feed(line, true));
        splitter.end_game();
        let opening = |sheet: &Sheet| plies(sheet).next().map(str::to_ascii_lowercase);
        let first = splitter.finished.first().and_then(opening);
        let mut trial = Trial { layout, ..Trial::default() };
        let mut previous = None;
        for sheet in &splitter.finished {
            let game = identify(sheet, wanted, previous);
            previous = Some(game);
            let is_any_run_legal = CONVENTIONS[game].is_any_run_legal;
            let judged = judge(sheet, game);
            let count = plies(sheet).count();
            let distinct: HashSet<String> = plies(sheet).map(str::to_ascii_lowercase).collect();
            let passes = plies(sheet).filter(|&text| matches!(text, "pass" | "--")).count();
            trial.is_annotated |= sheet.last_number > 1 && sheet.has_commentary;
            trial.games += 1;
            trial.plies += count;
            let fails_at = judged.as_ref().err().and_then(|fault| fault.ply);
            trial.opened += usize::from(fails_at.is_none_or(|ply| ply > 2));
            trial.alike += usize::from(is_any_run_legal && opening(sheet) == first);
            trial.ended += usize::from(
                judged.as_ref().is_ok_and(|(record, _)| record.result_on_board().is_some()),
            );
            // Any points make a game of Gomoku, so one repeated point is taken for a mistake.
            trial.overfull |= match is_any_run_legal {
                true => count >= distinct.len() + passes + 2,
                false => judged.is_err(),
            };
        }
        trial
    }
}
