//! Whoever is behind a request.

use std::net::IpAddr;

use qishe_store::User;
use qishe_table::UserId;

use super::wire::Scope;
use crate::shares::Claimant;
use crate::{ClubCode, Error};

/// Whoever is behind a request, before it is known whether they may do anything.
#[derive(Clone)]
pub struct Caller {
    pub user: Option<User>,
    pub address: IpAddr,
    pub(super) token_hash: Vec<u8>,
    pub(super) scopes: Option<Vec<Scope>>,
}

impl Caller {
    pub fn nobody(address: IpAddr) -> Caller {
        Caller { user: None, address, token_hash: Vec::new(), scopes: None }
    }

    /// All that the caller's token may do, if it has such a limit.
    pub fn scopes(&self) -> Option<&[Scope]> {
        self.scopes.as_deref()
    }

    /// For what no scope allows.
    pub(crate) fn require_no_scopes(&self) -> Result<(), ClubCode> {
        if self.scopes.is_none() { Ok(()) } else { Err(ClubCode::MissingScope) }
    }

    pub fn id(&self) -> Option<UserId> {
        self.user.as_ref().map(|user| user.id)
    }

    pub fn known(&self) -> Result<&User, Error> {
        Ok(self.user.as_ref().ok_or(ClubCode::Unauthorized)?)
    }

    /// A browser's tabs share one cookie, so each says whom it is showing.
    pub fn require_to_be(&self, shown: UserId) -> Result<(), ClubCode> {
        if self.id() == Some(shown) { Ok(()) } else { Err(ClubCode::LoginEnded) }
    }

    pub fn claimant(&self) -> Claimant {
        let known = |user: &User| {
            Claimant::known(user.id, Some(self.address), user.is_member(), user.is_admin)
        };
        self.user.as_ref().map_or_else(|| Claimant::at(self.address), known)
    }
}
