//! Sorts records by who played them. The club's own people are kept apart from everyone else, by
//! their ids, so that no spelling of a name can get round their consent.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use qishe_bots::{Example, Roster};
use qishe_records::{Record, player_key, romanised_key};
use qishe_rules::{BySide, GameKind, Side};
use qishe_table::{Table, UserId};

use crate::styles::wire::{FoundName, StyleRequest};

/// This many games are held for the list of names. After that, only the wanted player's are.
const GAMES_OF_ANYONE: usize = 40_000;
const GAMES_IN_ALL: usize = 50_000;

/// A game that is given up at once says nothing about anyone.
const FEWEST_PLIES: usize = 4;

pub(super) struct GamesByPlayer {
    request: StyleRequest,
    /// The wanted name as it sounds.
    sound: String,
    games: usize,
    outsiders: Roster,
    members: BTreeMap<UserId, Member>,
    fingerprints: HashSet<String>,
}

/// One of the club's people, guest or not.
#[derive(Default)]
struct Member {
    name: String,
    examples: Vec<Example>,
}

/// A player, and their games, the latest last.
#[derive(Default)]
pub(super) struct Subject {
    pub(super) name: String,
    pub(super) user: Option<UserId>,
    pub(super) examples: Vec<Example>,
}

impl GamesByPlayer {
    pub(super) fn new(request: StyleRequest) -> GamesByPlayer {
        let sound = romanised_key(&request.player);
        let (outsiders, members, fingerprints) = Default::default();
        GamesByPlayer { request, sound, games: 0, outsiders, members, fingerprints }
    }

    pub(super) fn has_room_for(&self, record: &Record) -> bool {
        let is_wanted =
            |side| record.player(side).is_some_and(|it| romanised_key(it) == self.sound);
        self.games < GAMES_OF_ANYONE
            || (self.games < GAMES_IN_ALL && Side::ALL.into_iter().any(is_wanted))
    }

    pub(super) fn add_from_outside(&mut self, record: &Record) {
        self.games += 1;
        self.outsiders.add(record);
    }

    /// Computers are not learned from, nor are two people who shared a screen and an account, nor
    /// a game that went on from moves which may be anyone's.
    pub(super) fn add_from_the_club(&mut self, record: &Record, people: BySide<Option<UserId>>) {
        if people[Side::First] == people[Side::Second]
            || record.tag(Table::EARLIER_PLIES_TAG).is_some()
            || record.moves().len() < FEWEST_PLIES
            || !self.fingerprints.insert(record.fingerprint())
        {
            return;
        }
        self.games += 1;
        for (side, user) in Side::ALL.into_iter().filter_map(|side| Some((side, people[side]?))) {
            let name = record.player(side).unwrap_or_default().to_owned();
            let is_wanted = romanised_key(&name) == self.sound;
            let member = self.members.entry(user).or_default();
            // Files of different ages call one person by different names.
            if is_wanted || member.examples.is_empty() {
                member.name = name;
            }
            // A name that a style kept would outlive a rename or a deletion.
            member.examples.push(Example::new(record, side).without_names());
        }
    }

    pub(super) fn member(&self, user: UserId) -> Subject {
        let Some(Member { name, examples }) = self.members.get(&user) else {
            return Subject::default();
        };
        let examples =
            examples.iter().filter(|it| it.game() == self.request.game).cloned().collect();
        Subject { name: name.clone(), user: Some(user), examples }
    }

    /// Everyone whom the wanted name may mean, the one with the most games first.
    pub(super) fn candidates(&self) -> Vec<Subject> {
        let StyleRequest { player, game } = &self.request;
        let key = player_key(player);
        if key.is_empty() {
            return Vec::new();
        }
        let is_meant = |name: &str| player_key(name) == key || romanised_key(name) == key;
        let members = self.members.iter().filter(|(_, member)| is_meant(&member.name));
        let mut all: Vec<_> = members.map(|(&user, _)| self.member(user)).collect();
        let examples = self.outsiders.examples(player, Some(*game));
        let mut spellings = self.outsiders.names().into_iter().map(|(name, ..)| name);
        let name = spellings.find(|name| is_meant(name)).unwrap_or_else(|| player.clone());
        all.push(Subject { name, user: None, examples });
        all.retain(|subject| !subject.examples.is_empty());
        all.sort_by_key(|subject| Reverse(subject.examples.len()));
        all
    }

    /// Up to `most` names, each with the id of the club's person who has it. Those that hold the
    /// wanted name come first, then those of the wanted game, then those with the most games.
    pub(super) fn names(&self, most: usize) -> Vec<(FoundName, Option<UserId>)> {
        let found = |name, game, games| FoundName { name, game, games, withheld: false };
        let outsiders = self.outsiders.names().into_iter();
        let mut names: Vec<_> =
            outsiders.map(|(name, game, n)| (found(name, game, n), None)).collect();
        for (&user, Member { name, examples }) in &self.members {
            for game in GameKind::ALL {
                let games = examples.iter().filter(|it| it.game() == game).count();
                names.extend((games > 0).then(|| (found(name.clone(), game, games), Some(user))));
            }
        }
        names.sort_by_cached_key(|(it, _)| {
            let is_like = romanised_key(&it.name).contains(&self.sound);
            Reverse((is_like, it.game == self.request.game, it.games))
        });
        names.truncate(most);
        names
    }
}
