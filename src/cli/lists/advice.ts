import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'advise',
    summary: 'what to change so that a spell fails less',
    load: () => import('../commands/advise.ts'),
  },
  {
    name: 'compare',
    summary: 'rulesets or packs side by side',
    load: () => import('../commands/compare.ts'),
  },
  {
    name: 'table',
    summary: 'spoiler tables, and any question as a table',
    load: () => import('../commands/table.ts'),
  },
];
