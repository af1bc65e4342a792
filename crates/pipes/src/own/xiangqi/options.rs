//! What a board may set.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::thread;
use std::time::Duration;

use qishe_bots::LEVELS;
use qishe_engine::Resources;
use qishe_protocols::answering::xiangqi::{Choices, OptionOffer};
use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{GameKind, Variant};

use crate::own::player::Player;

const THREADS: RangeInclusive<u64> = 1..=256;
const HASH_MIB: RangeInclusive<u64> = 1..=8192;
const LINES: RangeInclusive<u64> = 1..=128;
const OVERHEAD_MS: RangeInclusive<u64> = 0..=5000;
const USUAL_OVERHEAD_MS: u64 = 20;
/// 0 is full strength.
const LEVEL: RangeInclusive<u64> = 0..=*LEVELS.end() as u64;

pub(super) struct Options {
    pub(super) rule: Rule,
    pub(super) lines: usize,
    pub(super) uses_book: bool,
    /// Kept back from the clock for each move's way to the board.
    pub(super) overhead: Duration,
    /// The unit of UCCI's times. A board that sets none and means seconds gets quick moves,
    /// whereas one that meant milliseconds would see the flag fall.
    pub(super) unit_ms: u64,
    /// UCCI's mode for scripts, in which no command is read during a search.
    pub(super) is_batch: bool,
}

impl Default for Options {
    fn default() -> Options {
        let overhead = Duration::from_millis(USUAL_OVERHEAD_MS);
        Options {
            rule: Rule::Wxf,
            lines: 1,
            uses_book: true,
            overhead,
            unit_ms: 1,
            is_batch: false,
        }
    }
}

pub(super) fn offers(level: Option<u8>) -> Vec<OptionOffer> {
    let spin = |default, range: RangeInclusive<u64>| {
        let (min, max) = range.into_inner();
        Choices::Spin { default, min, max }
    };
    let check = |default| Choices::Check { default };
    let usual = Resources::default();
    let offers = [
        (None, Some("usemillisec"), check(true)),
        (Some("Threads"), Some("threads"), spin(usual.threads as u64, THREADS)),
        (Some("Hash"), Some("hashsize"), spin(usual.table_bytes as u64 >> 20, HASH_MIB)),
        (Some("Clear Hash"), Some("newgame"), Choices::Button),
        (Some("MultiPV"), Some("multipv"), spin(1, LINES)),
        (Some("OwnBook"), Some("usebook"), check(true)),
        (Some("Ponder"), Some("ponder"), check(false)),
        (Some("Rule"), Some("rule"), Choices::Combo(&["wxf", "capture"])),
        (Some("Level"), Some("level"), spin(level.map_or(0, u64::from), LEVEL)),
        (Some("Move Overhead"), Some("moveoverhead"), spin(USUAL_OVERHEAD_MS, OVERHEAD_MS)),
        (None, Some("batch"), check(false)),
    ];
    offers.map(|(uci, ucci, choices)| OptionOffer { uci, ucci, choices }).into()
}

impl Options {
    /// Either dialect's names are taken in both. A figure out of range counts as the nearest.
    pub(super) fn set(
        &mut self,
        name: &str,
        value: &str,
        player: &mut Player<Position>,
    ) -> Result<(), String> {
        let figure = |range: RangeInclusive<u64>| match value.parse::<i128>() {
            Ok(it) => Ok(it.clamp((*range.start()).into(), (*range.end()).into()) as usize),
            Err(_) => Err(format!("{name} takes a number")),
        };
        let check = || match value.to_ascii_lowercase().as_str() {
            "true" | "on" | "1" => Ok(true),
            "false" | "off" | "0" => Ok(false),
            _ => Err(format!("{name} takes true or false")),
        };
        // In UCCI, 0 leaves the choice to the engine.
        match name {
            "threads" => {
                let cores = thread::available_parallelism().map_or(1, NonZero::get);
                let threads = if value == "0" { cores } else { figure(THREADS)? };
                player.change_resources(|resources| resources.threads = threads);
            }
            "hash" | "hashsize" => {
                let usual = Resources::default().table_bytes;
                let bytes =
                    if value == "0" { usual } else { figure(HASH_MIB)?.saturating_mul(1 << 20) };
                player.change_resources(|resources| resources.table_bytes = bytes);
            }
            "multipv" => self.lines = figure(LINES)?,
            "ownbook" | "usebook" => self.uses_book = check()?,
            "rule" => {
                let named = Variant::new(GameKind::Xiangqi, Some(value), None);
                let Ok(Variant::Xiangqi { rule }) = named else {
                    return Err("rule takes wxf or capture".to_owned());
                };
                self.rule = rule;
            }
            "level" => player.level = Some(figure(LEVEL)? as u8).filter(|&level| level > 0),
            "moveoverhead" => self.overhead = Duration::from_millis(figure(OVERHEAD_MS)? as u64),
            "usemillisec" => self.unit_ms = if check()? { 1 } else { 1000 },
            "batch" => self.is_batch = check()?,
            // Boards set options that were never offered, and the protocols have them ignored.
            _ => {}
        }
        Ok(())
    }
}
