import type { CommandEntry } from './command.ts';

type Line = readonly [name: string, summary: string, load: CommandEntry['load']];

const under = (group: string, lines: readonly Line[]): CommandEntry[] =>
  lines.map(([name, summary, load]) => ({ name, summary, group, load }));

export const COMMANDS: readonly CommandEntry[] = [
  ...under('Will it kill me, and what should I do?', [
    [
      'threat',
      'your danger from a monster, or from all at your depth',
      () => import('./commands/threat/index.ts'),
    ],
    [
      'coach',
      'the plan that keeps you alive, or what to wish for',
      () => import('./commands/coach/index.ts'),
    ],
    ['fight', 'the odds of a whole fight, with your plan or none', () => import('./commands/fight/index.ts')],
    ['play', 'try a fight yourself, with hints', () => import('./commands/play/index.ts')],
  ]),
  ...under('What can that monster do?', [
    ['monster', 'what it may cast, breathe or carry', () => import('./commands/monster/index.ts')],
    ['melee', 'ToME: its blows against your armour', () => import('./commands/melee.ts')],
  ]),
  ...under('Will my spell work, and how hard do I hit?', [
    ['spells', "every spell's failure, cost and chance to learn", () => import('./commands/spells/index.ts')],
    [
      'advise',
      'what to wear or train so that a spell fails less',
      () => import('./commands/advise/index.ts'),
    ],
    [
      'strike',
      'NetHack and ToME: what your spell does to a monster',
      () => import('./commands/strike/index.ts'),
    ],
    ['swing', 'NetHack: what your weapon does to a monster', () => import('./commands/swing.ts')],
  ]),
  ...under('How do I get stronger?', [
    ['enchant', 'NetHack and ToME: the odds of enchanting', () => import('./commands/enchant/index.ts')],
    ['speed', 'ToME: what a point of speed is worth', () => import('./commands/speed.ts')],
    ['powers', 'ToME: the powers of a symbiote or a body', () => import('./commands/powers.ts')],
    ['symbiotes', 'ToME: the best symbiotes for you', () => import('./commands/ranking/symbiotes.ts')],
    ['bodies', 'ToME: the best bodies to possess', () => import('./commands/ranking/bodies.ts')],
  ]),
  ...under('Does it know my hero and my game?', [
    ['hero', 'what is understood of your hero, and keeping it', () => import('./commands/hero/index.ts')],
    ['rules', 'which ruleset answers which question', () => import('./commands/rules.ts')],
  ]),
  ...under('What do the tables say, and what does my pack change?', [
    ['table', 'spoiler tables, and any question as a table', () => import('./commands/table.ts')],
    ['list', "print a ruleset's tables", () => import('./commands/list.ts')],
    ['compare', "rulesets side by side, or a pack's balance report", () => import('./commands/compare.ts')],
    ['check', 'list the faults of a rule pack, scenario or save', () => import('./commands/check.ts')],
  ]),
  ...under('Other ways in:', [
    ['serve', 'serve the web app on this machine', () => import('./commands/serve.ts')],
    ['batch', 'answer JSON queries, one a line', () => import('./commands/batch.ts')],
    ['complete', 'print the script for shell completion', () => import('./commands/complete/index.ts')],
  ]),
];
