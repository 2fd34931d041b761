import { find } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import type { RulesetId } from '../catalog.ts';
import { rulesetsWhere, usualAmong } from '../catalog.ts';
import type { CommonAnswer, Progress } from '../question.ts';
import type { ColumnFacts, Sampling, Table } from './shape.ts';

/** Asks a question under the table's own rules and pack. */
export type AskHere = (
  query: {
    readonly ask: string;
    readonly [key: string]: unknown;
  },
  part?: Progress,
) => Promise<CommonAnswer>;

/** A column that is more than a heading. */
export interface Column extends Pick<ColumnFacts, 'kind' | 'unit' | 'page'> {
  readonly heading: string;
  /** The ruleset's tables in which its cells, each one name, are found. */
  readonly names?: readonly string[];
  /** The same for cells that list several. */
  readonly lists?: readonly string[];
}

export interface Body extends Pick<Table, 'rows'> {
  readonly columns: readonly (string | Column)[];
  readonly sampling?: Sampling;
}

export interface ReadyTable {
  readonly name: string;
  readonly title: string;
  readonly rulesets: readonly RulesetId[];
  /** The maker takes the kind of ruleset that `rulesets` are. */
  readonly load: () => Promise<(ruleset: never, ask: AskHere, notes: Notes) => Body | Promise<Body>>;
}

const hero = () => import('./ready/hero.ts');
const nethack = () => import('./ready/nethack.ts');
const fiqhack = () => import('./ready/fiqhack.ts');
const dnethack = () => import('./ready/dnethack.ts');
const tome = () => import('./ready/tome.ts');

function ready(name: string, title: string, load: ReadyTable['load']): ReadyTable {
  return { name, title, rulesets: rulesetsWhere(({ readyTables }) => readyTables.includes(name)), load };
}

/** The well-known spoilers, made from the live rules. This list loads none of them. */
export const READY_TABLES: readonly ReadyTable[] = [
  ready('roles', 'Roles and their special spells', async () => (await hero()).roles),
  ready('skills', 'Maximum spell skills by role', async () => (await hero()).skills),
  ready('spells', 'Spells by school and level', async () => (await hero()).spells),
  ready(
    'spellbooks',
    'Spellbooks: price, probability and marker cost',
    async () => (await hero()).spellbooks,
  ),
  ready('kits', 'Who carries what', async () => (await import('./ready/kits.ts')).kits),
  ready('monster-spells', "Monsters' spell lists", async () => (await nethack()).monsterSpells),
  ready('casters', 'Dedicated casters', async () => (await fiqhack()).casters),
  ready('known-spells', "Each caster's chance to know each spell", async () => (await fiqhack()).knownSpells),
  ready('aptitudes', "Monsters' terms in the failure formula", async () => (await fiqhack()).aptitudes),
  ready('fixed-lists', 'Monsters with fixed spell lists', async () => (await fiqhack()).fixedLists),
  ready('mage-lists', "Mages' spell lists", async () => (await dnethack()).mageLists),
  ready('cleric-blocks', "Clerics' blocks of spells", async () => (await dnethack()).clericBlocks),
  ready('other-lists', "Peaceful clerics' and psionic lists", async () => (await dnethack()).otherLists),
  ready('own-lists', 'Species with lists of their own', async () => (await dnethack()).ownLists),
  ready(
    'list-changes',
    'What each list has gained and lost since classic',
    async () => (await dnethack()).listChanges,
  ),
  ready('enchant', 'The chance that one attempt enchants', async () => (await tome()).enchant),
  ready('powers', 'Powers of symbiotes and possessed bodies', async () => (await tome()).powers),
  ready('energy', 'Energy a game turn, by speed', async () => (await tome()).energy),
  ready('blows', "Blows' power to hit", async () => (await tome()).blows),
];

export function readyTableNamed(name: string): ReadyTable {
  return find(READY_TABLES, name, { kind: 'ready-made table', path: 'name' });
}

/** The usual ruleset of the first game that has the table. */
export function usualRulesOf({ rulesets }: ReadyTable): RulesetId {
  return usualAmong(rulesets);
}
