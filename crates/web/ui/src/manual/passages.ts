// The manual's sections as plain text, to be searched.
import { chaptersOf, type Manual } from './manual';
import { chapterPath } from './paths';

/** Unlike other elements, a template fetches none of its pictures. */
function textOf(html: string): string {
  const template = document.createElement('template');
  template.innerHTML = html;
  for (const cell of template.content.querySelectorAll('td, th')) cell.append(' ·');
  return (template.content.textContent ?? '').replace(/\s+/g, ' ').trim();
}

export function passagesOf(manual: Manual) {
  return chaptersOf(manual).flatMap((chapter) =>
    chapter.sections.map((section) => ({
      title: section.title,
      text: textOf(section.html),
      within: section.level > 1 ? chapter.title : null,
      href: chapterPath(chapter.name, section),
    })),
  );
}
