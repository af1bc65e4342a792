//! People, by name and by id.

use serde_json::json;

use crate::club::{Club, NOBODY, column};

#[test]
fn a_person_is_found_by_their_whole_name_and_a_pupil_only_from_their_class() {
    let club = Club::start();
    let (mei, admin) = (club.member("Mei"), club.admin());
    let [ann, bo] = club.class(&admin, ["Ann", "Bo"]);
    club.finished_game([&ann, &bo]);
    let found =
        |who, name| column(&club.get(who, &format!("/api/v1/people?name={name}")).ok(), "id");
    assert_eq!(found(&NOBODY, "MEI"), json!([club.id_of(&mei)]));
    assert_eq!(found(&NOBODY, "Me"), json!([]));

    let profile = format!("/api/v1/people/{}", club.id_of(&ann));
    let (classmate, stranger) = (club.token(&bo, &["read"]), club.token(&mei, &["read"]));
    let leaders = |who| column(&club.get(who, "/api/v1/leaderboard?pool=gomoku").ok(), "name");
    assert_eq!(found(&classmate, "ann"), json!([club.id_of(&ann)]));
    assert_eq!(leaders(&classmate), json!(["Ann", "Bo"]));
    assert_eq!(club.get(&classmate, &profile).ok()["standings"][1]["rating"]["games"], 1);
    assert_eq!([found(&stranger, "ann"), leaders(&stranger)], [json!([]), json!([])]);
    assert_eq!(club.get(&stranger, &profile).refusal(), "404 no_such_person");
}
