import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'melee',
    summary: "ToME: a monster's blows against your armour",
    load: () => import('../commands/melee.ts'),
  },
  {
    name: 'speed',
    summary: 'ToME: what a point of speed is worth',
    load: () => import('../commands/speed.ts'),
  },
  {
    name: 'powers',
    summary: 'ToME: the powers of a symbiote or a body',
    load: () => import('../commands/powers.ts'),
  },
  {
    name: 'symbiotes',
    summary: 'ToME: the best symbiotes for you',
    load: () => import('../commands/symbiotes.ts'),
  },
  {
    name: 'bodies',
    summary: 'ToME: the best bodies to possess',
    load: () => import('../commands/bodies.ts'),
  },
];
