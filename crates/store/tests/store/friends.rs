//! Requests and friendships.

use qishe_store::{Circle, User};

use crate::databases::on_each_database;
use crate::people::{add_people, user};

#[tokio::test]
async fn two_who_ask_each_other_are_friends_until_one_leaves_or_is_deleted() {
    on_each_database(async |store, _| {
        add_people(&store).await;
        let circle = async |of| {
            let Circle { friends, asking, asked } = store.circle_of(user(of)).await.unwrap();
            [friends, asking, asked].map(|all| Vec::from_iter(all.iter().map(|it: &User| it.id)))
        };
        for (one, other) in [(0, 1), (0, 1), (1, 0), (2, 0)] {
            store.befriend(user(one), user(other)).await.unwrap();
        }
        assert_eq!(circle(0).await, [vec![user(1)], vec![user(2)], vec![]]);
        assert_eq!(circle(2).await, [vec![], vec![], vec![user(0)]]);
        assert!(store.unfriend(user(1), user(0)).await.unwrap());
        store.delete_user(user(2)).await.unwrap();
        assert_eq!(circle(0).await, [vec![], vec![], vec![]]);
    })
    .await;
}
