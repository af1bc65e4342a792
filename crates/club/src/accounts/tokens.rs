//! Tokens: one for each login, and those that people make for their scripts.

use qishe_store::User;
use qishe_table::UserId;
use sha2::{Digest, Sha256};

use super::Caller;
use crate::accounts::Accounts;
use crate::accounts::wire::{Credentials, TokenView};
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

impl Accounts {
    pub(super) async fn issue(
        &self,
        user: &User,
        label: Option<&str>,
    ) -> Result<Credentials, Error> {
        let token = invent();
        self.store.add_token(user.id, &hash(&token), label).await?;
        Ok(Credentials { token, name: user.name.clone() })
    }

    pub async fn make_script_token(&self, user: &User, label: &str) -> Result<Credentials, Error> {
        if self.store.script_tokens(user.id).await?.len() >= MOST_SCRIPT_TOKENS {
            return Err(ClubCode::TooManyTokens.into());
        }
        self.issue(user, Some(&checked_text(label, LONGEST_LABEL)?)).await
    }

    pub async fn script_tokens(&self, user: UserId) -> Result<Vec<TokenView>, Error> {
        let tokens = self.store.script_tokens(user).await?.into_iter();
        Ok(tokens
            .map(|token| TokenView {
                id: hex::encode(token.hash),
                label: token.label,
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
        self.store.revoke(user, (!everywhere).then_some(&caller.token_hash)).await?;
        self.account_changed(user).await
    }
}
