//! The routes, a file for each noun.

mod account;
mod bin;
mod chat;
mod classes;
mod console;
mod direct;
mod door;
mod engines;
mod explorer;
mod exports;
mod hall;
mod health;
mod imports;
mod judge;
mod metrics;
mod people;
mod qr;
mod records;
mod storage;
mod study;
mod styles;
mod tables;
mod text;

use axum::Router;
use axum::routing::{get, post};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{App, socket};

/// What scripts may rely on, under `/api/v1`.
pub(crate) fn public() -> OpenApiRouter<App> {
    OpenApiRouter::new()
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
        .routes(routes!(socket::connect))
        .routes(routes!(metrics::scrape))
}

/// What only our own pages use, and any release may change.
pub(crate) fn internal() -> Router<App> {
    Router::new()
        .route("/app/me", get(account::me))
        .route("/app/me/name", post(account::rename))
        .route("/app/me/password", post(account::change_password))
        .route("/app/me/delete", post(account::delete))
        .route("/app/me/tokens", get(account::tokens).post(account::make_token))
        .route("/app/me/tokens/revoke", post(account::revoke_token))
        .route("/app/inbox", get(chat::inbox))
        .route("/app/qr", get(qr::qr))
        .route("/app/tables", get(tables::unfinished))
        .route("/app/hall", get(hall::hall))
        .route("/app/hall/people", get(hall::find_people))
        .route("/app/hall/pairing", post(hall::pair))
        .route("/app/hall/chat", get(chat::read_hall_chat).post(chat::say_in_hall))
        .route("/app/leaderboard", get(people::leaderboard))
        .route("/app/people/{id}", get(people::profile))
        .route("/app/people/{id}/games", get(people::games))
        .route("/app/people/{id}/block", post(people::block))
        .route("/app/people/{id}/chat", get(chat::read_private).post(chat::say_in_private))
        .route("/app/people/{id}/chat/read", post(chat::mark_read))
        .route("/app/explorer", post(explorer::explore))
        .route("/app/records", get(records::search).post(records::save))
        .route("/app/records/judge", post(records::judge))
        .route("/app/records/check", post(records::check))
        .route("/app/records/export", get(exports::all))
        .route("/app/records/imports", get(imports::overview).post(imports::upload))
        .route("/app/records/imports/clear", post(imports::clear))
        .route("/app/records/imports/{id}", get(imports::progress))
        .route("/app/records/imports/{id}/stop", post(imports::stop))
        .route("/app/records/bin", get(bin::list))
        .route("/app/records/bin/restore", post(bin::restore_all))
        .route("/app/records/bin/empty", post(bin::empty))
        .route("/app/records/{id}/restore", post(bin::restore))
        .route("/app/records/{id}/purge", post(bin::purge))
        .route("/app/records/{id}", get(records::open))
        .route("/app/records/{id}/copy", post(records::copy))
        .route("/app/records/{id}/edit", post(records::edit))
        .route("/app/records/{id}/delete", post(records::delete))
        .route("/app/records/{id}/formats", get(exports::formats))
        .route("/app/records/{id}/export", get(exports::one))
        .route("/app/study/analysis", post(study::analyse))
        .route("/app/study/tables/{id}/hint", post(study::hint))
        .route("/app/study/records/{id}/review", post(study::review))
        .route("/app/study/records/{id}/export", get(study::export))
        .route("/app/study/mistakes", get(study::mistakes))
        .route("/app/study/mistakes/add", post(study::add_mistake))
        .route("/app/study/mistakes/attempt", post(study::attempt))
        .route("/app/study/mistakes/answer", post(study::answer))
        .route("/app/study/mistakes/drop", post(study::drop_mistake))
        .route("/app/me/consent", get(styles::consent).post(styles::set_consent))
        .route("/app/styles", get(styles::opponents).post(styles::bring))
        .route("/app/styles/likeness", get(styles::likeness))
        .route("/app/styles/learn/files", post(styles::learn_from_files))
        .route("/app/styles/learn/library", post(styles::learn_from_library))
        .route("/app/styles/learn/own", post(styles::learn_from_own_games))
        .route("/app/styles/{id}/file", get(styles::download))
        .route("/app/styles/{id}/change", post(styles::change))
        .route("/app/styles/{id}/delete", post(styles::delete))
        .route("/app/admin/claim", post(door::claim_club))
        .route("/app/admin/overview", get(console::overview))
        .route("/app/admin/journal", get(console::journal))
        .route("/app/admin/people", get(console::people))
        .route("/app/admin/people/{id}/demote", post(console::demote))
        .route("/app/admin/people/{id}/measure", post(console::take_measure))
        .route("/app/admin/people/{id}/password", post(console::reset_password))
        .route("/app/admin/people/{id}/name", post(console::rename))
        .route("/app/admin/people/{id}/delete", post(console::delete))
        .route("/app/admin/people/{id}/class", post(classes::place))
        .route("/app/admin/classes", get(classes::list))
        .route("/app/admin/classes/name", post(classes::rename))
        .route("/app/admin/projector", get(classes::projector))
        .route("/app/admin/roster", post(classes::enrol))
        .route("/app/admin/storage", get(storage::overview))
        .route("/app/admin/storage/clear", post(storage::clear))
        .route("/app/admin/people/{id}/games", get(tables::games_under_way))
        .route("/app/admin/settings", post(console::change_settings))
        .route("/app/admin/tables/{id}/close", post(console::close_table))
        .route("/app/admin/direct", get(direct::look).post(direct::start))
        .route("/app/admin/direct/sit", post(direct::sit))
        .route("/app/admin/direct/stop", post(direct::stop))
        .route("/app/admin/text", post(text::decode))
        .route("/app/admin/stop", post(console::stop))
}
