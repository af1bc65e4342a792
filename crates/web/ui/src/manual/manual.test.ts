import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CONTENTS, contentsOf, MANUAL, readManual } from '../../plugins/manual-reader.js';
import { LANGUAGES } from '../i18n/language.svelte';
import { chaptersOf, type Chapter } from './manual';
import { TOPICS } from './topics';

const read = (language: string) => readManual(join(MANUAL, language));
const htmlOf = ({ sections }: Chapter) => sections.map(({ html }) => html).join('');
const valuesOf = (attribute: string, chapter: Chapter) =>
  [...htmlOf(chapter).matchAll(new RegExp(` ${attribute}="([^"]*)"`, 'g'))].map((it) => it[1]);

test('both languages have the same chapters, with the same headings and pictures', () => {
  const shapeOf = (chapter: Chapter) => ({
    name: chapter.name,
    headings: chapter.sections.map(({ level }) => level).join(''),
    pictures: valuesOf('src', chapter),
  });
  const shapes = (language: string) => read(language).parts.map((it) => it.chapters.map(shapeOf));
  expect(shapes('zh')).toEqual(shapes('en'));
});

describe.each(LANGUAGES)('in %s', (language) => {
  const folder = join(MANUAL, language);
  const chapters = chaptersOf(read(language));

  test('the contents list every chapter once, and no other', () => {
    const listed = contentsOf(folder).flatMap((part) => part.chapters.map((it) => `${it.name}.md`));
    const written = readdirSync(folder).filter((it) => it.endsWith('.md') && it !== CONTENTS);
    expect(listed.sort()).toEqual(written.sort());
  });

  test('a chapter has one title, as in the contents, and two levels below it', () => {
    for (const { name, title, sections } of chapters) {
      expect(sections[0].title, name).toBe(title);
      expect(sections.map(({ level }) => level).join(''), name).toMatch(/^1(2[23]*)?$/);
    }
  });

  test('every link leads to the web, or to a chapter or a section that is there', () => {
    const known = chapters.flatMap(({ name, sections }) => [
      `/manual/${name}`,
      ...sections.map(({ anchor }) => `/manual/${name}#${anchor}`),
    ]);
    const broken = chapters.flatMap((chapter) =>
      valuesOf('href', chapter)
        .map(decodeURI)
        .filter((href) => !/^(https?:\/\/|\/manual$)/.test(href) && !known.includes(href))
        .map((href) => `${chapter.name}: ${href}`),
    );
    expect(broken).toEqual([]);
  });

  test('every picture is shown once, and says what it shows', () => {
    const files = readdirSync(join(folder, 'pictures')).map((name) => `pictures/${name}`);
    expect(chapters.flatMap((it) => valuesOf('src', it)).sort()).toEqual(files.sort());
    expect(chapters.flatMap((it) => valuesOf('alt', it))).not.toContain('');
  });

  // Markdown does not end bold type between a punctuation mark and a Chinese character.
  test('no Markdown is left unrendered', () => {
    const left = chapters.flatMap((chapter) => {
      const prose = htmlOf(chapter).replace(/<code[^>]*>[^<]*/g, '');
      return (prose.match(/.{0,20}(\*\*|\]\().{0,20}/g) ?? []).map(
        (it) => `${chapter.name}: ${it}`,
      );
    });
    expect(left).toEqual([]);
  });

  test('every chapter that a page leads to is there', () => {
    const names = chapters.map(({ name }) => name);
    expect(Object.values(TOPICS).filter((name) => !names.includes(name))).toEqual([]);
  });
});
