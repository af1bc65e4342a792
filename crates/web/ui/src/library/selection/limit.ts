// How many records the club acts on at once.

export const MOST_SELECTED = 300;
