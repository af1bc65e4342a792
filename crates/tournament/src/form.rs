//! A plan as it is sent and shown, with a default for nearly everything.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use qishe_pairing::knockout::{Decider, PlayOff};
use qishe_pairing::standings::{NoOpponent, TeamOrder, TieBreak};
use qishe_pairing::{Games, MOST_ROUNDS};
use qishe_rules::gomoku::Fouls;
use qishe_rules::{GameKind, Variant};
use qishe_table::{ClassId, Opening, TimeControl};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Plan, Refusal, System, TournamentCode, text};

const LONGEST_TITLE: usize = 80;
const DAY_SECONDS: u32 = 24 * 60 * 60;
/// The first moment of the year 2200.
const LATEST_START: i64 = 7_258_118_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SystemKind {
    Swiss,
    RoundRobin,
    Knockout,
    Arena,
}

/// Who may enter themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Open,
    /// Whoever has the code. It is listed only for those who take part.
    Code,
    /// The pupils of `class`. Only they, their teachers and the admins see it.
    Class,
}

impl Access {
    pub fn of(class: Option<ClassId>, by_code: bool) -> Access {
        match class {
            Some(_) => Access::Class,
            None if by_code => Access::Code,
            None => Access::Open,
        }
    }
}

/// An answer has every field that its system uses.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentPlan)]
pub struct PlanForm {
    pub name: String,
    pub game: GameKind,
    pub system: SystemKind,
    pub rule: Option<String>,
    pub fouls: Option<Fouls>,
    pub size: Option<u32>,
    pub opening: Option<Opening>,
    /// Needed for any board that is played online.
    pub clock: Option<TimeControl>,
    pub rated: Option<bool>,
    /// Whether a board is played online if both of its players can. False by default.
    pub online: Option<bool>,
    /// By default `code`, or `class` if one is named.
    pub access: Option<Access>,
    pub class: Option<ClassId>,
    /// Milliseconds since 1970.
    pub starts_at: Option<i64>,
    /// Swiss: from 1 to 99.
    pub rounds: Option<usize>,
    /// Swiss and knockout: two games a round, with colours changed. Round robin: two cycles.
    pub double: Option<bool>,
    /// Knockout. By default one pair of games, and then Armageddon.
    pub play_off: Option<PlayOff>,
    /// Knockout. By default `clock`.
    pub play_off_clock: Option<TimeControl>,
    /// Knockout.
    pub third_place: Option<bool>,
    /// Arena: from 1 to 720, 60 by default.
    pub minutes: Option<u32>,
    /// How long an online game waits for its players: 300 by default, and 45 in an arena.
    pub wait_seconds: Option<u32>,
    /// With this, the first round begins at `starts_at`, and each other this long after the last
    /// result. Without it an arbiter begins each.
    pub break_seconds: Option<u32>,
    /// How far behind the game its watchers are, up to 3600.
    pub delay_seconds: Option<u32>,
    /// Swiss: whether team-mates are kept from meeting.
    pub teams_apart: Option<bool>,
    /// In order. By default, the game's convention.
    pub tie_breaks: Option<Vec<TieBreak>>,
    pub no_opponent: Option<NoOpponent>,
    /// Brightwell's constant, 6 by default.
    pub brightwell: Option<u32>,
    /// How many of a team's players count, 3 by default.
    pub team_size: Option<usize>,
    pub team_order: Option<TeamOrder>,
}

fn bad(why: impl Display) -> Refusal {
    TournamentCode::BadPlan.because(why)
}

fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, Refusal> {
    let why = || bad(format!("{field} is from {} to {}", range.start(), range.end()));
    Some(value).filter(|value| range.contains(value)).ok_or_else(why)
}

