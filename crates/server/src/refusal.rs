//! The one place where the club's refusals become HTTP.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use qishe_club::{ClubCode, Error, ErrorCode};
use qishe_table::TableCode;
use qishe_tournament::TournamentCode;
use serde::Serialize;
use utoipa::{IntoResponses, ToSchema};

/// The body of every 4xx and 503.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Refused {
    error: Error,
}

pub(crate) type Answer<T> = Result<Json<T>, Refused>;

/// The answer to a write that has nothing to report.
#[derive(Serialize, IntoResponses)]
#[response(status = OK)]
pub(crate) struct Done {}

pub(crate) fn done(result: Result<(), Error>) -> Answer<Done> {
    Ok(result.map(|()| Json(Done {}))?)
}

impl<E: Into<Error>> From<E> for Refused {
    fn from(error: E) -> Refused {
        Refused { error: error.into() }
    }
}

fn status(code: ErrorCode) -> StatusCode {
    use {ClubCode as C, ErrorCode::Club, ErrorCode::Table, TableCode as T};
    match code {
        ErrorCode::Tournament(code) => status_in_tournament(code),
        Club(C::BadRequest | C::BadRule | C::BadPosition | C::BadTerms) => StatusCode::BAD_REQUEST,
        Club(C::BadName | C::BadPassword | C::BadText | C::TooLong) => StatusCode::BAD_REQUEST,
        Club(C::BadAddress) => StatusCode::BAD_REQUEST,
        Club(C::PortInUse | C::NotOnSeveralNodes) => StatusCode::CONFLICT,
        Club(C::StillPlaying | C::NoHint) => StatusCode::FORBIDDEN,
        Club(C::NotReviewed | C::NoSuchMistake) => StatusCode::NOT_FOUND,
        Club(C::NoSuchPuzzle | C::NoSuchLesson) => StatusCode::NOT_FOUND,
        Club(C::NoPuzzleHere | C::NoProblems) => StatusCode::UNPROCESSABLE_ENTITY,
        Club(C::TooManyPuzzles) => StatusCode::TOO_MANY_REQUESTS,
        Club(C::EngineFailed) => StatusCode::SERVICE_UNAVAILABLE,
        Club(
            C::NoSuchMove
            | C::BadFormat
            | C::RecordFull
            | C::BadDate
            | C::CollectionsFull
            | C::BadMaterial
            | C::RepertoireFull
            | C::NotFromTheStart,
        ) => StatusCode::BAD_REQUEST,
        Club(C::BadStyle | C::NewerStyle | C::NoGames) | Table(T::BadPace) => {
            StatusCode::BAD_REQUEST
        }
        Club(C::NotYourStyle | C::NoConsent) | Table(T::NotTheDirector) => StatusCode::FORBIDDEN,
        Club(C::OutsideClass | C::MissingScope | C::NotForBots) => StatusCode::FORBIDDEN,
        Club(C::NoSuchStyle | C::NoSuchClass | C::NoSuchChallenge) => StatusCode::NOT_FOUND,
        Club(C::TeachersOnly | C::NotManaged | C::ClosedForLesson | C::HomeworkFirst) => {
            StatusCode::FORBIDDEN
        }
        Club(C::OwnPasswordFirst | C::SetAsHomework | C::NeedsClub) => StatusCode::FORBIDDEN,
        Club(C::NoSuchHomework | C::WrongClassCode) => StatusCode::NOT_FOUND,
        Club(C::NotATeacher | C::CannotBePupil | C::ClassArchived | C::ClassFull) => {
            StatusCode::CONFLICT
        }
        Club(C::LastTeacher | C::BoardChanged | C::NobodyToPair) => StatusCode::CONFLICT,
        Club(C::TooManyStyles | C::StillLearning) => StatusCode::TOO_MANY_REQUESTS,
        Club(C::Unauthorized | C::WrongPassword | C::LoginEnded) => StatusCode::UNAUTHORIZED,
        Club(C::OnlyAdmin | C::CannotBeBot) => StatusCode::CONFLICT,
        Club(
            C::MembersOnly
            | C::AdminOnly
            | C::BadAdminCode
            | C::ClosedToGuests
            | C::ClosedToNewMembers
            | C::Banned
            | C::Kicked
            | C::Muted
            | C::Blocked
            | C::ChatOff
            | C::NotYourRecord
            | C::ForeignOrigin,
        )
        | Table(T::NotYourSeat | T::SeatReserved | T::ForTheArbiter) => StatusCode::FORBIDDEN,
        Club(
            C::NotFound
            | C::NoSuchTable
            | C::NoSuchPerson
            | C::NoSuchRecord
            | C::NoSuchImport
            | C::NoSuchCollection,
        ) => StatusCode::NOT_FOUND,
        Club(C::MethodNotAllowed) => StatusCode::METHOD_NOT_ALLOWED,
        Club(C::TooLarge | C::OverQuota | C::NoSpace) => StatusCode::PAYLOAD_TOO_LARGE,
        Club(C::KeyReused) | Table(T::UnreadableMove | T::AmbiguousMove | T::IllegalMove) => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        Club(
            C::TooManyTables | C::TooManyLogins | C::TooManyTokens | C::TooFast | C::ImportRunning,
        )
        | Table(T::TooManyOffers) => StatusCode::TOO_MANY_REQUESTS,
        Club(C::Busy | C::Unavailable) | Table(T::DamagedTable) => StatusCode::SERVICE_UNAVAILABLE,
        Club(C::NameTaken | C::TableTaken | C::AlreadyChallenged | C::StaleRecord) | Table(_) => {
            StatusCode::CONFLICT
        }
    }
}

fn status_in_tournament(code: TournamentCode) -> StatusCode {
    use TournamentCode as T;
    match code {
        T::NoSuchTournament | T::NoSuchEntrant | T::NoSuchBoard => StatusCode::NOT_FOUND,
        T::NotAnArbiter | T::NotTheOrganiser | T::OrganisersLimited | T::WrongCode | T::Barred => {
            StatusCode::FORBIDDEN
        }
        T::BadPlan | T::NeedsClock | T::BadLabel | T::BadEntrant | T::EnteredTwice | T::BadBye => {
            StatusCode::BAD_REQUEST
        }
        T::BadPairing | T::BadDiscs | T::BadTime | T::BadMoves => StatusCode::BAD_REQUEST,
        T::TooManyTournaments => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::CONFLICT,
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (status(self.error.code), Json(self)).into_response()
    }
}
