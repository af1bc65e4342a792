// How this person likes the pages to look and sound, kept in this browser.
import { DEFAULT_LOOK, PIECE_SETS, WOODS } from '../board/look';
import { language } from '../i18n/language.svelte';
import { remembered } from './remembered.svelte';
import { oneOf, within } from './stored';

export const THEMES = ['system', 'light', 'dark'] as const;
export const NOTATIONS = ['chinese', 'wxf', 'iccs'] as const;
export type NotationName = (typeof NOTATIONS)[number];

const VERSION = 1;

export const preferences = remembered('preferences', VERSION, (saved) => ({
  theme: oneOf(saved.theme, THEMES, 'system'),
  look: {
    wood: oneOf(Object(saved.look).wood, WOODS, DEFAULT_LOOK.wood),
    pieces: oneOf(Object(saved.look).pieces, PIECE_SETS, DEFAULT_LOOK.pieces),
  },
  notation: oneOf<NotationName | null>(saved.notation, NOTATIONS, null),
  aids: saved.aids !== false,
  moveNumbers: saved.moveNumbers === true,
  confirmTaps: saved.confirmTaps !== false,
  premoves: saved.premoves !== false,
  notifies: saved.notifies === true,
  computerTakesTime: saved.computerTakesTime !== false,
  evaluationBar: saved.evaluationBar !== false,
  analysesOnDevice: saved.analysesOnDevice === true,
  largeText: saved.largeText === true,
  elder: saved.elder === true,
  soundVolume: within(saved.soundVolume, 0, 1, 0.7),
  musicVolume: within(saved.musicVolume, 0, 1, 0),
}));

/** The notation in force. Until one is chosen, it follows the language. */
export function notation(): NotationName {
  return preferences.notation ?? (language.current === 'zh' ? 'chinese' : 'wxf');
}
