//! The flags that turn HTTPS on, and which of them go together.

use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;

use crate::config::{Config, Directory, Domain};

#[derive(Args)]
pub(in crate::serve) struct HttpsFlags {
    /// Serve HTTPS to everyone under this name, with a certificate that the club gets and renews;
    /// this accepts the terms of the certificate authority
    #[arg(long, value_name = "NAME")]
    domain: Option<Domain>,
    /// The ACME directory of the authority to ask for it [default: Let's Encrypt's]
    #[arg(long, value_name = "URL")]
    acme_directory: Option<Directory>,
    /// Serve HTTPS with the certificate chain in this PEM file, which is read again when it changes
    #[arg(long, value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// The PEM file with that certificate's private key
    #[arg(long, value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// Redirect HTTP on this port to HTTPS [default: 80 with --domain, and otherwise none]
    #[arg(long, value_name = "PORT")]
    http_port: Option<u16>,
}

impl HttpsFlags {
    pub(in crate::serve) fn lay_over(self, config: &mut Config) -> anyhow::Result<()> {
        // A flag that chooses one source of certificates wins over the file's choice of the other.
        if self.domain.is_some() {
            (config.tls_cert, config.tls_key) = (None, None);
        } else if self.tls_cert.is_some() {
            (config.domain, config.acme_directory) = (None, None);
        }
        config.domain = self.domain.or(config.domain.take());
        config.acme_directory = self.acme_directory.or(config.acme_directory.take());
        config.tls_cert = self.tls_cert.or(config.tls_cert.take());
        config.tls_key = self.tls_key.or(config.tls_key.take());
        config.http_port = self.http_port.or(config.http_port);
        check(config)
    }
}

fn check(config: &Config) -> anyhow::Result<()> {
    let (has_domain, has_files) = (config.domain.is_some(), config.tls_cert.is_some());
    ensure!(has_files == config.tls_key.is_some(), "--tls-cert and --tls-key need each other");
    ensure!(
        !(has_domain && has_files),
        "--domain gets a certificate and --tls-cert brings one: give only one of them"
    );
    ensure!(has_domain || config.acme_directory.is_none(), "--acme-directory needs --domain");
    ensure!(
        has_domain || has_files || config.http_port.is_none(),
        "--http-port redirects to HTTPS, so it needs --domain or --tls-cert; --listen sets the \
         club's own port"
    );
    ensure!(
        !has_domain || config.nats.is_none(),
        "--domain cannot be used with --nats, since the authority's check may reach another node \
         than the one that asked: give each node --tls-cert and --tls-key, or let the balancer \
         speak HTTPS"
    );
    Ok(())
}
