//! Decodes a roster's text file for the page, which has no detector of encodings.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use qishe_club::ClubCode;
use qishe_club::chat::wire::Text;
use qishe_club::shares::Lane;

use crate::App;
use crate::PATIENCE;
use crate::caller::Anyone;
use crate::extract::read_up_to;
use crate::media::BYTES;
use crate::refusal::Answer;

const LARGEST_FILE: usize = 1 << 20;

#[utoipa::path(
    post, path = "/app/text", request_body(content_type = BYTES),
    responses((status = OK, body = Text)),
)]
pub(super) async fn decode(
    State(app): State<App>,
    Anyone(caller): Anyone,
    file: Body,
) -> Answer<Text> {
    let user = caller.known()?;
    if !user.is_member() && !user.is_admin {
        return Err(ClubCode::MembersOnly.into());
    }
    let _buffer = app.club.lanes.buffer(caller.claimant(), LARGEST_FILE)?;
    let bytes = read_up_to(LARGEST_FILE, file, PATIENCE).await?;
    let _permit = app.club.lanes.permit(Lane::Heavy, caller.claimant()).await?;
    let decoding = tokio::task::spawn_blocking(move || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        // `decode` lets a byte order mark overrule the guess.
        detector.guess(None, Utf8Detection::Allow).decode(&bytes).0.into_owned()
    });
    Ok(Json(Text { text: decoding.await.map_err(|_| ClubCode::Unavailable)? }))
}
