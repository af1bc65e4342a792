//! Why a round has no legal pairing, and which rules to relax so that it has one.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cost::Costs;
use super::field::Field;
use crate::Number;
use crate::matching::{self, Obstacle};

/// What no pairing breaks unless it is told that it may. The least grave comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PairingRule)]
pub enum Rule {
    /// Team-mates, and others who are kept apart, do not meet.
    Apart,
    /// Nobody has one colour three times running, or three times more than the other.
    Colours,
    /// The bye goes to nobody who has had one, or has won by forfeit.
    OneBye,
    /// Two who have played each other do not meet again.
    NoRematch,
}

impl Rule {
    pub const ALL: [Rule; 4] = [Rule::Apart, Rule::Colours, Rule::OneBye, Rule::NoRematch];

    pub fn name(self) -> &'static str {
        match self {
            Rule::Apart => "apart",
            Rule::Colours => "colours",
            Rule::OneBye => "one-bye",
            Rule::NoRematch => "no-rematch",
        }
    }

    /// What relaxing it allows.
    pub fn breach(self) -> &'static str {
        match self {
            Rule::Apart => "a game between players who are kept apart",
            Rule::Colours => "one colour too often",
            Rule::OneBye => "a second bye",
            Rule::NoRematch => "a rematch",
        }
    }
}

/// Some players who may meet only each other and a few more, so that one is always left over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Impasse {
    /// Empty if the trouble is that nobody may have the bye.
    pub stranded: Vec<Number>,
    /// The only others whom any of them may meet.
    pub opponents: Vec<Number>,
    pub bye: ByeInImpasse,
    /// Each is a set of further rules to relax that is enough, with none to spare. There is always
    /// one, and the mildest comes first.
    pub ways_on: Vec<Vec<Rule>>,
}

/// The part that the round's bye has in an [`Impasse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ByeInImpasse {
    /// The number of players is even.
    None,
    /// None of the stranded may have it.
    Barred,
    /// One of the stranded may have it, which is not enough.
    Available,
    /// It too must go to one of the stranded or their opponents.
    Confined,
}

impl Impasse {
    pub(super) fn new(field: &Field, relaxed: &[Rule], mut obstacle: Obstacle) -> Impasse {
        let numbers = |vertices: &[usize]| {
            let players = vertices.iter().filter_map(|&vertex| field.players.get(vertex));
            let mut numbers: Vec<Number> = players.map(|player| player.number).collect();
            numbers.sort_unstable();
            numbers
        };
        let bye = field.players.len();
        let is_odd = bye < field.vertices();
        // There may be several obstacles, and this is the plainest.
        let is_bye_barred = is_odd
            && !relaxed.contains(&Rule::OneBye)
            && field.players.iter().all(|player| player.has_had_bye);
        if is_bye_barred {
            obstacle = Obstacle { stranded: vec![bye], barrier: vec![] };
        }
        let bye = match bye {
            bye if obstacle.stranded.contains(&bye) => ByeInImpasse::Confined,
            bye if obstacle.barrier.contains(&bye) => ByeInImpasse::Available,
            _ if is_odd => ByeInImpasse::Barred,
            _ => ByeInImpasse::None,
        };
        Impasse {
            stranded: numbers(&obstacle.stranded),
            opponents: numbers(&obstacle.barrier),
            bye,
            ways_on: ways_on(field, relaxed),
        }
    }
}

/// Counting in binary reaches each set of rules after all of its subsets, and the mild ones first.
fn ways_on(field: &Field, relaxed: &[Rule]) -> Vec<Vec<Rule>> {
    let mut ways: Vec<Vec<Rule>> = Vec::new();
    for set in 1..1 << Rule::ALL.len() {
        let way: Vec<Rule> = Rule::ALL.into_iter().filter(|&it| set >> it as u8 & 1 == 1).collect();
        if ways.iter().any(|smaller| smaller.iter().all(|rule| way.contains(rule))) {
            continue;
        }
        let costs = Costs::new(field, &[relaxed, &way].concat());
        if matching::cheapest(field.vertices(), |a, b| costs.breaches(a, b).map(|_| 0)).is_ok() {
            ways.push(way);
        }
    }
    ways
}

impl Display for Impasse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stranded, opponents) = (Players(&self.stranded), Players(&self.opponents));
        write!(f, "no pairing keeps the rules: ")?;
        match (self.stranded.len(), self.opponents.len()) {
            (0, _) => return write!(f, "everyone has had a bye or won by forfeit"),
            (1, 0) => write!(f, "{stranded} may meet nobody")?,
            (1, _) => write!(f, "{stranded} may meet only {opponents}")?,
            (_, 0) => write!(f, "{stranded} may meet no others, and cannot all meet each other")?,
            _ => write!(
                f,
                "{stranded} need more opponents than {opponents}, but may meet no others"
            )?,
        }
        f.write_str(match self.bye {
            ByeInImpasse::None => "",
            ByeInImpasse::Barred => "; a second bye is not allowed",
            ByeInImpasse::Available => "; one bye is not enough",
            ByeInImpasse::Confined => "; the bye too may go only to a player named here",
        })
    }
}

struct Players<'a>(&'a [Number]);

impl Display for Players<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 12;
        let named: Vec<String> = self.0.iter().take(MOST_NAMED).map(Number::to_string).collect();
        write!(f, "player{} {}", if named.len() == 1 { "" } else { "s" }, named.join(", "))?;
        match self.0.len() - named.len() {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}
