import type { CommandEntry } from './command.ts';

type Line = readonly [name: string, summary: string, load: CommandEntry['load']];

const under = (group: string, lines: readonly Line[]): CommandEntry[] =>
  lines.map(([name, summary, load]) => ({ name, summary, group, load }));

export const COMMANDS: readonly CommandEntry[] = [
  ...under('Your spells and gear:', [
    ['hero', 'what is understood of your hero, and keeping it', () => import('./commands/hero/index.ts')],
    ['spells', "every spell's failure, cost and chance to learn", () => import('./commands/spells/index.ts')],
    ['advise', 'what to change so that a spell fails less', () => import('./commands/advise/index.ts')],
    ['swing', 'what your weapon does to a monster', () => import('./commands/swing.ts')],
    ['strike', 'what one of your spells does to a monster', () => import('./commands/strike/index.ts')],
    [
      'enchant',
      'the odds of enchanting, and the scrolls it takes',
      () => import('./commands/enchant/index.ts'),
    ],
  ]),
  ...under('Monsters:', [
    ['monster', 'what a monster may cast', () => import('./commands/monster/index.ts')],
    ['threat', 'will a monster kill you, and what would help', () => import('./commands/threat/index.ts')],
    ['coach', 'the plan that keeps you alive against it', () => import('./commands/coach/index.ts')],
    ['fight', 'the odds of a whole fight, with your plan or none', () => import('./commands/fight/index.ts')],
    ['play', 'play a fight on the whole screen', () => import('./commands/play/index.ts')],
  ]),
  ...under('ToME:', [
    ['melee', "a monster's blows against your armour", () => import('./commands/melee.ts')],
    ['speed', 'what a point of speed is worth', () => import('./commands/speed.ts')],
    ['powers', 'the powers of a symbiote or a body', () => import('./commands/powers.ts')],
    ['symbiotes', 'the best symbiotes for you', () => import('./commands/ranking/symbiotes.ts')],
    ['bodies', 'the best bodies to possess', () => import('./commands/ranking/bodies.ts')],
  ]),
  ...under('Tables and rules:', [
    ['table', 'spoiler tables, and any question as a table', () => import('./commands/table.ts')],
    ['compare', 'rulesets or packs side by side', () => import('./commands/compare.ts')],
    ['rules', 'which ruleset answers which question', () => import('./commands/rules.ts')],
    ['list', "print a ruleset's tables", () => import('./commands/list.ts')],
    ['check', 'list the faults of a rule pack, scenario or save', () => import('./commands/check.ts')],
  ]),
  ...under('Other ways in:', [
    ['serve', 'serve the web app on this machine', () => import('./commands/serve.ts')],
    ['batch', 'answer JSON queries, one a line', () => import('./commands/batch.ts')],
    ['complete', 'print the script for shell completion', () => import('./commands/complete/index.ts')],
  ]),
];
