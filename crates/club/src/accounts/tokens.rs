//! Tokens: one for each login, and those that people make for their scripts.

use qishe_store::{Store, User};
use qishe_table::UserId;
use sha2::{Digest, Sha256};

use super::Caller;
use crate::accounts::Accounts;
use crate::accounts::wire::{Credentials, NewToken, Scope, TokenView};
use crate::text::checked_text;
use crate::{ClubCode, Error};

const MOST_SCRIPT_TOKENS: usize = 20;
const LONGEST_LABEL: usize = 40;

pub(crate) fn invent() -> String {
    hex::encode(rand::random::<[u8; 24]>())
}

/// Tokens are random and long, so a fast hash is enough to keep them out of the database.
pub(crate) fn hash(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}

/// Only a script's token has a `label`, and perhaps `scopes`.
pub(super) async fn issue(
    store: &Store,
    user: &User,
    label: Option<&str>,
    scopes: Option<&[Scope]>,
) -> Result<Credentials, Error> {
    let (token, scopes) = (invent(), scopes.map(Scope::write_all));
    store.add_token(user.id, &hash(&token), label, scopes.as_deref()).await?;
    Ok(Credentials { token, name: user.name.clone() })
}

impl Accounts {
    pub async fn make_script_token(
        &self,
        user: &User,
        new: &NewToken,
    ) -> Result<Credentials, Error> {
        let (label, scopes) = (checked_text(&new.label, LONGEST_LABEL)?, new.scopes.as_deref());
        if scopes.is_some_and(<[_]>::is_empty) {
            return Err(ClubCode::BadRequest.because("a token needs a scope"));
        }
        if scopes.is_some_and(|scopes| scopes.contains(&Scope::Metrics)) && !user.is_admin {
            return Err(ClubCode::AdminOnly.into());
        }
        if self.store.script_tokens(user.id).await?.len() >= MOST_SCRIPT_TOKENS {
            return Err(ClubCode::TooManyTokens.into());
        }
        issue(&self.store, user, Some(&label), scopes).await
    }

    pub async fn script_tokens(&self, user: UserId) -> Result<Vec<TokenView>, Error> {
        let tokens = self.store.script_tokens(user).await?.into_iter();
        Ok(tokens
            .map(|token| TokenView {
                id: hex::encode(token.hash),
                label: token.label,
                scopes: token.scopes.as_deref().map(Scope::read_all),
                at: token.created_at,
            })
            .collect())
    }

    pub async fn revoke_script_token(&self, user: UserId, id: &str) -> Result<(), Error> {
        let hash =
            hex::decode(id).map_err(|_| ClubCode::NotFound.because("there is no such token"))?;
        self.store.revoke(user, Some(&hash)).await?;
        self.account_changed(user).await
    }

    /// Revokes the caller's token, or all of theirs, those of their scripts included.
    pub async fn log_out(&self, caller: &Caller, everywhere: bool) -> Result<(), Error> {
        let Some(user) = caller.id() else { return Ok(()) };
        if everywhere {
            caller.require_no_scopes()?;
        }
        self.store.revoke(user, (!everywhere).then_some(&caller.token_hash)).await?;
        self.account_changed(user).await
    }
}
