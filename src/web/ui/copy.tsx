import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const SAID_FOR_MS = 2000;

interface CopyProps {
  readonly label: string;
  readonly small?: boolean;
  readonly text: () => string | Promise<string>;
}

export function CopyButton({ label, small, text }: CopyProps): JSX.Element {
  const [said, say] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => say(undefined), SAID_FOR_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(await text());
      say('Copied');
    } catch {
      say('The browser forbids copying');
    }
  };
  return (
    <button type="button" class={small ? 'small' : ''} aria-live="polite" onClick={copy}>
      {said ?? label}
    </button>
  );
}
