//! Learning a style, and finding whom someone plays like. The work belongs to the request that
//! asked for it, and stops when that is given up.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use qishe_bots::{CannotLearn, FEWEST_GAMES, Style};
use qishe_rules::GameKind;
use qishe_store::{Search, User};
use qishe_table::UserId;
use tokio::sync::watch;
use tokio::time::timeout;

use super::by_player::{GamesByPlayer, Subject};
use super::sources::{Sources, own_games, stopped};
use crate::library::Spool;
use crate::styles::Styles;
use crate::styles::wire::{LearningStage, Likeness, StyleRequest};
use crate::text::within;
use crate::workers::Ticket;
use crate::{ClubCode, Error};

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
    styles: Arc<Styles>,
    user: User,
    request: StyleRequest,
    ticket: Ticket,
}

/// The stages of a [`Learning`] that has begun. Dropping this stops it.
pub struct Stages(Option<watch::Receiver<LearningStage>>);

impl Stages {
    /// The stage as it is after a moment, changed or not, so that a lost connection is noticed.
    pub async fn next(&mut self) -> Option<LearningStage> {
        let receiver = self.0.as_mut()?;
        let waited = timeout(TOLD_EVERY, receiver.wait_for(LearningStage::is_last)).await;
        let has_ended = waited.map(drop).is_ok();
        let stage = receiver.borrow().clone();
        self.0.take_if(|_| has_ended || stage.is_last());
        Some(stage)
    }
}

impl Learning {
    /// Room for the files to learn from.
    pub fn spool(&self) -> Result<Spool, Error> {
        self.styles.library.spool(self.user.id, UPLOAD_BYTES)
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
        let (stage, receiver) = watch::channel(LearningStage::Waiting);
        tokio::spawn(async move {
            let last = self.run(source, stage.clone()).await;
            stage.send_replace(last.unwrap_or_else(|error| LearningStage::Refused { error }));
        });
        Stages(Some(receiver))
    }

    async fn run(
        self,
        source: Source,
        stage: watch::Sender<LearningStage>,
    ) -> Result<LearningStage, Error> {
        let Learning { styles, user, request, ticket } = self;
        let slot = tokio::select! {
            slot = ticket.wait() => slot?,
            () = stage.closed() => return Err(stopped()),
        };
        let collection = match &source {
            Source::Files(spool) => spool.title(),
            _ => styles.settings.current().name.clone(),
        };
        let sources = Sources::new(styles.clone(), GamesByPlayer::new(request.clone()));
        let mut learner = Learner { sources, asker: user.id, request, stage };
        match slot.work(move || learner.learn(&source, &collection)).await? {
            Outcome::Learned(style, subject) => {
                let style = styles.keep_style(&user, *style, subject).await?.into();
                Ok(LearningStage::Learned { style })
            }
            Outcome::TooFew(stage) => Ok(stage),
        }
    }
}

enum Outcome {
    Learned(Box<Style>, Option<UserId>),
    TooFew(LearningStage),
}

/// The part of the work that blocks.
struct Learner {
    sources: Sources,
    asker: UserId,
    request: StyleRequest,
    stage: watch::Sender<LearningStage>,
}

fn tell(stage: &watch::Sender<LearningStage>, news: LearningStage) -> ControlFlow<()> {
    stage.send(news).map_or(ControlFlow::Break(()), ControlFlow::Continue)
}

impl Learner {
    fn learn(&mut self, source: &Source, collection: &str) -> Result<Outcome, Error> {
        self.read(source)?;
        let Subject { name, user, examples } = match source {
            Source::OwnGames => self.sources.games.member(self.asker),
            _ => self.choose()?,
        };
        let games = examples.len();
        let mut progress = |share| tell(&self.stage, LearningStage::Learning { share, games });
        match qishe_bots::learn(&name, collection, &examples, &mut progress) {
            Ok(style) => Ok(Outcome::Learned(style.into(), user)),
            Err(CannotLearn::Stopped) => Err(stopped()),
            Err(CannotLearn::TooFew { found }) => {
                let most = if matches!(source, Source::OwnGames) { 0 } else { NAMES_LISTED };
                let mut names = Vec::new();
                for (mut name, user) in self.sources.games.names(most) {
                    name.withheld = !self.may_learn_from(user)?;
                    names.push(name);
                }
                let lacks_wthor_names = self.sources.lacks_wthor_names;
                Ok(Outcome::TooFew(LearningStage::TooFew {
                    games: found,
                    names,
                    lacks_wthor_names,
                }))
            }
        }
    }

    fn read(&mut self, source: &Source) -> Result<(), Error> {
        let Learner { sources, asker, request, stage } = self;
        let progress = &|share| tell(stage, LearningStage::Reading { share });
        let anyone = Search { viewer: Some(*asker), game: Some(request.game), ..Search::default() };
        let named = Search { player: Some(request.player.clone()), ..anyone.clone() };
        match source {
            Source::Files(spool) => sources.read_files(spool, progress)?,
            Source::OwnGames => {
                sources.read_library(
                    own_games(*asker, request.game),
                    GAMES_OF_A_PLAYER,
                    progress,
                )?;
            }
            Source::Library => {
                if request.player.is_empty()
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
        for subject in self.sources.games.candidates() {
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
        self.sources.ask(move |styles| async move {
            Ok(styles.accounts.directory().sees(asker, user) && styles.store.consents(user).await?)
        })
    }
}

impl Styles {
    /// Refuses before a byte of any file is read, if it is going to.
    pub async fn ask_for_style(
        self: &Arc<Self>,
        user: User,
        request: StyleRequest,
    ) -> Result<Learning, Error> {
        let player = within(request.player.trim(), NAME_CHARACTERS)?.to_owned();
        self.require_room_for_style(&user).await?;
        let ticket = self.workers.learning.queue(self.accounts.claimant(user.id))?;
        Ok(Learning {
            styles: self.clone(),
            user,
            request: StyleRequest { player, ..request },
            ticket,
        })
    }

    /// Ranks the gallery by the latest games that `user` has played here.
    pub async fn likeness(
        self: &Arc<Self>,
        user: UserId,
        game: GameKind,
    ) -> Result<Likeness, Error> {
        let slot = self.workers.comparing.queue(self.accounts.claimant(user))?.wait().await?;
        let games = GamesByPlayer::new(StyleRequest { game, player: String::new() });
        let mut sources = Sources::new(self.clone(), games);
        let compare = move || {
            // Some of the latest will be too short, or played at one screen.
            let (search, most) = (own_games(user, game), 4 * GAMES_COMPARED);
            sources.read_library(search, most, &|_| ControlFlow::Continue(()))?;
            let all = sources.games.member(user).examples;
            let latest = &all[all.len().saturating_sub(GAMES_COMPARED)..];
            let ranked = if latest.is_empty() { Vec::new() } else { qishe_bots::likeness(latest) };
            let shares =
                ranked.into_iter().filter_map(|(id, share)| Some((id.parse().ok()?, share)));
            Ok(Likeness { games: latest.len(), shares: shares.collect() })
        };
        slot.work(compare).await
    }
}
