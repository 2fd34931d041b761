import type { Dumps, Manifest } from '../manifest.ts';
import type { DNetHackRuleset } from './ruleset.ts';

const WITH_EFFECTS = {
  questions: { pick: true, threat: 'lists', danger: true, coach: true, hint: true },
  fight: async (ruleset: DNetHackRuleset) => (await import('./fight/game.ts')).dnethackGame(ruleset),
} as const;

const dumps: Dumps = {
  nearest: [
    [309, 'dnethack-classic'],
    [Infinity, 'dnethack-3.23'],
  ],
  signs: [
    [/\bBr:\d+ .{0,20}\bDR:/, 'the status line has Br and DR', 'dnethack-3.23'],
    [/to dNetHack!|dNetHack, Copyright/, 'the game names itself', 'dnethack-3.23'],
    [/\bFail Memory\b/, 'the spell menu has a Memory column', 'fiqhack-4.3.0', 'dnethack-3.23'],
  ],
};

export const dnethack = {
  game: 'dnethack',
  title: 'dNetHack',
  family: 'hack',
  rulesets: [
    {
      id: 'dnethack-classic',
      game: 'dnethack',
      title: 'dNetHack, classic',
      aliases: ['dnethack'],
      wiki: 'dnethack-spoiler',
      load: async () => (await import('./versions/classic.ts')).dnethackClassic,
      ...WITH_EFFECTS,
    },
    {
      id: 'dnethack-3.23',
      game: 'dnethack',
      title: 'dNetHack 3.23',
      wiki: 'dnethack-spoiler',
      questions: { pick: true },
      load: async () => (await import('./versions/3.23.ts')).dnethack323,
    },
    {
      id: 'dnethack-3.25',
      game: 'dnethack',
      title: 'dNetHack 3.25',
      wiki: 'dnethack-spoiler',
      load: async () => (await import('./versions/3.25.ts')).dnethack325,
      ...WITH_EFFECTS,
    },
    {
      id: 'dnethack-spoiler',
      game: 'dnethack',
      title: 'dNetHack, as the wiki has it',
      describes: 'dnethack-classic',
      load: async () => (await import('./versions/spoiler.ts')).dnethackSpoiler,
      ...WITH_EFFECTS,
    },
  ],
  readyTables: ['mage-lists', 'cleric-blocks', 'other-lists', 'own-lists'],
  dumps,
  borrows: { items: 'nethack-3.4', roles: 'dnethack-classic', spells: 'nethack-3.6' },
  listsGoById: true,
  packTables: async () => (await import('./pack.ts')).DNETHACK,
} as const satisfies Manifest;
