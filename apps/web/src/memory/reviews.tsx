import { GraduationCap } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import { useOperation, useWrite } from '../api/queries.ts';
import { count } from '../components/format.ts';
import { Empty, Loaded } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { WriteError } from '../editing/write-error.tsx';
import { Markdown } from '../markdown/markdown.tsx';
import { useAuthor } from '../session/author.tsx';
import { useSession } from '../session/session.tsx';
import { Heading } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { Remarks } from './record.tsx';

const RATINGS = ['Again', 'Hard', 'Good', 'Easy'];
const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function Reviews({ repo }: { repo: string }) {
  const query = useOperation('listReviews', { repo, limit: 100 });
  // Skipping is how a reader, who cannot rate, gets to the next card.
  const [skipped, setSkipped] = useState(0);
  const [begun, setBegun] = useState(false);
  return (
    <Loaded query={query}>
      {({ items, next_cursor }) => {
        const card = items[skipped % items.length];
        return (
          <>
            <Heading title="Reviews">
              {card && `${next_cursor ? 'Over ' : ''}${count(items.length, 'card')} due. `}
              The better you recall a concept, the later it returns.
            </Heading>
            {card ? (
              <Card
                key={`${card.path} ${card.reviews}`}
                card={card}
                focused={begun}
                onLeave={() => setBegun(true)}
                onSkip={items.length > 1 ? () => setSkipped(skipped + 1) : undefined}
              />
            ) : (
              <Empty icon={GraduationCap} title="Nothing is due">
                <p>A concept record becomes a card here: its title asks, and its text answers.</p>
              </Empty>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

interface CardProps {
  card: Output<'listReviews'>['items'][number];
  /** It follows a card that had the keyboard. */
  focused: boolean;
  onLeave: () => void;
  onSkip: (() => void) | undefined;
}

function Card({ card, focused, onLeave, onSkip }: CardProps) {
  const { path, repo, title, answer, reviews } = card;
  const { canWrite } = useSession();
  const author = useAuthor();
  const review = useWrite('submitReview');
  const [revealed, setRevealed] = useState(false);
  const mayRate = canWrite && revealed;

  function rate(rating: number) {
    if (!mayRate || review.isPending || review.isSuccess) return;
    onLeave();
    review.mutate(
      { path, rating, repo, author },
      { onSuccess: ({ due }) => toast(`Next review: ${WHEN.format(new Date(due))}`) },
    );
  }
  function rateByDigit({ key, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    if (!altKey && !ctrlKey && !metaKey && RATINGS[Number(key) - 1]) rate(Number(key));
  }

  return (
    <article className="card review stack" onKeyDown={rateByDigit}>
      <small className="muted">{reviews ? `Reviewed ${count(reviews, 'time')}` : 'New'}</small>
      <h2>
        <Link className="quiet" href={urls.page(path)}>
          {title}
        </Link>
      </h2>
      <Remarks {...card} />
      {revealed && (
        <section className="review-answer" aria-label="Answer" tabIndex={-1} ref={takeFocus}>
          {answer.trim() ? (
            <Markdown content={answer} path={path} />
          ) : (
            <p className="muted">This concept has no text yet.</p>
          )}
        </section>
      )}
      <WriteError error={review.error} />
      <div className="row review-actions">
        {!revealed && (
          <button
            type="button"
            className="button primary"
            ref={focused ? takeFocus : undefined}
            onClick={() => setRevealed(true)}
          >
            Show the answer
          </button>
        )}
        {mayRate &&
          RATINGS.map((label, index) => (
            <button
              key={label}
              type="button"
              className="button"
              aria-keyshortcuts={String(index + 1)}
              onClick={() => rate(index + 1)}
            >
              {label} <kbd aria-hidden>{index + 1}</kbd>
            </button>
          ))}
        {onSkip && (
          <button
            type="button"
            className="button skip"
            onClick={() => {
              onLeave();
              onSkip();
            }}
          >
            Skip
          </button>
        )}
      </div>
    </article>
  );
}
