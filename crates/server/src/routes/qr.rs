//! QR codes for invitations.

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use qishe_club::ClubCode;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::Refused;
use crate::extract::Params;
use crate::media::SVG;

const LONGEST_TEXT: usize = 512;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    text: String,
}

#[utoipa::path(get, path = "/app/qr", params(Wanted), responses((status = OK, content_type = SVG)))]
pub(super) async fn qr(
    Params(Wanted { text }): Params<Wanted>,
) -> Result<impl IntoResponse, Refused> {
    if text.len() > LONGEST_TEXT {
        return Err(ClubCode::TooLarge.into());
    }
    let code = QrCode::new(text).map_err(|cause| ClubCode::BadRequest.because(cause))?;
    Ok(([(CONTENT_TYPE, SVG)], code.render::<svg::Color>().build()))
}
