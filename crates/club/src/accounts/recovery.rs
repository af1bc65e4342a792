//! What whoever holds the data folder can do without the club running, or beside it.

use qishe_store::{Store, User};

use super::tokens;
use crate::accounts::{Passwords, names};
use crate::{ClubCode, Error};

const ADDRESS: &str = "address";

/// Remembers where the club was last served, for [`admin_link`] to point to.
pub async fn set_address(store: &Store, address: &str) -> Result<(), Error> {
    Ok(store.set_setting(ADDRESS, &address).await?)
}

/// A link that makes the first person to open it an admin. Any earlier link stops working.
pub async fn admin_link(store: &Store) -> Result<String, Error> {
    let code = tokens::invent();
    store.set_admin_code(&tokens::hash(&code)).await?;
    let address: String = store.setting(ADDRESS).await?.unwrap_or_default();
    Ok(format!("{address}/admin/claim#{code}"))
}

/// Gives the person of this name a new password, logs them out everywhere, and returns it.
pub async fn reset_password(store: &Store, name: &str) -> Result<String, Error> {
    let nobody = || ClubCode::NoSuchPerson.because(format!("nobody is called {name:?}"));
    let user = store.user_named(&names::search_key(name)).await?.ok_or_else(nobody)?;
    new_password(store, &Passwords::new(), &user).await
}

pub(crate) async fn new_password(
    store: &Store,
    passwords: &Passwords,
    user: &User,
) -> Result<String, Error> {
    let password = Passwords::invent();
    store.set_password(user.id, &passwords.hash(&password).await?, &[]).await?;
    Ok(password)
}
