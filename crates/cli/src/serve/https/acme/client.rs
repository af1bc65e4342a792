//! The HTTPS client that calls the authority. The ACME library's own would bring in all of HTTP/2.

use std::pin::Pin;

use anyhow::Context;
use hyper::Request;
use hyper::body::Bytes;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::{self, connect::HttpConnector};
use hyper_util::rt::TokioExecutor;
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient};

pub(super) struct Client(legacy::Client<HttpsConnector<HttpConnector>, BodyWrapper<Bytes>>);

impl Client {
    /// It trusts the system's authorities, or those in `SSL_CERT_FILE`, and reads them from disk.
    pub(super) fn new() -> anyhow::Result<Client> {
        let connector = HttpsConnectorBuilder::new()
            .with_provider_and_native_roots(qishe_server::ciphers())
            .context("this system trusts no authority: install its ca-certificates package")?;
        let connector = connector.https_only().enable_http1().build();
        Ok(Client(legacy::Client::builder(TokioExecutor::new()).build(connector)))
    }
}

impl HttpClient for Client {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let response = self.0.request(request);
        Box::pin(async { response.await.map(Into::into).map_err(|it| Error::Other(it.into())) })
    }
}