impl PlanForm {
    pub(crate) fn plan(&self) -> Result<Plan, Refusal> {
        let system = self.system()?;
        let convention = system.convention(self.game).ranking;
        let usual_access = if self.class.is_some() { Access::Class } else { Access::Code };
        let access = self.access.unwrap_or(usual_access);
        if self.class.is_some() != (access == Access::Class) {
            return Err(bad(r#"the access "class" and a class go together"#));
        }
        let tie_breaks = self.tie_breaks.clone().unwrap_or(convention.tie_breaks);
        if tie_breaks.iter().collect::<BTreeSet<_>>().len() < tie_breaks.len() {
            return Err(bad("a tie-break is named twice"));
        }
        let wait_seconds = self.wait_seconds.unwrap_or(if system.is_arena() { 45 } else { 300 });
        let starts_at = self.starts_at.map(|it| within("starts_at", it, 0..=LATEST_START));
        let break_seconds =
            self.break_seconds.map(|it| within("break_seconds", it, 0..=7 * DAY_SECONDS));
        let plan = Plan {
            name: text::name(&self.name, LONGEST_TITLE)?,
            variant: Variant::new(self.game, self.rule.as_deref(), self.fouls).map_err(bad)?,
            size: self.size,
            opening: self.opening.unwrap_or_default(),
            clock: self.clock.unwrap_or_default(),
            rated: self.rated.unwrap_or_default(),
            system,
            online: self.online.unwrap_or_default(),
            by_code: access == Access::Code,
            class: self.class,
            starts_at: starts_at.transpose()?,
            wait_seconds: within("wait_seconds", wait_seconds, 1..=DAY_SECONDS)?,
            break_seconds: break_seconds.transpose()?,
            delay_seconds: within("delay_seconds", self.delay_seconds.unwrap_or(0), 0..=3600)?,
            teams_apart: self.teams_apart.unwrap_or_default(),
            tie_breaks,
            no_opponent: self.no_opponent.unwrap_or(convention.no_opponent),
            brightwell: within("brightwell", self.brightwell.unwrap_or(6), 0..=100)?,
            team_size: within("team_size", self.team_size.unwrap_or(3), 1..=100)?,
            team_order: self.team_order.unwrap_or(TeamOrder::Points),
        };
        for game in [1, usize::MAX] {
            plan.terms(game, 0).map_err(bad)?;
        }
        TournamentCode::NeedsClock.unless(!plan.online || plan.can_be_online())?;
        Ok(plan)
    }

    fn system(&self) -> Result<System, Refusal> {
        let double = self.double.unwrap_or_default();
        Ok(match self.system {
            SystemKind::Swiss => {
                let rounds = within("rounds", self.rounds.unwrap_or(0), 1..=MOST_ROUNDS)?;
                System::Swiss { rounds, two_games: double }
            }
            SystemKind::RoundRobin => System::RoundRobin { double },
            SystemKind::Knockout => {
                let usual = PlayOff { pairs: 1, decider: Decider::Armageddon };
                let play_off = self.play_off.unwrap_or(usual);
                within("play_off.pairs", play_off.pairs, 0..=5)?;
                System::Knockout {
                    two_games: double,
                    play_off,
                    play_off_clock: self.play_off_clock.or(self.clock).unwrap_or_default(),
                    third_place: self.third_place.unwrap_or_default(),
                }
            }
            SystemKind::Arena => {
                System::Arena { minutes: within("minutes", self.minutes.unwrap_or(60), 1..=720)? }
            }
        })
    }
}

impl From<System> for SystemKind {
    fn from(system: System) -> SystemKind {
        match system {
            System::Swiss { .. } => SystemKind::Swiss,
            System::RoundRobin { .. } => SystemKind::RoundRobin,
            System::Knockout { .. } => SystemKind::Knockout,
            System::Arena { .. } => SystemKind::Arena,
        }
    }
}

impl From<&Plan> for PlanForm {
    fn from(plan: &Plan) -> PlanForm {
        let timed = |clock: TimeControl| clock.is_timed().then_some(clock);
        let mut form = PlanForm {
            name: plan.name.clone(),
            game: plan.variant.game(),
            system: plan.system.into(),
            rule: Some(plan.variant.rule_name().to_owned()),
            fouls: plan.variant.fouls(),
            size: plan.size,
            opening: Some(plan.opening),
            clock: timed(plan.clock),
            rated: Some(plan.rated),
            online: Some(plan.online),
            access: Some(Access::of(plan.class, plan.by_code)),
            class: plan.class,
            starts_at: plan.starts_at,
            rounds: None,
            double: Some(plan.system.games() == Games::Two),
            play_off: None,
            play_off_clock: None,
            third_place: None,
            minutes: None,
            wait_seconds: Some(plan.wait_seconds),
            break_seconds: plan.break_seconds,
            delay_seconds: Some(plan.delay_seconds),
            teams_apart: Some(plan.teams_apart),
            tie_breaks: Some(plan.tie_breaks.clone()),
            no_opponent: Some(plan.no_opponent),
            brightwell: Some(plan.brightwell),
            team_size: Some(plan.team_size),
            team_order: Some(plan.team_order),
        };
        match plan.system {
            System::Swiss { rounds, .. } => form.rounds = Some(rounds),
            System::RoundRobin { double } => form.double = Some(double),
            System::Knockout { play_off, play_off_clock, third_place, .. } => {
                (form.play_off, form.third_place) = (Some(play_off), Some(third_place));
                form.play_off_clock = timed(play_off_clock);
            }
            System::Arena { minutes } => form.minutes = Some(minutes),
        }
        form
    }
}
