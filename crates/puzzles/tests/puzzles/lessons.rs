//! Every lesson is played.

use qishe_puzzles::lessons::{Course, Progress};
use qishe_rules::{GameKind, Illegal, each_game};
use qishe_themes::{Theme, Themed};

use crate::with_solver;

fn play_course(game: GameKind, fewest_lessons: usize) {
    let course = Course::of(game);
    assert_eq!(with_solver(|solver| course.flaws(solver)), [""; 0]);
    assert!(course.lessons().count() >= fewest_lessons);
    assert_eq!(course.lessons().filter(|it| it.game).count(), 1);
}

#[test]
fn the_xiangqi_course_can_be_done() {
    play_course(GameKind::Xiangqi, 30);
}

#[test]
fn the_gomoku_course_can_be_done() {
    play_course(GameKind::Gomoku, 15);
}

#[test]
fn the_othello_course_can_be_done() {
    play_course(GameKind::Othello, 15);
}

#[test]
fn a_lesson_on_a_named_mate_ends_in_that_mate() {
    let (mut named, mut strays) = (0, Vec::new());
    for lesson in Course::of(GameKind::Xiangqi).lessons() {
        let theme = serde_json::from_value::<Theme>(lesson.id.replace('-', "_").into());
        let Some(theme) = theme.ok().filter(|&it| it <= Theme::Stalemate) else { continue };
        named += 1;
        for (number, exercise) in (1..).zip(&lesson.exercises) {
            let (_, mut line) = crate::line("xiangqi", exercise.position.as_ref().unwrap());
            exercise.line.iter().for_each(|mv| drop(line.try_play(mv).unwrap()));
            let names = each_game!(&line, it => Themed::finish(it, 9));
            if line.outcome().is_some() && !names.contains(&theme) {
                strays.push(format!("{} {number}: {names:?}", lesson.id));
            }
        }
    }
    assert_eq!(strays, [""; 0]);
    assert!(named >= 15);
}

const FLAWED: &str = r#"
game = "xiangqi"
[[chapter]]
title = { zh = "马", en = "Horses" }
[[chapter.lesson]]
id = "horse"
title = { zh = "马", en = "The horse" }
[[chapter.lesson.exercise]]
say = { zh = "摘星", en = "Get the star" }
position = "9/9/9/9/9/9/9/9/1p7/1N7 w"
task = "collect"
stars = "c2"
line = "b0c2"
"#;

#[test]
fn a_piece_keeps_its_rules_on_a_board_with_no_generals_and_a_lesson_that_forgets_them_is_flawed() {
    let course = Course::read(FLAWED).unwrap();
    let exercise = &course.lessons().next().unwrap().exercises[0];
    let progress = |moves: &str| {
        let moves: Vec<_> = moves.split(' ').map(String::from).collect();
        with_solver(|solver| exercise.play(exercise.variant(course.game).unwrap(), &moves, solver))
            .unwrap()
            .progress
    };
    assert_eq!(progress("b0c2"), Progress::Illegal { reason: Illegal::HorseLeg });
    assert_eq!(progress("b0d1 d1e3"), Progress::Going);
    assert_eq!(progress("b0d1 d1e3 e3c2"), Progress::Done);
    assert_eq!(with_solver(|solver| course.flaws(solver)).len(), 1);
}
