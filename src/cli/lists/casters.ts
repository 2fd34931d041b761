import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'threat',
    summary: 'how likely a monster is to kill you, and what would help',
    load: () => import('../commands/threat.ts'),
  },
];
