// The language of the pages, and the typed catalogues that word them.
import { oneOf, readStored, watchStored, writeStored } from '../settings/stored';

export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

const VERSION = 1;

/** The first of the browser's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code) => code === 'zh' || code === 'en') ?? 'en';
}

const preferred = preferredLanguage(globalThis.navigator?.languages ?? []);
const saved = () => oneOf(readStored('language', VERSION).language, LANGUAGES, preferred);
let current = $state(saved());
watchStored('language', () => (current = saved()));
let borrowed: Language | null = null;

export const language = {
  get current(): Language {
    return borrowed ?? current;
  },
  set current(chosen: Language) {
    current = chosen;
    writeStored('language', VERSION, { language: chosen });
  },
};

/** Words something for another reader. A `$derived` that `word` reads may be in either language. */
export function inLanguage<T>(other: Language, word: () => T): T {
  const before = borrowed;
  borrowed = other;
  try {
    return word();
  } finally {
    borrowed = before;
  }
}

/** Pairs a feature's messages. The English ones give the type, so none can be missing in Chinese. */
export function catalogue<T>(messages: { en: T; zh: NoInfer<T> }): () => T {
  return () => messages[language.current];
}
