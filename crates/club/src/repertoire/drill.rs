//! Drilling a repertoire. The club answers as people do, among the lines that have something due.

use std::collections::HashSet;

use qishe_play::JudgeRequest;
use qishe_rules::AnyLine;
use qishe_store::RepertoireName;
use qishe_study::LineStep;
use qishe_study::explorer::key_at_end;
use qishe_study::explorer::{Continuation, continuations};
use qishe_study::repertoire::{Branch, Repertoire, edges, leading_to};
use qishe_table::{Refusal, UserId};

use super::wire::{DrillRequest, DrillTurn, RepertoireGap};
use super::{MOST_PLIES, Opened, Repertoires};
use crate::spacing::{after_a_miss, after_a_recall, has_come};
use crate::study::line_of;
use crate::workers::compute;
use crate::{ClubCode, Error};

const LEAST_PERCENT_OF_A_GAP: u32 = 10;

impl Opened {
    fn due(&self) -> HashSet<u64> {
        self.schedule.iter().filter(|it| has_come(*it.1)).map(|(edge, _)| edge.0).collect()
    }
}

/// `luck` is any number. A reply that nobody has played counts as one game.
fn choose(
    mut replies: Vec<Branch>,
    wanted: &HashSet<u64>,
    played: &[Continuation],
    luck: u32,
) -> Option<Branch> {
    if replies.iter().any(|it| wanted.contains(&it.to)) {
        replies.retain(|it| wanted.contains(&it.to));
    }
    let games = |reply: &Branch| {
        played.iter().find(|it| it.mv == reply.step.mv).map_or(1, |it| it.results.games().max(1))
    };
    let (drawn, mut sum) = (luck.checked_rem(replies.iter().map(games).sum())?, 0);
    replies.into_iter().find(|reply| {
        sum += games(reply);
        drawn < sum
    })
}

fn gaps(line: &AnyLine, replies: &[Branch], played: &[Continuation]) -> Vec<RepertoireGap> {
    let (all, moves) =
        (played.iter().map(|it| it.results.games()).sum::<u32>().max(1), line.view().moves);
    let gap = |it: &Continuation| {
        let percent = (u64::from(it.results.games()) * 100 / u64::from(all)) as u32;
        let is_a_gap =
            percent >= LEAST_PERCENT_OF_A_GAP && replies.iter().all(|reply| reply.step.mv != it.mv);
        let reply = LineStep { mv: it.mv.clone(), notation: it.notation.clone() };
        is_a_gap.then(|| RepertoireGap { moves: moves.clone(), reply, percent: percent as u8 })
    };
    played.iter().filter_map(gap).collect()
}

/// Lines may run in a circle, and a drill stops when it comes round.
fn can_go_on(repertoire: &Repertoire, line: &AnyLine) -> bool {
    let key = key_at_end(line);
    line.plies() < MOST_PLIES
        && line.outcome().is_none()
        && edges(line).iter().all(|edge| edge.0 != key)
        && !repertoire.branches(line).is_empty()
}

impl Repertoires {
    pub async fn drill(&self, user: UserId, request: DrillRequest) -> Result<DrillTurn, Error> {
        let DrillRequest { pool, side, moves, mv, give_up } = request;
        let name = RepertoireName { user, pool, side: side.into() };
        let mut opened = self.open(name).await?;
        if moves.len() > MOST_PLIES {
            return Err(
                ClubCode::BadRequest.because(format!("a line has {MOST_PLIES} plies at most"))
            );
        }
        let (game, rule) = (opened.variant.game(), opened.variant.rule_name().to_owned());
        let request =
            JudgeRequest { game, rule: Some(rule.clone()), fouls: None, position: None, moves };
        let (mut line, repertoire) = (line_of(request).await?, opened.repertoire());

        let mut expected = Vec::new();
        let is_answered = mv.is_some() || give_up == Some(true);
        if is_answered && line.turn() == name.side && can_go_on(&repertoire, &line) {
            let (own, mut next) = (repertoire.branches(&line), line.clone());
            mv.map(|mv| next.try_play(&mv)).transpose().map_err(Refusal::from)?;
            let is_right = own.iter().any(|it| it.to == key_at_end(&next));
            let soonest = own.iter().map(|it| opened.schedule[&it.edge]).min_by_key(|due| due.at);
            let due = soonest.filter(|_| is_right).map_or_else(after_a_miss, after_a_recall);
            self.store.schedule_drill(name, key_at_end(&line), due).await?;
            opened.schedule.extend(own.iter().map(|it| (it.edge, due)));
            match is_right {
                true => line = next,
                false => expected.extend(own.into_iter().map(|it| it.step)),
            }
        }

        let is_to_reply = line.turn() != name.side && can_go_on(&repertoire, &line);
        let counts = match is_to_reply {
            true => Some(self.explorer.all_counts(&line, user).await?),
            false => None,
        };
        compute(move || {
            let (due, mut its_gaps) = (opened.due(), Vec::new());
            let (due_count, wanted) = (due.len(), leading_to(&repertoire.tree(&opened.start), due));
            if let Some(counts) = counts {
                let (played, replies) = (continuations(&line, &counts), repertoire.branches(&line));
                its_gaps = gaps(&line, &replies, &played);
                if let Some(reply) = choose(replies, &wanted, &played, rand::random()) {
                    line.try_play(&reply.step.mv).map_err(Refusal::from)?;
                }
            }
            let own = repertoire.branches(&line).into_iter();
            let (useful, idle): (Vec<_>, Vec<_>) = own.partition(|it| wanted.contains(&it.to));
            let avoid = idle.into_iter().filter(|_| !useful.is_empty()).map(|it| it.step).collect();
            let over = line.turn() != name.side || !can_go_on(&repertoire, &line);
            Ok(DrillTurn {
                game,
                rule,
                view: line.view(),
                expected,
                avoid,
                over,
                gaps: its_gaps,
                due: due_count,
            })
        })
        .await
    }
}
