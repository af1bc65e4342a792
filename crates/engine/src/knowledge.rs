//! What the engines know before they search, as a value that every search is given.

use std::sync::{Arc, OnceLock};

use qishe_portable::{Shipped, shipped};
use qishe_rules::{ByGame, GameKind};

use crate::xiangqi::tablebase::Tablebase;
use crate::{BadNetwork, Constant, NetworkFile, gomoku, othello, xiangqi};

/// The files of the networks that ship.
pub static BUILT_IN_NETWORKS: ByGame<Shipped> = ByGame {
    xiangqi: shipped!("xiangqi.network", "../data/xiangqi.network"),
    gomoku: shipped!("gomoku.network", "../data/gomoku.network"),
    othello: shipped!("othello.network", "../data/othello.network"),
};

pub static BUILT_IN_BOOK: Shipped = shipped!("xiangqi.book", "../data/xiangqi.book");
pub static BUILT_IN_TABLEBASE: Shipped = shipped!("xiangqi.tablebase", "../data/xiangqi.tablebase");

/// Each game's network and constants, and Xiangqi's tablebase. By default they are those that ship,
/// each unpacked when it is first needed. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Knowledge {
    xiangqi: Option<Arc<xiangqi::network::Network>>,
    gomoku: Option<Arc<gomoku::Network>>,
    othello: Option<Arc<othello::Network>>,
    names: ByGame<Option<Arc<str>>>,
    tablebase: Option<Arc<Tablebase>>,
    pub(crate) xiangqi_tuning: xiangqi::Tuning,
    pub(crate) gomoku_tuning: gomoku::Tuning,
    pub(crate) othello_tuning: othello::Tuning,
}

impl Knowledge {
    /// With the network in `bytes` in place of the one for its game.
    pub fn with_network(mut self, bytes: &[u8]) -> Result<Knowledge, BadNetwork> {
        let file = NetworkFile::read(bytes)?;
        match file.game {
            GameKind::Xiangqi => self.xiangqi = Some(xiangqi::network::Network::new(&file)?.into()),
            GameKind::Gomoku => self.gomoku = Some(gomoku::Network::new(&file)?.into()),
            GameKind::Othello => self.othello = Some(othello::Network::new(&file)?.into()),
        }
        self.names[file.game] = Some(NetworkFile::name(bytes).into());
        Ok(self)
    }

    pub fn with_tablebase(self, tablebase: Tablebase) -> Knowledge {
        Knowledge { tablebase: Some(tablebase.into()), ..self }
    }

    /// What tells `game`'s network from every other.
    pub fn network_name(&self, game: GameKind) -> &str {
        self.names[game]
            .as_deref()
            .unwrap_or_else(|| NetworkFile::name(BUILT_IN_NETWORKS[game].bytes()))
    }

    /// Those of `game`'s search.
    pub fn constants(&mut self, game: GameKind) -> Vec<Constant<'_>> {
        match game {
            GameKind::Xiangqi => self.xiangqi_tuning.each(),
            GameKind::Gomoku => self.gomoku_tuning.each(),
            GameKind::Othello => self.othello_tuning.each(),
        }
    }

    pub fn xiangqi(&self) -> Arc<xiangqi::network::Network> {
        static KEPT: OnceLock<Arc<xiangqi::network::Network>> = OnceLock::new();
        let built_in = || unpacked(&KEPT, GameKind::Xiangqi, xiangqi::network::Network::new);
        self.xiangqi.clone().unwrap_or_else(built_in)
    }

    pub fn gomoku(&self) -> Arc<gomoku::Network> {
        static KEPT: OnceLock<Arc<gomoku::Network>> = OnceLock::new();
        self.gomoku
            .clone()
            .unwrap_or_else(|| unpacked(&KEPT, GameKind::Gomoku, gomoku::Network::new))
    }

    pub fn othello(&self) -> Arc<othello::Network> {
        static KEPT: OnceLock<Arc<othello::Network>> = OnceLock::new();
        self.othello
            .clone()
            .unwrap_or_else(|| unpacked(&KEPT, GameKind::Othello, othello::Network::new))
    }

    pub fn tablebase(&self) -> Arc<Tablebase> {
        self.tablebase.clone().unwrap_or_else(Tablebase::built_in)
    }
}

/// The network that ships for `game`, which is `kept` from its first use on.
fn unpacked<N>(
    kept: &OnceLock<Arc<N>>,
    game: GameKind,
    new: fn(&NetworkFile) -> Result<N, BadNetwork>,
) -> Arc<N> {
    let unpack = || NetworkFile::read(BUILT_IN_NETWORKS[game].bytes()).and_then(|file| new(&file));
    Arc::clone(kept.get_or_init(|| unpack().expect("it fits").into()))
}
