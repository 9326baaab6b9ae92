import { LogOut, Moon, Plus, Search, Sun } from 'lucide-react';
import { use } from 'react';
import { Link } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import icon from '../../assets/icon.svg';
import { IconButton, IconLink } from '../components/buttons.tsx';
import { Avatar } from '../components/people.tsx';
import { signOut, useSession } from '../session/session.tsx';
import { Tree } from '../tree/tree.tsx';
import { type Destination, NAVIGATION } from './navigation.ts';
import { ShellContext } from './screen.tsx';
import { useTheme } from './theme.ts';
import { urls } from './urls.ts';

export function Sidebar() {
  const { open } = use(ShellContext);
  const { canWrite, authenticated, name, role, prefix } = useSession();
  const theme = useTheme();
  return (
    <div className="sidebar">
      <div className="sidebar-brand">
        <Link href="/">
          <img src={icon} alt="" width={22} height={22} />
          wiki
        </Link>
        <IconButton
          icon={theme.dark ? Sun : Moon}
          label={`Use the ${theme.other} theme`}
          onClick={theme.toggle}
        />
      </div>
      <button type="button" className="sidebar-search" onClick={() => open('palette')}>
        <Search /> Search <kbd>{/Mac|iP/.test(navigator.platform) ? '⌘K' : 'Ctrl K'}</kbd>
      </button>
      <Destinations place="top" label="Main" />
      <div className="sidebar-label">
        <Link href={urls.page('')}>Pages</Link>
        {canWrite && (
          <IconLink icon={Plus} label="New page" href={urls.create(prefix ? `${prefix}/` : '')} />
        )}
      </div>
      <Tree />
      <div className="sidebar-foot">
        <Destinations place="bottom" label="More" />
        {authenticated && name && (
          <div className="sidebar-account">
            <Avatar name={name} />
            <span className="truncate">
              {name} <span className="muted">· {prefix ? `${role} of ${prefix}` : role}</span>
            </span>
            <IconButton icon={LogOut} label="Sign out" onClick={signOut} />
          </div>
        )}
      </div>
    </div>
  );
}

function Destinations({ place, label }: { place: Destination['place']; label: string }) {
  const section = `/${usePathname().split('/')[1]}`;
  return (
    <nav aria-label={label}>
      {NAVIGATION.filter((destination) => destination.place === place).map((destination) => (
        <Link
          key={destination.href}
          className="sidebar-link"
          href={destination.href}
          aria-current={destination.href === section ? 'page' : undefined}
        >
          <destination.icon /> {destination.label}
        </Link>
      ))}
    </nav>
  );
}
