import { FAILURE_READS } from '../hack/manifest.ts';
import type { Dumps, Manifest } from '../manifest.ts';
import type { FiqhackRuleset } from './ruleset.ts';

// biome-ignore format: the hero's and monsters' alike, then monsters' alone
const CASTING = {
  cast: 'creature', read: 'creature', energy: 'creature', dress: true, advise: true,
  roster: true, roll: true,
} as const;

const WITH_FIGHTS = {
  questions: {
    ...CASTING,
    threat: 'fights',
    kit: true,
    danger: true,
    dangers: true,
    coach: true,
    hint: true,
  },
  fight: async (ruleset: FiqhackRuleset) => (await import('./fight/game.ts')).fiqhackGame(ruleset),
} as const;

const DEFENSE = /\bDef: -?\d/;

const dumps: Dumps = {
  nearest: [[Infinity, 'fiqhack-4.3.0']],
  misnumbered: /\bCost Memory\b/,
  lookalike: {
    sign: /\b(?:Game ID: \S+_\d+|Experience level: \d.{0,200} AC: -?\d+)\b/,
    unless: DEFENSE,
    named: 'NetHack 4 or a variant of it',
  },
  signs: [
    [/\bCategory Cost Memory\b/, 'the spell list has a Cost column', 'fiqhack-dev'],
    [DEFENSE, "the layout is FIQHack's", 'fiqhack-4.3.0'],
    [/\bDef:-?\d|Spells marked with|to FIQHack!/, "the screens are FIQHack's", 'fiqhack-4.3.0'],
  ],
};

export const fiqhack = {
  game: 'fiqhack',
  title: 'FIQHack',
  family: 'hack',
  rulesets: [
    {
      id: 'fiqhack-4.3.0',
      game: 'fiqhack',
      title: 'FIQHack 4.3.0',
      aliases: ['fiqhack', 'fiqhack-4.3'],
      wiki: 'fiqhack-spoiler',
      load: async () => (await import('./versions/4.3.0.ts')).fiqhack430,
      newcomers: async (ruleset: FiqhackRuleset) => (await import('./newcomers.ts')).newcomers430(ruleset),
      ...WITH_FIGHTS,
    },
    {
      id: 'fiqhack-dev',
      game: 'fiqhack',
      title: 'FIQHack, development branch',
      load: async () => (await import('./versions/dev.ts')).fiqhackDev,
      newcomers: async (ruleset: FiqhackRuleset) => (await import('./newcomers.ts')).newcomersDev(ruleset),
      ...WITH_FIGHTS,
    },
    {
      id: 'fiqhack-spoiler',
      game: 'fiqhack',
      title: 'FIQHack, as the wiki has it',
      describes: 'fiqhack-4.3.0',
      load: async () => (await import('./versions/spoiler.ts')).fiqhackSpoiler,
      newcomers: async (ruleset: FiqhackRuleset) => (await import('./newcomers.ts')).newcomers430(ruleset),
      ...WITH_FIGHTS,
    },
  ],
  // biome-ignore format: the family's, then its own
  readyTables: [
    'roles', 'skills', 'spells', 'spellbooks', 'kits',
    'casters', 'known-spells', 'aptitudes', 'fixed-lists',
  ],
  addsBirthGifts: true,
  dumps,
  failureReads: FAILURE_READS,
  packTables: async () => (await import('./pack.ts')).FIQHACK,
} as const satisfies Manifest;
