import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'fight',
    summary: 'the odds of a whole fight, with your plan or none',
    load: () => import('../commands/fight.ts'),
  },
];
