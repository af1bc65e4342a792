// How often a teacher's pages ask again by themselves.

/** The end of a game counts towards homework, but sends no news of that. */
export const LOOK_EVERY_MS = 10_000;
