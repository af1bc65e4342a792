//! A request that is repeated under the same key gets the first answer, whichever node it reaches.
//!
//! Answers are held in memory, where repeats that arrive together also wait for the first. Those
//! about tables are stored too, to outlast a restart. The rest involve tokens or passwords.
//!
//! A snapshot is long, so past its caller's allowance only its table's id is stored, and a repeat
//! that memory no longer holds gets the table as it then stands.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use qishe_store::StoredAnswer;
use qishe_table::TableId;
use serde::{Deserialize, Serialize};

use crate::cluster::{Answer, Question};
use crate::wire::json;
use crate::{Claimant, Club, ClubCode, Error, Repeatable};

const HELD_BYTES: u64 = 32 << 20;
const HELD_FOR: Duration = Duration::from_secs(60 * 60);

/// Refusals and lines of chat are no longer than this.
const SHORT_ANSWER_BYTES: usize = 2 * 1024;

#[derive(Deserialize)]
struct AboutTable {
    id: TableId,
}

#[derive(Serialize, Deserialize)]
pub struct Answered {
    pub answer: StoredAnswer,
    pub cookie: Option<String>,
}

impl Answered {
    /// An unknown caller, a sanction, a limit or an outage may have passed by the next try.
    fn is_final(&self) -> bool {
        !matches!(self.answer.status, 401 | 403 | 429 | 500..)
    }
}

pub(crate) type Repeats = Cache<Vec<u8>, Arc<Answered>>;

pub(crate) fn none_yet() -> Repeats {
    let weight = |_: &_, held: &Arc<Answered>| held.answer.body.len() as u32 + 256;
    Cache::builder().weigher(weight).max_capacity(HELD_BYTES).time_to_live(HELD_FOR).build()
}

impl Club {
    /// Awaits `respond` only if the request has had no answer. That `may_be_stored` if it holds no
    /// secret.
    pub async fn answer_once(
        &self,
        Repeatable { key_hash: key, request_hash }: &Repeatable,
        who: Claimant,
        may_be_stored: bool,
        respond: impl Future<Output = Result<Answered, Error>>,
    ) -> Result<Arc<Answered>, Error> {
        let _turn = self.turn(|| format!("key {}", hex::encode(key))).await?;
        let first = async {
            if let Some(earlier) = self.earlier_answer(key, who, may_be_stored).await? {
                return Ok(earlier);
            }
            let answered = respond.await?;
            if may_be_stored
                && answered.is_final()
                && let Some(answer) = self.to_be_stored(&answered.answer, who)
                && let Err(error) = self.store.keep_answer(key, &answer).await
            {
                tracing::warn!(%error, "an answer will not outlast a restart");
            }
            Ok::<_, Error>(Arc::new(answered))
        };
        let first = self.repeats.try_get_with_by_ref(key, first).await;
        let first = first.map_err(Arc::unwrap_or_clone)?;
        if !first.is_final() {
            self.repeats.invalidate(key).await;
        }
        let is_same_request = first.answer.request_hash == *request_hash;
        if is_same_request { Ok(first) } else { Err(ClubCode::KeyReused.into()) }
    }

    /// As much of `answer` as `who` has room for.
    fn to_be_stored(&self, answer: &StoredAnswer, who: Claimant) -> Option<StoredAnswer> {
        let (limits, bytes, mut answer) = (&self.limits, answer.body.len(), answer.clone());
        if bytes > SHORT_ANSWER_BYTES {
            let own = limits.own_long_answers.spend_bytes(who.user?, bytes);
            if own.and_then(|()| limits.long_answers.spend_bytes(who.origin, bytes)).is_ok() {
                return Some(answer);
            }
            answer.body = json(&serde_json::from_slice::<AboutTable>(&answer.body).ok()?.id).into();
        }
        limits.short_answers.spend_bytes(who.origin, answer.body.len()).ok().map(|()| answer)
    }

    async fn earlier_answer(
        &self,
        key: &[u8],
        who: Claimant,
        may_be_stored: bool,
    ) -> Result<Option<Arc<Answered>>, Error> {
        if may_be_stored {
            let Some(mut answer) = self.store.answer(key).await? else { return Ok(None) };
            if let Ok(table) = serde_json::from_slice::<TableId>(&answer.body) {
                answer.body = json(&self.look(table, who.user).await?).into();
            }
            return Ok(Some(Answered { answer, cookie: None }.into()));
        }
        let answers = self.canvass(Question::Repeat(key.to_vec())).await;
        Ok(answers.into_iter().find_map(|answer| match answer {
            Answer::Repeat(first) => Some(first),
            _ => None,
        }))
    }
}
