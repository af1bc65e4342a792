//! A style in the form that pages are sent.

use qishe_bots::Style;
use qishe_store::{KeptStyle, StyleName, User};

use crate::catalog::{imitation, may_see_games};
use crate::styles::wire::{StyleCard, StyleKeeping};

pub(super) fn of(called: StyleName, style: &Style, keeping: Option<StyleKeeping>) -> StyleCard {
    StyleCard::new(imitation(called), style, keeping)
}

/// A file cannot be called back, so only its subject downloads a style of one of the club's people.
pub(super) fn may_download(style: &KeptStyle, user: &User) -> bool {
    style.subject.is_none_or(|subject| subject == user.id)
}

/// The admin may also remove what others have shared.
pub(super) fn may_delete(style: &KeptStyle, user: &User) -> bool {
    style.owner == user.id || style.subject == Some(user.id) || (user.is_admin && style.is_shared)
}

pub(super) fn keeping(style: &KeptStyle, owner: String, viewer: Option<&User>) -> StyleKeeping {
    StyleKeeping {
        owner,
        yours: viewer.is_some_and(|user| style.owner == user.id),
        of_you: viewer.is_some_and(|user| style.subject == Some(user.id)),
        shared: style.is_shared,
        can_download: viewer.is_some_and(|user| may_download(style, user)),
        with_games: may_see_games(style, viewer.map(|user| user.id)),
        can_delete: viewer.is_some_and(|user| may_delete(style, user)),
    }
}
