import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  { name: 'monster', summary: 'what a monster may cast', load: () => import('../commands/monster.ts') },
];
