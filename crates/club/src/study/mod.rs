//! Study: analysis, reviews, hints, and mistakes to try again.

mod fair_play;
mod feed;
mod mistakes;
mod outside;
mod reviews;
mod turns;

use qishe_rules::AnyLine;
use qishe_study::{analyse, hint};
use qishe_table::{Phase, Status, TableId, UserId};

pub use feed::Feed;
use feed::Kind;
pub(crate) use turns::claim_core;

use crate::library::record_of;
use crate::wire::{AnalysisRequest, JudgeRequest, StudyNews};
use crate::{Club, ClubCode, Error, OutsideEngine, compute};

pub(crate) struct Study {
    desks: feed::Desks,
    engines: outside::Engines,
}

impl Study {
    pub(crate) fn new(engines: &[OutsideEngine]) -> Study {
        Study { desks: feed::Desks::new(), engines: outside::Engines::new(engines) }
    }

    pub(crate) fn dismiss_idle_engines(&self) {
        self.engines.dismiss_idle();
    }
}

impl Club {
    pub async fn analyse(&self, user: UserId, request: AnalysisRequest) -> Result<Feed, Error> {
        let game = request.line.game;
        let engine = request.engine.map(|name| self.study.engines.find(&name, game)).transpose()?;
        let line = self.line_of(request.line).await?;
        self.require_not_playing(user, &line, None).await?;
        self.study.desks.start(Kind::Analysis, self.claimant(user), move |desk| {
            let hear = &mut |analysis| desk.tell(StudyNews::Analysis { analysis });
            match engine.filter(|_| outside::can_be_asked(&line)) {
                Some(engine) => engine.analyse(&line, desk, hear)?,
                // A page that has moved on before its first turn costs no table.
                None if desk.must_stop() => {}
                None => analyse(&line, &|| desk.must_stop_or_give_way(), hear),
            }
            Ok(())
        })
    }

    /// A move for `user`, who is to make one against the computer.
    pub async fn hint(&self, user: UserId, table: TableId) -> Result<Feed, Error> {
        let view = self.peek(table).await?;
        let (state, board) = (&view.state, &view.board);
        let has_computer = state.seats.iter().any(|it| it.level.is_some() || it.engine.is_some());
        let is_to_move = state.mover() == Some(user) && state.phase == Phase::Play;
        if !(has_computer && is_to_move && state.status == Status::Playing) {
            return Err(ClubCode::NoHint.into());
        }
        let line = JudgeRequest {
            game: state.game,
            rule: Some(state.rule.clone()),
            fouls: state.fouls,
            position: Some(board.start.clone()),
            moves: board.moves.clone(),
        };
        let line = self.line_of(line).await?;
        self.require_not_playing(user, &line, None).await?;
        self.study.desks.start(Kind::OneMove, self.claimant(user), move |desk| {
            let step = hint(&line, &|| desk.must_stop()).ok_or(ClubCode::NoHint)?;
            desk.tell(StudyNews::Hint { step });
            Ok(())
        })
    }

    pub(crate) async fn line_of(&self, line: JudgeRequest) -> Result<AnyLine, Error> {
        compute(move || Ok(record_of(&line)?.main_line())).await
    }
}
