//! Each person's repertoires: one for each side of each game, with renju apart.

mod drill;
pub mod wire;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use qishe_records::NodeId;
use qishe_rules::{AnyLine, Side, Variant};
use qishe_store::{Due, RepertoireName, RepertoireSize, Store, now_ms};
use qishe_study::explorer::key_at_end;
use qishe_study::repertoire::{Departure, Edge, Node, Repertoire, edges};
use qishe_table::{Holder, Pool, RecordId, UserId};

use self::wire::{
    DepartureCause, RepertoireAction, RepertoireCard, RepertoireDeparture, RepertoireEdit,
    RepertoireMove, RepertoireQuery, RepertoireTree,
};
use crate::accounts::Accounts;
use crate::explorer::Explorer;
use crate::library::Library;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::study::{Study, line_of};
use crate::workers::compute;
use crate::{ClubCode, Error};

const MOST_MOVES: usize = 5_000;
const MOST_PLIES: usize = 120;
const BYTES_OF_A_MOVE: usize = 100;

pub struct Repertoires {
    store: Arc<Store>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    library: Arc<Library>,
    study: Arc<Study>,
    explorer: Arc<Explorer>,
}

struct Opened {
    variant: Variant,
    start: AnyLine,
    schedule: HashMap<Edge, Due>,
}

impl Opened {
    fn repertoire(&self) -> Repertoire {
        self.schedule.keys().copied().collect()
    }
}

fn variant_of(pool: Pool) -> Result<Variant, Error> {
    Ok(Variant::new(pool.game(), (pool == Pool::Renju).then_some("renju"), None)?)
}

impl Repertoires {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        library: Arc<Library>,
        study: Arc<Study>,
        explorer: Arc<Explorer>,
    ) -> Arc<Repertoires> {
        let Services { store, quotas, .. } = services.clone();
        Arc::new(Repertoires { store, quotas, accounts, library, study, explorer })
    }

    /// It would be help in a game, so it is closed when the explorer is.
    async fn open(&self, name: RepertoireName) -> Result<Opened, Error> {
        let variant = variant_of(name.pool)?;
        let start = AnyLine::new(variant, None)?;
        self.study.require_not_playing(name.user, &start, None).await?;
        Ok(Opened {
            variant,
            start,
            schedule: self.store.repertoire(name).await?.into_iter().collect(),
        })
    }

    pub async fn list(&self, user: UserId) -> Result<Vec<RepertoireCard>, Error> {
        let card = |RepertoireSize { name, positions, due }| RepertoireCard {
            pool: name.pool,
            side: name.side.into(),
            positions,
            due,
        };
        Ok(self.store.repertoire_sizes(user, now_ms()).await?.into_iter().map(card).collect())
    }

    pub async fn tree(
        &self,
        user: UserId,
        query: RepertoireQuery,
    ) -> Result<RepertoireTree, Error> {
        let side = query.side.into();
        let opened = self.open(RepertoireName { user, pool: query.pool, side }).await?;
        compute(move || {
            let row = |Node { parent, branch, transposes }| RepertoireMove {
                parent,
                yours: branch.mover == side,
                due_at: opened.schedule[&branch.edge].at,
                step: branch.step,
                opening: branch.opening.map(Into::into),
                transposes,
            };
            let moves = opened.repertoire().tree(&opened.start).into_iter().map(row).collect();
            let (game, rule) = (opened.variant.game(), opened.variant.rule_name().to_owned());
            Ok(RepertoireTree { game, rule, moves })
        })
        .await
    }

    pub async fn edit(&self, user: UserId, edit: RepertoireEdit) -> Result<(), Error> {
        let name =
            RepertoireName { user, pool: Pool::of(edit.line.variant()?), side: edit.side.into() };
        let Opened { start, mut schedule, .. } = self.open(name).await?;
        if edit.line.moves.len() > MOST_PLIES {
            return Err(
                ClubCode::RepertoireFull.because(format!("a line has {MOST_PLIES} plies at most"))
            );
        }
        let edges = edges(&line_of(edit.line).await?);
        if edges.first().map(|edge| edge.0) != Some(key_at_end(&start)) {
            return Err(ClubCode::NotFromTheStart.into());
        }
        match edit.action {
            RepertoireAction::Add => {
                // A pass is a ply too, so the sides always take turns.
                let is_own = |ply: usize| Side::ALL[ply % 2] == name.side;
                let due = |ply| Due { at: is_own(ply).then(now_ms), streak: 0 };
                let new = edges.into_iter().enumerate().filter(|it| !schedule.contains_key(&it.1));
                let new: Vec<_> = new.map(|(ply, edge)| (edge, due(ply))).collect();
                if schedule.len() + new.len() > MOST_MOVES {
                    let why = format!("a repertoire has {MOST_MOVES} moves at most");
                    return Err(ClubCode::RepertoireFull.because(why));
                }
                self.quotas
                    .spend_growth(self.accounts.claimant(user), new.len() * BYTES_OF_A_MOVE)?;
                Ok(self.store.add_to_repertoire(name, new).await?)
            }
            RepertoireAction::Remove => {
                let cut_off = compute(move || {
                    let rest: Repertoire =
                        schedule.keys().copied().filter(|it| Some(it) != edges.last()).collect();
                    let kept: HashSet<_> =
                        rest.tree(&start).into_iter().map(|it| it.branch.edge).collect();
                    schedule.retain(|edge, _| !kept.contains(edge));
                    Ok(Vec::from_iter(schedule.into_keys()))
                });
                Ok(self.store.remove_from_repertoire(name, &cut_off.await?).await?)
            }
        }
    }

    /// For the side that `user` played in the record or, if they played neither, for both.
    pub async fn departures(
        &self,
        user: UserId,
        id: RecordId,
    ) -> Result<Vec<RepertoireDeparture>, Error> {
        let filed = self.library.filed(id, Some(user)).await?;
        let holders = filed.card.label.holders;
        let is_theirs = |side: Side| holders[side].and_then(Holder::person) == Some(user);
        let record = Arc::new(compute(move || Ok(filed.record()?)).await?);
        let (has_played, mut departures) = (Side::ALL.into_iter().any(is_theirs), Vec::new());
        for side in Side::ALL {
            if has_played && !is_theirs(side) {
                continue;
            }
            let pool = Pool::of(record.variant());
            let opened = self.open(RepertoireName { user, pool, side }).await?;
            let record = record.clone();
            let departure = compute(move || {
                let (start, moves) = (record.line_to(NodeId::START)?, record.moves());
                let departure = opened.repertoire().departure(&start, &record.main_line(), &moves);
                Ok(departure.map(|Departure { plies, mover, expected }| {
                    let cause = match mover == side {
                        _ if expected.is_empty() => DepartureCause::LinesEnded,
                        _ if plies == moves.len() => DepartureCause::GameEnded,
                        true => DepartureCause::OwnMove,
                        false => DepartureCause::Reply,
                    };
                    RepertoireDeparture {
                        pool,
                        played: has_played,
                        side: side.into(),
                        plies,
                        cause,
                        expected,
                    }
                }))
            });
            departures.extend(departure.await?);
        }
        Ok(departures)
    }
}
