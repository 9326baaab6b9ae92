import { useSyncExternalStore } from 'react';

/** A preference that this browser remembers, shared by every component and tab that uses it. */
export function storedSetting(key: string) {
  const get = () => localStorage.getItem(key) ?? '';
  const subscribe = (listener: () => void) => {
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  };
  return {
    get,
    subscribe,
    set(value: string) {
      localStorage.setItem(key, value);
      // The browser tells only the other tabs.
      dispatchEvent(new Event('storage'));
    },
    useValue: () => useSyncExternalStore(subscribe, get),
  };
}
