//! How someone stops being an admin, and what keeps the club from losing its last by accident.

use qishe_store::User;
use qishe_table::UserId;

use crate::accounts::Caller;
use crate::wire::EntryKind;
use crate::{Club, Error};

impl Club {
    /// Only another admin can do it, so one is always left.
    pub async fn demote(&self, admin: &Caller, id: UserId) -> Result<(), Error> {
        let by = admin.known()?.id;
        let user = self.someone_else(by, id).await?;
        if self.store.demote(id, by).await? {
            self.note(EntryKind::Demoted, &user, admin.address).await;
        }
        self.account_changed(id).await
    }

    pub async fn is_only_admin(&self, user: &User) -> Result<bool, Error> {
        Ok(user.is_admin && !self.store.has_admin_besides(user.id).await?)
    }
}
