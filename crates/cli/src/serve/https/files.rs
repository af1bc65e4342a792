//! A certificate that someone else keeps in two files, and replaces while the club runs.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use anyhow::Context;
use qishe_server::Credentials;

use super::certificate::Certificate;

/// The files are read and compared, since a watch or a date misses a link that is pointed elsewhere.
const READ_EVERY: Duration = Duration::from_secs(1);

type Texts = [Vec<u8>; 2];

pub(super) struct Files {
    chain: PathBuf,
    key: PathBuf,
    /// What they held when they were last good.
    texts: Texts,
    pub(super) certificate: Certificate,
}

impl Files {
    pub(super) fn open(chain: &Path, key: &Path) -> anyhow::Result<Files> {
        let texts = read(chain, key)?;
        let certificate = Certificate::from_pem(&texts[0], &texts[1]).with_context(|| {
            format!("cannot use the certificate {} with the key {}", chain.display(), key.display())
        })?;
        if certificate.has_expired() {
            let expired = certificate.expires;
            tracing::warn!(%expired, "the certificate has expired, so browsers will refuse it");
        }
        Ok(Files { chain: chain.to_owned(), key: key.to_owned(), texts, certificate })
    }

    /// Never returns, and needs a thread of its own.
    pub(super) fn follow(mut self, credentials: &Credentials) {
        credentials.set_certificate(self.certificate.key.clone());
        let mut last_error = None;
        loop {
            sleep(READ_EVERY);
            let error = self.reload(credentials).err().map(|error| format!("{error:#}"));
            if error.is_some() && error != last_error {
                tracing::warn!(error, "the old certificate stays in use");
            }
            last_error = error;
        }
    }

    fn reload(&mut self, credentials: &Credentials) -> anyhow::Result<()> {
        if read(&self.chain, &self.key)? != self.texts {
            *self = Files::open(&self.chain, &self.key)?;
            credentials.set_certificate(self.certificate.key.clone());
            tracing::info!(expires = %self.certificate.expires, "reloaded the certificate");
        }
        Ok(())
    }
}

fn read(chain: &Path, key: &Path) -> anyhow::Result<Texts> {
    let read =
        |file: &Path| fs::read(file).with_context(|| format!("cannot read {}", file.display()));
    Ok([read(chain)?, read(key)?])
}
