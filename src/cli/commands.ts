import type { CommandEntry } from './command.ts';
import * as advice from './lists/advice.ts';
import * as casters from './lists/casters.ts';
import * as engine from './lists/engine.ts';
import * as fiqhack from './lists/fiqhack.ts';
import * as magic from './lists/magic.ts';
import * as sheets from './lists/sheets.ts';
import * as tome from './lists/tome.ts';
import * as web from './lists/web.ts';

export const COMMANDS: readonly CommandEntry[] = [
  ...[sheets, advice, fiqhack, casters, engine, magic, tome, web].flatMap((list) => list.commands),
  { name: 'batch', summary: 'answer JSON queries, one a line', load: () => import('./commands/batch.ts') },
  {
    name: 'rules',
    summary: 'which ruleset answers which question',
    load: () => import('./commands/rules.ts'),
  },
  { name: 'list', summary: "print a ruleset's tables", load: () => import('./commands/list.ts') },
  {
    name: 'complete',
    summary: 'print the script for shell completion',
    load: () => import('./commands/complete.ts'),
  },
];
