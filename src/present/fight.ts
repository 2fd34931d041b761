import { listed } from '../base/text.ts';
import type { Company } from '../engine/setup/stage.ts';
import type { CommonAnswer } from '../index.ts';
import type { FightFigures } from '../questions/fight/sample.ts';
import { monsterInWords } from './casters.ts';
import { stateOf } from './events/common.ts';
import { counted, sampledPercent } from './figures.ts';
import { familyOf } from './games.ts';

export type Fought = CommonAnswer & FightFigures;

const MOST_NAMED = 4;

/** Afflictions whose names do not follow "you are". */
const HAPPENINGS: ReadonlyMap<string, string> = new Map([
  ['asleep', 'you fall asleep'],
  ['stunnedLong', 'you are stunned for several turns'],
  ['paralyzedLong', 'you are paralyzed for several turns'],
  ['levelDrained', 'you lose a level'],
  ['maxHpLost', 'your maximum hit points fall'],
  ['lifeSaved', 'your amulet of life saving is spent'],
  ['robbed', 'you are robbed'],
  ['gearDestroyed', 'an item is destroyed'],
  ['gearCursed', 'an item is cursed'],
  ['gearDamaged', 'an item is damaged'],
  ['lycanthropy', 'you catch lycanthropy'],
  ['polymorphed', 'you change form'],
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
  ['casterDied', 'it kills itself'],
  ['luckDrained', 'you lose luck'],
  ['energyDrained', 'you lose energy'],
  ['slimed', 'you start turning to slime'],
  ['punished', 'you are chained to a ball'],
  ['rebellion', 'your symbiote rebels'],
  ['symbioteLost', 'your symbiote dies'],
  ['statDrained', 'you lose a stat point'],
  ['blackBreath', 'you catch the Black Breath'],
  ['unhinged', 'you lose half your sanity'],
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

function groupInWords({ name, level, count, company }: Company): string {
  const more = company ? ` with ${count === 1 ? 'its' : 'their'} company` : '';
  if (count === 1) return monsterInWords(name, level) + more;
  return `${count} ${pluralOf(name)}${level === undefined ? '' : ` of level ${level}`}${more}`;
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

export const headsOf = (answer: Pick<FightFigures, 'monsters'>): number => headsIn(foesOf(answer));

/** "12% of the time", or "under 0.15% of the time". */
export function howOften(chance: number, trials?: number): string {
  const bounded = trials !== undefined && (chance <= 0 || chance >= 1);
  const figure = sampledPercent(chance, trials);
  return `${bounded ? `${chance <= 0 ? 'under' : 'over'} ${figure.slice(1)}` : figure} of the time`;
}

interface Deadly extends Pick<CommonAnswer, 'deadlyLeftOut'> {
  readonly death: number;
  readonly trials?: number;
}

/** How often the hero dies, which is only a floor where something that can kill is left out. */
export function deathInWords({ death, trials, deadlyLeftOut }: Deadly): string {
  const often = howOften(death, trials);
  if (!deadlyLeftOut?.length || death >= 1) return often;
  return death > 0 ? `at least ${often}` : `${often}, at least as far as it is modelled`;
}

/** The clause that ends a headline which says "at least". */
export function leftOutInWords({ deadlyLeftOut = [] }: Pick<CommonAnswer, 'deadlyLeftOut'>): string {
  const more = deadlyLeftOut.length - MOST_NAMED;
  const names = more > 0 ? [...deadlyLeftOut.slice(0, MOST_NAMED), `${more} more`] : deadlyLeftOut;
  return names.length > 0 ? `; that leaves out ${listed(names)}, which can kill` : '';
}

export function killsInWords(answer: Deadly & Pick<FightFigures, 'monsters'>): string {
  return `${headsOf(answer) === 1 ? 'kills' : 'kill'} you ${deathInWords(answer)}`;
}

/** The one sentence that answers "will it kill me?", or with a plan "will I win?". `aside` says what is left out, in place of the usual clause. */
export function fightInWords(answer: FightFigures & Deadly, aside?: string): string {
  const { death, win, deathByTurn, trials } = answer;
  const turns = counted(deathByTurn.length, 'turn');
  const end = `${aside ?? leftOutInWords(answer)}.`;
  if (win === undefined) return `In ${turns}, ${foesInWords(answer)} ${killsInWords(answer)}${end}`;
  const { escaped = 0 } = answer;
  const open = 1 - win - death - escaped;
  const away = escaped > 0 ? `, escape ${howOften(escaped, trials)},` : '';
  const rest =
    open * trials >= 0.5
      ? ` In ${sampledPercent(open, trials)} of fights, ${away ? 'none of these' : 'neither'} happens within ${turns}.`
      : '';
  return `Against ${foesInWords(answer)}, you win ${howOften(win, trials)}${away} and die ${deathInWords(answer)}${end}${rest}`;
}

/** What a duel lacks of the game as it is played. */
export interface Duel {
  readonly summons?: boolean | undefined;
  readonly gear?: boolean | undefined;
  /** The same fight in the natural setting. */
  readonly natural?: Pick<FightFigures, 'death' | 'trials'> | undefined;
}

/** The natural figure is shown if it is higher by this much, or by a fifth of this and threefold. */
const MUCH_WORSE = 0.1;

/** The aside for a duel in a game that has a natural setting. */
export function duelInWords(
  { death, deadlyLeftOut, rules }: Deadly & Pick<CommonAnswer, 'rules'>,
  { summons, gear, natural }: Duel,
): string {
  const lacking = [
    familyOf(rules) === 'hack' ? "monsters' weapons and items" : 'how monsters really move',
    ...(summons ? [] : ['summons']),
    ...(gear ? [] : ['harm to your gear']),
  ];
  const more = (natural?.death ?? 0) - death;
  const isWorse = natural && (more >= MUCH_WORSE || (more >= MUCH_WORSE / 5 && more >= 2 * death));
  const beside = isWorse
    ? `; but you die ${howOften(natural.death, natural.trials)} in the natural setting`
    : '';
  return ` in a duel, which leaves out ${listed(deadlyLeftOut ?? lacking)}${beside}`;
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
