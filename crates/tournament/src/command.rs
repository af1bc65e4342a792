//! What can be asked of a tournament. Rounds, boards and games count from 1.

use qishe_pairing::swiss::Rule;
use qishe_pairing::{Bye, Number};
use qishe_table::UserId;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{EntrantId, GameRef, Moves, PlanForm, Score};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewTournament {
    #[serde(flatten)]
    pub plan: PlanForm,
    pub entrants: Option<Vec<NewEntrant>>,
}

/// It has one of `name`, `user` and `level`.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
pub struct NewEntrant {
    /// Someone without an account.
    pub name: Option<String>,
    /// A person or a bot.
    pub user: Option<UserId>,
    /// The club's computer.
    pub level: Option<u8>,
    /// A team or school.
    pub team: Option<String>,
    /// For seeding. An account's is its rating in the club by default.
    pub rating: Option<u16>,
}

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
pub struct NewRound {
    /// With this, it is refused unless that round is the next.
    pub round: Option<usize>,
    /// Swiss: rules that may be broken, as seldom as possible.
    pub relax: Option<Vec<Rule>>,
    /// Swiss: boards to keep. Everyone else is paired around them.
    pub boards: Option<Vec<NewBoard>>,
    /// False leaves a draft that only arbiters see. By default a draft that there is already is
    /// published, unless `relax` or `boards` is given.
    pub publish: Option<bool>,
    /// Publishes a draft even if it is outdated or leaves someone out. Otherwise such a draft is
    /// paired afresh, or refused if it holds an arbiter's work.
    pub as_drafted: Option<bool>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
pub struct NewBoard {
    pub first: Number,
    /// Null for the bye.
    pub second: Option<Number>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
pub struct NewResult {
    pub round: usize,
    pub board: usize,
    /// 1 by default.
    pub game: Option<usize>,
    /// It may be left out if `discs` is given.
    pub result: Option<Score>,
    /// Othello: those of the board's `first` and `second` player.
    #[schema(min_items = 2, max_items = 2)]
    pub discs: Option<[u8; 2]>,
    /// With this, it is refused if the board has other players by now, or another result.
    pub seen: Option<SeenBoard>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
pub struct SeenBoard {
    pub first: Number,
    pub second: Option<Number>,
    pub result: Option<Score>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = TournamentCommand)]
pub enum Command {
    /// Enter yourself, confirm an entry that an arbiter made, or come back after withdrawing.
    Join {
        code: Option<String>,
        team: Option<String>,
    },
    /// Yourself, or as an arbiter anyone.
    Withdraw {
        entrant: EntrantId,
    },
    /// Sit a Swiss round out, or with a null `bye` play it after all. Only an arbiter gives points.
    Bye {
        entrant: EntrantId,
        round: usize,
        bye: Option<Bye>,
    },
    /// With `match_accounts`, a name that is a member's enters that member.
    Enter {
        entrants: Vec<NewEntrant>,
        match_accounts: Option<bool>,
    },
    /// Replaces the team and the rating, and the name of someone without an account.
    Edit {
        entrant: EntrantId,
        name: Option<String>,
        team: Option<String>,
        rating: Option<u16>,
    },
    Reinstate {
        entrant: EntrantId,
    },
    /// Replaces the whole plan.
    Amend {
        plan: Box<PlanForm>,
    },
    /// Names every arbiter besides the organiser.
    Arbiters {
        users: Vec<UserId>,
    },
    /// Pairs the next round, or begins an arena.
    Pair(NewRound),
    /// Replaces the boards of the draft.
    Rearrange {
        round: usize,
        boards: Vec<NewBoard>,
    },
    /// Drops the draft, or the last round if none of its games has been played.
    TakeBack {
        round: usize,
    },
    /// Has a board played online or on a real board. A game that is running there is void.
    Venue {
        round: usize,
        board: usize,
        online: bool,
    },
    /// Enters, rules or corrects a result.
    Result(NewResult),
    /// Removes the last result of a board in the last round, whose game is then due again.
    Clear {
        round: usize,
        board: usize,
        game: usize,
    },
    /// Pauses or resumes a board's online game, or without `board` the round.
    Pause {
        round: usize,
        board: Option<usize>,
        paused: bool,
    },
    /// To the `first` and `second` player of a board, or without `board` of every online game.
    AddTime {
        round: usize,
        board: Option<usize>,
        #[schema(min_items = 2, max_items = 2)]
        seconds: [u32; 2],
    },
    /// Pairs nobody any more.
    End,
    Reopen,
    /// The moves have been read from a record.
    #[serde(skip)]
    Attach {
        at: GameRef,
        moves: Moves,
    },
}
