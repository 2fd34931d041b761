import { readdirSync, readFileSync } from 'node:fs';
import { openEncounter } from '../../src/index.ts';
import { casesOf } from '../support/cases.ts';

const hero = { role: 'wizard', level: 12, int: 18, wis: 12, hp: 90, wearing: ['+1 helmet', 'robe'] };
const mage = { level: 20, int: 18, skills: { Magic: 15, Mana: 12 }, spells: ['manathrust'] };
const lich = { name: 'lich' };
const sheets = new URL('../fixtures/sheets/', import.meta.url);
const room = ['#######', '#@..L.#', '#.#...#', '#######'];

const underWay = await openEncounter({
  hero,
  monsters: [{ name: 'newt' }],
  room: ['#####', '#@..#', '#####'],
  distance: 1,
  turns: 2,
});

const lost = await openEncounter({
  hero: { level: 1, hp: 1 },
  monsters: [{ name: 'newt' }],
  distance: 1,
  turns: 9,
});
while (!lost.outcome) lost.act({ type: 'wait' });

/** For the questions and keys that neither the cases nor good-queries.jsonl have. */
const MORE = [
  { ask: 'list', rules: 'nethack-3.4', table: 'roles' },
  {
    ask: 'races',
    monster: lich,
    races: 'N:1:Lich\nG:L:o\nI:110:30d10:20:60:60\nW:34:3:0:800\nB:TOUCH:EXP_40',
  },
  ...readdirSync(sheets)
    .filter((file) => !file.endsWith('.jsonl'))
    .map((file) => ({ ask: 'sheet', text: readFileSync(new URL(file, sheets), 'utf8') })),
  { ask: 'dress', rules: 'fiqhack', hero, remove: ['robe'], wear: ['plate mail'], wield: 'quarterstaff' },
  { ask: 'cast', rules: 'fiqhack-dev', monster: lich, spell: 'sleep', explain: true },
  { ask: 'roll', rules: 'fiqhack', monster: lich, count: 2, seed: 3 },
  { ask: 'threat', hero, monster: lich, rounds: 3, trials: 5, seed: 2, protections: true },
  { ask: 'spells', hero, before: { ...hero, level: 3 } },
  { ask: 'spells', rules: 'tome', hero: mage },
  { ask: 'failure', rules: 'tome', hero: mage, spell: 'manathrust' },
  { ask: 'advise', rules: 'tome', hero: mage, spell: 'manathrust' },
  { ask: 'dress', rules: 'tome', hero: mage, wear: ['robe'] },
  { ask: 'strikes', hero, monster: { name: 'ogre' } },
  { ask: 'failure', hero, spell: 'sleep', before: { ...hero, level: 3 } },
  ...['dnethack', 'fiqhack'].map((rules) => ({ ask: 'profile', rules, monster: lich })),
  { ask: 'exposure', hero, monster: lich, rounds: 2, trials: 3 },
  { ask: 'dangers', hero: { ...hero, level: 1, depth: 1 }, trials: 1 },
  { ask: 'killers', hero: { level: 3, hp: 30, depth: 2 } },
  {
    ask: 'danger',
    rules: 'tome',
    hero: { level: 9, hp: 90 },
    monster: { name: 'snaga', company: true },
    trials: 3,
    helps: false,
  },
  { ask: 'wishes', hero: { ...hero, level: 1, depth: 1 }, trials: 1 },
  { ask: 'danger', hero, monster: lich, trials: 3, helps: false },
  { ask: 'coach', hero, monster: { name: 'newt' }, distance: 1, turns: 2, trials: 3, quick: true },
  { ask: 'hint', from: underWay.snapshot(), trials: 3, quick: true },
  { ask: 'review', from: lost.snapshot(), trials: 3 },
  { ask: 'abilities', hero: { level: 30, int: 18, wis: 18, possession: 30 }, monster: lich, as: 'possessor' },
  {
    ask: 'balance',
    pack: { version: 1, name: 'Ants', extends: '3.6', monsters: [{ name: 'soldier ant', speed: 6 }] },
    trials: 2,
  },
  { ask: 'choices', rules: 'dnethack' },
  { ask: 'typical', hero: { role: 'valkyrie', race: 'dwarf', level: 8 } },
  { ask: 'typical', rules: 'tome', hero: { role: 'mage', level: 3 } },
  { ask: 'rank', mode: 'symbiote', by: 'hp', maxLevel: 5, top: 3, target: { ac: 5 } },
  { ask: 'compare', rules: '3.4', against: [{ rules: '3.6' }], tables: ['spells'] },
  { ask: 'table', rules: 'tome', name: 'energy' },
  {
    ask: 'table',
    question: { ask: 'fight', hero, monster: lich, trials: 2 },
    rows: { vary: 'turns', from: 1, to: 5, step: 2 },
    columns: { vary: 'hero.hp', values: [5, 50] },
    show: 'death',
  },
  ...['nethack', 'fiqhack', 'dnethack', 'tome'].map((rules) => ({
    ask: 'fight',
    rules,
    hero: { ...(rules === 'tome' ? { level: 30, hp: 400 } : hero), weapon: { dice: 2, sides: 6 } },
    monsters: [{ ...lich, at: 'L', count: 2 }],
    room,
    plan: { attack: true },
    summons: true,
    gear: true,
    turns: 15,
    trials: 3,
  })),
];

const listed = readFileSync(new URL('good-queries.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const fromCases = readdirSync(new URL('../cases', import.meta.url))
  .filter((file) => file.endsWith('.jsonl'))
  .map((file) => casesOf(file.replace('.jsonl', '')).filter((one) => !one.expect.$refused))
  .map((cases) => cases.map(({ query }) => query));

/** The same query with so few trials that thousands can be asked. */
export function brief(query) {
  return JSON.parse(JSON.stringify(query), (key, value) => {
    if (key === 'trials' && value > 5) return 5;
    const isSampled = value?.ask === 'fight' || (value?.ask === 'threat' && /^fiq/.test(query.rules));
    return isSampled ? { trials: 5, ...value } : value;
  });
}

/** Lists of queries that have answers: one list for each file of cases, and one for each other query. */
export const GOOD_QUERIES = [...fromCases, ...[...listed, ...MORE].map((query) => [query])];

/** A few of each list. */
export const SOME_QUERIES = GOOD_QUERIES.flatMap((list) => [...new Set([list[0], list.at(-1)])]).map(brief);

/** Every path into a value. */
export function placesIn(value, path = []) {
  if (!(value instanceof Object)) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

export const valueAt = (value, path) => path.reduce((part, key) => part?.[key], value);
