//! Hands out a node's moves, likeliest first. Each stage is generated only if it is reached.

use arrayvec::ArrayVec;
use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, MOST_MOVES, Points, Step, each, worth};
use qishe_rules::xiangqi::Role;

use super::Tuning;
use super::history::{History, Preceding};
use crate::Score;

/// A capture's rank is its victim's worth times this, plus its history.
const VICTIM_WEIGHT: i32 = 16;
/// A capture that ranks this much higher may lose one more point and still count as good.
const RANK_PER_POINT: i32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    GoodCaptures,
    Killer,
    ListQuiets,
    Quiets,
    BadCaptures,
}

/// A move in the low bits, under its rank.
type Ranked = i32;

/// The list is padded to a multiple of this, which is compared at once.
const LANES: usize = 8;

pub(super) struct MovePicker {
    stage: Stage,
    remembered: Option<Step>,
    killer: Option<Step>,
    /// If set, only captures that gain this much are wanted.
    least_gain: Option<Score>,
    skips_quiets: bool,
    waiting: ArrayVec<Ranked, { MOST_MOVES + LANES }>,
    /// Those that rank as high as this have been handed out.
    last: Ranked,
    bad_captures: ArrayVec<Step, 32>,
}

impl MovePicker {
    /// Every move. They may expose the general.
    #[inline]
    pub(super) fn all(remembered: Option<Step>, killer: Option<Step>) -> MovePicker {
        MovePicker {
            stage: Stage::Remembered,
            remembered,
            killer: killer.filter(|_| killer != remembered),
            least_gain: None,
            skips_quiets: false,
            waiting: ArrayVec::new(),
            last: Ranked::MAX,
            bad_captures: ArrayVec::new(),
        }
    }

    #[inline]
    pub(super) fn captures(remembered: Option<Step>, least_gain: Score) -> MovePicker {
        MovePicker {
            least_gain: Some(least_gain),
            skips_quiets: true,
            ..MovePicker::all(remembered, None)
        }
    }

    #[inline]
    pub(super) fn skip_quiets(&mut self) {
        self.skips_quiets = true;
    }

    #[inline(always)]
    pub(super) fn next(
        &mut self,
        board: &Board,
        (history, tuning): (&History, &Tuning),
        preceding: &Preceding,
    ) -> Option<Step> {
        accelerated(
            #[inline(always)]
            || self.go_on(board, history, tuning, preceding),
        )
    }

    #[inline(always)]
    fn go_on(
        &mut self,
        board: &Board,
        history: &History,
        tuning: &Tuning,
        preceding: &Preceding,
    ) -> Option<Step> {
        loop {
            let (found, then) = match self.stage {
                Stage::Remembered => {
                    let step = self.remembered.filter(|&step| self.is_wanted(board, step));
                    (step, Stage::ListCaptures)
                }
                Stage::ListCaptures => {
                    self.list_captures(board, history);
                    self.pad();
                    (None, Stage::GoodCaptures)
                }
                Stage::GoodCaptures => match self.next_good_capture(board) {
                    None if !self.skips_quiets => (None, Stage::Killer),
                    None => (None, Stage::BadCaptures),
                    found => return found,
                },
                Stage::Killer => {
                    let fits = |&step: &Step| {
                        board.can_make(board.turn(), step) && !board.is_capture(step)
                    };
                    (self.killer.filter(fits), Stage::ListQuiets)
                }
                Stage::ListQuiets | Stage::Quiets if self.skips_quiets => {
                    (None, Stage::BadCaptures)
                }
                Stage::ListQuiets => {
                    self.waiting.clear();
                    self.list_quiets(board, history, tuning, preceding);
                    self.pad();
                    (None, Stage::Quiets)
                }
                Stage::Quiets => match self.take_best() {
                    Some((step, _)) => return Some(step),
                    None => (None, Stage::BadCaptures),
                },
                Stage::BadCaptures => return self.bad_captures.pop_at(0),
            };
            self.stage = then;
            if found.is_some() {
                return found;
            }
        }
    }

