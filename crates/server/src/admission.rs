//! What happens to a request before its route sees it: it is read whole, its caller is known, and it
//! waits for its turn. Only play runs on the threads that serve the sockets.
//!
//! No turn is held while the club waits for the caller, to send a body or to read an answer.

use std::pin::pin;
use std::sync::Arc;

use axum::RequestPartsExt;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use qishe_club::shares::{Claimant, Lane, Share};
use qishe_club::{Club, ClubCode, Error};

use crate::extract::{Id, read_body, read_up_to};
use crate::peer::Peer;
use crate::{App, PATIENCE, Refused, caller, scopes};

const COMMANDS: &str = "/api/v1/tables/{id}/commands";
pub(crate) const RAW_IMPORT: &str = "/api/v1/records";

/// A connection's own buffers are as large as this, so smaller bodies are not counted.
const UNCOUNTED_BYTES: usize = 16 * 1024;

/// `None` for the routes that wait for a file or a search, and have queues of their own.
fn lane_of(method: &Method, route: &str) -> Option<Lane> {
    const HEAVY: [&str; 12] = [
        "/api/v1/judge",
        "/api/v1/records",
        "/api/v1/styles",
        "/app/collections",
        "/app/device/deliveries",
        "/app/explorer",
        "/app/puzzles/own",
        "/app/qr",
        "/app/records",
        "/app/repertoire",
        "/app/study",
        "/app/styles",
    ];
    match route {
        COMMANDS | "/api/v1/tables/{id}" | "/api/v1/socket" | "/api/v1/health" => Some(Lane::Play),
        RAW_IMPORT | "/app/records/imports" | "/app/styles" if method == Method::POST => None,
        "/app/styles/learn/files" | "/app/styles/likeness" | "/app/text" => None,
        "/app/puzzles/own/files" => None,
        _ if route.starts_with("/app/records/imports") => Some(Lane::Light),
        _ if route.starts_with("/app/records/bin") => Some(Lane::Light),
        "/api/v1/tournaments/{id}/export" | "/api/v1/tournaments/{id}/moves" => Some(Lane::Heavy),
        _ if HEAVY.iter().any(|prefix| route.starts_with(prefix)) => Some(Lane::Heavy),
        _ => Some(Lane::Light),
    }
}

pub(crate) async fn admit(
    State(app): State<App>,
    route: MatchedPath,
    peer: Peer,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let (mut parts, mut body) = request.into_parts();
    let lane = lane_of(&parts.method, route.as_str());
    let club = app.club.clone();
    let mut bytes = 0;
    if lane.is_some() {
        let whole = read_body(&parts.uri, body).await?;
        (bytes, body) = (whole.len(), whole.into());
    }
    // Only now, or a player could send the head of a move and then think about its body.
    if route.as_str() == COMMANDS
        && let Ok(Id(table)) = parts.extract().await
    {
        parts.extensions.insert(Arc::new(club.tables.note_arrival(table)));
    }

    let token = caller::token(&app, &parts.headers);
    let identify =
        club.accounts.identify(token.as_deref(), peer.address, lane.unwrap_or(Lane::Light));
    let caller = club.store.unless_cut_short(pin!(identify)).await?;
    let caller = scopes::confine(caller, &parts.method, route.as_str())?;
    let (who, is_read) = (caller.claimant(), parts.method.is_safe());
    let _buffer = (bytes > UNCOUNTED_BYTES).then(|| club.lanes.buffer(who, bytes)).transpose()?;
    parts.extensions.insert(caller);
    let (request, store) = (Request::from_parts(parts, body), club.store.clone());
    let respond =
        async move { store.unless_cut_short(pin!(async { Ok(next.run(request).await) })).await };

    // Work has a task of its own. Otherwise a caller who hung up could stop it between storing
    // something and telling those whom it concerns, or have more of it running than they had turns.
    let task = match lane {
        Some(Lane::Play) if is_read => {
            return Ok(counted(&club, who, club.lanes.in_turn(who, respond).await?, true).await?);
        }
        Some(Lane::Play) => {
            let club = club.clone();
            tokio::spawn(async move { club.lanes.in_turn(who, respond).await })
        }
        Some(lane) => {
            let permit = club.lanes.permit(lane, who).await?;
            club.lanes.background().spawn(async move { (respond.await, permit).0 })
        }
        None => club.lanes.background().spawn(respond),
    };
    let response = task.await.map_err(|_| ClubCode::Unavailable)??;
    Ok(counted(&club, who, response, is_read).await?)
}

/// Has a large answer count against its caller until they have read it. If they have no room for
/// it a read is refused, but a write has been done, and must be answered.
async fn counted(
    club: &Club,
    who: Claimant,
    response: Response,
    is_read: bool,
) -> Result<Response, Error> {
    let size = response.body().size_hint().exact().unwrap_or_default() as usize;
    match (size > UNCOUNTED_BYTES).then(|| club.lanes.buffer(who, size)) {
        Some(Ok(share)) => {
            let (parts, body) = response.into_parts();
            let bytes = read_up_to(size, body, PATIENCE).await?;
            Ok(Response::from_parts(parts, Body::from(with_share(bytes, share))))
        }
        Some(Err(refusal)) if is_read => Err(refusal),
        _ => Ok(response),
    }
}

/// The share is given back when the last of the bytes has been sent.
pub(crate) fn with_share(bytes: Bytes, share: Share) -> Bytes {
    struct Counted {
        bytes: Bytes,
        _share: Share,
    }
    impl AsRef<[u8]> for Counted {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    Bytes::from_owner(Counted { bytes, _share: share })
}
