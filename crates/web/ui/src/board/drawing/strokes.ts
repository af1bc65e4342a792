/** A change to the marks of one position, which can be laid over whatever they have since become. */

import type { RecordMark } from '../../api/types';

export interface Stroke {
  drawn: RecordMark[];
  erased: RecordMark[];
}

/** A point has room for one label, whatever that says. */
function isSame(mark: RecordMark, other: RecordMark): boolean {
  return mark.shape === other.shape && mark.at === other.at && mark.to === other.to;
}

/** Draws `mark`, or erases it if it is there. */
export function toggling(marks: RecordMark[], mark: RecordMark): Stroke {
  const erased = marks.filter((it) => isSame(it, mark));
  return { drawn: erased.length > 0 ? [] : [mark], erased };
}

export function clearing(marks: RecordMark[]): Stroke {
  return { drawn: [], erased: marks };
}

/** A stroke that has been applied already changes nothing. */
export function withStroke(marks: RecordMark[], { drawn, erased }: Stroke): RecordMark[] {
  const touched = [...drawn, ...erased];
  return [...marks.filter((mark) => !touched.some((it) => isSame(it, mark))), ...drawn];
}
