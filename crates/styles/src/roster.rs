//! Who played in a heap of records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use qishe_records::{Record, player_key, romanised_key};
use qishe_rules::{GameKind, Side};

use crate::Example;

/// Gathers games by player. One person's spellings meet, and a game that comes twice counts once.
#[derive(Default)]
pub struct Roster {
    /// By [`player_key`].
    players: BTreeMap<String, Player>,
    /// The key of each spelling, which is slow to work out.
    keys: HashMap<String, String>,
}

#[derive(Default)]
struct Player {
    romanised: String,
    spellings: BTreeMap<String, usize>,
    /// Each with its identity.
    games: Vec<(u64, Example)>,
}

impl Roster {
    pub fn add(&mut self, record: &Record) {
        let first = Example::new(record, Side::First);
        let identity = first.identity();
        for example in [first.opposite(), first].into_iter().filter(Example::is_whole) {
            let Some(name) = record.player(example.side()) else { continue };
            let key = self.keys.entry(name.to_owned()).or_insert_with(|| player_key(name));
            if key.chars().all(|c| c == '?') {
                continue;
            }
            let new = || Player { romanised: romanised_key(name), ..Player::default() };
            let player = self.players.entry(key.clone()).or_insert_with(new);
            *player.spellings.entry(name.to_owned()).or_default() += 1;
            player.games.push((identity, example));
        }
    }

    /// Each player with a game that they played and how often, most games first.
    pub fn names(&self) -> Vec<(String, GameKind, usize)> {
        let mut names = Vec::new();
        for (key, person) in self.people() {
            let spellings = &self.players[key].spellings;
            let plainest =
                spellings.iter().min_by_key(|&(name, &uses)| (name != key, Reverse(uses)));
            for game in GameKind::ALL {
                let games = distinct(&person, game).len();
                names.extend(plainest.filter(|_| games > 0).map(|it| (it.0.clone(), game, games)));
            }
        }
        names.sort_by_key(|name| Reverse(name.2));
        names
    }

    /// The games of `name`, in any spelling. With no `game`, those of the one that they played most.
    pub fn examples(&self, name: &str, game: Option<GameKind>) -> Vec<Example> {
        let (people, key, sound) = (self.people(), player_key(name), romanised_key(name));
        // Two Chinese names that sound alike are two people.
        let sounds_alike = |other: &str| {
            self.players[other].romanised == sound && (key.is_ascii() || other.is_ascii())
        };
        let alike = people.iter().filter(|(other, _)| sounds_alike(other));
        let likeliest = alike.max_by_key(|(_, person)| person[0].games.len()).map(|it| it.1);
        let Some(person) = people.get(&*key).or(likeliest) else { return Vec::new() };
        let games = GameKind::ALL.into_iter().filter(|&it| game.is_none_or(|game| it == game));
        let most = games.map(|game| distinct(person, game)).max_by_key(Vec::len);
        most.into_iter().flatten().cloned().collect()
    }

    /// A name in pinyin joins the Chinese name of that sound that has the most games.
    fn people(&self) -> BTreeMap<&str, Vec<&Player>> {
        let mut chinese: Vec<_> = self.players.iter().filter(|(key, _)| !key.is_ascii()).collect();
        chinese.sort_by_key(|(_, player)| player.games.len());
        let by_sound: HashMap<_, _> =
            chinese.iter().map(|(key, it)| (&it.romanised, *key)).collect();
        let mut people = BTreeMap::<&str, Vec<&Player>>::new();
        for (key, player) in self.players.iter().rev() {
            let known = by_sound.get(&player.romanised).filter(|_| key.is_ascii());
            people.entry(known.unwrap_or(&key)).or_default().push(player);
        }
        people
    }
}

/// Of two copies, the one with a date is kept.
fn distinct<'a>(person: &[&'a Player], game: GameKind) -> Vec<&'a Example> {
    let mut games: Vec<_> = person.iter().flat_map(|player| &player.games).collect();
    games.sort_by_key(|(_, example)| example.date().is_none());
    let mut seen = HashSet::new();
    games.retain(|(identity, it)| it.game() == game && seen.insert((*identity, it.side() as u8)));
    games.into_iter().map(|(_, example)| example).collect()
}
