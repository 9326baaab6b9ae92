import { useQuery } from '@tanstack/react-query';
import { hasRole } from '@wiki/core/api';
import { createContext, lazy, type ReactNode, Suspense, use } from 'react';
import { api, hasCode, type Output } from '../api/client.ts';
import { joinFeed } from '../api/live.ts';
import { Failure } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';

const SignIn = lazy(() => import('./sign-in.tsx'));

const SessionContext = createContext<Output<'whoami'>>({
  name: null,
  role: 'reader',
  prefix: null,
  authenticated: false,
});

export function useSession() {
  const session = use(SessionContext);
  return { ...session, canWrite: hasRole(session.role, 'agent') };
}

/** Shows its children once the server knows who is asking, and the sign-in form until then. */
export function SessionGate({ children }: { children: ReactNode }) {
  const { data, error, refetch } = useQuery({
    queryKey: ['whoami', {}],
    queryFn: async () => (await Promise.all([api.call('whoami', {}), joinFeed()]))[0],
  });
  if (hasCode(error, 'UNAUTHORIZED')) {
    return (
      <Suspense>
        <SignIn />
      </Suspense>
    );
  }
  if (data) return <SessionContext value={data}>{children}</SessionContext>;
  return (
    error && (
      <main className="screen screen-text">
        <Failure error={error} retry={refetch} />
      </main>
    )
  );
}

/** Reloads, so that nothing read with the token stays in memory. */
export function signOut(): void {
  api.signOut().then(
    () => location.assign('/'),
    (error: Error) => toast(`You are still signed in. ${error.message}`),
  );
}
