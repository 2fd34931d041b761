import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'spells',
    summary: "every spell's failure, cost and chance to learn",
    load: () => import('../commands/spells.ts'),
  },
  {
    name: 'check',
    summary: 'list the faults of a rule pack, scenario or save',
    load: () => import('../commands/check.ts'),
  },
];
