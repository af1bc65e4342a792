// What was last done with collections since the page was loaded.

export const recent = {
  /** The record that was being read, until its chapter has been scrolled to it. */
  read: null as string | null,
  /** The collection that was made or added to, which is offered first for more. */
  filled: null as string | null,
};
