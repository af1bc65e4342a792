//! What whoever holds the data folder can do without the club running, or beside it.

use qishe_store::{Store, User};
use qishe_table::UserId;

use super::tokens;
use super::wire::Scope;
use crate::accounts::{Passwords, names};
use crate::{ClubCode, Error};

const ADDRESS: &str = "address";

const ADMIN_BOT: &str = "Admin";
const NAMES_TRIED: u32 = 1_000;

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

/// A new token of an admin account that is kept for scripts, and is made if the club has none.
///
/// No person's account will do: the club may have no admin yet, or lose the one that it has.
pub async fn admin_token(store: &Store, scopes: Option<&[Scope]>) -> Result<String, Error> {
    // Each try that fails has met a name that is taken, perhaps by another such command.
    for number in 1..=NAMES_TRIED {
        if let Some(bot) = store.admin_bot().await? {
            return Ok(tokens::issue(store, &bot, Some("qishe admin"), scopes).await?.token);
        }
        let name = if number == 1 { ADMIN_BOT.to_owned() } else { format!("{ADMIN_BOT} {number}") };
        let (id, name) = (UserId::from_random(rand::random()), names::as_given(&name));
        let unknown_password = Passwords::new().hash(&tokens::invent()).await?;
        match store.add_admin_bot(id, &name, &unknown_password).await {
            Ok(()) | Err(qishe_store::Error::NameTaken) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Err(ClubCode::NameTaken.because(format!("too many people are called {ADMIN_BOT}")))
}

/// Gives the person of this name a new password, logs them out everywhere, and returns it.
pub async fn reset_password(store: &Store, name: &str) -> Result<String, Error> {
    let nobody = || ClubCode::NoSuchPerson.because(format!("nobody is called {name:?}"));
    let user = store.user_named(&names::search_key(name)).await?.ok_or_else(nobody)?;
    new_password(store, &Passwords::new(), &user).await
}

pub(super) async fn new_password(
    store: &Store,
    passwords: &Passwords,
    user: &User,
) -> Result<String, Error> {
    let password = Passwords::invent();
    store.set_password(user.id, &passwords.hash(&password).await?, None).await?;
    Ok(password)
}
