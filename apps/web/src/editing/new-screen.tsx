import { Redirect } from 'wouter';
import { useSession } from '../session/session.tsx';
import { useParameters } from '../shell/location.ts';
import { useDraftSlot } from './drafts.ts';
import { Editor } from './editor.tsx';

export default function NewScreen() {
  const { path = '' } = useParameters();
  const { canWrite } = useSession();
  const slot = useDraftSlot(`new ${path}`).data;
  if (!canWrite) return <Redirect replace href="/" />;
  return slot && <Editor key={path} slot={slot} fresh={{ path, text: '', comment: '' }} />;
}
