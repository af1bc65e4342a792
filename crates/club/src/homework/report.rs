//! One pupil's page. Of what is private it has only what they have done since they joined the class.

use qishe_rules::GameKind;
use qishe_table::{ClassId, UserId};

use super::Homework;
use super::wire::{PupilReport, PuzzleRecord};
use crate::Error;
use crate::accounts::Caller;
use crate::puzzles::wire::PuzzleOverview;
use crate::study::wire::MistakeQuery;

/// Of each kind.
const RECENT_MISTAKES: usize = 6;

impl Homework {
    pub async fn report(
        &self,
        caller: &Caller,
        class: ClassId,
        id: UserId,
    ) -> Result<PupilReport, Error> {
        let charge = self.classes.charge(caller, class).await?;
        let (teacher, pupil) = (charge.act.by, self.classes.pupil(class, id).await?);

        let mut puzzles = Vec::new();
        for game in GameKind::ALL {
            let PuzzleOverview { rating, solved, mut themes, .. } =
                self.material.puzzles.overview(Some(id), game).await?;
            themes.retain(|it| it.tries > 0);
            puzzles.push(PuzzleRecord { game, rating, solved, themes });
        }
        let mut missed = Vec::new();
        for (homework, task) in self.store.missed_tasks(id, class, RECENT_MISTAKES as u32).await? {
            if let Some(homework) = self.store.homework(homework).await? {
                missed.push(self.detail(teacher.id, homework, id, task).await?);
            }
        }
        let mut mistakes = Vec::new();
        for it in self.study.mistakes(id, MistakeQuery::default()).await?.mistakes {
            let is_recent = mistakes.len() < RECENT_MISTAKES && it.added / 1000 >= pupil.joined_at;
            if is_recent && self.material.library.is_game_of(it.record, id, teacher.id).await? {
                mistakes.push(it);
            }
        }
        Ok(PupilReport {
            pupil: self.classes.pupil_view(&pupil, teacher),
            class_name: charge.class.name,
            standings: self.profiles.standings(id, Some(pupil.joined_at)).await?,
            homework: self
                .store
                .assignments(id, Some(class))
                .await?
                .into_iter()
                .map(Into::into)
                .collect(),
            games: self
                .profiles
                .games_with_private(id, Some(teacher.id), None, Some(pupil.joined_at))
                .await?,
            puzzles,
            missed,
            mistakes,
        })
    }
}
