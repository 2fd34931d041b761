import type { Manifest } from '../manifest.ts';
import type { TomeRuleset } from './ruleset.ts';

export const tome = {
  game: 'tome',
  title: 'ToME',
  family: 'angband',
  rulesets: [
    {
      id: 'tome-2.3',
      game: 'tome',
      title: 'ToME 2.3',
      aliases: ['tome', 'tome-2', 'tome-2.3.5'],
      questions: {
        enchant: 'attempts',
        melee: true,
        speed: true,
        powers: true,
        body: true,
        rank: true,
        races: true,
        pick: 'races',
        threat: 'races',
        cast: 'schools',
        spells: 'schools',
        failure: 'schools',
        strike: 'schools',
        advise: 'schools',
        dress: 'kinds',
        killers: true,
        danger: true,
        dangers: true,
        coach: true,
        hint: true,
      },
      load: async () => (await import('./versions/2.3.ts')).tome23,
      newcomers: async (ruleset: TomeRuleset) => (await import('./newcomers.ts')).tomeNewcomers(ruleset),
      fight: async (ruleset: TomeRuleset, source: object) =>
        (await import('./fight/with-races.ts')).gameFor(ruleset, source),
    },
  ],
  readyTables: ['enchant', 'powers', 'energy', 'blows'],
  dumps: {
    names: /^(?:T\.?o\.?M\.?E\.?|(?:Tales|Troubles) of Middle.earth)$/i,
    nearest: [
      [199, null],
      [299, 'tome-2.3'],
    ],
    otherwise: { rulesets: ['tome-2.3'], evidence: "the layout is ToME's" },
  },
  packTables: async () => (await import('./pack/tables.ts')).TOME,
} as const satisfies Manifest;
