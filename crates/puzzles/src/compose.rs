//! Makes a puzzle of a position: finds its answer, and then what every other move does along it.

use qishe_rules::{AnyLine, Line, Variant, each_game};
use qishe_themes::Theme;

use crate::games::Posed;
use crate::solver::{Best, DECIDED, Finding, extended, gain_along, texts};
use crate::{Goal, Other, Puzzle, Solver, Standing};

/// No answer has more plies.
pub const LONGEST_LINE: usize = 99;

/// Where more moves than these do not fail, they are left to the judge.
const MOST_OTHERS: usize = 3;
/// A piece or a corner is won with the fourth move at the latest.
const MOST_GAIN_PLIES: usize = 7;
/// A search cannot be trusted to see a win that is longer than this.
const MOST_PLIES_IN_SIGHT: usize = 9;

/// A win of another kind than the puzzle's is looked for with one part in so many of the effort.
const EFFORTS_FOR_A_DOUBT: u64 = 3;

/// An [`Other`] before it is written down.
type Alternative<M> = (Standing, Vec<M>);

/// Each effort is a multiple of the nodes that judge a try.
#[derive(Clone, Copy)]
pub struct Composer<'a> {
    pub solver: Solver<'a>,
    /// For finding the answer.
    pub solving: u64,
    /// For the other first moves,
    pub first_move: u64,
    /// and for the other moves later on.
    pub later_moves: u64,
}

