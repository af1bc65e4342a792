//! Deleting an account, and seeing that through whatever interrupts it.

use std::sync::Arc;

use qishe_store::{Store, now_ms};
use qishe_table::{Command, Status, UserId};

use crate::Error;
use crate::accounts::wire::EntryKind;
use crate::accounts::{Accounts, Act, Caller};
use crate::services::Services;
use crate::tables::Tables;
use crate::tables::wire::TableCard;

/// By then every request that the person had under way has written what it was going to.
const SETTLED_AFTER_MS: i64 = 60_000;

/// A file of this size is rewritten in a moment. A larger one waits until the club next starts.
const VACUUMED_WHILE_OPEN_BYTES: i64 = 32 << 20;

pub struct Deletions {
    store: Arc<Store>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
}

impl Deletions {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
    ) -> Arc<Deletions> {
        Arc::new(Deletions { store: services.store.clone(), accounts, tables })
    }

    pub async fn delete_account(&self, caller: &Caller, password: &str) -> Result<(), Error> {
        let user = caller.known()?;
        if user.is_member() {
            self.accounts.check_password(user, password, caller.address).await?;
        }
        self.delete_person(caller.act(None)?, user.id).await
    }

    /// Their unfinished games are void.
    pub(crate) async fn delete_other(&self, act: Act<'_>, id: UserId) -> Result<(), Error> {
        self.tables.keep_from_tables(id, true).await?;
        self.delete_person(act, id).await
    }

    async fn delete_person(&self, act: Act<'_>, id: UserId) -> Result<(), Error> {
        self.store.begin_deletion(id).await?;
        self.accounts.account_changed(id).await?;
        if let Some(nameless) = self.store.user(id).await? {
            self.accounts.note_act(act, EntryKind::Deleted, &nameless, None).await;
        }
        self.delete_remains(id).await?;
        self.clear_files().await.map(drop)
    }

    /// Unfinished games are called off if they still can be, and otherwise resigned.
    async fn delete_remains(&self, id: UserId) -> Result<(), Error> {
        let farewells = [Command::Stand, Command::Abort, Command::Resign { seat: None }];
        self.tables.leave_tables(id, &farewells).await?;
        Ok(self.store.delete_user(id).await?)
    }

    /// Returns whether the write-ahead log could be emptied.
    async fn clear_files(&self) -> Result<bool, Error> {
        self.store.delete_unused_terms().await?;
        self.store.note_vacuum_due().await?;
        self.vacuum_if_quiet().await?;
        Ok(self.store.empty_log().await?)
    }

    async fn vacuum_if_quiet(&self) -> Result<(), Error> {
        let is_timed = |it: &TableCard| it.status == Status::Playing && it.clock.is_some();
        if self.tables.index.lock().cards().any(is_timed) {
            return Ok(());
        }
        Ok(self.store.vacuum_if_due(VACUUMED_WHILE_OPEN_BYTES).await?)
    }

    /// Goes over each open deletion again, and closes those that can have left nothing.
    pub(crate) async fn resume(&self) {
        let resume = async {
            let (open, now) = (self.store.deletions().await?, now_ms());
            if open.is_empty() {
                return self.vacuum_if_quiet().await;
            }
            for &(id, _) in &open {
                self.delete_remains(id).await?;
            }
            let is_clear = self.clear_files().await?;
            for (id, began_at) in open {
                let is_settled = is_clear && now - began_at >= SETTLED_AFTER_MS;
                if is_settled && self.store.unfinished_tables(id).await?.is_empty() {
                    self.store.close_deletion(id).await?;
                }
            }
            Ok(())
        };
        if let Err(error) = resume.await {
            tracing::warn!(%error, "a deletion is not finished, and will be taken up again");
        }
    }
}
