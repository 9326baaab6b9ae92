import {
  Activity,
  Braces,
  Brain,
  FolderGit2,
  House,
  type LucideIcon,
  Plug,
  Search,
  Trash2,
} from 'lucide-react';

export interface Destination {
  href: string;
  label: string;
  icon: LucideIcon;
  /** Above the tree or below it. The palette offers all of them. */
  place: 'top' | 'bottom' | 'palette';
}

export const NAVIGATION: Destination[] = [
  { href: '/', label: 'Home', icon: House, place: 'top' },
  { href: '/changes', label: 'Recent changes', icon: Activity, place: 'top' },
  { href: '/memory', label: 'Project memory', icon: Brain, place: 'top' },
  { href: '/code', label: 'Repositories', icon: FolderGit2, place: 'top' },
  { href: '/search', label: 'Search with filters', icon: Search, place: 'palette' },
  { href: '/deleted', label: 'Deleted pages', icon: Trash2, place: 'bottom' },
  { href: '/connect', label: 'Connect an agent', icon: Plug, place: 'bottom' },
  { href: '/reference', label: 'API reference', icon: Braces, place: 'bottom' },
];