impl Composer<'_> {
    /// A puzzle with the first of the game's goals that can be met at the end of `line`, or with `only`
    /// that one. `None` if there is none, or if nearly any move would do.
    pub fn compose(self, variant: Variant, line: &AnyLine, only: Option<Goal>) -> Option<Puzzle> {
        each_game!(line, line => self.first_goal(variant, line, only))
    }

    /// Whether a second look at the first move, by this composer, finds nothing against a `puzzle` that
    /// a hastier one has made.
    pub fn confirms(self, puzzle: &Puzzle) -> bool {
        puzzle
            .start()
            .is_ok_and(|start| each_game!(&start, start => self.has_sound_key(puzzle, start)))
    }

    fn has_sound_key<G: Posed>(self, puzzle: &Puzzle, start: &Line<G>) -> bool {
        let Some(Ok(key)) = puzzle.line.first().map(|it| it.parse()) else { return false };
        // A defence was put to the solver when it was made.
        if puzzle.goal == Goal::Defend || puzzle.goal.is_exact() || puzzle.unsettled.contains(&0) {
            return true;
        }
        let is_listed =
            |mv: String| puzzle.others.iter().any(|it| it.ply == 0 && it.line.first() == Some(&mv));
        let mut wrong = start.legal_moves();
        wrong.retain(|&mv| mv != key && !is_listed(mv.to_string()));
        let best = self.solver.with_effort(self.first_move).best(start, &wrong);
        best.is_none_or(|it| it.score < G::NOT_WINNING.midpoint(G::WINNING))
    }

    /// Whether the solver, which sees far longer attacks than a search, finds none that wins after `mv`.
    fn holds<G: Posed>(self, start: &Line<G>, mv: G::Move) -> bool {
        let (next, solver) = (extended(start, &[mv]), self.solver.with_effort(self.solving));
        let win = next.position().goals().first();
        win.and_then(|goal| G::solve(&next, goal.loosest(), solver)).is_none()
    }

    fn first_goal<G: Posed>(
        self,
        variant: Variant,
        game: &Line<G>,
        only: Option<Goal>,
    ) -> Option<Puzzle> {
        let start = Line::new(game.rule(), game.position().clone());
        if start.outcome().is_some() || start.position().automatic_move().is_some() {
            return None;
        }
        let goals = start.position().goals().iter();
        goals.filter(|&&goal| only.is_none_or(|only| only == goal)).find_map(|&goal| {
            let puzzle = Puzzle {
                variant,
                position: start.position().to_string(),
                last: game.moves().last().map(ToString::to_string).filter(|mv| mv != "pass"),
                goal,
                line: Vec::new(),
                others: Vec::new(),
                unsettled: Vec::new(),
                themes: Vec::new(),
            };
            let answer = self.answer(&start, goal).filter(|it| it.len() <= LONGEST_LINE)?;
            self.along(puzzle, &start, answer)
        })
    }

    fn answer<G: Posed>(self, start: &Line<G>, goal: Goal) -> Option<Vec<G::Move>> {
        let best = |line: &Line<G>, effort| {
            let best = self.solver.with_effort(effort).best(line, &line.legal_moves());
            best.filter(|it| it.succeeds::<G>(goal))
        };
        match goal {
            Goal::Win | Goal::Draw => best(start, self.first_move).map(|it| it.line),
            Goal::Defend => {
                let Best { score, line, .. } = best(start, self.first_move)?;
                let mv = *line.first().filter(|_| score < G::WINNING)?;
                (!G::only_delays(start, mv) && self.holds(start, mv)).then(|| vec![mv])
            }
            Goal::Gain => {
                let (mut line, mut effort) = (start.clone(), self.first_move);
                // Each move comes from a search of its own.
                loop {
                    let found = best(&line, effort).filter(|it| it.score < DECIDED)?.line;
                    let plies = MOST_GAIN_PLIES.checked_sub(line.moves().len())?;
                    match gain_along(&line, &found, plies)?[..] {
                        [mv] => return Some([line.moves(), &[mv]].concat()),
                        _ => (line, effort) = (extended(&line, &found[..2]), self.later_moves),
                    }
                }
            }
            _ => G::solve(start, goal, self.solver.with_effort(self.solving)),
        }
    }

    /// Fills `puzzle` in. A quicker answer that turns up on the way takes the place of `answer`.
    fn along<G: Posed>(
        self,
        mut puzzle: Puzzle,
        start: &Line<G>,
        mut answer: Vec<G::Move>,
    ) -> Option<Puzzle> {
        let mut ply = 0;
        while ply < answer.len() && (ply == 0 || !puzzle.goal.is_exact()) {
            puzzle.line = texts(&answer);
            let (others, is_settled) =
                self.others(&puzzle, &extended(start, &answer[..ply]), answer[ply]);
            // Later on, a quicker way may not be there against other defences, so no count may rest on it.
            let is_quicker = |(standing, line): &&Alternative<G::Move>| {
                let plies = ply + line.len();
                let may_shorten =
                    !puzzle.goal.is_exact() && (ply == 0 || !puzzle.goal.counts(plies));
                may_shorten && *standing == Standing::Meets && plies < answer.len()
            };
            if let Some((_, quicker)) = others.iter().find(is_quicker) {
                answer = [&answer[..ply], quicker].concat();
                continue;
            }
            if !is_settled && ply == 0 && matches!(puzzle.goal, Goal::Gain | Goal::Defend) {
                return None;
            }
            let other = |(standing, line): &(_, Vec<_>)| Other {
                ply,
                standing: *standing,
                line: texts(line),
            };
            match is_settled {
                true => puzzle.others.extend(others.iter().map(other)),
                false => puzzle.unsettled.push(ply),
            }
            ply += 2;
        }
        Some(Puzzle { themes: themes(start, &answer, puzzle.goal), ..puzzle })
    }

    /// The moves besides `mv` that do not fail at the end of `line`, and whether those are all.
    fn others<G: Posed>(
        self,
        puzzle: &Puzzle,
        line: &Line<G>,
        mv: G::Move,
    ) -> (Vec<Alternative<G::Move>>, bool) {
        let (ply, goal) = (line.moves().len(), puzzle.goal);
        let effort = if ply == 0 { self.first_move } else { self.later_moves };
        let solver = self.solver.with_effort(effort);
        let (plies, mut rest, mut others) =
            (puzzle.plies_left(ply), line.legal_moves(), Vec::new());
        rest.retain(|&other| other != mv);
        // Most that succeed are plain to a short search, which saves the long one.
        let best_of = |rest: &[G::Move]| {
            let plain = self.solver.best(line, rest)?;
            if plain.is_sure() { Some(plain) } else { solver.best(line, rest) }
        };
        let is_sure = loop {
            let Some(best) = best_of(&rest) else { break true };
            let is_sure = best.is_sure();
            if others.len() >= MOST_OTHERS && !best.fails::<G>(goal) {
                return (others, false);
            }
            let Finding::Stands(standing, moves) = solver.weigh(line, best, goal, plies) else {
                break is_sure;
            };
            rest.retain(|other| Some(other) != moves.first());
            others.push((standing, moves));
        };
        if is_sure || goal.is_to_hold() || goal == Goal::Gain {
            return (others, true);
        }
        // A sacrifice can look lost to the search until its last moves.
        let is_deep = puzzle.line.len() - ply > MOST_PLIES_IN_SIGHT;
        let hasty = self.solver.with_effort(effort.div_ceil(EFFORTS_FOR_A_DOUBT));
        let doubt = |mv| {
            if let Some(proof) = G::prove(line, mv, goal, plies, solver) {
                return Some((Standing::Meets, proof));
            }
            let is_strict = goal.counts(puzzle.line.len()) || goal != goal.loosest();
            if is_strict && G::prove(line, mv, goal.loosest(), LONGEST_LINE, hasty).is_some() {
                return Some((Standing::Succeeds, vec![mv]));
            }
            (is_deep && !solver.best(line, &[mv])?.is_sure()).then(|| (Standing::Unclear, vec![mv]))
        };
        others.extend(G::attacks_among(line, rest).into_iter().filter_map(doubt));
        (others, true)
    }
}

fn themes<G: Posed>(start: &Line<G>, answer: &[G::Move], goal: Goal) -> Vec<Theme> {
    let kind = match (goal, answer.len()) {
        (Goal::Mate, 1) => Theme::MateInOne,
        (Goal::Mate, 3) => Theme::MateInTwo,
        (Goal::Mate, 5) => Theme::MateInThree,
        (Goal::Mate, _) => Theme::LongMate,
        (Goal::Fours, 1) => Theme::Five,
        (Goal::Fours, _) => Theme::Fours,
        (Goal::Threats, _) => Theme::Threats,
        (Goal::Ending | Goal::Win | Goal::Draw, _) => Theme::Endgame,
        (Goal::Gain, _) => G::PRIZE,
        (Goal::Defend, _) => Theme::Defence,
    };
    let mut themes = G::finish(&extended(start, answer), answer.len());
    if !matches!(goal, Goal::Defend | Goal::Ending) {
        themes.extend(G::tactics(start, answer));
    }
    themes.retain(|&theme| theme != kind);
    themes.push(kind);
    themes
}
