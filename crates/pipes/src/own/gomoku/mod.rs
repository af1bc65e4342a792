//! The Gomoku engine, obeying a manager that speaks the Gomocup protocol.

mod stones;
mod terms;
mod thinking;

use std::io::{self, Read, Write};
use std::time::Instant;

use qishe_protocols::answering::gomoku::{Command, Owner, Place, Reader};
use qishe_rules::gomoku::{Move, Position};

use super::AUTHOR;
use super::console::Console;
use super::player::Player;
use stones::Stones;
use terms::{FIRST_TABLE_BYTES, Terms};

/// What to say, or why a command cannot be obeyed.
type Reply = Result<String, String>;

struct Session {
    console: Console<Command>,
    player: Player<Position>,
    terms: Terms,
    /// There are none before `START`.
    stones: Option<Stones>,
    /// When the clock started for the command being obeyed.
    began: Instant,
}

pub(super) fn converse(
    strength: super::Strength,
    input: impl Read + Send + 'static,
    output: impl Write + 'static,
) -> io::Result<()> {
    let mut reader = Reader::default();
    let console = Console::open(input, output, move |line| reader.read(line))?;
    let (mut player, terms) = (Player::new(strength), Terms::default());
    player.change_resources(|resources| resources.table_bytes = FIRST_TABLE_BYTES);
    let mut session = Session { console, player, terms, stones: None, began: Instant::now() };
    session.serve();
    session.console.close()
}

impl Session {
    fn serve(&mut self) {
        while let Some((command, received)) = self.console.next() {
            self.began = self.began.max(received);
            let reply = match command {
                Command::End => return,
                Command::Stop => continue,
                Command::Info(setting) => {
                    self.terms.set(setting);
                    continue;
                }
                Command::About => {
                    let version = env!("CARGO_PKG_VERSION");
                    Ok(format!(r#"name="Qishe", version="{version}", author="{AUTHOR}""#))
                }
                Command::Start { width, height } => {
                    Stones::on(width, height).map(|it| self.start(it))
                }
                Command::Restart => self.stones().map(|it| it.cleared()).map(|it| self.start(it)),
                Command::Begin => self.move_after(|stones| Ok(stones.cleared())),
                Command::Turn(place) => {
                    self.move_after(|it| it.clone().with(place, Owner::Opponent))
                }
                Command::Board(listed) => {
                    self.move_after(|stones| stones.cleared().with_all(listed))
                }
                Command::Swap2(places) => self.swap2(&places),
                Command::TakeBack(place) => self.take_back(place),
                Command::Unknown(word) => Ok(format!("UNKNOWN {word}")),
                Command::Unreadable(why) => Err(why),
            };
            self.console.say(reply.unwrap_or_else(|why| format!("ERROR {why}")));
            // A script's next search is not charged for the one before.
            self.began = Instant::now();
        }
    }

    fn stones(&self) -> Result<&Stones, String> {
        self.stones.as_ref().ok_or_else(|| "START must come first".to_owned())
    }

    fn start(&mut self, stones: Stones) -> String {
        self.stones = Some(stones);
        self.terms.new_game();
        self.player.new_game();
        self.player.get_ready();
        "OK".to_owned()
    }

    fn take_back(&mut self, place: Place) -> Reply {
        self.stones = Some(self.stones()?.clone().without(place)?);
        Ok("OK".to_owned())
    }

    /// Moves on the board that `change` makes of the last one. A refusal leaves that as it was.
    fn move_after(&mut self, change: impl FnOnce(&Stones) -> Result<Stones, String>) -> Reply {
        let stones = change(self.stones()?)?;
        let (mv, _) = self.think(&stones.line(self.terms.goal))?;
        self.play(stones, &[mv])
    }

    /// Adds the engine's `moves`, of which the last is of its own colour.
    fn play(&mut self, stones: Stones, moves: &[Move]) -> Reply {
        let places: Vec<Place> = moves.iter().map(|&mv| Place::of(mv, stones.size())).collect();
        self.stones = Some(stones.with_all(alternating(&places, Owner::Engine))?);
        Ok(places.iter().map(Place::to_string).collect::<Vec<_>>().join(" "))
    }

    /// Sets a level opening, or takes the better side of one.
    fn swap2(&mut self, places: &[Place]) -> Reply {
        let stones = self.stones()?.cleared().with_all(alternating(places, Owner::Opponent))?;
        let line = stones.line(self.terms.goal);
        match places.len() {
            0 => {
                let opening = self.level_opening(line)?;
                self.play(stones, &opening)
            }
            3 | 5 => match self.think(&line)? {
                (mv, score) if score.unwrap_or_else(|| self.assess(&line)) >= 0 => {
                    self.play(stones, &[mv])
                }
                _ => {
                    self.stones =
                        Some(stones.cleared().with_all(alternating(places, Owner::Engine))?);
                    Ok("SWAP".to_owned())
                }
            },
            count => Err(format!("Swap2 has a choice after 0, 3 or 5 stones, not {count}")),
        }
    }
}

/// `places` as the moves of a game, in which `last` made the last.
fn alternating(places: &[Place], last: Owner) -> impl Iterator<Item = (Place, Owner)> {
    let other = if last == Owner::Engine { Owner::Opponent } else { Owner::Engine };
    let owners = (0..places.len()).rev().map(move |back| [last, other][back % 2]);
    places.iter().copied().zip(owners)
}
