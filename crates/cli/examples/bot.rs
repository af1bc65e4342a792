//! A bot that accepts challenges and plays them through an outside engine. See docs/bots.md.
//!
//!     QISHE_TOKEN=... cargo run --example bot -- http://127.0.0.1:7437 ucci qishe engine xiangqi

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use clap::Parser;
use qishe_pipes::outside::{Engine, Program, Timeouts};
use qishe_protocols::asking::{Limits, Protocol, Question, Setup};
use qishe_rules::gomoku::Fouls;
use qishe_rules::{AnyLine, GameKind, Variant};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use ureq::{Agent, Body, http::Response};

/// No request lasts longer, so a stream that has died in silence is replaced.
const LONGEST_REQUEST: Duration = Duration::from_secs(120);
const BETWEEN_STREAMS: Duration = Duration::from_secs(2);
const WAIT_FOR_ENGINE: Duration = Duration::from_secs(30);

/// Accepts challenges at a Qishe club, and plays them through an engine
#[derive(Parser)]
pub(crate) struct Options {
    /// A bot's token, with the scope `play`
    #[arg(long, env = "QISHE_TOKEN", hide_env_values = true)]
    token: String,
    /// The longest that it thinks about a move
    #[arg(long, default_value_t = 1000)]
    move_ms: u64,
    /// The club's address
    club: String,
    /// ucci, uci, gomocup or nboard
    protocol: Protocol,
    /// The engine's program
    engine: PathBuf,
    /// Its arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event {
    Challenge {
        snapshot: Table,
    },
    Snapshot {
        snapshot: Table,
    },
    #[serde(other)]
    Other,
}

/// As much of a snapshot as this bot needs.
#[derive(Deserialize)]
struct Table {
    id: String,
    game: GameKind,
    rule: String,
    fouls: Option<Fouls>,
    opening: String,
    handicap: Option<IgnoredAny>,
    start: String,
    moves: Vec<String>,
    status: String,
    step: u32,
    you: Vec<usize>,
    to_act: Option<usize>,
    seats: [Seat; 2],
    clocks: Option<[Clock; 2]>,
}

#[derive(Deserialize)]
struct Seat {
    ready: bool,
}

