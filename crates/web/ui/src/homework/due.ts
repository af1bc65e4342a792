// A due date is a day in a form, and the end of that local day at the club.

/** As a date field writes it. */
export function dayOf(ms: number | null): string {
  if (ms === null) return '';
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function endOf(day: string): number | null {
  return day ? new Date(`${day}T23:59:59`).getTime() : null;
}
