import type { Hero } from '../base/hero.ts';
import { listed } from '../base/text.ts';
import type { CommonAnswer } from '../index.ts';
import type { Shift, Toll } from '../questions/balance/bouts.ts';
import type { MonsterShift, NewMonster } from '../questions/balance/monsters.ts';
import type { BalanceFigures } from '../questions/balance/question.ts';
import type { RoleShift } from '../questions/balance/roles.ts';
import { leftOutInWords } from './fight.ts';
import { capitalized, counted, signed } from './figures.ts';

export type Balance = CommonAnswer & BalanceFigures;

/** A table of words, under the sentence that says how to read it. */
export interface Section {
  readonly title: string;
  readonly heading: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const MOST_NAMED = 6;

/** "a, b and 3 more". */
function some(names: readonly string[], most = MOST_NAMED): string {
  return listed(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names);
}

const namesOf = (records: readonly { readonly name: string }[]): string[] => records.map(({ name }) => name);
const has = ({ fights }: MonsterShift, ...shifts: Shift[]): boolean =>
  fights.some(({ shift }) => shift && shifts.includes(shift));
/** One that the pack names is shown even if nothing differs, since it may kill every hero on both sides. */
const isShown = ({ why, fights }: MonsterShift): boolean =>
  why === 'changed' || fights.some(({ shift }) => shift);

/** A few hundred trials support whole points, and cannot show that anything is impossible or sure. */
function share(chance: number, trials: number): string {
  const bound = Math.min(99, Math.ceil(100 * (1 - 0.05 ** (1 / trials))));
  if (chance <= 0 || chance >= 1) return chance <= 0 ? `<${bound}%` : `>${100 - bound}%`;
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

const wounds = (toll: Toll): string => `${Math.round(100 * toll.wounds)}%`;

/** The one sentence that says what the pack does. */
export function balanceInWords(answer: Balance): string {
  const { pack = 'The pack', changes, roles, monsters, newMonsters, notFought } = answer;
  if (changes.length === 0) return `${pack} changes nothing.`;
  const count = (things: readonly unknown[], noun: string, words: (counted: string) => string): string[] =>
    things.length > 0 ? [words(counted(things.length, noun))] : [];
  const olds = roles.filter(({ isNew }) => !isNew);
  const that = (...kinds: string[]): RoleShift[] =>
    olds.filter(({ spells }) => spells.some(({ change }) => kinds.includes(change)));
  const moved = that('gains', 'loses');
  const clauses = [
    ...count(
      monsters.filter((one) => has(one, 'deadlier', 'hurts more')),
      'monster',
      (n) => `makes ${n} more dangerous`,
    ),
    ...count(
      monsters.filter((one) => has(one, 'milder', 'hurts less')),
      'monster',
      (n) => `makes ${n} milder`,
    ),
    ...count(newMonsters, 'monster', (n) => `adds ${n}`),
    ...count(that('gains'), 'role', (n) => `gives spells to ${n}`),
    ...count(that('loses'), 'role', (n) => `takes spells from ${n}`),
    ...count(
      olds.filter((role) => !moved.includes(role)),
      'role',
      (n) => `shifts the failure of ${n}`,
    ),
    ...count(
      roles.filter(({ isNew }) => isNew),
      'role',
      (n) => `adds ${n}`,
    ),
  ];
  const unclear = monsters.filter(
    ({ why, fights }) => why === 'changed' && fights.every(({ shift }) => !shift),
  );
  clauses.push(...count(unclear, 'monster', (n) => `changes ${n} to no clear effect on these heroes`));
  const found = clauses.length > 0 ? listed(clauses) : 'makes no clear difference in what was examined';
  const rest =
    notFought.length > 0 ? ` It may touch ${counted(notFought.length, 'more monster')}, not fought.` : '';
  return `${pack} ${found}${leftOutInWords(answer)}.${rest}`;
}

/** Each role's changed spells; of a new role, only how many it can use. */
export function roleSection({ roles, levels }: Balance): Section {
  const failures = (percents: readonly number[] | null): string => percents?.join(' ') ?? '-';
  const rows = roles.flatMap(({ name, isNew, spells }) =>
    isNew
      ? [[name, `is new, and can use ${counted(spells.length, 'spell')}`, '', '']]
      : spells.map(({ name: spell, change, before, after }, at) => [
          at === 0 ? name : '',
          change === 'gains' || change === 'loses' ? `${change} ${spell}` : `${spell} is ${change}`,
          failures(before),
          failures(after),
        ]),
  );
  const title = `Spells, by their failure in percent at levels ${listed(levels.map(String))}:`;
  return { title, heading: ['role', 'change', 'before', 'after'], rows };
}

export function monsterSection({ monsters, heroes, trials }: Balance): Section {
  const cell = ({ before, after, shift }: MonsterShift['fights'][number]): string => {
    if (shift === 'deadlier' || shift === 'milder')
      return `${share(before.death, trials)} to ${share(after.death, trials)}`;
    return shift ? `hp ${wounds(before)} to ${wounds(after)}` : `(${share(after.death, trials)})`;
  };
  return {
    title:
      "The hero's chance of death, before and after. Where only the wounds differ, 'hp' is the share lost; a chance in brackets did not clearly change:",
    heading: ['monster', ...heroes.map(({ phase }) => phase)],
    rows: monsters.filter(isShown).map(({ name, fights }) => [name, ...fights.map(cell)]),
  };
}

const REASONS: Readonly<Record<MonsterShift['why'], string>> = {
  changed: 'changed',
  uses: 'with a changed spell or blow',
  carries: 'with a changed item',
  sample: 'as a sample',
};

/** Which monsters were fought to no clear end, and which were not fought. */
export function foughtInWords({ monsters, notFought }: Balance): string[] {
  const reasons = Object.entries(REASONS).flatMap(([reason, words]) => {
    const count = monsters.filter(({ why }) => why === reason).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const same = namesOf(monsters.filter((one) => !isShown(one)));
  return [
    ...(reasons.length > 0 ? [`Old monsters fought: ${listed(reasons)}.`] : []),
    ...(same.length > 0 ? [`No difference beyond noise: ${some(same)}.`] : []),
    ...(notFought.length > 0 ? [`Not fought: ${some(notFought)}.`] : []),
  ];
}

export function newMonsterInWords(monster: NewMonster, { heroes, trials }: Balance): string {
  const { name, difficulty, fights, phase, rank, peers } = monster;
  const kills = fights.map(({ death }, at) => `${share(death, trials)} ${heroes[at]?.phase}`);
  const range = peers.every((peer) => peer.difficulty === difficulty) ? '' : 'about ';
  const clause = (words: string, ...shifts: (Shift | null)[]): string[] => {
    const names = namesOf(peers.filter(({ shift }) => shifts.includes(shift)));
    return names.length > 0 ? [`${words} ${some(names, 3)}`] : [];
  };
  const clauses = [
    ...clause('milder than', 'milder', 'hurts less'),
    ...clause('level with', null),
    ...clause('more dangerous than', 'deadlier', 'hurts more'),
  ];
  return (
    `New: ${name} ranks ${rank} of ${peers.length + 1} fought of ${range}difficulty ${difficulty}, against the ${phase} hero. ` +
    `It is ${clauses.join('; ')}. Its chance to kill is ${listed(kills)}.`
  );
}

function heroInWords({
  level,
  role,
  hp,
  ac,
  depth,
  wielding,
  weapon,
  wearing = [],
  properties = [],
  speed,
}: Hero): string {
  const blows =
    weapon &&
    `${counted(weapon.blows ?? 1, 'blow')} of ${weapon.dice}d${weapon.sides}${signed(weapon.toDam ?? 0)}`;
  const pace = typeof speed === 'number' && speed !== 0 ? [`speed ${signed(speed)}`] : [];
  const owned = [wielding ?? blows ?? 'bare hands', ...wearing, ...pace, ...properties];
  return `a level ${level} ${role} at depth ${depth}, with ${hp} hit points, AC ${ac}, ${listed(owned)}`;
}

/** How the stock heroes are equipped. */
export function heroesInWords({ heroes }: Balance): string[] {
  return heroes.map(({ phase, hero }) => `${capitalized(phase)}: ${heroInWords(hero)}.`);
}
