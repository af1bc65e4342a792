//! A style in the form that pages are sent.

use qishe_bots::{Kind, Opening, Style};
use qishe_rules::{AnyLine, GameKind, Variant, View, gomoku};
use qishe_store::{KeptStyle, StyleName, User};

use crate::catalog::{imitation, may_see_games};
use crate::styles::wire::{
    FavouriteOpening, StyleCard, StyleKeeping, StyleKind, StyleSummary, TraitMeasure,
};

pub(super) fn of(called: StyleName, style: &Style, keeping: Option<StyleKeeping>) -> StyleCard {
    let (card, game) = (style.card(), style.game());
    let summary = StyleSummary {
        of: imitation(called),
        game,
        kind: match card.kind {
            Kind::Person => StyleKind::Person,
            Kind::Manual => StyleKind::Manual,
            Kind::Engine => StyleKind::Engine,
        },
        gallery: keeping.is_none(),
        games: card.games,
        source: card.source.clone(),
        years: card.years,
    };
    let traits = card.traits.iter().map(|it| TraitMeasure {
        name: it.name,
        own: it.own,
        average: it.average,
    });
    let openings = card.openings.iter().filter_map(|it| favourite(game, it));
    StyleCard { summary, openings: openings.collect(), traits: traits.collect(), keeping }
}

fn favourite(game: GameKind, opening: &Opening) -> Option<FavouriteOpening> {
    let variant = Variant::new(game, Some(&opening.rule), None).ok()?;
    let start = match opening.size {
        Some(size) => Some(gomoku::Position::empty(size).ok()?.to_string()),
        None => None,
    };
    let mut line = AnyLine::new(variant, start.as_deref()).ok()?;
    for mv in &opening.moves {
        line.try_play(mv).ok()?;
    }
    let View { board, moves, plies, .. } = line.view();
    let (side, share) = (game.colour(opening.side), opening.share);
    let title = qishe_study::explorer::opening(&line).map(Into::into);
    Some(FavouriteOpening { side, share, title, board, moves, plies })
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
