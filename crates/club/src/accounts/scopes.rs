//! What a script's token may do. Which route asks for which scope is the server's to say.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Play,
    Read,
    Import,
    Metrics,
    Organise,
    Teach,
}

impl Scope {
    pub const ALL: [Scope; 6] =
        [Scope::Play, Scope::Read, Scope::Import, Scope::Metrics, Scope::Organise, Scope::Teach];

    /// As it is stored, and as routes name it.
    pub fn name(self) -> &'static str {
        ["play", "read", "import", "metrics", "organise", "teach"][self as usize]
    }

    pub(super) fn write_all(scopes: &[Scope]) -> String {
        let granted = Scope::ALL.into_iter().filter(|scope| scopes.contains(scope));
        granted.map(Scope::name).collect::<Vec<_>>().join(" ")
    }

    /// A name that this version does not know grants nothing.
    pub(super) fn read_all(stored: &str) -> Vec<Scope> {
        let is_granted = |scope: &Scope| stored.split(' ').any(|name| name == scope.name());
        Scope::ALL.into_iter().filter(is_granted).collect()
    }
}
