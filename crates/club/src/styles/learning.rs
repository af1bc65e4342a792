//! Learning a style, and finding whom someone plays like. The work belongs to the request that
//! asked for it, and stops when that is given up.

use std::ops::ControlFlow;
use std::time::Duration;

use qishe_bots::{CannotLearn, FEWEST_GAMES, Style};
use qishe_rules::GameKind;
use qishe_store::{Search, User};
use qishe_table::UserId;
use tokio::sync::watch;
use tokio::time::timeout;

use super::gathering::{Gathering, Subject};
use super::sources::{Sources, own_games, stopped};
use super::workshop::Place;
use crate::wire::{Lesson, LessonStage, Likeness};
use crate::{Club, ClubCode, Error, Spool};

const UPLOAD_BYTES: u64 = 128 << 20;
const NAME_CHARACTERS: usize = 200;
const NAMES_LISTED: usize = 60;

/// How many of the library's games are read: for a player, for a list of names, and to compare.
const GAMES_OF_A_PLAYER: usize = 3_000;
const GAMES_FOR_NAMES: usize = 1_000;
const GAMES_COMPARED: usize = 50;

const TOLD_EVERY: Duration = Duration::from_millis(250);

enum Source {
    Files(Box<Spool>),
    Library,
    OwnGames,
}

/// A style that someone has asked for, from before its files arrive until it is learned.
pub struct Learning {
    club: Club,
    user: User,
    lesson: Lesson,
    place: Place,
}

/// The stages of a [`Learning`] that has begun. Dropping this stops it.
pub struct Stages(Option<watch::Receiver<LessonStage>>);

impl LessonStage {
    fn is_last(&self) -> bool {
        matches!(self, Self::Learned { .. } | Self::TooFew { .. } | Self::Refused { .. })
    }
}

impl Stages {
    /// The stage as it is after a moment, changed or not, so that a lost connection is noticed.
    pub async fn next(&mut self) -> Option<LessonStage> {
        let receiver = self.0.as_mut()?;
        let waited = timeout(TOLD_EVERY, receiver.wait_for(LessonStage::is_last)).await;
        let has_ended = waited.map(drop).is_ok();
        let stage = receiver.borrow().clone();
        self.0.take_if(|_| has_ended || stage.is_last());
        Some(stage)
    }
}

impl Learning {
    /// Room for the files to learn from.
    pub fn spool(&self) -> Result<Spool, Error> {
        self.club.spool(self.user.id, UPLOAD_BYTES)
    }

    pub fn begin_with_files(self, spool: Spool) -> Stages {
        self.begin(Source::Files(spool.into()))
    }

    /// Reads only the records that the asker's searches find.
    pub fn begin_with_library(self) -> Stages {
        self.begin(Source::Library)
    }

    pub fn begin_with_own_games(self) -> Stages {
        self.begin(Source::OwnGames)
    }

    fn begin(self, source: Source) -> Stages {
        let (stage, receiver) = watch::channel(LessonStage::Waiting);
        tokio::spawn(async move {
            let last = self.run(source, stage.clone()).await;
            stage.send_replace(last.unwrap_or_else(|error| LessonStage::Refused { error }));
        });
        Stages(Some(receiver))
    }

    async fn run(
        self,
        source: Source,
        stage: watch::Sender<LessonStage>,
    ) -> Result<LessonStage, Error> {
        let Learning { club, user, lesson, place } = self;
        let bench = tokio::select! {
            bench = place.wait() => bench?,
            () = stage.closed() => return Err(stopped()),
        };
        let collection = match &source {
            Source::Files(spool) => spool.title(),
            _ => club.settings().name,
        };
        let sources = Sources::new(club.clone(), Gathering::new(lesson.clone()));
        let mut learner = Learner { sources, asker: user.id, lesson, stage };
        match bench.work(move || learner.learn(&source, &collection)).await? {
            Outcome::Learned(style, subject) => {
                let style = club.keep_style(&user, *style, subject).await?.into();
                Ok(LessonStage::Learned { style })
            }
            Outcome::TooFew(stage) => Ok(stage),
        }
    }
}

enum Outcome {
    Learned(Box<Style>, Option<UserId>),
    TooFew(LessonStage),
}

/// The part of the work that blocks.
struct Learner {
    sources: Sources,
    asker: UserId,
    lesson: Lesson,
    stage: watch::Sender<LessonStage>,
}

fn tell(stage: &watch::Sender<LessonStage>, news: LessonStage) -> ControlFlow<()> {
    stage.send(news).map_or(ControlFlow::Break(()), ControlFlow::Continue)
}

