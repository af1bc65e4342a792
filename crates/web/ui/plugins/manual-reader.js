// Reads the manual's Markdown, and gives what src/manual/manual.ts describes.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Slugger from 'github-slugger';
import { imageMeta } from 'image-meta';
import MarkdownIt from 'markdown-it';

/** Cargo builds the app in a copy of its folder, and so has to say where the manual is. */
export const MANUAL = resolve(process.env.QISHE_MANUAL ?? '../../../docs/manual');

export const CONTENTS = 'README.md';

const CHAPTER_LINK = /^(?:([\w-]+)\.md)?(#.*)?$/;

const markdown = new MarkdownIt();
markdown.renderer.rules.table_open = () => '<div class="table"><table>\n';
markdown.renderer.rules.table_close = () => '</table></div>\n';

/** `folder` holds one language. A picture keeps its path there, as `src="pictures/NAME.webp"`. */
export function readManual(folder) {
  const [{ title }, ...parts] = contentsOf(folder);
  const isWritten = ({ name }) => existsSync(join(folder, `${name}.md`));
  const read = (chapter) => ({ ...chapter, sections: sectionsOf(folder, chapter.name) });
  return {
    title,
    parts: parts.map((it) => ({ ...it, chapters: it.chapters.filter(isWritten).map(read) })),
  };
}

/** Each heading of the contents, with the chapters that are linked below it. */
export function contentsOf(folder) {
  return splitAtHeadings(join(folder, CONTENTS)).map(({ title, tokens }) => ({
    title,
    chapters: tokens
      .filter(({ children }) => children?.[0]?.type === 'link_open')
      .map((item) => ({
        name: item.children[0].attrGet('href').replace(/\.md$/, ''),
        title: plainText(item),
      })),
  }));
}

function sectionsOf(folder, chapter) {
  const slugger = new Slugger();
  return splitAtHeadings(join(folder, `${chapter}.md`)).map(({ level, title, tokens }) => {
    for (const token of tokens.flatMap((it) => it.children ?? it)) {
      if (token.type === 'link_open') pointIntoApp(token, chapter);
      else if (token.type === 'image') measure(token, folder);
      else if (token.attrGet('style')) alignByClass(token);
    }
    const html = markdown.renderer.render(tokens, markdown.options, {});
    return { level, title, anchor: slugger.slug(title), html };
  });
}

function splitAtHeadings(file) {
  const tokens = markdown.parse(readFileSync(file, 'utf8'), {});
  const starts = tokens.flatMap(({ type }, at) => (type === 'heading_open' ? at : []));
  return starts.map((start, index) => {
    const [open, heading, , ...body] = tokens.slice(start, starts[index + 1]);
    return { level: Number(open.tag[1]), title: plainText(heading), tokens: body };
  });
}

function plainText({ children }) {
  return children.map(({ content }) => content).join('');
}

/** Even a link within a chapter names it, since a pocket keeps the whole address in the fragment. */
function pointIntoApp(link, from) {
  const match = CHAPTER_LINK.exec(link.attrGet('href'));
  if (!match) return link.attrSet('target', '_blank');
  const [, chapter = from, anchor = ''] = match;
  link.attrSet('href', chapter === 'README' ? '/manual' : `/manual/${chapter}${anchor}`);
}

/** With its size known, a picture has its room before it comes. */
function measure(image, folder) {
  const { width, height } = imageMeta(readFileSync(join(folder, image.attrGet('src'))));
  image.attrSet('width', width);
  image.attrSet('height', height);
  if (height > width) image.attrSet('class', 'upright');
}

/** The content security policy allows no `style` attribute. */
function alignByClass(cell) {
  cell.attrs = [['class', cell.attrGet('style').replace('text-align:', '')]];
}
