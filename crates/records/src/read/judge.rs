//! Turns a draft into a record. Every parser's moves are checked here, by legality alone.

use qishe_rules::gomoku::{Fouls, Goal};
use qishe_rules::{Illegal, Side};

use super::draft::{Draft, Step, Written};
use crate::board::{Board, Move};
use crate::conventions::CONVENTIONS;
use crate::problem::Fault;
use crate::tree::{ROOT, Tree};
use crate::{Cause, GameResult, Mark, Record, size};

/// How many readings of a line are followed at once, and for how many plies, before a move is
/// given up as ambiguous.
const MOST_READINGS: usize = 64;
const LONGEST_DOUBT: usize = 600;

/// A record with its warnings.
pub(super) type Judged = Result<(Record, Vec<Fault>), Fault>;

pub(super) fn judge(draft: &Draft) -> Judged {
    size::check_text_bytes(draft.text_bytes)?;
    let start = draft.start.clone();
    let mut record = Record { start, tags: draft.tags.clone(), tree: Tree::new() };
    let mut warnings = draft.warnings.clone();
    let mut kept = vec![None; draft.tree.len()];
    kept[ROOT] = Some(ROOT);

    // Each line's first step, with the position and the number of plies before it.
    let mut lines = Vec::from_iter(draft.tree.first_child(ROOT).map(|at| (at, lenient(draft), 0)));
    while let Some((first, mut board, plies)) = lines.pop() {
        let (nodes, steps): (Vec<usize>, Vec<Step>) = draft.tree.line(Some(first)).unzip();
        let (moves, refusal) = read_line(draft, &board, &steps);
        if let Some(cause) = refusal {
            let fault = cause.about(&quote(steps[moves.len()])).at_ply(plies + moves.len() + 1);
            let is_last = moves.len() + 1 == steps.len();
            let reason =
                if let Cause::IllegalMove { reason } = fault.cause { Some(reason) } else { None };
            let cause = match reason {
                _ if draft.tree.first_child(ROOT) != Some(first) => Cause::VariationCut { reason },
                Some(reason) if is_last && forfeits(draft, reason, moves.len()) => {
                    Cause::Forfeit { reason }
                }
                _ => return Err(fault),
            };
            warnings.push(Fault { cause, ..fault });
        }
        let mut at = kept[draft.tree.parent(first)].unwrap_or(ROOT);
        for (index, (&node, step)) in nodes.iter().zip(&steps).enumerate() {
            lines.extend(
                draft.tree.next_sibling(node).map(|next| (next, board.clone(), plies + index)),
            );
            let Some(&mv) = moves.get(index) else { break };
            for mv in plays(&board, mv, step.side).into_iter().flatten() {
                if is_foul(&board, mv)
                    && let Board::Gomoku(_, rule) = &mut record.start
                {
                    rule.fouls = Fouls::Claim;
                }
                let tree = &mut record.tree;
                let is_shared = |&child: &usize| mv == Move::Pass && tree.mv(child) == Some(mv);
                at = tree.first_child(at).filter(is_shared).unwrap_or_else(|| tree.push(at, mv));
                board.play(mv);
            }
            kept[node] = Some(at);
        }
    }

    add_comments(&mut record.tree, draft, &kept);
    let placed = |(node, mark): &(usize, Mark)| Some((kept[*node]?, mark.checked(&draft.start)?));
    record.tree.add_marks(draft.marks.iter().filter_map(placed));
    if record.tree.has_variations() {
        record.tree = record.tree.renumbered().0;
    }
    warnings.extend(settle_result(&mut record, draft.result_is_doubtful));
    let mut texts = record.tags().map(|tag| tag.1).chain(record.tree.comments().map(|it| it.1));
    warnings.extend(
        texts.find(|text| text.contains('\u{FFFD}')).map(|text| Cause::BadCharacters.about(text)),
    );
    drop(texts);
    Ok((record, warnings))
}

/// The start under which the moves are checked. A foul in renju is a move that loses, so a record
/// of it stands.
fn lenient(draft: &Draft) -> Board {
    let mut board = draft.start.clone();
    if let Board::Gomoku(_, rule) = &mut board {
        rule.fouls = Fouls::Claim;
    }
    board
}

fn is_foul(board: &Board, mv: Move) -> bool {
    matches!((board, mv), (Board::Gomoku(position, rule), Move::Stone(point))
        if rule.goal == Goal::Renju && board.turn() == Side::First && position.foul(point).is_some())
}

/// Whether an illegal last move, after `plies` good ones, is how the game was lost.
fn forfeits(draft: &Draft, reason: Illegal, plies: usize) -> bool {
    let first = draft.start.turn();
    let opponent = if plies.is_multiple_of(2) { !first } else { first };
    match reason {
        Illegal::Occupied => CONVENTIONS[draft.start.game()].forfeits_on_occupied,
        Illegal::InCheck | Illegal::FacingGenerals => {
            draft.tags.result() == Some(GameResult::Win(opponent))
        }
        _ => false,
    }
}

