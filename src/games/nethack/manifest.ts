import type { Newcomers } from '../../base/birth.ts';
import { FAILURE_READS } from '../hack/manifest.ts';
import type { Manifest } from '../manifest.ts';
import { dumps } from './dumps.ts';
import type { NetHackFightRuleset, NetHackHeroRuleset } from './ruleset.ts';

const FROM_3_2 = { cast: 'hero', read: 'hero', energy: 'hero', dress: true, advise: true } as const;
const FROM_3_4 = { ...FROM_3_2, enchant: 'scrolls', pick: true, threat: 'lists' } as const;
const FROM_3_6 = {
  ...FROM_3_4,
  strike: true,
  swing: true,
  kit: true,
  danger: true,
  dangers: true,
  wishes: true,
  coach: true,
  hint: true,
} as const;

const TABLES = ['roles', 'skills', 'spells', 'spellbooks', 'monster-spells'] as const;

const newcomers = async (ruleset: NetHackHeroRuleset): Promise<Newcomers> =>
  (await import('./newcomers.ts')).nethackNewcomers(ruleset);

export const nethack = {
  game: 'nethack',
  title: 'NetHack',
  family: 'hack',
  rulesets: [
    {
      id: 'nethack-3.2',
      game: 'nethack',
      title: 'NetHack 3.2',
      aliases: ['nethack-3.2.1', '3.2'],
      questions: FROM_3_2,
      readyTables: ['roles', 'spells', 'spellbooks'],
      load: async () => (await import('./versions/3.2.ts')).nethack32,
      newcomers,
    },
    {
      id: 'nethack-3.4',
      game: 'nethack',
      title: 'NetHack 3.4',
      aliases: ['nethack-3.4.3', '3.4', '3.4.3'],
      questions: FROM_3_4,
      readyTables: TABLES,
      load: async () => (await import('./versions/3.4.ts')).nethack34,
      newcomers,
    },
    {
      id: 'nethack-3.6',
      game: 'nethack',
      title: 'NetHack 3.6',
      aliases: ['nethack-3.6.7', '3.6', '3.6.7'],
      questions: FROM_3_6,
      load: async () => (await import('./versions/3.6.ts')).nethack36,
      newcomers,
      fight: async (ruleset: NetHackFightRuleset) => (await import('./fight/game.ts')).nethackGame36(ruleset),
    },
    {
      id: 'nethack-5.0',
      game: 'nethack',
      title: 'NetHack 5.0',
      aliases: ['nethack', 'nethack-5.0.0', '5.0', 'nethack-3.7', '3.7'],
      questions: FROM_3_6,
      load: async () => (await import('./versions/5.0.ts')).nethack50,
      newcomers: async (ruleset: NetHackHeroRuleset) => (await import('./newcomers.ts')).newcomers50(ruleset),
      fight: async (ruleset: NetHackFightRuleset) =>
        (await import('./fight/steps-5.0.ts')).nethackGame50(ruleset),
    },
  ],
  readyTables: [...TABLES, 'kits'],
  dumps,
  failureReads: FAILURE_READS,
  packTables: async () => (await import('./pack.ts')).NETHACK,
} as const satisfies Manifest;
