import picomatch from 'picomatch';
import type { AnchoredNote } from '../options.ts';
import { code, plain, some } from '../prose.ts';

/** The notes with an anchor that names one of the files, a folder above it, or a glob over it. */
export function notesAbout(notes: AnchoredNote[], paths: string[]): AnchoredNote[] {
  return notes.filter(({ anchors }) =>
    anchors.some((anchor) => {
      const place = anchor.replace(/^\.\/|\/$/g, '');
      const isNamed = (path: string) =>
        path === place || place.startsWith(`${path}#`) || path.startsWith(`${place}/`);
      if (place === '.' || place === '' || paths.some(isNamed)) return true;
      const isMatch = picomatch(place, { dot: true });
      return paths.some((path) => isMatch(path));
    }),
  );
}

export const noteLine = ({ title, path, rev, anchors, notices = [] }: AnchoredNote): string =>
  `**${plain(title)}** (page ${code(`${path}@${rev}`)}), on ${some(anchors.map(code), 4)}${notices.map((notice) => ` (${plain(notice)})`).join('')}`;
