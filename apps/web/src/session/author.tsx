import { LIMITS } from '@wiki/core/api';
import { Field } from '../components/field.tsx';
import { storedSetting } from '../shell/stored.ts';
import { useSession } from './session.tsx';

const chosenName = storedSetting('wiki.author');

/** The `author` argument of a write. With a token there is none: its name is the author. */
export function useAuthor(): string | undefined {
  const name = chosenName.useValue().trim();
  return useSession().authenticated ? undefined : name || undefined;
}

/** What the history will say of a write: why, and (without a token) by whom. */
export function Attribution({
  comment,
  onComment,
}: {
  comment: string;
  onComment: (comment: string) => void;
}) {
  const session = useSession();
  const name = chosenName.useValue();
  return (
    <div className="attribution">
      <Field
        label="Comment"
        placeholder="Why, for the history"
        maxLength={LIMITS.commentCharacters}
        value={comment}
        onValue={onComment}
      />
      {!session.authenticated && (
        <Field
          label="Your name"
          placeholder={session.name ?? 'anonymous'}
          maxLength={LIMITS.authorCharacters}
          value={name}
          onValue={chosenName.set}
        />
      )}
    </div>
  );
}
