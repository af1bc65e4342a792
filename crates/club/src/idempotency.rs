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
use qishe_store::{Receipt, Store, StoredAnswer};
use qishe_table::TableId;
use serde::{Deserialize, Serialize};

use crate::cluster::{Cluster, Query};
use crate::limits::Limits;
use crate::services::Services;
use crate::shares::Claimant;
use crate::tables::Tables;
use crate::text::json;
use crate::{ClubCode, Error};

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

/// A request that may be sent again under the same key.
#[derive(Clone)]
pub struct IdempotencyKey {
    pub key_hash: Vec<u8>,
    pub request_hash: Vec<u8>,
}

impl IdempotencyKey {
    /// What only a repeat of this request would bring too, from which its table or tournament is named.
    pub fn secret(&self) -> Vec<u8> {
        [self.key_hash.as_slice(), &self.request_hash].concat()
    }

    /// For an answer that is stored in the same transaction as what it answers.
    pub(crate) fn answered_with(self, answer: &impl Serialize) -> Receipt {
        let IdempotencyKey { key_hash, request_hash } = self;
        let answer = StoredAnswer { request_hash, status: 200, body: json(answer).into() };
        Receipt { key_hash, answer }
    }
}

pub struct Idempotency {
    store: Arc<Store>,
    play_store: Arc<Store>,
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    tables: Arc<Tables>,
    answers: Cache<Vec<u8>, Arc<Answered>>,
    elsewhere: Query<Vec<u8>, Option<Arc<Answered>>>,
}

impl Idempotency {
    pub(crate) fn new(services: &Services, tables: Arc<Tables>) -> Arc<Idempotency> {
        let Services { store, play_store, cluster, limits, .. } = services.clone();
        let weight = |_: &_, held: &Arc<Answered>| held.answer.body.len() as u32 + 256;
        let answers = Cache::builder().weigher(weight).max_capacity(HELD_BYTES);
        let (answers, elsewhere) =
            (answers.time_to_live(HELD_FOR).build(), cluster.query("answers"));
        let room = Arc::new(Idempotency {
            store,
            play_store,
            cluster,
            limits,
            tables,
            answers,
            elsewhere,
        });
        room.elsewhere.answer_with(&room, |room, key| async move { room.answers.get(&key).await });
        room
    }

    /// Awaits `respond` only if the request has had no answer. That `may_be_stored` if it holds no
    /// secret.
    pub async fn answer_once(
        &self,
        IdempotencyKey { key_hash: key, request_hash }: &IdempotencyKey,
        who: Claimant,
        may_be_stored: bool,
        respond: impl Future<Output = Result<Answered, Error>>,
    ) -> Result<Arc<Answered>, Error> {
        let store = if may_be_stored { &self.play_store } else { &self.store };
        let _lock =
            self.cluster.lock_through(store, || format!("key {}", hex::encode(key))).await?;
        let first = async {
            if let Some(earlier) = self.earlier_answer(key, who, may_be_stored).await? {
                return Ok(earlier);
            }
            let answered = respond.await?;
            if may_be_stored
                && answered.is_final()
                && let Some(answer) = self.to_be_stored(&answered.answer, who)
                && let Err(error) = self.play_store.keep_answer(key, &answer).await
            {
                tracing::warn!(%error, "an answer will not outlast a restart");
            }
            Ok::<_, Error>(Arc::new(answered))
        };
        let first = self.answers.try_get_with_by_ref(key, first).await;
        let first = first.map_err(Arc::unwrap_or_clone)?;
        if !first.is_final() {
            self.answers.invalidate(key).await;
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
            let Some(mut answer) = self.play_store.answer(key).await? else { return Ok(None) };
            if let Ok(table) = serde_json::from_slice::<TableId>(&answer.body) {
                answer.body = json(&self.tables.look(table, who.user).await?).into();
            }
            return Ok(Some(Answered { answer, cookie: None }.into()));
        }
        Ok(self.elsewhere.ask_all(key.to_vec()).await.into_iter().flatten().next())
    }
}
