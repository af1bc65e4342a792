//! Classes that follow their teaching boards and answer at once, each from one address.

use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::future::{try_join, try_join_all};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::delays::Delays;
use super::from_one_to;
use crate::http::{Api, Person};
use crate::server::Launch;
use crate::socket::Socket;

/// Between one step of the lesson and the next.
const PAUSE: Duration = Duration::from_millis(300);
/// The horses go out and back, so that the lesson may be of any length.
const MOVES: [&str; 4] = ["h0g2", "h9g7", "g2h0", "g7h9"];

/// The delays of a teacher's move, a question, the answers and their counts, all classes in step
#[derive(clap::Args)]
pub(crate) struct Classes {
    #[arg(long, default_value_t = 10, value_parser = from_one_to(30))]
    classes: usize,
    /// In each class
    #[arg(long, default_value_t = 60, value_parser = from_one_to(200))]
    pupils: usize,
    #[arg(long, default_value_t = 20, value_parser = from_one_to(200))]
    questions: usize,
}

struct Lesson<'a> {
    api: &'a Api,
    teacher: Person,
    pupils: Vec<Person>,
    class: String,
    board: String,
    revision: u64,
    sockets: Vec<Socket>,
}

impl Classes {
    pub(crate) async fn run(self, launch: &Launch) -> anyhow::Result<()> {
        let data = launch.scratch()?;
        let club = launch.club(data.path(), 0)?;
        let api = Api::new(club.address);
        let admin = api.admin(&launch.admin_code(data.path())?).await?;
        let mut lessons = Vec::new();
        for number in 1..=self.classes {
            lessons.push(self.gather(&api, &admin, number).await?);
        }

        // Only now, since a socket that is not read is closed.
        try_join_all(lessons.iter_mut().map(Lesson::begin)).await?;

        let [mut moves, mut questions, mut answers, mut counts] = <[Delays; 4]>::default();
        for mv in MOVES.into_iter().cycle().take(self.questions) {
            in_step(&mut lessons, &mut questions, async |it| {
                it.change(json!({"type": "ask"})).await
            })
            .await?;
            in_step(&mut lessons, &mut answers, async |it| it.answer(mv).await).await?;
            in_step(&mut lessons, &mut counts, async |it| it.reveal().await).await?;
            in_step(&mut lessons, &mut moves, async |it| {
                it.change(json!({"type": "move", "move": mv})).await
            })
            .await?;
        }
        println!(
            "{} classes of {}, {} answers, all counted",
            self.classes,
            self.pupils,
            answers.0.len()
        );
        println!("a move is shown: {moves}");
        println!("a question is shown: {questions}");
        println!("an answer is stored: {answers}");
        println!("the counts are shown: {counts}");
        Ok(())
    }

    /// A teacher and their pupils, who have logged in.
    async fn gather<'a>(
        &self,
        api: &'a Api,
        admin: &Person,
        number: usize,
    ) -> anyhow::Result<Lesson<'a>> {
        let teacher = api.member_at(number, &format!("Teacher {number}")).await?;
        let me: Value = api.get(&teacher, "/api/v1/me").await?;
        let appoint = format!("/app/admin/people/{}/teacher", me["id"].as_str().context("no id")?);
        api.post::<Value>(admin, &appoint, &json!({"teacher": true})).await?;
        let names: Vec<_> =
            (1..=self.pupils).map(|pupil| format!("Pupil {number}.{pupil}")).collect();
        let class: Value = api
            .post(&teacher, "/api/v1/classes", &json!({"name": "Load", "pupils": names}))
            .await?;
        let cards = class["pupils"].as_array().context("no cards")?;
        let pupils =
            try_join_all(cards.iter().map(|it| api.enter(number, "/api/v1/login", it.clone())))
                .await?;
        let class = class["id"].as_str().context("no id")?.to_owned();
        let board = format!("/app/classes/{class}/board");
        Ok(Lesson { api, teacher, pupils, class, board, revision: 0, sockets: Vec::new() })
    }
}

/// Has every class take `step` in the same instant.
async fn in_step<'a>(
    lessons: &mut [Lesson<'a>],
    delays: &mut Delays,
    step: impl AsyncFn(&mut Lesson<'a>) -> anyhow::Result<Vec<Instant>>,
) -> anyhow::Result<()> {
    sleep(PAUSE).await;
    let began = Instant::now();
    let ends = try_join_all(lessons.iter_mut().map(|it| step(it))).await?;
    delays.0.extend(ends.into_iter().flatten().map(|end| end - began));
    Ok(())
}

impl Lesson<'_> {
    async fn begin(&mut self) -> anyhow::Result<()> {
        for pupil in &self.pupils {
            let mut socket = Socket::open(self.api.address, pupil).await?;
            socket.send(json!({"type": "follow", "class": self.class}).to_string()).await?;
            socket.message_with(r#""type":"board""#).await?;
            self.sockets.push(socket);
        }
        let source = json!({"kind": "line", "line": {"game": "xiangqi"}});
        self.change(json!({"type": "load", "source": source})).await.map(drop)
    }

    /// This and the other steps return when each pupil had been told.
    async fn change(&mut self, change: Value) -> anyhow::Result<Vec<Instant>> {
        let edit = json!({"revision": self.revision, "change": change});
        self.revision += 1;
        let shown = &format!(r#""revision":{},"#, self.revision);
        let hearing = self
            .sockets
            .iter_mut()
            .map(async |it| it.message_with(shown).await.map(|_| Instant::now()));
        Ok(try_join(
            self.api.post::<Value>(&self.teacher, &self.board, &edit),
            try_join_all(hearing),
        )
        .await?
        .1)
    }

    /// Meanwhile the teacher's page asks who has answered.
    async fn answer(&mut self, mv: &str) -> anyhow::Result<Vec<Instant>> {
        let message =
            &json!({"type": "answer", "id": 1, "question": self.revision, "move": mv}).to_string();
        let answering = self.sockets.iter_mut().map(async |it| {
            it.send(message.clone()).await?;
            it.reply().await.map(|()| Instant::now())
        });
        Ok(try_join(self.api.get::<Value>(&self.teacher, &self.board), try_join_all(answering))
            .await?
            .1)
    }

    async fn reveal(&mut self) -> anyhow::Result<Vec<Instant>> {
        let ends = self.change(json!({"type": "reveal"})).await?;
        let view: Value = self.api.get(&self.teacher, &self.board).await?;
        ensure!(
            view["board"]["page"]["question"]["counts"][0]["pupils"] == ends.len(),
            "an answer was lost"
        );
        Ok(ends)
    }
}
