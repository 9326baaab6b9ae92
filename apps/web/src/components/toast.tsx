import { useEffect, useState } from 'react';

const EVENT = 'wiki-toast';

export const toast = (message: string): void =>
  void dispatchEvent(new CustomEvent(EVENT, { detail: message }));

export function Toasts() {
  const [message, setMessage] = useState('');
  useEffect(() => {
    let timer: number | undefined;
    const show = (event: Event) => {
      const text = String((event as CustomEvent).detail);
      setMessage(text);
      clearTimeout(timer);
      timer = window.setTimeout(() => setMessage(''), 2500 + text.length * 50);
    };
    addEventListener(EVENT, show);
    return () => removeEventListener(EVENT, show);
  }, []);
  return (
    <div role="status" className="toasts">
      {message && <p>{message}</p>}
    </div>
  );
}