/// What a written move comes to: itself, after a pass if the file left one out. A pass after the
/// end of an Othello game comes to nothing.
fn plays(board: &Board, mv: Move, side: Option<Side>) -> [Option<Move>; 2] {
    if mv == Move::Pass && board.is_played_out() {
        return [None, None];
    }
    let out_of_turn = side.is_some_and(|side| side != board.turn());
    let left_out = out_of_turn || (mv != Move::Pass && board.must_pass());
    [left_out.then_some(Move::Pass), Some(mv)]
}

/// One way to read the moves since the last that was beyond doubt.
#[derive(Clone)]
struct Interpretation {
    board: Board,
    moves: Vec<Move>,
}

/// The moves of a line as far as they can be played, and why the next cannot. Where a move fits
/// two pieces, both readings are followed until a later move rules one out.
fn read_line(draft: &Draft, board: &Board, steps: &[Step]) -> (Vec<Move>, Option<Cause>) {
    let mut settled = Vec::with_capacity(steps.len());
    let mut interpretations = vec![Interpretation { board: board.clone(), moves: Vec::new() }];
    let mut forks = Vec::new();
    for &step in steps {
        let mut refusal = None;
        let longest = interpretations[0].moves.clone();
        interpretations.retain_mut(|interpretation| {
            let outcome = interpretation.follow(draft, step, &mut forks);
            outcome.map_err(|cause| refusal.get_or_insert(cause)).is_ok()
        });
        interpretations.append(&mut forks);
        match &mut interpretations[..] {
            [] => return ([settled, longest].concat(), refusal),
            [only] => settled.append(&mut only.moves),
            many if many.len() > MOST_READINGS || longest.len() > LONGEST_DOUBT => break,
            _ => {}
        }
    }
    let [first, others @ ..] = &interpretations[..] else { return (settled, None) };
    let agreed = |&(at, mv): &(usize, &Move)| others.iter().all(|other| other.moves[at] == *mv);
    settled.extend(first.moves.iter().enumerate().take_while(agreed).map(|(_, &mv)| mv));
    (settled, (!others.is_empty()).then_some(Cause::AmbiguousMove))
}

impl Interpretation {
    /// Makes the move of `step`. Any other move that it could mean goes to `forks`.
    fn follow(
        &mut self,
        draft: &Draft,
        step: Step,
        forks: &mut Vec<Interpretation>,
    ) -> Result<(), Cause> {
        let mv = match (step.written, &self.board) {
            (Written::OffBoard, _) => return Err(Cause::IllegalMove { reason: Illegal::OffBoard }),
            (Written::Move(mv), _) => mv,
            (Written::Text(text), Board::Xiangqi(position, rule)) => {
                let fitting = draft.dialect.fitting_moves(position, *rule, text)?;
                let (&first, others) = fitting.split_first().ok_or(Cause::UnreadableMove)?;
                for &other in others {
                    let mut fork = self.clone();
                    fork.play(Move::Xiangqi(other));
                    forks.push(fork);
                }
                self.play(Move::Xiangqi(first));
                return Ok(());
            }
            (Written::Text(text), Board::Gomoku(..) | Board::Othello(_)) => {
                Move::read(self.board.game(), text)?
            }
        };
        let [pass, own] = plays(&self.board, mv, step.side);
        if let Some(pass) = pass {
            self.board.check(pass).map_err(|_| Cause::OutOfTurn)?;
            self.board.play(pass);
        }
        if own.is_some() {
            self.board.check(mv).map_err(|reason| Cause::IllegalMove { reason })?;
            self.board.play(mv);
        }
        self.moves.push(mv);
        Ok(())
    }

    fn play(&mut self, mv: Move) {
        self.board.play(mv);
        self.moves.push(mv);
    }
}

fn quote(step: Step) -> String {
    match step.written {
        Written::Move(mv) => mv.to_string(),
        Written::Text(text) => text.to_owned(),
        Written::OffBoard => "?".to_owned(),
    }
}

fn add_comments(tree: &mut Tree<Move>, draft: &Draft, kept: &[Option<usize>]) {
    let placed = draft.comments.iter().filter_map(|(node, text)| Some((kept[*node]?, text)));
    let mut comments: Vec<(usize, &String)> = placed.collect();
    comments.sort_by_key(|&(node, _)| node);
    for on_one_node in comments.chunk_by(|a, b| a.0 == b.0) {
        let texts: Vec<&str> = on_one_node.iter().map(|(_, text)| text.as_str()).collect();
        tree.set_comment(on_one_node[0].0, &texts.join("\n"));
    }
}

/// Takes the result of a finished Gomoku or Othello game from its board where the file has none,
/// or has a doubtful one.
fn settle_result(record: &mut Record, doubtful: bool) -> Option<Fault> {
    let explained = record.tag("Score").or(record.tag("Termination")).is_some();
    let overrule = doubtful && !explained && CONVENTIONS[record.game()].board_corrects_result;
    if record.tag("Result").is_some() && !overrule {
        return None;
    }
    let on_board = record.result_on_board()?;
    let contradicted = record.result().filter(|&stated| stated != on_board);
    record.set_tag("Result", on_board.as_str());
    contradicted.map(|stated| Cause::ResultCorrected.about(stated.as_str()))
}
