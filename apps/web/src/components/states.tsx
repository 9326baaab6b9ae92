import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Loading() {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
      <i />
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** 1 where this is all that the screen shows. */
  level?: 1 | 2;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, level = 2, children }: EmptyProps) {
  const Title = `h${level}` as const;
  return (
    <div className="empty">
      <Icon />
      <Title>{title}</Title>
      {children}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => unknown }) {
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title="This could not be loaded" level={1}>
        <p>{error.message}</p>
        <button type="button" className="button" onClick={() => retry()}>
          Try again
        </button>
      </Empty>
    </div>
  );
}

interface Pending<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** A query's loading and error states, and its data once there is some. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Pending<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />;
}

const TONES = { info: Info, warning: TriangleAlert, danger: CircleAlert };

interface CalloutProps {
  tone?: keyof typeof TONES;
  actions?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone = 'info', actions, children }: CalloutProps) {
  const Icon = TONES[tone];
  return (
    <div className={`callout ${tone}`} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** What the server says that a reader should know, such as that a decision is superseded. */
export function Notices({ of = [] }: { of: string[] | undefined }) {
  return of.map((notice) => (
    <Callout key={notice} tone="warning">
      {notice}
    </Callout>
  ));
}