impl Learner {
    fn learn(&mut self, source: &Source, collection: &str) -> Result<Outcome, Error> {
        self.read(source)?;
        let Subject { name, user, examples } = match source {
            Source::OwnGames => self.sources.gathering.member(self.asker),
            _ => self.choose()?,
        };
        let games = examples.len();
        let mut progress = |share| tell(&self.stage, LessonStage::Learning { share, games });
        match qishe_bots::learn(&name, collection, &examples, &mut progress) {
            Ok(style) => Ok(Outcome::Learned(style.into(), user)),
            Err(CannotLearn::Stopped) => Err(stopped()),
            Err(CannotLearn::TooFew { found }) => {
                let most = if matches!(source, Source::OwnGames) { 0 } else { NAMES_LISTED };
                let mut names = Vec::new();
                for (mut name, user) in self.sources.gathering.names(most) {
                    name.withheld = !self.may_learn_from(user)?;
                    names.push(name);
                }
                Ok(Outcome::TooFew(LessonStage::TooFew { games: found, names }))
            }
        }
    }

    fn read(&mut self, source: &Source) -> Result<(), Error> {
        let Learner { sources, asker, lesson, stage } = self;
        let progress = &|share| tell(stage, LessonStage::Reading { share });
        let anyone = Search { viewer: Some(*asker), game: Some(lesson.game), ..Search::default() };
        let named = Search { player: Some(lesson.player.clone()), ..anyone.clone() };
        match source {
            Source::Files(spool) => sources.read_files(spool, progress)?,
            Source::OwnGames => {
                sources.read_library(
                    own_games(*asker, lesson.game),
                    GAMES_OF_A_PLAYER,
                    progress,
                )?;
            }
            Source::Library => {
                if lesson.player.is_empty()
                    || !sources.read_library(named, GAMES_OF_A_PLAYER, progress)?
                {
                    sources.read_library(anyone, GAMES_FOR_NAMES, progress)?;
                }
            }
        }
        Ok(())
    }

    /// Of those who have the name and may be learned from, the one with the most games.
    fn choose(&self) -> Result<Subject, Error> {
        let mut is_withheld = false;
        for subject in self.sources.gathering.candidates() {
            if !self.may_learn_from(subject.user)? {
                is_withheld = true;
            } else if subject.examples.len() >= FEWEST_GAMES || !is_withheld {
                return Ok(subject);
            }
        }
        if is_withheld { Err(ClubCode::NoConsent.into()) } else { Ok(Subject::default()) }
    }

    fn may_learn_from(&self, user: Option<UserId>) -> Result<bool, Error> {
        let Some(user) = user.filter(|&user| user != self.asker) else { return Ok(true) };
        let asker = Some(self.asker);
        self.sources.ask(move |club| async move {
            Ok(club.directory().sees(asker, user) && club.store.consents(user).await?)
        })
    }
}

impl Club {
    /// Refuses before a byte of any file is read, if it is going to.
    pub async fn ask_for_style(&self, user: User, lesson: Lesson) -> Result<Learning, Error> {
        let player = crate::library::within(lesson.player.trim(), NAME_CHARACTERS)?.to_owned();
        self.require_room_for_style(&user).await?;
        let place = self.styles.workshop.learning.queue(self.claimant(user.id))?;
        Ok(Learning { club: self.clone(), user, lesson: Lesson { player, ..lesson }, place })
    }

    /// Ranks the gallery by the latest games that `user` has played here.
    pub async fn likeness(&self, user: UserId, game: GameKind) -> Result<Likeness, Error> {
        let bench = self.styles.workshop.comparing.queue(self.claimant(user))?.wait().await?;
        let gathering = Gathering::new(Lesson { game, player: String::new() });
        let mut sources = Sources::new(self.clone(), gathering);
        let compare = move || {
            // Some of the latest will be too short, or played at one screen.
            let (search, most) = (own_games(user, game), 4 * GAMES_COMPARED);
            sources.read_library(search, most, &|_| ControlFlow::Continue(()))?;
            let all = sources.gathering.member(user).examples;
            let latest = &all[all.len().saturating_sub(GAMES_COMPARED)..];
            let ranked = if latest.is_empty() { Vec::new() } else { qishe_bots::likeness(latest) };
            let shares =
                ranked.into_iter().filter_map(|(id, share)| Some((id.parse().ok()?, share)));
            Ok(Likeness { games: latest.len(), shares: shares.collect() })
        };
        bench.work(compare).await
    }
}
