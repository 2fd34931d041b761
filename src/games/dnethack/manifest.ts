import type { Newcomers } from '../../base/birth.ts';
import type { Manifest } from '../manifest.ts';
import { dumps } from './dumps.ts';
import type { OwnHeroRuleset } from './hero/rules.ts';
import type { DNetHackRuleset } from './ruleset.ts';

const WITH_EFFECTS = {
  questions: { pick: true, threat: 'lists', danger: true, coach: true, hint: true },
  fight: async (ruleset: DNetHackRuleset) => (await import('./fight/game.ts')).dnethackGame(ruleset),
} as const;

/** The hero's own casting and gear. */
const HERO = { cast: 'hero', read: 'hero', dress: true, advise: true } as const;

const LISTS = ['mage-lists', 'cleric-blocks', 'other-lists', 'own-lists'] as const;

const borrows = { items: 'nethack-3.4', roles: 'dnethack-classic', spells: 'nethack-3.6' } as const;

// biome-ignore format: what is worn, then what is wielded
const aids = [
  'robe', 'droven chain mail', 'healer uniform',
  'quarterstaff', 'khakkhara', 'bell', 'scalpel', 'athame', "shepherd's crook", 'crystal ball', 'wand of light',
];

const classicNewcomers = async (): Promise<Newcomers> =>
  (await import('./classic-newcomers.ts')).classicNewcomers();
const newcomers = async (ruleset: OwnHeroRuleset): Promise<Newcomers> =>
  (await import('./hero/newcomers.ts')).dnethackNewcomers(ruleset);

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
      newer: 'dnethack-3.25',
      wiki: 'dnethack-spoiler',
      load: async () => (await import('./versions/classic.ts')).dnethackClassic,
      newcomers: classicNewcomers,
      borrows,
      ...WITH_EFFECTS,
    },
    {
      id: 'dnethack-3.23',
      game: 'dnethack',
      title: 'dNetHack 3.23',
      wiki: 'dnethack-spoiler',
      questions: { pick: true, ...HERO },
      borrowsFrom: 'dnethack-3.25',
      load: async () => (await import('./versions/3.23.ts')).dnethack323,
      newcomers,
    },
    {
      id: 'dnethack-3.25',
      game: 'dnethack',
      title: 'dNetHack 3.25',
      load: async () => (await import('./versions/3.25.ts')).dnethack325,
      newcomers,
      questions: { ...WITH_EFFECTS.questions, ...HERO, dangers: true },
      fight: async (ruleset: DNetHackRuleset) =>
        (await import('./fight/3.25/game.ts')).dnethackGame325(ruleset),
      readyTables: [...LISTS, 'list-changes', 'roles', 'skills', 'spells', 'spellbooks'],
    },
    {
      id: 'dnethack-spoiler',
      game: 'dnethack',
      title: 'dNetHack, as the wiki has it',
      describes: 'dnethack-classic',
      load: async () => (await import('./versions/spoiler.ts')).dnethackSpoiler,
      newcomers: classicNewcomers,
      borrows,
      ...WITH_EFFECTS,
    },
  ],
  readyTables: LISTS,
  dumps,
  failureReads: { worn: {}, powers: [], aids },
  listsGoById: true,
  comparedAs: async () => (await import('./monster-magic/list-views.ts')).LIST_VIEWS,
  packTables: async () => (await import('./pack.ts')).DNETHACK,
} as const satisfies Manifest;
