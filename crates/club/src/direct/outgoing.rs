//! What the peer must be told of each event at its table.

use qishe_protocols::udp::{Message, Pieces, Request};
use qishe_rules::Reason;
use qishe_table::{Ending, Event, OfferKind, Seat, Table};

pub(super) fn pieces(table: &Table) -> Pieces {
    Pieces::after(table.moves().filter_map(|mv| mv.parse().ok()))
}

pub(super) fn kind_of(request: Request) -> OfferKind {
    match request {
        Request::Takeback => OfferKind::Takeback,
        Request::Draw => OfferKind::Draw,
    }
}

fn request_for(what: OfferKind) -> Option<Request> {
    [Request::Takeback, Request::Draw].into_iter().find(|&request| kind_of(request) == what)
}

/// The messages for `event`, which is about to be applied to `table`.
pub(super) fn messages(table: &Table, peer: Seat, event: &Event) -> impl Iterator<Item = Message> {
    let asked = table.offer().filter(|it| it.seat == peer).and_then(|it| request_for(it.what));
    // The peer has no notion of an offer that lapses, so every one gets its answer.
    let answer = asked.and_then(|request| match event {
        Event::Accepted => Some(Message::Agree(request)),
        Event::Declined | Event::Moved { .. } | Event::Offered { .. } => {
            Some(Message::Refuse(request))
        }
        _ => None,
    });
    let news = match *event {
        Event::Moved { seat, ref mv, .. } if seat != peer => {
            mv.parse().ok().and_then(|mv| pieces(table).number(mv)).map(Message::Move)
        }
        Event::Offered { seat, what } if seat != peer => request_for(what).map(Message::Ask),
        Event::Ended { ending, .. } => last_word(table, peer, ending),
        _ => None,
    };
    answer.into_iter().chain(news)
}

fn last_word(table: &Table, peer: Seat, ending: Ending) -> Option<Message> {
    match ending {
        Ending::Win { seat, reason: Reason::Resignation } => {
            (seat == peer).then_some(Message::Resign)
        }
        Ending::Win { seat, reason: Reason::Abandonment } => {
            (seat == peer).then_some(Message::Quit)
        }
        Ending::Win { seat, .. } => (seat != peer).then(|| Message::Won(table.side(seat))),
        Ending::Draw { .. } => None,
        Ending::Void | Ending::Aborted | Ending::Forfeit { .. } => Some(Message::Quit),
    }
}
