//! The routes, a file for each noun. Each is registered by its `#[utoipa::path]`, so none can exist
//! without a description, and the pages' client is generated from those.

mod account;
mod bin;
mod challenges;
mod chat;
mod classes;
mod collections;
mod console;
mod devices;
mod direct;
mod door;
mod engines;
mod explorer;
mod exports;
mod friends;
mod hall;
mod health;
mod homework;
mod imports;
mod judge;
mod lessons;
mod me;
mod metrics;
mod people;
mod puzzles;
mod qr;
mod raw_import;
mod records;
mod repertoire;
mod storage;
mod study;
mod styles;
mod tables;
mod teaching;
mod text;
mod tournament_files;
mod tournaments;

pub(crate) use exports::attachment;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{App, openapi, socket};

/// What scripts may rely on, under `/api/v1`.
pub(crate) fn public() -> OpenApiRouter<App> {
    OpenApiRouter::new().nest("/api/v1", v1())
}

fn v1() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(openapi::description))
        .routes(routes!(health::health))
        .routes(routes!(door::admit_guest))
        .routes(routes!(door::register))
        .routes(routes!(door::log_in))
        .routes(routes!(door::log_out))
        .routes(routes!(judge::judge))
        .routes(routes!(engines::list_engines))
        .routes(routes!(styles::list_styles))
        .routes(routes!(tables::open_table))
        .routes(routes!(tables::look_at_table))
        .routes(routes!(tables::send_command))
        .routes(routes!(chat::read_table_chat, chat::say_at_table))
        .routes(routes!(me::whoami))
        .routes(routes!(me::become_bot))
        .routes(routes!(me::unfinished_games))
        .routes(routes!(challenges::list_challenges, challenges::make_challenge))
        .routes(routes!(challenges::accept_challenge))
        .routes(routes!(challenges::decline_challenge))
        .routes(routes!(challenges::cancel_challenge))
        .routes(routes!(challenges::stream))
        .routes(routes!(records::search, raw_import::import_records))
        .routes(routes!(exports::export_all))
        .routes(routes!(exports::read_record))
        .routes(routes!(exports::export_record))
        .routes(routes!(people::find_person))
        .routes(routes!(people::profile))
        .routes(routes!(people::games))
        .routes(routes!(people::leaderboard))
        .routes(routes!(tournaments::list_tournaments, tournaments::create_tournament))
        .routes(routes!(tournaments::look_at_tournament))
        .routes(routes!(tournaments::pair_round))
        .routes(routes!(tournaments::enter_result))
        .routes(routes!(tournaments::command_tournament))
        .routes(routes!(tournaments::delete_tournament))
        .routes(routes!(tournaments::read_tournament_log))
        .routes(routes!(tournament_files::export_tournament))
        .routes(routes!(tournament_files::export_tournament_games))
        .routes(routes!(tournament_files::read_moves, tournament_files::attach_moves))
        .routes(routes!(classes::list, classes::make))
        .routes(routes!(classes::enrol))
        .routes(routes!(homework::of_class, homework::set))
        .routes(routes!(homework::own))
        .routes(routes!(homework::grid))
        .routes(routes!(homework::export))
        .routes(routes!(socket::connect))
        .routes(routes!(metrics::scrape))
}

