// Says things in the device's own voice. A voice that needs the network would tell a stranger the game.
import { language } from '../i18n/language.svelte';

function ownVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((it) => it.localService && it.lang.startsWith(language.current));
  // Cantonese voices are listed as Chinese too.
  return own.find((it) => /^zh.(CN|Hans)/.test(it.lang)) ?? own.find((it) => it.default) ?? own[0];
}

/** A browser begins to list its voices only once it has been asked for them. */
export function wakeVoices(): void {
  ownVoice();
}

/** An iPhone lets a page speak only once it has spoken in answer to a tap. */
export function unlockSpeech(): void {
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
}

const RATE = 0.9;

/** Says `text` after whatever is being said. Without a voice for the language it says nothing. */
export function speak(text: string, volume: number): void {
  const voice = ownVoice();
  if (!voice || text === '' || volume === 0) return;
  // In a fast game the voice must not fall ever further behind the board.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, volume, rate: RATE }));
}
