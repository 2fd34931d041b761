import type { CommandEntry } from '../command.ts';

export const commands: readonly CommandEntry[] = [
  {
    name: 'play',
    summary: 'play a fight on the whole screen',
    load: () => import('../commands/play.ts'),
  },
  {
    name: 'strike',
    summary: 'what one of your spells does to a monster',
    load: () => import('../commands/strike.ts'),
  },
  {
    name: 'enchant',
    summary: 'the odds of enchanting, and the scrolls it takes',
    load: () => import('../commands/enchant.ts'),
  },
];
