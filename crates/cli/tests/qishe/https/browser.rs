//! A client that checks certificates as a browser does, and finds every name on loopback.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use super::PATIENCE;

pub(super) type Stream = StreamOwned<ClientConnection, TcpStream>;

pub(super) struct Browser {
    name: ServerName<'static>,
    port: u16,
    roots: RootCertStore,
}

impl Browser {
    /// For the site at `name` and `port`. It trusts `root` alone, which is PEM.
    pub(super) fn new(name: &str, port: u16, root: &str) -> Browser {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(root.as_bytes()).unwrap()).unwrap();
        Browser { name: name.to_owned().try_into().unwrap(), port, roots }
    }

    pub(super) fn host(&self) -> String {
        format!("{}:{}", self.name.to_str(), self.port)
    }

    /// A whole handshake each time: a resumed one would show no certificate.
    pub(super) fn connect(&self) -> io::Result<Stream> {
        let mut config = ClientConfig::builder_with_provider(qishe_server::ciphers())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(self.roots.clone())
            .with_no_client_auth();
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        let mut tls = ClientConnection::new(Arc::new(config), self.name.clone()).unwrap();
        let mut stream = plain(self.port);
        tls.complete_io(&mut stream)?;
        Ok(StreamOwned::new(tls, stream))
    }

    pub(super) fn certificate(&self) -> io::Result<Vec<u8>> {
        Ok(self.connect()?.conn.peer_certificates().unwrap()[0].to_vec())
    }

    pub(super) fn get(&self, path: &str) -> String {
        ask(self.connect().unwrap(), &format!("GET {path} HTTP/1.1\r\nhost: {}", self.host()), "")
    }

    /// Comes in as a guest, from a page that was served under `scheme`.
    pub(super) fn enter(&self, scheme: &str) -> String {
        let host = self.host();
        let head =
            format!("POST /api/v1/guests HTTP/1.1\r\nhost: {host}\r\norigin: {scheme}://{host}");
        ask(self.connect().unwrap(), &head, "{}")
    }
}

pub(super) fn plain(port: u16) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// The whole answer, with its head.
pub(super) fn ask(mut stream: impl Read + Write, head: &str, body: &str) -> String {
    let length = body.len();
    let request = format!("{head}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}");
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

pub(super) fn header<'a>(answer: &'a str, name: &str) -> Option<&'a str> {
    answer.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}
