import { Fragment } from 'react';

/** Keeps the words of links and bold text. An excerpt may be cut anywhere, so it is not rendered. */
const withoutMarks = (text: string): string =>
  text
    .replace(/\[\[(?:[^[\]]*[|/])?([^[\]|/]*)\]\]/g, '$1')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*(\w[^*]*)\*\*/g, '$1');

export function Excerpt({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p className="excerpt">
      {text.split(/`+([^`]+)`+/).map((part, index) => (
        <Fragment key={index}>{index % 2 ? <code>{part}</code> : withoutMarks(part)}</Fragment>
      ))}
    </p>
  );
}
