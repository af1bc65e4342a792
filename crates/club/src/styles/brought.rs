//! Taking in a style's file. Games of this club that come back in one are still their players'.

use std::collections::BTreeMap;

use qishe_bots::{Example, FEWEST_GAMES, Style};
use qishe_store::{GameSignature, User};
use qishe_table::UserId;

use super::sources::BATCH;
use crate::styles::Styles;
use crate::styles::wire::StyleCard;
use crate::workers::compute;
use crate::{ClubCode, Error};

/// Where a game of a style was played.
#[derive(Clone, Copy)]
enum Played {
    Elsewhere,
    /// With the person who had the style's side, unless that was a computer or one screen.
    Here(Option<UserId>),
}

/// The one of the club's people whose games here would be enough to learn a style from.
fn subject(places: &[Played]) -> Result<Option<UserId>, Error> {
    let mut games = BTreeMap::<UserId, usize>::new();
    for place in places {
        if let Played::Here(Some(player)) = place {
            *games.entry(*player).or_default() += 1;
        }
    }
    games.retain(|_, games| *games >= FEWEST_GAMES);
    if games.len() > 1 {
        return Err(
            ClubCode::BadStyle.because("its games are those of several people at this club")
        );
    }
    Ok(games.into_keys().next())
}

/// The subject can download what is kept, so a style of someone else keeps only their games.
fn kept(
    example: Example,
    place: Played,
    owner: UserId,
    subject: Option<UserId>,
) -> Option<Example> {
    let whose = subject.unwrap_or(owner);
    match place {
        Played::Here(Some(player)) => (player == whose).then(|| example.without_names()),
        _ if whose != owner => None,
        Played::Here(None) => Some(example.without_names()),
        Played::Elsewhere => Some(example),
    }
}

fn read(file: &[u8]) -> Result<(Style, Vec<Example>, Vec<GameSignature>), Error> {
    let style = Style::read(file)?;
    let examples = style.examples();
    let signature = |example: &Example| Some(GameSignature::new(&example.bare_record()?));
    let signatures: Option<_> = examples.iter().map(signature).collect();
    let unreadable = || ClubCode::BadStyle.because("one of its games cannot be played");
    Ok((style, examples, signatures.ok_or_else(unreadable)?))
}

impl Styles {
    pub async fn bring_style(&self, user: &User, file: Vec<u8>) -> Result<StyleCard, Error> {
        self.require_room_for_style(user).await?;
        let (style, examples, signatures) = compute(move || read(&file)).await?;
        let mut places = Vec::new();
        for (examples, signatures) in examples.chunks(BATCH).zip(signatures.chunks(BATCH)) {
            let found =
                examples.iter().map(Example::side).zip(self.store.played_here(signatures).await?);
            places.extend(found.map(|(side, people)| match people {
                Some(people) => {
                    Played::Here(people[side].filter(|_| people[side] != people[!side]))
                }
                None => Played::Elsewhere,
            }));
        }
        let (owner, subject) = (user.id, subject(&places)?);
        if subject.is_some_and(|it| !self.accounts.directory().sees(Some(owner), it)) {
            return Err(ClubCode::NoConsent.into());
        }
        let sort = move || {
            let games = examples.into_iter().zip(places);
            let games = games.filter_map(|(example, place)| kept(example, place, owner, subject));
            Ok(style.with_games(&games.collect::<Vec<_>>()))
        };
        self.keep_style(user, compute(sort).await?, subject).await
    }
}
