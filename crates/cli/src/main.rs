//! The `qishe` command.

mod admin;
mod backup;
mod completions;
mod config;
mod convert;
mod data;
mod direct;
mod engine;
mod exit;
mod judge;
mod language;
mod log;
mod names;
mod pair;
mod perft;
mod pocket;
mod puzzles;
mod review;
mod serve;
mod solve;
mod status_line;
mod stop;
mod style;
mod tablebase;

use std::ffi::OsString;
use std::panic::resume_unwind;
use std::path::Path;
use std::process::ExitCode;
use std::thread::JoinHandle;

use anyhow::Context;
use clap::{Parser, Subcommand};
use qishe_engine::search_thread;

use exit::Reported;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A board-game club: Xiangqi, Gomoku/Renju and Othello in the browser.
///
/// With no command it runs the club, as `qishe serve` does.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Admin(admin::Admin),
    Backup(backup::Backup),
    Restore(backup::Restore),
    #[command(mut_arg("database", |refused| refused.hide(true)))]
    Direct(direct::Direct),
    Pocket(pocket::Pocket),
    Convert(convert::Convert),
    Review(review::Review),
    #[command(arg_required_else_help = false)]
    Style(style::Style),
    #[command(subcommand, arg_required_else_help = false)]
    Puzzles(puzzles::Puzzles),
    Engine(engine::Engine),
    Solve(solve::Solve),
    Tablebase(tablebase::Build),
    Judge(judge::Judge),
    Perft(perft::Perft),
    Pair(pair::Pair),
    Completions(completions::Completions),
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Serve(serve) => serve.run(),
            Command::Admin(admin) => admin.run(),
            Command::Backup(backup) => backup.run(),
            Command::Restore(restore) => restore.run(),
            Command::Direct(direct) => direct.run(),
            Command::Pocket(pocket) => pocket.run(),
            Command::Convert(convert) => convert.run(),
            Command::Review(review) => review.run(),
            Command::Style(style) => style.run(),
            Command::Puzzles(puzzles) => puzzles.run(),
            Command::Engine(engine) => engine.run(),
            Command::Solve(solve) => solve.run(),
            Command::Tablebase(build) => build.run(),
            Command::Judge(judge) => judge.run(),
            Command::Perft(perft) => perft.run(),
            Command::Pair(pair) => pair.run(),
            Command::Completions(completions) => completions.run(),
        }
    }
}

/// Piskvork passes no arguments, and takes a program for an engine by its name.
fn command_line() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let [program] = &words[..]
        && let Some(name) = Path::new(program).file_name()
        && name.as_encoded_bytes().to_ascii_lowercase().starts_with(b"pbrain-")
    {
        words.extend(["engine", "gomoku"].map(OsString::from));
    }
    words
}

fn main() -> ExitCode {
    let command = match Arguments::try_parse_from(command_line()) {
        Ok(Arguments { command, serve }) => command.unwrap_or(Command::Serve(serve)),
        Err(error) => return exit::without_running(&error),
    };
    // On Windows the first thread's stack is too small for a solver.
    match search_thread("command").spawn(|| command.run()).map(JoinHandle::join) {
        Ok(Ok(done)) => exit::after(done),
        Ok(Err(panic)) => resume_unwind(panic),
        Err(cause) => exit::after(Err(cause).context("cannot start")),
    }
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::Arguments;

    /// Every command from `command` down, each with the words that call it.
    fn commands<'a>(words: &str, command: &'a Command) -> Vec<(String, &'a Command)> {
        let words = format!("{words}{} ", command.get_name());
        let below = command.get_subcommands().flat_map(|below| commands(&words, below));
        below.chain([(words.clone(), command)]).collect()
    }

    #[test]
    fn every_command_and_argument_has_help() {
        Arguments::command().debug_assert();
        for (words, command) in commands("", &Arguments::command()) {
            assert!(command.get_about().is_some(), "{words}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{words}{}", argument.get_id());
            }
        }
    }

    /// The list only grows: a line is a command, with the flags that it was released with.
    #[test]
    fn every_released_command_and_flag_is_still_there() {
        let root = Arguments::command();
        let commands = commands("", &root);
        for line in include_str!("../tests/released/commands.txt").lines() {
            let (called, flags) = line.split_at(line.find('-').unwrap_or(line.len()));
            let found = commands.iter().find(|(words, _)| words.trim() == called.trim());
            let (_, command) = found.unwrap_or_else(|| panic!("{called} is gone"));
            for flag in flags.split_whitespace() {
                let is_there = command.get_arguments().any(|it| match flag.strip_prefix("--") {
                    Some(long) => it.get_long() == Some(long),
                    None => it.get_short() == flag.chars().nth(1),
                });
                assert!(is_there, "{called}{flag} is gone");
            }
        }
    }
}
