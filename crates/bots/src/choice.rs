//! A level's move: what a person would think of, tempered by what calculation finds.

use fastrand::Rng;
use qishe_engine::{Limits, Score, WIN, is_decisive, search};
use qishe_rules::{Canonical, Line};

use crate::Style;
use crate::human::{Attention, Described, Model, Scene, softmax};
use crate::level::Level;

/// Enough for one ply on any board.
const GLANCE_NODES: u64 = 1_000;
/// A move this many times less likely than the likeliest does not come to mind.
const UNTHINKABLE: f32 = 150.0;
/// Moves more than this many tolerances behind the best are out of the question.
const TOLERANCES: Score = 5;

/// Even the top level accepts a slightly worse move this early, so that its games differ.
const EARLY_PLIES: usize = 6;
const EARLY_TOLERANCE: Score = 8;
/// A style keeps to its player's own openings unless they are this much worse,
const REPERTOIRE_TOLERANCE: Score = 120;
/// and has its say among moves that are all but equal.
const STYLE_TOLERANCE: Score = 4;

/// A computer that is to move.
pub(crate) struct Chooser<'a, G: Described> {
    pub(crate) line: &'a Line<G>,
    pub(crate) level: Level,
    pub(crate) style: Option<&'a Style>,
    pub(crate) rng: Rng,
    pub(crate) must_stop: &'a dyn Fn() -> bool,
}

/// A move that has come to mind, with the logarithm of how readily.
struct Idea<M> {
    mv: M,
    appeal: f32,
}

impl<G: Described> Chooser<'_, G> {
    pub(crate) fn choose(mut self, mut moves: Vec<G::Move>) -> Option<G::Move> {
        self.rng.shuffle(&mut moves);
        // A glance is too short to need stopping. It leaves only a win in one if there is one, and
        // never a foul, an unanswered four or a loss by repetition while there is anything else.
        let glance =
            Limits { depth: 1, forcing_plies: 0, margin: 2 * WIN, ..Limits::nodes(GLANCE_NODES) };
        let playable: Vec<_> =
            search(self.line, &moves, glance).candidates.iter().map(|it| it.mv).collect();
        let scene = (playable.len() > 1).then(|| Scene::of(&mut G::Eye::default(), self.line));
        let Some((scene, habitual)) = scene.flatten() else { return playable.first().copied() };

        let is_hasty = self.rng.u8(..100) < self.level.hasty_percent;
        let calculates = self.level.nodes > 0;
        let mut ideas = self.ideas(&scene, &habitual, &playable, is_hasty && !calculates);
        if calculates && !is_hasty && ideas.len() > 1 {
            ideas = self.calculate(ideas, self.tolerance(&scene));
        }
        self.draw_lots(&ideas).or(playable.first().copied())
    }

    /// Most appealing first. `habitual` has a move for each of the scene's choices.
    fn ideas(
        &self,
        scene: &Scene,
        habitual: &[G::Move],
        playable: &[G::Move],
        is_hasty: bool,
    ) -> Vec<Idea<G::Move>> {
        let attention = match (is_hasty, self.level.knows_book || self.style.is_some()) {
            (true, _) => Attention::Hasty,
            (false, false) => Attention::Careful,
            (false, true) => Attention::Schooled,
        };
        let opinion = Model::built_in(G::KIND).opinion(scene, attention);
        let own = self.style.map(|style| style.chances(scene, &opinion));
        let chances = own.as_ref().unwrap_or(&opinion.chances);
        // A player knows their own openings at any level.
        let temperature = if self.is_in_repertoire(scene) { 100 } else { self.level.temperature_percent };

        let (canonical, mut twins) =
            (Canonical::of(self.line.position()), vec![None; chances.len()]);
        for &mv in playable {
            if let Some(choice) = scene.find(canonical.number(mv))
                && (twins[choice].is_none() || G::IS_HANDED && mv == habitual[choice])
            {
                twins[choice] = Some(mv);
            }
        }
        let idea = |(mv, chance): (Option<_>, &f32)| {
            Some(Idea { mv: mv?, appeal: chance.ln() * 100.0 / f32::from(temperature) })
        };
        let mut ideas: Vec<_> = twins.into_iter().zip(chances).filter_map(idea).collect();
        ideas.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
        let least = ideas.first().map_or(0.0, |first| first.appeal) - UNTHINKABLE.ln();
        ideas.retain(|idea| self.level.searches_every_move || idea.appeal >= least);
        ideas
    }

    fn is_in_repertoire(&self, scene: &Scene) -> bool {
        self.style.is_some_and(|style| style.book().knows(scene))
    }

    fn tolerance(&self, scene: &Scene) -> Score {
        let allowances = [
            (scene.ply < EARLY_PLIES, EARLY_TOLERANCE),
            (self.is_in_repertoire(scene), REPERTOIRE_TOLERANCE),
            (self.style.is_some(), STYLE_TOLERANCE),
        ];
        let allowed = allowances.into_iter().filter_map(|(applies, it)| applies.then_some(it));
        allowed.fold(self.level.tolerance, Score::max)
    }

    /// The ideas that stand up to a search, each less appealing by what it gives away.
    fn calculate(&self, mut ideas: Vec<Idea<G::Move>>, tolerance: Score) -> Vec<Idea<G::Move>> {
        let moves: Vec<_> = ideas.iter().map(|idea| idea.mv).collect();
        let (margin, must_stop) = (TOLERANCES * tolerance, self.must_stop);
        let limits = Limits { margin, must_stop, ..Limits::nodes(self.level.nodes) };
        let mut found = search(self.line, &moves, limits).candidates;
        let best = found.first().map_or(0, |best| best.score);
        if is_decisive(best) || tolerance == 0 {
            found.truncate(1);
        }
        ideas.retain_mut(|idea| {
            let Some(candidate) = found.iter().find(|it| it.mv == idea.mv) else { return false };
            idea.appeal -= (best - candidate.score) as f32 / tolerance.max(1) as f32;
            true
        });
        ideas
    }

    fn draw_lots(&mut self, ideas: &[Idea<G::Move>]) -> Option<G::Move> {
        let mut lots: Vec<f32> = ideas.iter().map(|idea| idea.appeal).collect();
        softmax(&mut lots);
        let mut drawn = self.rng.f32();
        let holder = ideas.iter().zip(lots).find(|(_, lots)| {
            drawn -= lots;
            drawn < 0.0
        });
        holder.map(|(idea, _)| idea).or(ideas.first()).map(|idea| idea.mv)
    }
}
