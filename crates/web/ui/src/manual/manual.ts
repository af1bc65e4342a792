// The manual as the build renders it from docs/manual, one module for each language.
import type { Language } from '../i18n/language.svelte';

export interface Section {
  /** The first of a chapter has level 1, and holds what comes before any other heading. */
  level: number;
  title: string;
  anchor: string;
  html: string;
}

export interface Chapter {
  /** As in its address. It is the same in every language. */
  name: string;
  title: string;
  sections: Section[];
}

export interface Manual {
  title: string;
  parts: { title: string; chapters: Chapter[] }[];
}

const MODULES = {
  en: () => import('virtual:manual/en'),
  zh: () => import('virtual:manual/zh'),
};

export async function loadManual(language: Language): Promise<Manual> {
  return (await MODULES[language]()).default;
}

export function chaptersOf(manual: Manual): Chapter[] {
  return manual.parts.flatMap(({ chapters }) => chapters);
}
