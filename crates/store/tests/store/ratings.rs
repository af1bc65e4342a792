//! Results, and the ratings that they move.

use qishe_rules::{GameKind, Reason};
use qishe_table::{Ending, Event, Holder, Pool, Seat, Table};

use crate::databases::on_each_database;
use crate::people::{add_people, user};
use crate::tables::{append, id, opening};

pub(crate) fn won_by_seat_zero(rated: bool, private: bool) -> Vec<Event> {
    let mut log = opening([0, 1].map(|number| Some(Holder::Person(user(number)))));
    if let Event::Opened(opened) = &mut log[0] {
        (opened.terms.rated, opened.terms.private) = (rated, private);
    }
    let ending = Ending::Win { seat: Seat::ZERO, reason: Reason::Resignation };
    log.push(Event::Ended { ending, clocks: Table::replay(&log).unwrap().clocks() });
    log
}

#[tokio::test]
async fn a_result_moves_both_ratings_exactly_once() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        append(&store, id(1), &won_by_seat_zero(false, false), 0).await.unwrap();
        assert_eq!(store.rating(user(0), Pool::Othello).await.unwrap(), None);
        append(&store, id(2), &won_by_seat_zero(true, false), 0).await.unwrap();
        append(&store, id(2), &won_by_seat_zero(true, false), 2).await.unwrap_err();

        // Glicko-2 from 1500 and 350 moves a first game's players 162 points, to a deviation of 290.
        let board = store.leaderboard(Pool::Othello, None).await.unwrap();
        let rounded =
            board.iter().map(|it| (it.rating.rating.round(), it.rating.deviation.round()));
        assert_eq!(rounded.collect::<Vec<_>>(), [(1662.0, 290.0), (1338.0, 290.0)]);
        assert_eq!((board[0].user, board[0].rating.games), (user(0), 1));
        assert_eq!(store.rating_change(id(2), user(1)).await.unwrap().unwrap().0, 1500.0);

        append(&store, id(3), &won_by_seat_zero(true, false), 0).await.unwrap();
        let then = store.rating_at(id(2), user(0), Pool::Othello).await.unwrap().unwrap();
        assert_eq!((then.rating.round(), then.is_provisional, then.games), (1662.0, true, 1));
        let today = store.name_and_rating(user(0), Pool::Othello).await.unwrap().unwrap().rating;
        assert_eq!(today.map(|rating| rating.games), Some(2));
    })
    .await;
}

#[tokio::test]
async fn a_private_game_is_rated_and_stays_out_of_the_profile() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        append(&store, id(1), &won_by_seat_zero(true, false), 0).await.unwrap();
        append(&store, id(2), &won_by_seat_zero(true, true), 0).await.unwrap();
        assert_eq!(store.rating_history(user(1), Pool::Othello).await.unwrap().len(), 1);
        assert_eq!(store.rating(user(1), Pool::Othello).await.unwrap().unwrap().games, 2);
        let games = store.games_of(user(1), None, None, None).await.unwrap();
        assert_eq!(
            games.iter().map(|game| (game.table, game.half_points)).collect::<Vec<_>>(),
            [(id(1), 0)]
        );
        assert_eq!(store.tallies_of(user(0), None).await.unwrap()[0].games, 1);
    })
    .await;
}

#[tokio::test]
async fn an_adaptive_level_moves_by_one_step_and_stays_among_the_levels() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let computer = Holder::Computer { level: 5, style: None, adaptive: true, seconds: None };
        let winners = [Seat::ONE].into_iter().chain([Seat::ZERO; 10]).chain([Seat::ONE]);
        let mut levels = Vec::new();
        for (number, seat) in (1..).zip(winners) {
            let mut log = opening([Some(Holder::Person(user(0))), Some(computer)]);
            let ending = Ending::Win { seat, reason: Reason::Resignation };
            log.push(Event::Ended { ending, clocks: Table::replay(&log).unwrap().clocks() });
            append(&store, id(number), &log, 0).await.unwrap();
            levels.push(store.adaptive_level(user(0), GameKind::Othello).await.unwrap());
        }
        assert_eq!(levels, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 9]);
    })
    .await;
}
