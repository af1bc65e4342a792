//! Tries at puzzles, their ratings, progress, runs and people's own puzzles.

use futures_util::future::join_all;
use qishe_rules::GameKind::{Gomoku, Xiangqi};
use qishe_store::{Due, KeptRun, OwnPuzzle, OwnState, PuzzleSet, PuzzleTry, RatedTry, SetCounts};
use qishe_table::{PuzzleId, PuzzleSetId};

use crate::databases::on_each_database;
use crate::people::{add_people, user};

#[tokio::test]
async fn of_many_writes_of_one_revision_one_is_stored_and_rated() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let it = PuzzleTry { due: Due { at: Some(1), streak: 0 }, ..PuzzleTry::default() };
        let rated = Some(RatedTry { is_solved: false, first_rating: 1_200.0 });
        let save = |person| store.save_puzzle_try(user(person), (Xiangqi, "x1"), &it, rated);
        let saved = join_all([0, 1, 0, 1, 0, 1].map(save)).await;
        assert_eq!(saved.into_iter().filter(|it| *it.as_ref().unwrap()).count(), 2);
        let rating = store.solver_rating(Some(user(0)), Xiangqi).await.unwrap();
        let stored = store.puzzle_try(user(0), "x1").await.unwrap().unwrap();
        assert_eq!(
            (rating.games, stored.rating_change),
            (1, Some(rating.rating.round() - 1_000.0))
        );
        assert!(store.puzzle_ratings(&["x1", "x2"]).await.unwrap()["x1"] > 1_200.0);
        assert_eq!(store.puzzles_due(user(0)).await.unwrap(), ["x1"]);
        assert_eq!(store.puzzle_marks(user(0), None).await.unwrap().len(), 1);
        assert_eq!(store.puzzle_marks(user(0), Some(Gomoku)).await.unwrap(), []);

        let run = KeptRun::default();
        for is_first in [true, false] {
            assert_eq!(store.save_puzzle_run(user(0), Xiangqi, &run).await.unwrap(), is_first);
        }
        assert_eq!(
            store.puzzle_run(user(0), Xiangqi).await.unwrap(),
            Some(KeptRun { revision: 1, ..run })
        );
    })
    .await;
}

#[tokio::test]
async fn progress_never_goes_back_and_nothing_is_added_for_a_deleted_account() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let progress = async || store.progress(Some(user(0)), Gomoku).await.unwrap().remove("five");
        for done in [3, 2] {
            store.advance(user(0), (Gomoku, "five"), done).await.unwrap();
        }
        assert_eq!(progress().await, Some(3));
        assert!(!store.has_beaten_the_computer(user(0), Gomoku).await.unwrap());
        store.delete_user(user(0)).await.unwrap();
        store.advance(user(0), (Gomoku, "five"), 4).await.unwrap();
        assert_eq!(progress().await, None);
        let late =
            store.save_puzzle_try(user(0), (Gomoku, "g1"), &PuzzleTry::default(), None).await;
        assert!(!late.unwrap());
    })
    .await;
}

#[tokio::test]
async fn a_set_keeps_its_order_settles_each_problem_once_and_goes_whole() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let (owner, id) = (user(0), PuzzleSetId::from_random([9; 14]));
        let set = PuzzleSet { id, owner, title: "书".into() };
        let problem = |place: u8| OwnPuzzle {
            id: PuzzleId::from_random([place; 14]),
            owner,
            set: Some(id),
            place: place.into(),
            title: String::new(),
            state: OwnState::Waiting,
            version: 1,
            body: String::new(),
        };
        store.add_own_puzzles(owner, Some(&set), &[2, 1].map(problem)).await.unwrap();
        let loose = [OwnPuzzle { set: None, ..problem(3) }];
        store.add_own_puzzles(owner, None, &loose).await.unwrap();
        let proved = OwnPuzzle { state: OwnState::Proved, ..problem(1) };
        for settled in [&proved, &OwnPuzzle { state: OwnState::Unproved, ..problem(1) }] {
            store.settle_own_puzzle(settled).await.unwrap();
        }
        assert_eq!(store.own_puzzles(owner, Some(id)).await.unwrap(), [proved, problem(2)]);
        assert_eq!(
            store.puzzle_sets(owner).await.unwrap(),
            [(set, SetCounts { all: 2, proved: 1 })]
        );
        store.delete_own_puzzles(owner, id.as_str()).await.unwrap();
        assert_eq!(store.puzzle_set(id).await.unwrap(), None);
        assert_eq!(store.own_puzzles(owner, None).await.unwrap(), loose);
        assert_eq!(store.count_own_puzzles(owner).await.unwrap(), 1);
    })
    .await;
}
