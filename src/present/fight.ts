import { listed } from '../base/text.ts';
import type { Company } from '../engine/setup/stage.ts';
import type { CommonAnswer } from '../index.ts';
import type { FightFigures } from '../questions/fight/sample.ts';
import { monsterInWords } from './casters.ts';
import { stateOf } from './events/common.ts';
import { counted, percent } from './figures.ts';

export type Fought = CommonAnswer & FightFigures;

const MOST_NAMED = 4;

/** Afflictions whose names do not follow "you are". */
const HAPPENINGS: ReadonlyMap<string, string> = new Map([
  ['asleep', 'you fall asleep'],
  ['levelDrained', 'you lose a level'],
  ['maxHpLost', 'your maximum hit points fall'],
  ['weakened', 'you lose Strength'],
  ['summoned', 'it summons help'],
  ['disarmed', 'you are disarmed'],
  ['gated', 'it calls a demon'],
  ['hasted', 'it speeds up'],
  ['invisible', 'it turns invisible'],
  ['drained', 'you lose a level'],
  ['protected', 'it casts protection'],
  ['casterEscaped', 'it gets away'],
  ['casterPolymorphed', 'it changes form'],
  ['casterAsleep', 'it falls asleep'],
  ['casterDied', 'it dies'],
  ['luckDrained', 'you lose luck'],
  ['energyDrained', 'you lose energy'],
  ['punished', 'you are chained to a ball'],
  ['rebellion', 'your symbiote rebels'],
  ['symbioteLost', 'your symbiote dies'],
  ['statDrained', 'you lose a stat point'],
  ['experienceDrained', 'you lose experience'],
]);

function pluralOf(name: string): string {
  const [, head = name, tail = ''] = /^(.*?)((?: of |, ).*)?$/.exec(name) ?? [];
  if (/(?:-hai|ki-rin|tengu|djinni|manes|Nazgul)$/.test(head)) return name;
  if (/(?<!sha|hu)man$/.test(head)) return `${head.slice(0, -2)}en${tail}`;
  if (/(?:s|x|ch|sh)$/.test(head)) return `${head}es${tail}`;
  const irregular = head.replace(/([^aeiou])y$/, '$1ies').replace(/(l|ar)f$/, '$1ves');
  return `${irregular === head ? `${head}s` : irregular}${tail}`;
}

function groupInWords({ name, level, count }: Company): string {
  if (count === 1) return monsterInWords(name, level);
  return `${count} ${pluralOf(name)}${level === undefined ? '' : ` of level ${level}`}`;
}

const headsIn = (groups: readonly Company[]): number => groups.reduce((sum, { count }) => sum + count, 0);
const foesOf = ({ monsters }: Pick<FightFigures, 'monsters'>): Company[] =>
  monsters.filter(({ side }) => side === 'hostile');

/** "a level 25 arch-lich and 3 soldier ants of level 6". */
export function foesInWords(answer: Pick<FightFigures, 'monsters'>): string {
  const foes = foesOf(answer);
  if (foes.length === 0) return 'monsters at peace with you';
  if (foes.length <= MOST_NAMED) return listed(foes.map(groupInWords));
  const named = foes.slice(0, MOST_NAMED - 1).map(groupInWords);
  return listed([...named, `${headsIn(foes.slice(named.length))} more`]);
}

/** Sampling cannot show that anything is impossible or sure. */
export function howOften(chance: number): string {
  if (chance === 0) return 'in no trial';
  return chance === 1 ? 'in every trial' : `${percent(chance)} of the time`;
}

/** The one sentence that answers "will it kill me?", or with a plan "will I win?". */
export function fightInWords(answer: FightFigures): string {
  const { death, win, deathByTurn } = answer;
  const turns = counted(deathByTurn.length, 'turn');
  if (win === undefined) {
    const kills = headsIn(foesOf(answer)) === 1 ? 'kills' : 'kill';
    return `In ${turns}, ${foesInWords(answer)} ${kills} you ${howOften(death)}.`;
  }
  const open = 1 - win - death;
  const isOpen = open * answer.trials >= 0.5;
  const ends = [win > 0 && `win ${howOften(win)}`, death > 0 && `die ${howOften(death)}`].filter(
    (end) => end !== false,
  );
  const lead = `Against ${foesInWords(answer)}`;
  if (ends.length === 0) return `${lead}, no trial ends in a win or your death within ${turns}.`;
  const rest = isOpen ? ` In the other ${percent(open)}, neither happens within ${turns}.` : '';
  return `${lead}, you ${listed(ends)}.${rest}`;
}

/** What else may happen, with the chance that it does at least once; the likeliest first. */
export function happeningsOf({
  afflictions,
  monsters = [],
}: Pick<FightFigures, 'afflictions'> & Partial<Pick<FightFigures, 'monsters'>>): [
  what: string,
  chance: number,
][] {
  const subject = headsIn(monsters) > 1 ? 'a monster ' : 'it ';
  const inWords = (name: string): string =>
    HAPPENINGS.get(name)?.replace(/^it /, subject) ?? `you are ${stateOf(name)}`;
  return commonest(afflictions).map(([name, chance]) => [inWords(name), chance]);
}

/** The entries above 0, the largest first. */
export function commonest(figures: Readonly<Record<string, number>>): [name: string, figure: number][] {
  return Object.entries(figures)
    .filter(([, figure]) => figure > 0)
    .sort(([, a], [, b]) => b - a);
}
