// The manual's addresses.
import type { Section } from './manual';

export const MANUAL_PATH = '/manual';

export function chapterPath(name: string, section?: Pick<Section, 'level' | 'anchor'>): string {
  return `${MANUAL_PATH}/${name}${section && section.level > 1 ? `#${section.anchor}` : ''}`;
}

export function searchPath(query: string): string {
  return query ? `${MANUAL_PATH}?${new URLSearchParams({ q: query })}` : MANUAL_PATH;
}

/** Leads to the chapter about the page at `address`. */
export function helpPath(address: string): string {
  return `${MANUAL_PATH}?${new URLSearchParams({ for: address })}`;
}
