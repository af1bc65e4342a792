// Whether the screen has room for a column of teams.
import { MediaQuery } from 'svelte/reactivity';

export const isWide = new MediaQuery('(min-width: 800px)');
