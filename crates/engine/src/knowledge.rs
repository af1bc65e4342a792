//! What the engines know before they search, as a value that every search is given.

use std::sync::Arc;

use qishe_rules::GameKind;

use crate::xiangqi::tablebase::Tablebase;
use crate::{BadNetwork, NetworkFile, gomoku, othello, xiangqi};

/// Each game's network, and Xiangqi's tablebase. By default they are those that ship, each unpacked
/// when it is first needed. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Knowledge {
    xiangqi: Option<Arc<xiangqi::network::Network>>,
    gomoku: Option<Arc<gomoku::Network>>,
    othello: Option<Arc<othello::Weights>>,
    tablebase: Option<Arc<Tablebase>>,
    pub xiangqi_tuning: xiangqi::Tuning,
}

impl Knowledge {
    /// With the network in `file` in place of the one for its game.
    pub fn with_network(mut self, file: &[u8]) -> Result<Knowledge, BadNetwork> {
        let (file, name) = NetworkFile::read(file)?;
        match file.game {
            GameKind::Xiangqi => {
                self.xiangqi = Some(xiangqi::network::Network::new(&file, name)?.into());
            }
            GameKind::Gomoku => self.gomoku = Some(gomoku::Network::new(&file, name)?.into()),
            GameKind::Othello => self.othello = Some(othello::Weights::new(&file, name)?.into()),
        }
        Ok(self)
    }

    pub fn with_tablebase(self, tablebase: Tablebase) -> Knowledge {
        Knowledge { tablebase: Some(tablebase.into()), ..self }
    }

    /// The start of the hash in the header of `game`'s network.
    pub fn network_name(&self, game: GameKind) -> String {
        match game {
            GameKind::Xiangqi => self.xiangqi().name.clone(),
            GameKind::Gomoku => self.gomoku().name.clone(),
            GameKind::Othello => self.othello().name.clone(),
        }
    }

    pub fn xiangqi(&self) -> Arc<xiangqi::network::Network> {
        self.xiangqi.clone().unwrap_or_else(xiangqi::network::Network::built_in)
    }

    pub fn gomoku(&self) -> Arc<gomoku::Network> {
        self.gomoku.clone().unwrap_or_else(gomoku::Network::built_in)
    }

    pub fn othello(&self) -> Arc<othello::Weights> {
        self.othello.clone().unwrap_or_else(othello::Weights::built_in)
    }

    pub fn tablebase(&self) -> Arc<Tablebase> {
        self.tablebase.clone().unwrap_or_else(Tablebase::built_in)
    }
}
