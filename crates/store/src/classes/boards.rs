//! Each class's teaching board, its pages and its pupils' answers. What the bodies say is the club's.

use std::collections::BTreeMap;

use qishe_table::{ClassId, PageId, UserId};
use sqlx::{AnyConnection, query, query_as};

use crate::columns::parse;
use crate::group_commit::Write;
use crate::statement::{Value, insert};
use crate::{Error, Store};

#[derive(Clone, Debug, Default)]
pub struct KeptBoard {
    /// Zero for one that has not been stored.
    pub revision: u32,
    pub live_until: i64,
    pub version: u32,
    pub body: String,
}

#[derive(Clone, Debug)]
pub struct KeptPage {
    pub id: PageId,
    pub version: u32,
    pub body: String,
}

/// What has become of the board that was read with `board.revision`.
pub struct BoardChange {
    pub board: KeptBoard,
    pub written: Vec<KeptPage>,
    pub removed: Vec<PageId>,
}

#[derive(Clone, Debug)]
pub struct BoardAnswer {
    pub class: ClassId,
    pub user: UserId,
    pub question: u32,
    pub answer: String,
}

impl BoardAnswer {
    pub(crate) async fn write_all(
        answers: &[&BoardAnswer],
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        // One statement may not change a row twice.
        let last: BTreeMap<_, _> = answers.iter().map(|it| ((it.class, it.user), it)).collect();
        let rows = last.values().map(|it| -> [Value; 4] {
            let BoardAnswer { class, user, question, answer } = it;
            [
                class.as_str().into(),
                user.as_str().into(),
                i64::from(*question).into(),
                answer.as_str().into(),
            ]
        });
        let into = "teaching_answers (class_id, user_id, question, answer)";
        let or_update = "ON CONFLICT (class_id, user_id)
            DO UPDATE SET question = excluded.question, answer = excluded.answer
            WHERE excluded.question >= teaching_answers.question";
        insert(into, rows.collect(), or_update, connection).await.map(drop)
    }
}

impl Store {
    pub async fn teaching_board(&self, class: ClassId) -> Result<KeptBoard, Error> {
        let row = query_as::<_, (i64, _, i64, _)>(
            "SELECT revision, live_until, version, body FROM teaching_boards WHERE class_id = $1",
        );
        let row = row.bind(class.as_str()).fetch_optional(&self.readers).await?;
        let board = |(revision, live_until, version, body)| KeptBoard {
            revision: revision as u32,
            live_until,
            version: version as u32,
            body,
        };
        Ok(row.map(board).unwrap_or_default())
    }

    pub async fn teaching_page(&self, id: PageId) -> Result<Option<KeptPage>, Error> {
        let row = query_as::<_, (i64, _)>("SELECT version, body FROM teaching_pages WHERE id = $1");
        let row = row.bind(id.as_str()).fetch_optional(&self.readers).await?;
        Ok(row.map(|(version, body)| KeptPage { id, version: version as u32, body }))
    }

    /// Returns false, and changes nothing, if another change has come first.
    pub async fn change_teaching_board(
        &self,
        class: ClassId,
        BoardChange { board, written, removed }: BoardChange,
    ) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let saved = query(
            "INSERT INTO teaching_boards (class_id, revision, live_until, version, body)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (class_id) DO UPDATE SET revision = excluded.revision,
                 live_until = excluded.live_until, version = excluded.version, body = excluded.body
             WHERE teaching_boards.revision = excluded.revision - 1",
        )
        .bind(class.as_str())
        .bind(i64::from(board.revision) + 1)
        .bind(board.live_until)
        .bind(i64::from(board.version))
        .bind(board.body);
        if saved.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let rows = written.into_iter().map(|it| -> [Value; 4] {
            [
                it.id.as_str().into(),
                class.as_str().into(),
                i64::from(it.version).into(),
                it.body.into(),
            ]
        });
        let or_update =
            "ON CONFLICT (id) DO UPDATE SET version = excluded.version, body = excluded.body";
        insert(
            "teaching_pages (id, class_id, version, body)",
            rows.collect(),
            or_update,
            &mut transaction,
        )
        .await?;
        for page in removed {
            let delete = query("DELETE FROM teaching_pages WHERE id = $1").bind(page.as_str());
            delete.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await.map(|()| true)?)
    }

    /// A whole class answers in the same moment, so answers share their commits.
    pub async fn add_board_answer(&self, answer: BoardAnswer) -> Result<(), Error> {
        self.batches.commit(Write::Answer(answer)).await
    }

    /// Of those who are still pupils of the class.
    pub async fn board_answers(
        &self,
        class: ClassId,
        question: u32,
    ) -> Result<BTreeMap<UserId, String>, Error> {
        let rows = query_as::<_, (String, String)>(
            "SELECT user_id, answer FROM teaching_answers JOIN pupils USING (class_id, user_id)
             WHERE class_id = $1 AND question = $2",
        );
        let rows =
            rows.bind(class.as_str()).bind(i64::from(question)).fetch_all(&self.readers).await?;
        rows.into_iter().map(|(user, answer)| Ok((parse(&user)?, answer))).collect()
    }
}
