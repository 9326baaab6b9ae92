import { useEffect, useMemo, useState } from 'react';
import { useMediaQuery } from '../components/use-media-query.ts';
import { findAnchor, followLink } from '../markdown/markdown.tsx';
import type { Section } from '../markdown/render.ts';

const MOST_ENTRIES = 300;

/** The top three levels, or fewer where those would be too many to read. */
function outlineOf(sections: Section[]): Section[] {
  const levels = [...new Set(sections.map(({ level }) => level))].sort();
  const within = (depth: number) =>
    sections
      .map((section) => ({ ...section, level: levels.indexOf(section.level) }))
      .filter(({ level, text }) => level < depth && text);
  return [3, 2].map(within).find((outline) => outline.length <= MOST_ENTRIES) ?? within(1);
}

export function Contents({ sections }: { sections: Section[] | undefined }) {
  const outline = useMemo(() => outlineOf(sections ?? []), [sections]);
  const beside = useMediaQuery('(min-width: 76rem)');
  const reading = useSectionInView(outline);
  if (outline.length < 2) return null;
  return (
    <details className="contents" open={beside}>
      <summary>On this page</summary>
      <nav aria-label="On this page" onClickCapture={followLink}>
        {outline.map(({ level, text, anchor }) => (
          <a
            key={anchor}
            href={`#${encodeURIComponent(anchor)}`}
            data-level={level}
            aria-current={anchor === reading ? 'location' : undefined}
          >
            {text}
          </a>
        ))}
      </nav>
    </details>
  );
}

function useSectionInView(outline: Section[]): string | undefined {
  const [anchor, setAnchor] = useState<string>();
  useEffect(() => {
    const isPassed = (section: Section | undefined) => {
      const heading = section && findAnchor(section.anchor);
      // Measuring inside a chunk that is off screen would make the browser lay it out.
      const chunk = heading?.closest('.prose > div')?.getBoundingClientRect();
      if (!heading || !chunk || chunk.top > innerHeight) return false;
      return chunk.bottom < 0 || heading.getBoundingClientRect().top < 140;
    };
    const update = () => {
      let [low, high] = [0, outline.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (isPassed(outline[middle])) low = middle + 1;
        else high = middle;
      }
      setAnchor(outline[low - 1]?.anchor);
    };
    addEventListener('scroll', update, { passive: true });
    return () => removeEventListener('scroll', update);
  }, [outline]);
  return anchor;
}
