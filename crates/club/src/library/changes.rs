//! Saving, copying and editing records.

use qishe_records::{EditError, NodeId, Record};
use qishe_rules::BySide;
use qishe_store::{Filing, Label, Origin, Revision, Selection, Stack, Usage, User};
use qishe_table::{Holder, RecordId};

use super::bin::listing_for;
use super::{MIB, TAG_CHARACTERS};
use crate::library::Library;
use crate::library::wire::{
    EditedRecord, NewRecord, RecordChange, RecordEdit, RecordSource, RecordView,
};
use crate::text::within;
use crate::workers::compute;
use crate::{ClubCode, Error};

/// The most that an edit may grow a stored record to.
const RECORD_BYTES: u64 = 8 * MIB;

fn new_label(owner: &User) -> Label {
    Label::new(RecordId::from_random(rand::random()), Origin::Saved, Some(owner.id))
}

impl Library {
    pub async fn save_record(&self, user: &User, new: NewRecord) -> Result<RecordView, Error> {
        within(&new.name, TAG_CHARACTERS)?;
        let mut label = new_label(user);
        let mut record;
        match new.source {
            RecordSource::Table(table) => {
                let game = self.store.game_at(table).await?;
                (record, label.holders) = game.ok_or(ClubCode::NoSuchTable)?;
                if !self.may_read_game(user.id, label.holders).await? {
                    return Err(ClubCode::NoSuchTable.into());
                }
            }
            RecordSource::Line(line) => {
                record = compute(move || Ok(line.record()?)).await?;
                record.check_limits().map_err(EditError::OverLimit)?;
                record.set_tag("Date", &qishe_store::today());
            }
        }
        record.set_tag("Title", &new.name);
        self.add_record(user, label, record).await
    }

    /// The copy that `user` has of a record, made now if need be. Their own record is itself.
    pub async fn copy_record(&self, user: &User, id: RecordId) -> Result<RecordView, Error> {
        let filed = self.filed(id, Some(user.id)).await?;
        let _lock = self.cluster.lock(|| format!("copy {id} {}", user.id)).await?;
        let itself = (filed.card.label.owner == Some(user.id)).then_some(id);
        if let Some(own) = itself.or(self.store.copy_of(id, user.id).await?) {
            return self.open_record(own, Some(user.id)).await;
        }
        let holders = filed.card.label.holders;
        let record = compute(move || Ok(filed.record()?)).await?;
        self.add_record(user, Label { copy_of: Some(id), holders, ..new_label(user) }, record).await
    }

    /// Keeps a record that another room has made, unless `id` has been kept already. One that has
    /// gone to the bin since is restored.
    pub(crate) async fn keep_record(
        &self,
        user: &User,
        id: RecordId,
        record: Record,
        holders: BySide<Option<Holder>>,
    ) -> Result<RecordId, Error> {
        let _lock = self.cluster.lock(|| format!("keep {id}")).await?;
        self.store.restore_records(user.id, Selection::One(id), listing_for(user)).await?;
        if self.store.record(id).await?.is_none() {
            self.add_record(user, Label { id, holders, ..new_label(user) }, record).await?;
        }
        Ok(id)
    }

    async fn add_record(
        &self,
        user: &User,
        label: Label,
        record: Record,
    ) -> Result<RecordView, Error> {
        let id = label.id;
        let filing = compute(move || Ok(Filing::new(label, record)?)).await?;
        if filing.bytes() > self.room_for(user).await? {
            return Err(ClubCode::OverQuota.into());
        }
        self.quotas
            .take_space_for(
                user,
                self.accounts.claimant(user.id),
                Usage::of_records(1, filing.bytes()),
            )
            .await?;
        self.store.add_record(filing).await?;
        self.open_record(id, Some(user.id)).await
    }

    pub async fn edit_record(
        &self,
        user: &User,
        id: RecordId,
        RecordEdit { revision, change }: RecordEdit,
    ) -> Result<EditedRecord, Error> {
        let mut filed = self.filed(id, Some(user.id)).await?;
        let (mut label, old_bytes) = (filed.card.label.clone(), filed.bytes());
        if label.owner != Some(user.id) {
            return Err(ClubCode::NotYourRecord.into());
        }
        if label.revision != revision {
            return Err(ClubCode::StaleRecord.into());
        }
        label.revision += 1;
        let mut kind = match change {
            RecordChange::Share { shared } => {
                label.is_shared = shared;
                Revision::Relabelled
            }
            RecordChange::Undo => Revision::Popped(Stack::Undo),
            RecordChange::Redo => Revision::Popped(Stack::Redo),
            _ => Revision::Edit,
        };
        if let Revision::Popped(stack) = kind {
            let none = || ClubCode::StaleRecord.because("there is nothing to undo or redo");
            filed = self.store.version(id, stack).await?.ok_or_else(none)?;
            label.holders = filed.card.label.holders;
        }
        // What is shared is shown to everyone, so someone who is muted cannot speak through it.
        if label.is_shared && user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        let edit = move || {
            let mut record = filed.record()?;
            let NodeId(node) = change.apply(&mut record, &mut label.holders)?;
            Ok((node, Filing::new(label, record)?))
        };
        let (node, filing) = compute(edit).await?;
        let growth = filing.bytes().saturating_sub(old_bytes);
        if kind == Revision::Edit && growth > 0 && filing.bytes() > RECORD_BYTES {
            let why = format!("a record is at most {RECORD_BYTES} bytes");
            return Err(ClubCode::TooLarge.because(why));
        }
        if growth > self.room_for(user).await? {
            return Err(ClubCode::OverQuota.into());
        }
        if kind == Revision::Edit {
            if growth > 0 {
                self.quotas.take_space_for(user, self.accounts.claimant(user.id), growth).await?;
            }
            // Someone who has no space left can still cut a record down.
            if self
                .quotas
                .take_space_for(user, self.accounts.claimant(user.id), old_bytes)
                .await
                .is_err()
            {
                kind = Revision::FinalEdit;
            }
        }
        match self.store.revise_record(filing, kind).await {
            Err(qishe_store::Error::Conflict) => return Err(ClubCode::StaleRecord.into()),
            stored => stored?,
        }
        let record = self.open_record(id, Some(user.id)).await?;
        // If another edit has followed already, it may have renumbered the nodes.
        let node = if record.revision == revision + 1 { node } else { NodeId::START.0 };
        Ok(EditedRecord { record, node })
    }
}