/// What only our own pages use, and any release may change.
pub(crate) fn internal() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(account::me))
        .routes(routes!(account::rename))
        .routes(routes!(account::change_password))
        .routes(routes!(account::delete))
        .routes(routes!(account::tokens, account::make_token))
        .routes(routes!(account::revoke_token))
        .routes(routes!(chat::inbox))
        .routes(routes!(qr::qr))
        .routes(routes!(hall::hall))
        .routes(routes!(hall::tallies))
        .routes(routes!(hall::find_people))
        .routes(routes!(hall::pair))
        .routes(routes!(chat::read_hall_chat, chat::say_in_hall))
        .routes(routes!(people::block))
        .routes(routes!(friends::friends))
        .routes(routes!(friends::befriend))
        .routes(routes!(chat::read_private, chat::say_in_private))
        .routes(routes!(chat::mark_read))
        .routes(routes!(explorer::explore))
        .routes(routes!(explorer::dossier))
        .routes(routes!(collections::find, collections::make))
        .routes(routes!(collections::open))
        .routes(routes!(collections::chapter))
        .routes(routes!(collections::visit))
        .routes(routes!(collections::edit))
        .routes(routes!(collections::delete))
        .routes(routes!(collections::export))
        .routes(routes!(records::total))
        .routes(routes!(records::act_on_selection))
        .routes(routes!(exports::export_selection))
        .routes(routes!(records::save))
        .routes(routes!(records::judge))
        .routes(routes!(records::check))
        .routes(routes!(imports::overview, imports::upload))
        .routes(routes!(imports::clear))
        .routes(routes!(imports::progress))
        .routes(routes!(imports::stop))
        .routes(routes!(bin::list))
        .routes(routes!(bin::restore_all))
        .routes(routes!(bin::empty))
        .routes(routes!(bin::restore))
        .routes(routes!(bin::purge))
        .routes(routes!(records::open))
        .routes(routes!(records::copy))
        .routes(routes!(records::edit))
        .routes(routes!(records::delete))
        .routes(routes!(exports::formats))
        .routes(routes!(study::analyse))
        .routes(routes!(study::glance))
        .routes(routes!(study::hint))
        .routes(routes!(study::review))
        .routes(routes!(study::export))
        .routes(routes!(study::mistakes))
        .routes(routes!(study::add_mistake))
        .routes(routes!(study::attempt))
        .routes(routes!(study::answer))
        .routes(routes!(study::drop_mistake))
        .routes(routes!(study::guess))
        .routes(routes!(repertoire::list))
        .routes(routes!(repertoire::tree))
        .routes(routes!(repertoire::edit))
        .routes(routes!(repertoire::drill))
        .routes(routes!(repertoire::departures))
        .routes(routes!(puzzles::overview))
        .routes(routes!(puzzles::next))
        .routes(routes!(puzzles::daily))
        .routes(routes!(puzzles::due))
        .routes(routes!(puzzles::open))
        .routes(routes!(puzzles::step))
        .routes(routes!(puzzles::collection))
        .routes(routes!(puzzles::run, puzzles::begin_run))
        .routes(routes!(puzzles::move_in_run))
        .routes(routes!(puzzles::make))
        .routes(routes!(puzzles::set_of_files))
        .routes(routes!(puzzles::set_of_records))
        .routes(routes!(puzzles::prove_set))
        .routes(routes!(puzzles::delete))
        .routes(routes!(lessons::course))
        .routes(routes!(lessons::lesson))
        .routes(routes!(lessons::play))
        .routes(routes!(devices::standings))
        .routes(routes!(devices::deliver))
        .routes(routes!(devices::permit))
        .routes(routes!(styles::consent, styles::set_consent))
        .routes(routes!(styles::opponents, styles::bring))
        .routes(routes!(styles::likeness))
        .routes(routes!(styles::practice))
        .routes(routes!(styles::learn_from_files))
        .routes(routes!(styles::learn_from_library))
        .routes(routes!(styles::learn_from_own_games))
        .routes(routes!(styles::download))
        .routes(routes!(styles::change))
        .routes(routes!(styles::delete))
        .routes(routes!(tournaments::working))
        .routes(routes!(tournaments::impasse))
        .routes(routes!(tournaments::live_boards))
        .routes(routes!(classes::look))
        .routes(routes!(classes::command))
        .routes(routes!(classes::new_cards))
        .routes(routes!(classes::ask_to_join))
        .routes(routes!(classes::leave))
        .routes(routes!(homework::sheet))
        .routes(routes!(homework::step))
        .routes(routes!(homework::cell))
        .routes(routes!(homework::change))
        .routes(routes!(homework::delete))
        .routes(routes!(homework::report))
        .routes(routes!(homework::choose_puzzles))
        .routes(routes!(teaching::look, teaching::edit))
        .routes(routes!(teaching::make_handed_move))
        .routes(routes!(teaching::save))
        .routes(routes!(teaching::wall, teaching::command_wall))
        .routes(routes!(teaching::pair))
        .routes(routes!(door::claim_club))
        .routes(routes!(console::overview))
        .routes(routes!(console::journal))
        .routes(routes!(console::people))
        .routes(routes!(console::demote))
        .routes(routes!(console::take_measure))
        .routes(routes!(console::reset_password))
        .routes(routes!(console::rename))
        .routes(routes!(console::delete))
        .routes(routes!(classes::place))
        .routes(routes!(classes::appoint))
        .routes(routes!(classes::projector))
        .routes(routes!(storage::overview))
        .routes(routes!(storage::clear))
        .routes(routes!(tables::games_under_way))
        .routes(routes!(console::change_settings))
        .routes(routes!(console::close_table))
        .routes(routes!(direct::look, direct::start))
        .routes(routes!(direct::sit))
        .routes(routes!(direct::stop))
        .routes(routes!(text::decode))
        .routes(routes!(console::stop))
}
