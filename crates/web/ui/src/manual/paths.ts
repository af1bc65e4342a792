// The manual's addresses.
import { MANUAL_PATH } from '../shell/paths';
import type { Section } from './manual';

export function chapterPath(name: string, section?: Pick<Section, 'level' | 'anchor'>): string {
  return `${MANUAL_PATH}/${name}${section && section.level > 1 ? `#${section.anchor}` : ''}`;
}

export function searchPath(query: string): string {
  return query ? `${MANUAL_PATH}?${new URLSearchParams({ q: query })}` : MANUAL_PATH;
}
