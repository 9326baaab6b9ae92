import { useMediaQuery } from '../components/use-media-query.ts';
import { storedSetting } from './stored.ts';

const chosen = storedSetting('wiki.theme');

export function followTheme(): void {
  const apply = () => {
    document.documentElement.style.colorScheme = chosen.get();
  };
  chosen.subscribe(apply);
  apply();
}

export function useTheme() {
  const system = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const dark = (chosen.useValue() || system) === 'dark';
  const other = dark ? 'light' : 'dark';
  // Choosing what the system shows anyway goes back to following the system.
  return { dark, other, toggle: () => chosen.set(other === system ? '' : other) };
}
