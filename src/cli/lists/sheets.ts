import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'spells',
    summary: "every spell's failure, cost and chance to learn",
    load: () => import('../commands/spells.ts'),
  },
];
