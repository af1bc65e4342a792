// A pupil's work on one task, and the steps that it sends to the club.
import { post } from '../../api/http';
import type { HomeworkSheet, WorkAction, WorkAnswer, WorkCell } from '../../api/types';
import { isOver } from '../progress';

const UNTOUCHED: WorkCell = { state: 'untouched', steps: 0, tries: 0, seconds: 0 };

export class Work {
  constructor(
    /** From 0. */
    readonly place: number,
    private readonly readSheet: () => HomeworkSheet,
    private readonly onsheet: (sheet: HomeworkSheet) => void,
  ) {}

  get sheet(): HomeworkSheet {
    return this.readSheet();
  }

  get cell(): WorkCell {
    return this.sheet.cells[this.place] ?? UNTOUCHED;
  }

  get isOver(): boolean {
    return isOver(this.cell);
  }

  get isGivenUp(): boolean {
    return this.cell.state === 'given_up';
  }

  async send(action: WorkAction): Promise<WorkAnswer> {
    const body = { task: this.place, action };
    const answer = await post('/app/homework/{id}/step', { id: this.sheet.card.id, body });
    this.onsheet(answer.sheet);
    return answer;
  }
}

/** A part of an answer that the kind of its task promises. */
export function promised<T>(part: T | null): T {
  if (part === null) throw new Error('The answer is not one to this kind of task.');
  return part;
}
