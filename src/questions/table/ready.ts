import { find } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { FIQHACK, NETHACK, type RulesetId, rulesetNamed } from '../catalog.ts';
import type { CommonAnswer } from '../question.ts';
import type { Table } from './shape.ts';

/** Asks a question under the table's own rules and pack. */
export type AskHere = (query: {
  readonly ask: string;
  readonly [key: string]: unknown;
}) => Promise<CommonAnswer>;
export type Body = Omit<Table, 'title'>;

export interface ReadyTable {
  readonly name: string;
  readonly title: string;
  readonly rulesets: readonly RulesetId[];
  /** The maker takes the kind of ruleset that `rulesets` are. */
  readonly load: () => Promise<(ruleset: never, ask: AskHere, notes: Notes) => Body | Promise<Body>>;
}

const DNETHACK = ['dnethack-classic', 'dnethack-3.23', 'dnethack-spoiler'] as const;

/** The well-known spoilers, made from the live rules. This list loads none of them. */
export const READY_TABLES: readonly ReadyTable[] = [
  {
    name: 'roles',
    title: 'Roles and their special spells',
    rulesets: [...NETHACK, ...FIQHACK],
    load: async () => (await import('./ready/hero.ts')).roles,
  },
  {
    name: 'spells',
    title: 'Spells by school and level',
    rulesets: [...NETHACK, ...FIQHACK],
    load: async () => (await import('./ready/hero.ts')).spells,
  },
  {
    name: 'monster-spells',
    title: "Monsters' spell lists",
    rulesets: ['nethack-3.4', 'nethack-3.6', 'nethack-5.0'],
    load: async () => (await import('./ready/nethack.ts')).monsterSpells,
  },
  {
    name: 'casters',
    title: 'Dedicated casters',
    rulesets: FIQHACK,
    load: async () => (await import('./ready/fiqhack.ts')).casters,
  },
  {
    name: 'known-spells',
    title: "Each caster's chance to know each spell",
    rulesets: FIQHACK,
    load: async () => (await import('./ready/fiqhack.ts')).knownSpells,
  },
  {
    name: 'aptitudes',
    title: "Monsters' terms in the failure formula",
    rulesets: FIQHACK,
    load: async () => (await import('./ready/fiqhack.ts')).aptitudes,
  },
  {
    name: 'fixed-lists',
    title: 'Monsters with fixed spell lists',
    rulesets: FIQHACK,
    load: async () => (await import('./ready/fiqhack.ts')).fixedLists,
  },
  {
    name: 'mage-lists',
    title: "Mages' spell lists",
    rulesets: DNETHACK,
    load: async () => (await import('./ready/dnethack.ts')).mageLists,
  },
  {
    name: 'cleric-blocks',
    title: "Clerics' blocks of spells",
    rulesets: DNETHACK,
    load: async () => (await import('./ready/dnethack.ts')).clericBlocks,
  },
  {
    name: 'other-lists',
    title: "Peaceful clerics' and psionic lists",
    rulesets: DNETHACK,
    load: async () => (await import('./ready/dnethack.ts')).otherLists,
  },
  {
    name: 'own-lists',
    title: 'Species with lists of their own',
    rulesets: DNETHACK,
    load: async () => (await import('./ready/dnethack.ts')).ownLists,
  },
  {
    name: 'enchant',
    title: 'The chance that one attempt enchants',
    rulesets: ['tome-2.3'],
    load: async () => (await import('./ready/tome.ts')).enchant,
  },
  {
    name: 'powers',
    title: 'Powers of symbiotes and possessed bodies',
    rulesets: ['tome-2.3'],
    load: async () => (await import('./ready/tome.ts')).powers,
  },
  {
    name: 'energy',
    title: 'Energy a game turn, by speed',
    rulesets: ['tome-2.3'],
    load: async () => (await import('./ready/tome.ts')).energy,
  },
  {
    name: 'blows',
    title: "Blows' power to hit",
    rulesets: ['tome-2.3'],
    load: async () => (await import('./ready/tome.ts')).blows,
  },
];

export function readyTableNamed(name: string): ReadyTable {
  return find(READY_TABLES, name, { kind: 'ready-made table', path: 'name' });
}

/** The usual ruleset of the first game that has the table. */
export function usualRulesOf({ rulesets }: ReadyTable): RulesetId {
  return rulesetNamed(rulesetNamed(rulesets[0] as RulesetId).game).id;
}
