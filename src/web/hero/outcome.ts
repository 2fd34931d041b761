import { useState } from 'preact/hooks';
import { chosen } from '../state/store.ts';

interface Outcome {
  readonly fault?: string;
  readonly assumed?: readonly string[];
}

const present = (): string => JSON.stringify(chosen.value);

/** What came of the last change to the hero. It is gone once the hero or the rules change again. */
export function useOutcome(): [Outcome, (outcome: Outcome) => void] {
  const [last, setLast] = useState<Outcome & { of: string }>();
  const isCurrent = last?.of === present();
  if (last && !isCurrent) setLast(undefined);
  return [last && isCurrent ? last : {}, (outcome) => setLast({ ...outcome, of: present() })];
}
