import { Dialog } from '../components/dialog.tsx';
import { Sidebar } from './sidebar.tsx';

export default function Drawer({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Navigation" bare="drawer" onClose={onClose}>
      <Sidebar />
    </Dialog>
  );
}