#[derive(Deserialize)]
struct Clock {
    game_ms: Option<u64>,
    move_ms: Option<u64>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Command {
    Ready,
    Move { r#move: String, step: u32 },
    Resign,
}

struct Bot {
    options: Options,
    http: Agent,
    /// With the table that it last thought about.
    engine: Option<(Engine, String)>,
    /// The last step that was answered at each table. The stream may show a step many times.
    answered: HashMap<String, u32>,
}

impl Bot {
    fn url(&self, path: &str) -> String {
        format!("{}/api/v1{path}", self.options.club.trim_end_matches('/'))
    }

    fn bearer(&self) -> String {
        format!("Bearer {}", self.options.token)
    }

    /// A refusal means that the table has moved on, of which the stream will tell. Any other
    /// failure is for the next connection to put right.
    fn post(&self, path: &str, body: &impl Serialize) -> anyhow::Result<()> {
        let request = self.http.post(self.url(path)).header("authorization", self.bearer());
        let mut answer = request.send(serde_json::to_string(body)?)?;
        let text = answer.body_mut().read_to_string()?;
        match answer.status().as_u16() {
            200 => {}
            500.. => bail!("{path}: {text}"),
            _ => eprintln!("{path}: {text}"),
        }
        Ok(())
    }

    /// A stream begins with all that is waiting, so nothing is lost between two of them.
    fn follow(&mut self, stream: Response<Body>) -> anyhow::Result<()> {
        self.answered.clear();
        for line in BufReader::new(stream.into_body().into_reader()).lines() {
            match serde_json::from_str(&line?)? {
                Event::Challenge { snapshot } => self.answer(&snapshot)?,
                Event::Snapshot { snapshot } => self.act(&snapshot)?,
                Event::Other => {}
            }
        }
        Ok(())
    }

    /// An engine knows its game's usual rules, and no opening's or handicap's.
    fn answer(&self, challenge: &Table) -> anyhow::Result<()> {
        let Table { id, game, rule, opening, handicap, .. } = challenge;
        let is_usual = rule != "capture" && opening == "free" && handicap.is_none();
        let answer =
            if is_usual && *game == self.options.protocol.game() { "accept" } else { "decline" };
        self.post(&format!("/challenges/{id}/{answer}"), &())
    }

    fn act(&mut self, table: &Table) -> anyhow::Result<()> {
        let [seat] = table.you[..] else { return Ok(()) };
        let is_due =
            table.to_act == Some(seat) && self.answered.get(&table.id) != Some(&table.step);
        let command = match table.status.as_str() {
            "waiting" | "paused" if !table.seats[seat].ready => Command::Ready,
            "playing" if is_due => {
                self.answered.insert(table.id.clone(), table.step);
                // A second try has a fresh engine.
                match self.think(table, seat).or_else(|_| self.think(table, seat)) {
                    Ok(r#move) => Command::Move { r#move, step: table.step },
                    Err(error) => {
                        eprintln!("the engine failed: {error}");
                        Command::Resign
                    }
                }
            }
            "playing" => return Ok(()),
            _ => {
                self.answered.remove(&table.id);
                return Ok(());
            }
        };
        self.post(&format!("/tables/{}/commands", table.id), &command)
    }

    fn think(&mut self, table: &Table, seat: usize) -> anyhow::Result<String> {
        let variant = Variant::new(table.game, Some(&table.rule), table.fouls)?;
        let mut line = AnyLine::new(variant, Some(&table.start))?;
        table.moves.iter().try_for_each(|mv| line.play_unchecked(mv))?;

        let clock = table.clocks.as_ref().map(|clocks| &clocks[seat]);
        let shares = clock.map(|it| [it.game_ms.map(|ms| ms / 30), it.move_ms.map(|ms| ms / 2)]);
        let move_ms = shares.into_iter().flatten().flatten().fold(self.options.move_ms, u64::min);
        let timeouts = timeouts(Duration::from_millis(move_ms));
        let (mut engine, last_table) = match self.engine.take() {
            Some(running) => running,
            None => (self.start_engine()?, String::new()),
        };
        // Othello's engines search to a depth, whatever the clock says.
        let depth = (self.options.protocol == Protocol::NBoard).then_some(10);
        let limits = Limits { move_ms: Some(move_ms), depth, ..Limits::default() };
        let question = Question { line: &line, is_new_game: last_table != table.id, limits };
        let played = engine.play(&question, timeouts)?;
        self.engine = Some((engine, table.id.clone()));
        Ok(played.mv)
    }

    fn start_engine(&self) -> anyhow::Result<Engine> {
        let Options { engine, arguments, protocol, .. } = &self.options;
        let (path, arguments, setup) = (engine.clone(), arguments.clone(), Setup::default());
        let program = Program { path, arguments, folder: None, protocol: *protocol, setup };
        Ok(Engine::start(&program, timeouts(Duration::ZERO))?)
    }
}

fn timeouts(time: Duration) -> Timeouts<'static> {
    let (hurry_after, for_move) = (Some(time + time / 2), time + WAIT_FOR_ENGINE);
    Timeouts { to_get_ready: WAIT_FOR_ENGINE, hurry_after, for_move, is_called_off: &|| false }
}

/// Plays until the club turns its token away.
pub(crate) fn run(options: Options) -> anyhow::Result<()> {
    let config = Agent::config_builder().http_status_as_error(false);
    let http = config.timeout_global(Some(LONGEST_REQUEST)).build().new_agent();
    let mut bot = Bot { options, http, engine: None, answered: HashMap::new() };
    bot.engine = Some((bot.start_engine().context("cannot start the engine")?, String::new()));
    loop {
        let began = Instant::now();
        let stream = bot.http.get(bot.url("/stream")).header("authorization", bot.bearer()).call();
        let ended = match stream {
            Ok(stream) if stream.status() == 200 => bot.follow(stream),
            Ok(mut refusal) if matches!(refusal.status().as_u16(), 401 | 403 | 404) => {
                bail!("the club refuses: {}", refusal.body_mut().read_to_string()?)
            }
            Ok(refusal) => Err(anyhow::anyhow!("the club answers {}", refusal.status())),
            Err(error) => Err(error.into()),
        };
        if let (Err(error), true) = (ended, began.elapsed() < LONGEST_REQUEST) {
            eprintln!("connecting again: {error}");
        }
        std::thread::sleep(BETWEEN_STREAMS.saturating_sub(began.elapsed()));
    }
}

fn main() -> anyhow::Result<()> {
    run(Options::parse())
}
