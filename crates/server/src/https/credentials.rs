//! What the club shows to prove its name, which can be replaced while it runs.

use std::sync::Arc;

use rustls::ServerConfig;
use rustls::crypto::CryptoProvider;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio::sync::watch;

/// What an ACME authority asks for in its handshake, by RFC 8737.
pub(super) const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

const HTTP_PROTOCOLS: [&[u8]; 2] = [b"http/1.1", b"http/1.0"];

/// Empty at first.
#[derive(Default)]
pub struct Credentials {
    config: watch::Sender<Option<Arc<ServerConfig>>>,
    proof: watch::Sender<Option<Proof>>,
}

/// The answer to an ACME authority's challenge.
pub enum Proof {
    /// For `tls-alpn-01`.
    Certificate(Arc<CertifiedKey>),
    /// For `http-01`.
    Page { token: String, text: String },
}

impl Credentials {
    /// Connections that are open go on as they were.
    pub fn set_certificate(&self, certificate: Arc<CertifiedKey>) {
        self.config.send_replace(Some(config(certificate, &HTTP_PROTOCOLS)));
    }

    pub fn set_proof(&self, proof: Option<Proof>) {
        self.proof.send_replace(proof);
    }

    /// Waits for the first certificate, so that a browser that is opened at the start sees no error.
    pub(super) async fn for_visitor(&self) -> Option<Arc<ServerConfig>> {
        self.config.subscribe().wait_for(Option::is_some).await.ok()?.clone()
    }

    pub(super) fn for_authority(&self) -> Option<Arc<ServerConfig>> {
        match &*self.proof.borrow() {
            Some(Proof::Certificate(proof)) => Some(config(proof.clone(), &[ACME_PROTOCOL])),
            _ => None,
        }
    }

    pub(super) fn page(&self, wanted: &str) -> Option<String> {
        match &*self.proof.borrow() {
            Some(Proof::Page { token, text }) if token == wanted => Some(text.clone()),
            _ => None,
        }
    }
}

/// Those of ring, with which the club already calls PostgreSQL and NATS.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, which would take aws-lc")]
pub fn ciphers() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

fn config(certificate: Arc<CertifiedKey>, protocols: &[&[u8]]) -> Arc<ServerConfig> {
    let mut config = ServerConfig::builder_with_provider(ciphers())
        .with_safe_default_protocol_versions()
        .expect("ring has ciphers for the usual versions")
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(certificate)));
    config.alpn_protocols = protocols.iter().map(|name| name.to_vec()).collect();
    Arc::new(config)
}