    #[inline(always)]
    fn is_wanted(&self, board: &Board, step: Step) -> bool {
        let gains = |least| board.is_capture(step) && board.gains_at_least(step, least);
        board.can_make(board.turn(), step) && self.least_gain.is_none_or(gains)
    }

    #[inline(always)]
    fn list_captures(&mut self, board: &Board, history: &History) {
        board.for_each_move(
            board.army(!board.turn()),
            #[inline(always)]
            |step| {
                let victim = worth(board.man_at(step.to()));
                let rank = VICTIM_WEIGHT * victim + history.of_capture(board, step) / 2;
                self.push_ranked(step, rank);
            },
        );
    }

    #[inline(always)]
    fn list_quiets(
        &mut self,
        board: &Board,
        history: &History,
        tuning: &Tuning,
        preceding: &Preceding,
    ) {
        let (officers, attacked) = (board.officers(), minor_attacks(board));
        let checks = checking_points(board);
        board.for_each_move(
            !board.occupancy().points(),
            #[inline(always)]
            |step| {
                let mut rank = history.of_quiet(board, preceding, step);
                if step.from().bit() & officers != 0 {
                    rank += tuning.escape_bonus * i32::from(step.from().bit() & attacked != 0);
                    rank -= tuning.escape_bonus * i32::from(step.to().bit() & attacked != 0);
                    let is_check = checks[board.man_at(step.from()).kind()] & step.to().bit() != 0;
                    rank += tuning.check_bonus * i32::from(is_check);
                }
                if Some(step) != self.killer {
                    self.push_ranked(step, rank);
                }
            },
        );
    }

    #[inline(always)]
    fn push_ranked(&mut self, step: Step, rank: i32) {
        if Some(step) != self.remembered {
            self.waiting.push(rank << Step::BITS | step.index() as i32);
        }
    }

    #[inline(always)]
    fn next_good_capture(&mut self, board: &Board) -> Option<Step> {
        loop {
            let (step, rank) = self.take_best()?;
            if board.gains_at_least(step, self.least_gain.unwrap_or(-rank / RANK_PER_POINT)) {
                return Some(step);
            }
            if self.least_gain.is_none() && self.bad_captures.try_push(step).is_err() {
                return Some(step);
            }
        }
    }

    #[inline(always)]
    fn pad(&mut self) {
        let length = self.waiting.len().next_multiple_of(LANES);
        let _ = self.waiting.try_extend_from_slice(&[Ranked::MIN; LANES]);
        self.waiting.truncate(length);
        self.last = Ranked::MAX;
    }

    /// Most nodes want only a few moves, so picking beats sorting. The padding is no move.
    #[inline(always)]
    fn take_best(&mut self) -> Option<(Step, i32)> {
        let mut lanes = [Ranked::MIN; LANES];
        for part in self.waiting.as_chunks::<LANES>().0 {
            for (best, &ranked) in lanes.iter_mut().zip(part) {
                *best = (*best).max(if ranked < self.last { ranked } else { Ranked::MIN });
            }
        }
        let best = lanes.into_iter().fold(Ranked::MIN, Ranked::max);
        self.last = best;
        Some((Step::unpack(best as u16)?, best >> Step::BITS))
    }
}

/// What the waiting side's pawns and elephants attack.
#[inline(always)]
fn minor_attacks(board: &Board) -> Points {
    let enemy = !board.turn();
    let attacks = |role| {
        let each = each(board.pieces(enemy, role));
        each.fold(0, |all, from| all | board.occupancy().attacks(enemy, role, from))
    };
    attacks(Role::Pawn) | attacks(Role::Elephant)
}

/// By role, where an officer of the side to move would give check, if it is not its own screen.
#[inline(always)]
fn checking_points(board: &Board) -> [Points; 8] {
    let (general, occupancy, mut points) =
        (board.general(!board.turn()), board.occupancy(), [0; 8]);
    let sliders = occupancy.sliders(general);
    points[Role::Chariot as usize] = sliders.open;
    points[Role::Cannon as usize] = sliders.screened;
    points[Role::Horse as usize] = occupancy.horse_sources(general);
    points
}
