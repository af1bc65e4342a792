//! Analysis, hints and reviews. A search is stopped by ending the worker that runs it.

use qishe_play::JudgeRequest;
use qishe_records::{Format, Record};
use qishe_rules::AnyLine;
use qishe_study::{
    Analysis, Analyst, MoveReview, Review, Reviewer, after_pass, analyse, annotate, glance, hint,
};
use qishe_table::{RecordId, TableId};
use qishe_wire::records::Download;
use qishe_wire::study::{
    AnalysisRequest, ReviewMethod, ReviewRequest, ReviewedExport, StudyNews, line_to_hint_at,
    to_review,
};
use qishe_wire::{ClubCode, json};
use serde::{Deserialize, Serialize};

use crate::call::Device;
use crate::records::File;
use crate::storage::{Result, Stop};

/// A finished review.
#[derive(Serialize, Deserialize)]
struct OwnReview {
    /// The reviewer's version, its network, and the moves that it is of.
    made_of: String,
    is_deep: bool,
    moves: Vec<MoveReview>,
}

pub(crate) fn review_key(id: RecordId) -> String {
    format!("review/{id}")
}

impl Device<'_> {
    fn tell(&self, news: &StudyNews) {
        self.host.tell(&json(news));
    }

    fn line_to_study(&self, line: &JudgeRequest) -> Result<AnyLine> {
        self.require_open(line.game)?;
        Ok(line.record()?.main_line())
    }

    pub(crate) fn analyse(&self, request: &AnalysisRequest) -> Result<()> {
        if request.engine.is_some() {
            return Err(ClubCode::NeedsClub.into());
        }
        let (line, knowledge) = (self.line_to_study(&request.line)?, self.call.knowledge());
        let hear = &mut |analysis| self.tell(&StudyNews::Analysis { analysis });
        match if request.threat { after_pass(&line) } else { Some(line) } {
            Some(line) => {
                analyse(&line, request.inquiry()?, Analyst::new(&knowledge, &|| false), hear)
            }
            None => hear(Analysis::default()),
        }
        Ok(())
    }

    pub(crate) fn glance(&self, line: &JudgeRequest) -> Result<()> {
        let line = self.line_to_study(line)?;
        let best = glance(&line, Analyst::new(&self.call.knowledge(), &|| false));
        self.tell(&StudyNews::Glance { turn: line.game().colour(line.turn()), best });
        Ok(())
    }

    pub(crate) fn hint(&self, table: TableId) -> Result<()> {
        let view = self.snapshot(&self.table(table)?)?.table;
        let line = self.line_to_study(&line_to_hint_at(&view, self.call.user)?)?;
        let step =
            hint(&line, Analyst::new(&self.call.knowledge(), &|| false)).ok_or(ClubCode::NoHint)?;
        self.tell(&StudyNews::Hint { step });
        Ok(())
    }

    fn made_of(&self, record: &Record) -> String {
        let knowledge = self.call.knowledge();
        json(&(Reviewer::VERSION, knowledge.network_name(record.game()), record.moves()))
    }

    /// One that cannot be read, or no longer fits, is made again.
    fn stored_review(&self, id: RecordId, record: &Record) -> Result<Option<OwnReview>> {
        match self.storage.get::<OwnReview>(&review_key(id)) {
            Err(Stop::Refused(_)) => Ok(None),
            stored => Ok(stored?.filter(|it| it.made_of == self.made_of(record))),
        }
    }

    pub(crate) fn review(&mut self, id: RecordId, wanted: &ReviewRequest) -> Result<()> {
        if wanted.engine.is_some() {
            return Err(ClubCode::NeedsClub.into());
        }
        let (record, knowledge) = (to_review(&self.record(id)?.record)?, self.call.knowledge());
        self.require_open(record.game())?;
        let stored = self.stored_review(id, &record)?.filter(|it| it.is_deep || !wanted.deep);
        let deep = stored.as_ref().map_or(wanted.deep, |it| it.is_deep);
        let method = ReviewMethod {
            network: knowledge.network_name(record.game()).into(),
            deep,
            engine: None,
        };
        let tell = |review: &Review, count| {
            self.tell(&StudyNews::reviewed(record.game(), review, count, &method))
        };
        if let Some(stored) = stored {
            tell(&Review { moves: stored.moves.into(), hindsight: None }, usize::MAX);
            return Ok(());
        }
        let (mut review, usual) = (Review::default(), Analyst::new(&knowledge, &|| false));
        tell(&review, 0);
        Reviewer::new(&record).go_on(
            &mut review,
            if deep { usual.deep(None) } else { usual },
            &mut |it| tell(it, 1),
        );
        let made =
            OwnReview { made_of: self.made_of(&record), is_deep: deep, moves: review.moves.into() };
        self.storage.put(&review_key(id), &made);
        Ok(())
    }

    pub(crate) fn export_reviewed(&self, id: RecordId, wanted: &ReviewedExport) -> Result<File> {
        let mut record = self.record(id)?.record;
        self.require_open(record.game())?;
        let review = self.stored_review(id, &record)?.ok_or(ClubCode::NotReviewed)?;
        annotate(&mut record, &review.moves, wanted.language)?;
        Ok(Download::of(&record, wanted.format.unwrap_or(Format::Json))?.into())
    }
}
