//! Two Qishes on a network that loses, doubles and reorders datagrams.

use fastrand::Rng;
use qishe_protocols::udp::{Dialect, Encoding, Heard, Link, Message};
use qishe_rules::Side;

use crate::{last_move, random_game};

const TICK_MS: u64 = 20;
const LONGEST_DELAY_MS: u64 = 300;
const GIVE_UP_MS: u64 = 600_000;

/// A link, and a player who follows a script.
struct End {
    link: Link,
    starts_at: u64,
    side: Option<Side>,
    plies: usize,
}

impl End {
    fn hear(&mut self, heard: Heard, script: &[Message]) {
        match heard {
            Heard::Begun(side) => {
                assert_eq!(self.plies, 0, "a game with moves in it was wiped");
                self.side = Some(side);
            }
            Heard::Said(message) => {
                let common_part = |it: Message| it.write(Dialect::Textbook, Encoding::Gbk);
                let is_next = !self.is_to_move()
                    && script
                        .get(self.plies)
                        .is_some_and(|&next| common_part(next) == common_part(message));
                // Before the pairing a double gets through, for the table to turn down.
                assert!(is_next || !self.link.is_with_qishe(), "{message:?} came out of order");
                if is_next {
                    self.link.took(message);
                    self.plies += 1;
                }
            }
        }
    }

    fn is_to_move(&self) -> bool {
        self.side == Some(Side::ALL[self.plies % 2])
    }

    /// As after a crash: only what was stored is left.
    fn restart(&mut self, seed: u32) {
        let stored = serde_json::to_string(self.link.conversation().unwrap()).unwrap();
        self.link = Link::new(None, Encoding::Gbk, seed);
        self.link.resume(serde_json::from_str(&stored).unwrap());
    }
}

struct Network {
    rng: Rng,
    now: u64,
    ends: [End; 2],
    /// When each datagram arrives, and at which end.
    flying: Vec<(u64, usize, Vec<u8>)>,
    loss_percent: u8,
    /// Until then only the textbook's messages get through.
    greetings_lost_until: u64,
    restarts: bool,
}

impl Network {
    fn new(seed: u64, starts: [u64; 2]) -> Network {
        let mut rng = Rng::with_seed(seed);
        let ends = starts.map(|starts_at| End {
            link: Link::new(None, Encoding::Gbk, rng.u32(..)),
            starts_at,
            side: None,
            plies: 0,
        });
        let flying = Vec::new();
        Network {
            rng,
            now: 0,
            ends,
            flying,
            loss_percent: 30,
            greetings_lost_until: 0,
            restarts: false,
        }
    }

    /// Plays a game to its end, and returns each end's side.
    fn play(&mut self) -> [Side; 2] {
        let game = random_game(&mut self.rng, 16);
        let script: Vec<_> = (1..=game.len()).map(|plies| last_move(&game[..plies])).collect();
        let is_done = |end: &End, now| end.plies == script.len() && end.link.is_settled(now);
        while !self.ends.iter().all(|end| is_done(end, self.now) && end.link.is_with_qishe()) {
            assert!(self.now < GIVE_UP_MS, "the game stalled");
            (0..2).for_each(|index| self.run(index, &script));
            self.now += TICK_MS;
        }
        let sides = self.ends.each_mut().map(|end| {
            end.link.finish();
            end.plies = 0;
            end.side.take().unwrap()
        });
        assert_ne!(sides[0], sides[1]);
        sides
    }

    fn run(&mut self, index: usize, script: &[Message]) {
        let (end, now) = (&mut self.ends[index], self.now);
        let arrived: Vec<_> =
            self.flying.extract_if(.., |it| it.0 <= now && it.1 == index).collect();
        if now < end.starts_at {
            return;
        }
        if now == end.starts_at {
            end.link.call(now);
        }
        for (_, _, datagram) in arrived {
            if let Ok(Some(heard)) = end.link.receive(&datagram, now) {
                end.hear(heard, script);
            }
        }
        if let Some(heard) = end.link.tick(now) {
            end.hear(heard, script);
        }
        if let Some(&mv) = script.get(end.plies).filter(|_| end.is_to_move()) {
            end.link.say(mv, now);
            end.plies += 1;
        }
        if self.restarts && end.link.is_with_qishe() && self.rng.u8(..20) == 0 {
            end.restart(self.rng.u32(..));
        }
        for datagram in end.link.take_outgoing() {
            assert!(datagram.len() < 100 && datagram.ends_with(b"|"));
            let is_blocked = now < self.greetings_lost_until && datagram.starts_with(b"qishe");
            let is_lost = is_blocked || self.rng.u8(..100) < self.loss_percent;
            let copies = if is_lost { 0 } else { 1 + usize::from(self.rng.u8(..100) < 30) };
            for _ in 0..copies {
                self.flying.push((
                    now + self.rng.u64(..LONGEST_DELAY_MS),
                    1 - index,
                    datagram.clone(),
                ));
            }
        }
    }
}

#[test]
fn a_qishe_that_only_thinks_is_never_taken_to_be_down() {
    let mut network = Network::new(1, [0, 900]);
    for _ in 0..GIVE_UP_MS / TICK_MS {
        (0..2).for_each(|index| network.run(index, &[]));
        network.now += TICK_MS;
        assert!(network.ends.iter().all(|end| end.link.absence(network.now).is_none()));
    }
    assert!(network.ends.iter().all(|end| end.link.is_with_qishe() && end.link.is_playing()));
}

#[test]
fn a_game_survives_both_pressing_start_at_once() {
    for seed in 0..300 {
        Network::new(seed, [0, seed % 4 * TICK_MS]).play();
    }
}

#[test]
fn whoever_presses_start_second_is_red() {
    for seed in 0..100 {
        assert_eq!(Network::new(seed, [0, 10_000]).play(), [Side::Second, Side::First]);
    }
}

#[test]
fn a_game_begun_the_old_way_goes_on_with_numbers_once_a_greeting_gets_through() {
    for seed in 0..300 {
        let network = Network::new(seed, [0, seed % 3 * 200]);
        let loss_percent = if seed % 2 == 0 { 30 } else { 0 };
        Network { greetings_lost_until: 2_000, loss_percent, ..network }.play();
    }
}

#[test]
fn a_game_survives_restarts_of_either_end() {
    for seed in 0..100 {
        Network { restarts: true, ..Network::new(seed, [0, 0]) }.play();
    }
}

#[test]
fn either_end_may_call_for_another_game_and_is_then_red() {
    for seed in 0..50 {
        let mut network = Network::new(seed, [0, 0]);
        network.play();
        for caller in [0, 1] {
            network.ends[caller].link.call(network.now);
            assert_eq!(network.play()[caller], Side::First);
        }
    }
}
