//! The Othello engine, obeying a board that speaks NBoard.

mod thinking;

use std::io::{self, Read, Write};
use std::time::Instant;

use qishe_protocols::answering::othello::{Command, Reply, Setting, TimedGame};
use qishe_rules::othello::Position;

use super::NAME;
use super::console::Console;
use super::player::Player;
use thinking::Aim;

const MOST_THREADS: u64 = 256;
const MOST_HASH_MIB: u64 = 8192;

struct Session {
    console: Console<Command>,
    player: Player<Position>,
    /// Or why the last game or move was not understood.
    game: Result<TimedGame, String>,
    depth: Option<u8>,
    nodes: Option<u64>,
}

pub(super) fn converse(
    strength: super::Strength,
    input: impl Read + Send + 'static,
    output: impl Write + 'static,
) -> io::Result<()> {
    let console = Console::open(input, output, Command::read)?;
    let (player, game) = (Player::new(strength), Ok(TimedGame::default()));
    let mut session = Session { console, player, game, depth: None, nodes: None };
    session.serve();
    session.console.close()
}

impl Session {
    fn serve(&mut self) {
        while let Some((command, _)) = self.console.next() {
            let began = Instant::now();
            match command {
                Command::Hello => self.say(Reply::Name(NAME)),
                Command::SetGame(ggf) => self.follow(TimedGame::read(&ggf)),
                Command::Set(setting, number) => self.set(setting, number),
                Command::Move(mv) => {
                    self.follow(
                        self.game.clone().and_then(|mut game| game.play(&mv).map(|()| game)),
                    );
                }
                Command::Go => self.think(Aim::Move, began),
                Command::Hint(lines) => self.think(Aim::Hints(lines), began),
                Command::Ping(number) => {
                    self.player.get_ready();
                    self.say(Reply::Pong(&number));
                }
                Command::Learn => self.say(Reply::Learned),
                Command::Unreadable(why) => self.say(Reply::Status(&why)),
                Command::Quit => return,
            }
        }
    }

    fn follow(&mut self, game: Result<TimedGame, String>) {
        if let Err(why) = &game {
            self.say(Reply::Status(why));
        }
        self.game = game;
    }

    /// A number out of range counts as the nearest, but 0 nodes lifts that limit.
    fn set(&mut self, setting: Setting, number: u64) {
        let at_most = |most| number.clamp(1, most) as usize;
        match setting {
            Setting::Depth => self.depth = Some(at_most(64) as u8),
            Setting::Nodes => self.nodes = Some(number).filter(|&nodes| nodes > 0),
            Setting::Threads => {
                self.player.change_resources(|it| it.threads = at_most(MOST_THREADS))
            }
            Setting::Hash => {
                let bytes = at_most(MOST_HASH_MIB).saturating_mul(1 << 20);
                self.player.change_resources(|it| it.table_bytes = bytes);
            }
        }
    }

    fn say(&mut self, reply: Reply<'_>) {
        self.console.say(reply.to_string());
    }
}
