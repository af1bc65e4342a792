//! The lines that NBoard sends.

/// One line from the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Hello,
    /// The game so far, in GGF.
    SetGame(String),
    Set(Setting, u64),
    /// `F5`, or `F5/eval/seconds`.
    Move(String),
    Go,
    /// Score this many of the best moves.
    Hint(usize),
    /// Stop thinking, and say this back.
    Ping(String),
    Learn,
    Quit,
    /// It is no command, for this reason.
    Unreadable(String),
}

/// What `set` can give a number. Only the depth is in the protocol itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Depth,
    Nodes,
    Threads,
    Hash,
}

impl Command {
    /// `None` for a line that the protocol has an engine ignore.
    pub fn read(text: &str) -> Option<Command> {
        let (command, rest) = split_word(text);
        Some(match command.as_str() {
            "nboard" => Command::Hello,
            "set" => return setting(rest),
            "move" => Command::Move(rest.to_owned()),
            "go" => Command::Go,
            "hint" => Command::Hint(rest.parse().unwrap_or(1).max(1)),
            "ping" => Command::Ping(rest.to_owned()),
            "learn" => Command::Learn,
            "quit" => Command::Quit,
            _ => return None,
        })
    }
}

fn setting(text: &str) -> Option<Command> {
    let (name, value) = split_word(text);
    let setting = match name.as_str() {
        "game" => return Some(Command::SetGame(value.to_owned())),
        "depth" => Setting::Depth,
        "nodes" => Setting::Nodes,
        "threads" => Setting::Threads,
        "hash" => Setting::Hash,
        _ => return None,
    };
    Some(match value.parse() {
        Ok(number) => Command::Set(setting, number),
        Err(_) => Command::Unreadable(format!("{name} takes a number")),
    })
}

/// The first word in lower case, and the rest.
fn split_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_ascii_lowercase(), rest.trim())
}
