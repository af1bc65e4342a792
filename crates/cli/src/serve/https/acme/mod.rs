//! A certificate from an ACME authority: kept in the data folder, and renewed in good time.

mod client;
mod order;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use instant_acme::{Key, LetsEncrypt};
use jiff::Timestamp;
use qishe_server::Credentials;
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use order::Challenge;

use super::certificate::Certificate;
use crate::config::{Config, Domain};
use crate::data::{DataFolder, Secrets};

const FOLDER: &str = "acme";
const ACCOUNT_KEY: &str = "account.der";

const ORDER_WITHIN: Duration = Duration::from_secs(180);

/// Soon enough for a network that is still coming up, and yet only six tries in the first hour:
/// an authority locks out whoever fails much more often.
const FIRST_WAIT: Duration = Duration::from_secs(2);
const WAIT_GROWS_BY: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// A timer stands still while the machine sleeps, and a certificate ages.
const READ_CLOCK_EVERY: Duration = Duration::from_secs(60);

pub(super) struct Acme {
    pub(super) domain: Domain,
    directory: String,
    folder: Secrets,
    account_key: PrivatePkcs8KeyDer<'static>,
    /// From an earlier start, and still good.
    kept: Option<Box<Certificate>>,
}

impl Acme {
    /// The folder is the data folder's even with a database, so that no key is in a backup.
    pub(super) fn open(domain: &Domain, config: &Config) -> anyhow::Result<Acme> {
        let directory = config.acme_directory.as_ref();
        let directory = directory.map_or(LetsEncrypt::Production.url(), |it| it.0.as_str());
        let inside = Path::new(FOLDER).join(folder_name(directory));
        let folder = DataFolder::new(config.data.clone())?.secrets(&inside);
        let account_key = account_key(&folder)?;
        let kept = folder.read(&file_name(domain))?.and_then(|pem| {
            Certificate::from_pem(&pem, &pem)
                .inspect_err(|error| tracing::warn!(%error, "the kept certificate is of no use"))
                .ok()
        });
        let kept = kept.filter(|it| !it.has_expired()).map(Box::new);
        Ok(Acme { domain: domain.clone(), directory: directory.into(), folder, account_key, kept })
    }

    /// Never returns. After a failure it tries the other challenge, if the club has an HTTP port,
    /// since only one of the two ports may be open to the authority.
    pub(super) async fn renew(self, credentials: Arc<Credentials>, has_http: bool) {
        if let Some(kept) = &self.kept {
            credentials.set_certificate(kept.key.clone());
            wait_until(kept.renewal_time()).await;
        }
        let (mut challenge, mut wait) = (Challenge::Tls, FIRST_WAIT);
        loop {
            match self.replace(challenge, &credentials).await {
                Ok(renewal_time) => {
                    wait = FIRST_WAIT;
                    wait_until(renewal_time).await;
                }
                Err(error) => {
                    tracing::error!(
                        domain = self.domain.name,
                        directory = self.directory,
                        error = format!("{error:#}"),
                        retry_in_seconds = wait.as_secs(),
                        "cannot get a certificate"
                    );
                    sleep(wait).await;
                    wait = LONGEST_WAIT.min(wait * WAIT_GROWS_BY);
                    challenge = match challenge {
                        Challenge::Tls if has_http => Challenge::Http,
                        _ => Challenge::Tls,
                    };
                }
            }
        }
    }

    /// Puts a new certificate in use, and returns when to replace that.
    async fn replace(
        &self,
        challenge: Challenge,
        credentials: &Credentials,
    ) -> anyhow::Result<Timestamp> {
        let ordered = timeout(ORDER_WITHIN, self.order(challenge, credentials)).await;
        credentials.set_proof(None);
        let pem = ordered.context("the authority did not answer in time")??;
        let certificate = Certificate::from_pem(pem.as_bytes(), pem.as_bytes())?;
        // Key and chain share a file, so that no crash can part them.
        let (folder, file) = (self.folder.clone(), file_name(&self.domain));
        if let Err(error) = spawn_blocking(move || folder.write(&file, pem.as_bytes())).await? {
            let error = format!("{error:#}");
            tracing::error!(error, "the new certificate will be lost when the club stops");
        }
        credentials.set_certificate(certificate.key.clone());
        let expires = certificate.expires;
        tracing::info!(domain = self.domain.name, %expires, "got a certificate");
        // As a success this would have the club order one after another without a pause.
        ensure!(
            certificate.renewal_time() > Timestamp::now(),
            "the new one is already due for renewal: is this machine's clock right?"
        );
        Ok(certificate.renewal_time())
    }
}

/// The authority knows an account by its key alone, so a damaged one is simply replaced.
fn account_key(folder: &Secrets) -> anyhow::Result<PrivatePkcs8KeyDer<'static>> {
    let kept = folder.read(ACCOUNT_KEY)?.map(PrivatePkcs8KeyDer::from);
    if let Some(key) = kept.filter(|key| Key::from_pkcs8_der(key.clone_key()).is_ok()) {
        return Ok(key);
    }
    let (_, key) = Key::generate_pkcs8()?;
    folder.write(ACCOUNT_KEY, key.secret_pkcs8_der())?;
    Ok(key)
}

/// Each authority has its own, or a certificate from a trial would be served after the trial.
fn folder_name(directory: &str) -> String {
    let address = directory.trim_start_matches("https://");
    address.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

fn file_name(domain: &Domain) -> String {
    format!("{}.pem", domain.name)
}

async fn wait_until(time: Timestamp) {
    while let Ok(left) = Duration::try_from(time.duration_since(Timestamp::now())) {
        sleep(left.min(READ_CLOCK_EVERY)).await;
    }
}
