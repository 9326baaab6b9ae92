import { useQuery } from '@tanstack/react-query';
import { keyOf, nameOf } from '@wiki/core/api';
import { Redirect } from 'wouter';
import { api, hasCode } from '../api/client.ts';
import { Loaded } from '../components/states.tsx';
import { useSession } from '../session/session.tsx';
import { usePagePath } from '../shell/location.ts';
import { Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { type Draft, useDraftSlot } from './drafts.ts';
import { Editor } from './editor.tsx';
import { toEditorText } from './line-ends.ts';

export default function EditScreen() {
  const path = usePagePath();
  const { canWrite } = useSession();
  const slot = useDraftSlot(`edit ${keyOf(path)}`).data;
  // Read once: what others save from here on is merged on saving, not put under the cursor.
  const start = useQuery({
    queryKey: ['editing', path],
    queryFn: async (): Promise<Draft> => {
      if (slot?.found) return slot.found;
      const { rev, content, ...page } = await api.call('getPage', { path });
      return { path: page.path, text: toEditorText(content), comment: '', base: { rev, content } };
    },
    enabled: slot !== undefined,
    meta: { local: true },
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (!canWrite || hasCode(start.error, 'NOT_FOUND'))
    return <Redirect replace href={urls.page(path)} />;
  if (slot && start.data) return <Editor slot={slot} fresh={start.data} />;
  return (
    <Screen title={`Edit ${nameOf(path)}`} path={path}>
      <Loaded query={start}>{() => null}</Loaded>
    </Screen>
  );
}
