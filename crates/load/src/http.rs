//! Calls to the club's routes.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, bail};
use axum::body::Bytes;
use axum::http::request::Builder;
use axum::http::{Method, Request};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt, stream};
use http_body_util::{BodyExt, Full};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::sleep;

/// How many requests are under way at once while a run is set up.
pub(crate) const AT_ONCE: usize = 128;

pub(crate) const FORM: &str = "multipart/form-data; boundary=Load";

pub(crate) fn form_of(file: &str) -> Bytes {
    let head = "Content-Disposition: form-data; name=\"file\"; filename=\"games\"";
    format!("--Load\r\n{head}\r\n\r\n{file}\r\n--Load--\r\n").into()
}

/// The club's own "no", as opposed to a broken connection.
#[derive(Debug)]
pub(crate) struct Refused(pub(crate) String);

impl Refused {
    pub(crate) fn is_busy(&self) -> bool {
        self.has_code("busy")
    }

    pub(crate) fn has_code(&self, code: &str) -> bool {
        self.0.contains(&format!(r#""code":"{code}""#))
    }
}

impl std::fmt::Display for Refused {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "refused: {}", self.0)
    }
}

impl std::error::Error for Refused {}

/// Someone who has been let in.
#[derive(Clone, Default, Deserialize)]
pub(crate) struct Person {
    pub(crate) token: String,
    /// They pose as a client of a proxy, at this address of the range that is kept for benchmarks.
    #[serde(skip)]
    pub(crate) address: u32,
}

impl Person {
    pub(crate) fn nobody_at(address: usize) -> Person {
        Person { token: String::new(), address: address as u32 }
    }

    pub(crate) fn headers(&self) -> [(&'static str, String); 2] {
        let address = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + self.address);
        [
            ("authorization", format!("Bearer {}", self.token)),
            ("x-forwarded-for", address.to_string()),
        ]
    }
}

#[derive(Clone)]
pub(crate) struct Api {
    pub(crate) address: SocketAddr,
    client: Client<HttpConnector, Full<Bytes>>,
}

impl Api {
    pub(crate) fn new(address: SocketAddr) -> Api {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let mut client = Client::builder(TokioExecutor::new());
        Api { address, client: client.pool_max_idle_per_host(AT_ONCE).build(connector) }
    }

    pub(crate) fn request(&self, method: Method, who: &Person, path: &str) -> Builder {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        who.headers()
            .into_iter()
            .fold(request, |request, (name, value)| request.header(name, value))
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &self,
        request: Builder,
        body: impl Into<Bytes>,
    ) -> anyhow::Result<T> {
        serde_json::from_slice(&self.fetch(request, body).await?)
            .map_err(|cause| Refused(format!("unreadable: {cause}")).into())
    }

    pub(crate) async fn fetch(
        &self,
        request: Builder,
        body: impl Into<Bytes>,
    ) -> anyhow::Result<Bytes> {
        let (head, body) =
            self.client.request(request.body(Full::new(body.into()))?).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        if !head.status.is_success() {
            bail!(Refused(String::from_utf8_lossy(&body).into_owned()));
        }
        Ok(body)
    }

    pub(crate) async fn get<T: DeserializeOwned>(
        &self,
        who: &Person,
        path: &str,
    ) -> anyhow::Result<T> {
        self.send(self.request(Method::GET, who, path), String::new()).await
    }

    pub(crate) async fn post<T: DeserializeOwned>(
        &self,
        who: &Person,
        path: &str,
        body: &Value,
    ) -> anyhow::Result<T> {
        self.send(self.request(Method::POST, who, path), body.to_string()).await
    }

    pub(crate) async fn guest_at(&self, address: usize) -> anyhow::Result<Person> {
        self.enter(address, "/api/v1/guests", json!({})).await
    }

    pub(crate) async fn member_at(&self, address: usize, name: &str) -> anyhow::Result<Person> {
        self.enter(address, "/api/v1/accounts", json!({"name": name, "password": "under load"}))
            .await
    }

    /// `code` is the secret of a link that makes an admin.
    pub(crate) async fn admin(&self, code: &str) -> anyhow::Result<Person> {
        self.enter(0, "/app/admin/claim", json!({"text": code})).await
    }

    pub(crate) async fn enter(
        &self,
        address: usize,
        door: &str,
        body: Value,
    ) -> anyhow::Result<Person> {
        let nobody = Person::nobody_at(address);
        let Person { token, .. } = self.post(&nobody, door, &body).await?;
        Ok(Person { token, ..nobody })
    }

    /// Each comes from an address of their own.
    pub(crate) async fn guests(&self, count: usize) -> anyhow::Result<Vec<Person>> {
        let guests = stream::iter(0..count).map(|it| self.guest_at(it)).buffer_unordered(AT_ONCE);
        guests.try_collect().await.context("cannot admit the guests")
    }

    /// Imports one file, and returns the report once that has ended.
    pub(crate) async fn import(
        &self,
        who: &Person,
        query: &str,
        file: &str,
    ) -> anyhow::Result<Value> {
        self.import_form(who, query, form_of(file)).await
    }

    pub(crate) async fn import_form(
        &self,
        who: &Person,
        query: &str,
        form: Bytes,
    ) -> anyhow::Result<Value> {
        let upload = self.request(Method::POST, who, &format!("/app/records/imports{query}"));
        let mut import: Value = self.send(upload.header("content-type", FORM), form).await?;
        while import["status"] == "waiting" || import["status"] == "reading" {
            sleep(Duration::from_millis(100)).await;
            import = self.get::<Value>(who, "/app/records/imports").await?["latest"].take();
        }
        Ok(import)
    }

    /// Asks for an answer that comes a line at a time, and waits until a line holds `wanted`.
    pub(crate) async fn post_until(
        &self,
        who: &Person,
        path: &str,
        body: &Value,
        wanted: &str,
    ) -> anyhow::Result<()> {
        let mut lines = self.lines(self.request(Method::POST, who, path), body.to_string()).await?;
        while !lines.next().await?.contains(wanted) {}
        Ok(())
    }

    pub(crate) async fn lines(&self, request: Builder, body: String) -> anyhow::Result<Lines> {
        let answer = self.client.request(request.body(body.into())?).await?;
        Ok(Lines {
            body: answer.into_data_stream().map_err(Into::into).boxed(),
            unread: Vec::new(),
            last: String::new(),
        })
    }
}

/// An answer that comes a line at a time.
pub(crate) struct Lines {
    body: BoxStream<'static, anyhow::Result<Bytes>>,
    unread: Vec<u8>,
    last: String,
}

impl Lines {
    /// Safe to cancel. The answer's end is a refusal, in its last words.
    pub(crate) async fn next(&mut self) -> anyhow::Result<String> {
        loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                self.last = String::from_utf8(self.unread.drain(..=end).collect())?;
                return Ok(self.last.clone());
            }
            match self.body.try_next().await? {
                Some(bytes) => self.unread.extend(bytes),
                None => bail!(Refused(self.last.clone() + &String::from_utf8_lossy(&self.unread))),
            }
        }
    }
}
