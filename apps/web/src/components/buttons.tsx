import { formatRef, type Ref } from '@wiki/core/api';
import { Copy, type LucideIcon } from 'lucide-react';
import { Link } from 'wouter';
import { toast } from './toast.tsx';

interface IconProps {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, onClick }: IconProps & { onClick: () => void }) {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}

export function IconLink({ icon: Icon, label, href }: IconProps & { href: string }) {
  return (
    <Link className="icon-button" aria-label={label} title={label} href={href}>
      <Icon />
    </Link>
  );
}

export async function copy(text: string, what = text): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}`);
  } catch {
    // Browsers keep the clipboard from a site that is served over plain HTTP.
    prompt('Copy this:', text);
  }
}

/** `path@rev`, copied by a click. */
export function RefButton({ of }: { of: Ref }) {
  const ref = formatRef(of);
  return (
    <button
      type="button"
      className="ref"
      aria-label={`Copy ${ref}`}
      title="Copy this permanent reference"
      onClick={() => copy(ref)}
    >
      <span className="truncate">{of.path}</span>@{of.rev}
      <Copy />
    </button>
  );
}
