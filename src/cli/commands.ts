import type { CommandEntry } from './command.ts';

const entry = (name: string, summary: string, load: CommandEntry['load']): CommandEntry => ({
  name,
  summary,
  load,
});

export const COMMANDS: readonly CommandEntry[] = [
  entry(
    'spells',
    "every spell's failure, cost and chance to learn",
    () => import('./commands/spells/index.ts'),
  ),
  entry('advise', 'what to change so that a spell fails less', () => import('./commands/advise.ts')),
  entry('strike', 'what one of your spells does to a monster', () => import('./commands/strike.ts')),
  entry('monster', 'what a monster may cast', () => import('./commands/monster/index.ts')),
  entry('threat', 'will a monster kill you, and what would help', () => import('./commands/threat/index.ts')),
  entry(
    'fight',
    'the odds of a whole fight, with your plan or none',
    () => import('./commands/fight/index.ts'),
  ),
  entry('play', 'play a fight on the whole screen', () => import('./commands/play/index.ts')),
  entry(
    'enchant',
    'the odds of enchanting, and the scrolls it takes',
    () => import('./commands/enchant/index.ts'),
  ),
  entry('melee', "ToME: a monster's blows against your armour", () => import('./commands/melee.ts')),
  entry('speed', 'ToME: what a point of speed is worth', () => import('./commands/speed.ts')),
  entry('powers', 'ToME: the powers of a symbiote or a body', () => import('./commands/powers.ts')),
  entry('symbiotes', 'ToME: the best symbiotes for you', () => import('./commands/ranking/symbiotes.ts')),
  entry('bodies', 'ToME: the best bodies to possess', () => import('./commands/ranking/bodies.ts')),
  entry('compare', 'rulesets or packs side by side', () => import('./commands/compare.ts')),
  entry('table', 'spoiler tables, and any question as a table', () => import('./commands/table.ts')),
  entry('check', 'list the faults of a rule pack, scenario or save', () => import('./commands/check.ts')),
  entry('serve', 'serve the web app on this machine', () => import('./commands/serve.ts')),
  entry('batch', 'answer JSON queries, one a line', () => import('./commands/batch.ts')),
  entry('rules', 'which ruleset answers which question', () => import('./commands/rules.ts')),
  entry('list', "print a ruleset's tables", () => import('./commands/list.ts')),
  entry('complete', 'print the script for shell completion', () => import('./commands/complete/index.ts')),
];
