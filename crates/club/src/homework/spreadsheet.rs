//! The grid as a CSV file.

use qishe_table::HomeworkId;
use qishe_tournament::sheet::{self, Language, as_text};

use super::Homework;
use super::wire::{GridRow, WorkCell, WorkState};
use crate::Error;
use crate::accounts::Caller;
use crate::accounts::wire::EntryKind;
use crate::library::{Download, safe_name};

fn headings(tasks: usize, language: Language) -> Vec<String> {
    let totals = [
        ["Name", "姓名"],
        ["Done", "完成"],
        ["Tasks", "任务数"],
        ["Tries", "尝试次数"],
        ["Seconds", "用时（秒）"],
    ];
    let each = [
        ["Task #", "第#项"],
        ["Task # tries", "第#项尝试次数"],
        ["Task # seconds", "第#项用时（秒）"],
    ];
    let of_task =
        |number: usize| each.map(|it| language.pick(it).replace('#', &number.to_string()));
    totals
        .map(|it| language.pick(it).to_owned())
        .into_iter()
        .chain((1..=tasks).flat_map(of_task))
        .collect()
}

fn line(GridRow { pupil, cells }: &GridRow, language: Language) -> Vec<String> {
    let total = |of: fn(&WorkCell) -> u32| cells.iter().map(of).sum::<u32>().to_string();
    let totals = [
        as_text(&pupil.name),
        total(|it| u32::from(it.state == WorkState::Done)),
        cells.len().to_string(),
        total(|it| it.tries),
        total(|it| it.seconds),
    ];
    let of_task = |cell: &WorkCell| {
        let state = language.pick(match cell.state {
            WorkState::Untouched => ["not begun", "未开始"],
            WorkState::Begun => ["begun", "进行中"],
            WorkState::Done => ["done", "完成"],
            WorkState::GivenUp => ["given up", "放弃"],
        });
        [state.to_owned(), cell.tries.to_string(), cell.seconds.to_string()]
    };
    totals.into_iter().chain(cells.iter().flat_map(of_task)).collect()
}

impl Homework {
    pub async fn csv(
        &self,
        caller: &Caller,
        id: HomeworkId,
        language: Language,
    ) -> Result<Download, Error> {
        let grid = self.grid(caller, id).await?;
        let mut lines = vec![headings(grid.tasks.len(), language)];
        lines.extend(grid.rows.iter().map(|row| line(row, language)));
        self.charge(caller, id)
            .await?
            .1
            .note(EntryKind::GridExported, Some(&grid.card.title))
            .await;
        let name = safe_name(language.pick(["homework", "作业"]), &grid.card.title, "csv");
        Ok(Download { name, bytes: sheet::write(&lines) })
    }
}
