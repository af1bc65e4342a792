//! One order of a certificate, from the account to the chain.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use instant_acme::{
    Account, AuthorizationStatus, ChallengeHandle, ChallengeType, Identifier, Key, NewOrder, Order,
    OrderStatus, RetryPolicy,
};
use qishe_server::{Credentials, Proof};
use rcgen::{CertificateParams, CustomExtension, DistinguishedName, KeyPair};
use rustls::crypto::ring::sign::any_ecdsa_type;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::CertifiedKey;
use tokio::task::spawn_blocking;

use super::Acme;
use super::client::Client;

const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(90));

/// How the authority is to check that the name leads to this club.
#[derive(Clone, Copy)]
pub(super) enum Challenge {
    Tls,
    Http,
}

impl Acme {
    /// Returns a new key and its chain, as PEM.
    pub(super) async fn order(
        &self,
        challenge: Challenge,
        credentials: &Credentials,
    ) -> anyhow::Result<String> {
        let name = &self.domain.name;
        let account = self.account().await.context("cannot sign in at the authority")?;
        let names = [Identifier::Dns(name.clone())];
        let mut order = account.new_order(&NewOrder::new(&names)).await?;

        let (kind, port) = match challenge {
            Challenge::Tls => (ChallengeType::TlsAlpn01, 443),
            Challenge::Http => (ChallengeType::Http01, 80),
        };
        let mut authorizations = order.authorizations();
        while let Some(authorization) = authorizations.next().await {
            let mut authorization = authorization?;
            // One that passed lately is not checked again.
            if authorization.status == AuthorizationStatus::Pending {
                let offered = authorization.challenge(kind.clone());
                let mut offered = offered
                    .with_context(|| format!("the authority has no check on port {port}"))?;
                credentials.set_proof(Some(proof(challenge, &offered, name)?));
                offered.set_ready().await?;
            }
        }
        let checked = wait_for_check(&mut order).await;
        checked.with_context(|| format!("the authority must reach this club at {name}:{port}"))?;

        let (key, mut request) = (new_key()?, CertificateParams::new([name.clone()])?);
        request.distinguished_name = DistinguishedName::new();
        let request = request.serialize_request(&key)?;
        order.finalize_csr(request.der()).await?;
        let chain = order.poll_certificate(&POLLING).await?;
        Ok(format!("{}\n{chain}", key.serialize_pem()))
    }

    /// Finds the key's account, or opens one.
    async fn account(&self) -> anyhow::Result<Account> {
        let builder = Account::builder_with_http(Box::new(spawn_blocking(Client::new).await??));
        let key = Key::from_pkcs8_der(self.account_key.clone_key())?;
        let key = (key, self.account_key.clone_key().into());
        Ok(builder.create_from_key(key, self.directory.clone()).await?.0)
    }
}

/// Handshakes share their threads with play, and this curve signs far faster than the default.
fn new_key() -> Result<KeyPair, rcgen::Error> {
    KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)
}

fn proof(challenge: Challenge, offered: &ChallengeHandle<'_>, name: &str) -> anyhow::Result<Proof> {
    let answer = offered.key_authorization();
    match challenge {
        Challenge::Http => {
            Ok(Proof::Page { token: offered.token.clone(), text: answer.as_str().to_owned() })
        }
        Challenge::Tls => {
            let (mut fields, key) = (CertificateParams::new([name.to_owned()])?, new_key()?);
            let extension = CustomExtension::new_acme_identifier(answer.digest().as_ref());
            fields.custom_extensions.push(extension);
            let chain = vec![fields.self_signed(&key)?.der().clone()];
            let key = any_ecdsa_type(&PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
            Ok(Proof::Certificate(Arc::new(CertifiedKey::new(chain, key))))
        }
    }
}

async fn wait_for_check(order: &mut Order) -> anyhow::Result<()> {
    if order.poll_ready(&POLLING).await? == OrderStatus::Ready {
        return Ok(());
    }
    // Some authorities give the cause only with the challenge.
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        let mut authorization = authorization?;
        let challenges = &authorization.refresh().await?.challenges;
        if let Some(problem) = challenges.iter().find_map(|it| it.error.clone()) {
            return Err(problem.into());
        }
    }
    Err(anyhow!("its check failed, and it gave no cause"))
}
