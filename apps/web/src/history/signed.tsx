import type { Revision } from '@wiki/core/api';
import { Author, DoorBadge, Time } from '../components/people.tsx';

export function Signed({ of }: { of: Pick<Revision, 'author' | 'time' | 'via'> }) {
  return (
    <span className="row muted">
      <Author name={of.author} />
      <Time of={of.time} />
      <DoorBadge via={of.via} />
    </span>
  );
}
