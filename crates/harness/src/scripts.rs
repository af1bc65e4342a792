//! What scripts and bots do: tokens with scopes, challenges, and the stream.

use std::io::{BufRead, BufReader, Lines};

use serde_json::{Value, json};
use ureq::BodyReader;

use crate::{Caller, Client, PATIENCE, Reply};

impl Client {
    pub fn token(&self, who: &Caller, scopes: &[&str]) -> Caller {
        let wanted = json!({"text": "script", "scopes": scopes});
        Caller::with(&self.post(who, "/app/me/tokens", wanted).ok())
    }

    pub fn bot(&self, name: &str) -> Caller {
        let bot = self.member(name);
        self.post(&bot, "/api/v1/me/bot", json!({})).ok();
        bot
    }

    /// The challenger has the first seat. Returns the table's id.
    pub fn challenge(&self, [who, other]: [&Caller; 2], mut terms: Value) -> String {
        terms["seats"] = json!(["me", {"user": self.id_of(other)}]);
        self.post(who, "/api/v1/challenges", terms).ok()["id"].as_str().unwrap().to_owned()
    }

    /// `answer` is `accept`, `decline` or `cancel`.
    pub fn answer(&self, who: &Caller, challenge: &str, answer: &str) -> Reply {
        self.post(who, &format!("/api/v1/challenges/{challenge}/{answer}"), json!({}))
    }

    pub fn stream(&self, who: &Caller) -> Stream {
        let config = ureq::config::Config::builder().proxy(None).timeout_global(Some(PATIENCE));
        let request =
            config.build().new_agent().get(format!("http://{}/api/v1/stream", self.address));
        let answer = request.header("authorization", &who.0).call().unwrap();
        Stream(BufReader::new(answer.into_body().into_reader()).lines())
    }
}

pub struct Stream(Lines<BufReader<BodyReader<'static>>>);

impl Stream {
    /// The next event that `wanted` accepts.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut events = self.0.by_ref().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
        events.find(wanted).expect("the stream ended")
    }

    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|event| event["type"] == kind)
    }

    /// The next snapshot of `table` that `wanted` accepts.
    pub fn snapshot(&mut self, table: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let is_its = |it: &Value| it["type"] == "snapshot" && it["snapshot"]["id"] == table;
        self.until(|event| is_its(event) && wanted(&event["snapshot"]))["snapshot"].take()
    }
}
