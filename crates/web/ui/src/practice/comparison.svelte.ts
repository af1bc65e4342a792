// A finished game beside the real games of whoever was imitated in it.
import { Fetched } from '../api/fetched.svelte';
import { practiceIn } from '../api/styles';
import type { Ply, PracticeView } from '../api/types';
import { notation } from '../settings/preferences.svelte';
import { marksOf, type PracticeMark } from './marks';

export class Comparison {
  readonly answer: Fetched<PracticeView[]>;
  readonly marks = $derived.by(() => (this.answer.value ?? []).flatMap((it) => this.marksFor(it)));

  /** `plies` gives the moves of the game that has the record `id`. */
  constructor(
    id: string,
    private readonly plies: () => Pick<Ply, 'side'>[],
  ) {
    this.answer = new Fetched(() => practiceIn(id));
  }

  marksFor(practice: PracticeView): PracticeMark[] {
    return marksOf(practice, this.plies(), notation());
  }
}
