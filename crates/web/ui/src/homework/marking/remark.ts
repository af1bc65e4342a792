// A report's remark, kept in the tab so that a reload or a look at another page does not lose it.
import { club } from '../../api/club.svelte';

/** The teacher is in the key, so that the next person at this tab is not shown it. */
const keyFor = (pupil: string) => `qishe.remark.${club.user?.id}.${pupil}`;

export function keptRemark(pupil: string): string {
  try {
    return sessionStorage.getItem(keyFor(pupil)) ?? '';
  } catch {
    return '';
  }
}

export function keepRemark(pupil: string, remark: string): void {
  try {
    sessionStorage.setItem(keyFor(pupil), remark);
  } catch {
    // Storage is blocked or full. The remark can still be printed.
  }
}
