//! A certificate chain with its key, once they are known to belong together.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use jiff::Timestamp;
use rustls::crypto::ring::sign::any_supported_type;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use x509_parser::extensions::GeneralName;

pub(super) struct Certificate {
    pub(super) key: Arc<CertifiedKey>,
    begins: Timestamp,
    pub(super) expires: Timestamp,
    /// Without wildcards, which name no host.
    names: Vec<String>,
    addresses: Vec<IpAddr>,
}

impl Certificate {
    /// One text may hold both.
    pub(super) fn from_pem(chain: &[u8], key: &[u8]) -> anyhow::Result<Certificate> {
        let chain: Vec<_> = CertificateDer::pem_slice_iter(chain)
            .collect::<Result<_, _>>()
            .map_err(|_| anyhow!("the certificate is cut short or damaged"))?;
        let first = chain.first().context("there is no certificate in PEM form")?.clone();
        let (_, fields) = x509_parser::parse_x509_certificate(&first)
            .map_err(|_| anyhow!("the certificate is damaged"))?;
        let key = PrivateKeyDer::from_pem_slice(key)
            .map_err(|_| anyhow!("there is no whole private key in PEM form without a password"))?;
        let key = any_supported_type(&key).map_err(|_| {
            anyhow!("the key is not RSA of 2048 to 4096 bits, ECDSA P-256 or P-384, or Ed25519")
        })?;
        let key = CertifiedKey::new(chain, key);
        key.keys_match().map_err(|cause| match cause {
            rustls::Error::InconsistentKeys(_) => anyhow!("the key is not the certificate's"),
            cause => anyhow!("the certificate is of a kind that browsers refuse: {cause}"),
        })?;

        let (mut names, mut addresses) = (Vec::new(), Vec::new());
        let subjects = fields.subject_alternative_name().ok().flatten();
        for subject in subjects.iter().flat_map(|it| &it.value.general_names) {
            match *subject {
                GeneralName::DNSName(name) if !name.contains('*') => names.push(name.to_owned()),
                GeneralName::IPAddress(bytes) => addresses.extend(ip_address(bytes)),
                _ => {}
            }
        }
        // One that never expires says 9999-12-31, which is a day more than a `Timestamp` holds.
        let time = |second| Timestamp::from_second(second).unwrap_or(Timestamp::MAX);
        let begins = time(fields.validity().not_before.timestamp());
        let expires = time(fields.validity().not_after.timestamp());
        Ok(Certificate { key: Arc::new(key), begins, expires, names, addresses })
    }

    pub(super) fn has_expired(&self) -> bool {
        self.expires < Timestamp::now()
    }

    /// With a third of its life left, which suits one of six days as well as one of ninety.
    pub(super) fn renewal_time(&self) -> Timestamp {
        let life = self.expires.duration_since(self.begins);
        self.expires.checked_sub(life / 3).unwrap_or(self.expires)
    }

    /// What to call the club in place of `ip`, if a browser would refuse this certificate there.
    pub(super) fn name_for(&self, ip: IpAddr) -> Option<&str> {
        let mut names = self.names.iter().map(String::as_str);
        let name = names.find(|&name| ip.is_loopback() || name != "localhost");
        name.filter(|_| !self.addresses.contains(&ip))
    }
}

fn ip_address(bytes: &[u8]) -> Option<IpAddr> {
    let four = <[u8; 4]>::try_from(bytes).map(IpAddr::from);
    four.or_else(|_| <[u8; 16]>::try_from(bytes).map(IpAddr::from)).ok()
}
