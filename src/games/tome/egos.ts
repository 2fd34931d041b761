import type { Dice } from '../../chance/index.ts';
import { div } from './arithmetic.ts';
import type { Blow, Race } from './tables.ts';

/** A variety of monster, such as an orc shaman: one record of `re_info.txt`. */
interface Ego {
  /** With `*` for the race's name. */
  readonly title: string;
  readonly rarity: number;
  readonly levels: number;
  suits(race: Race): boolean;
  readonly symbol?: string;
  readonly color?: string;
  /** Of the game's own figure, in which normal speed is 110. */
  readonly speed?: Change;
  readonly hitDice?: Change;
  readonly hitSides?: Change;
  readonly notices?: Change;
  readonly ac?: Change;
  readonly exp?: Change;
  readonly blows?: (blow: Blow | undefined, place: number) => Blow | undefined;
  readonly gains?: readonly string[];
  readonly loses?: readonly string[];
  /** Whether the race's own spells go. */
  readonly forgets?: boolean;
  readonly spellPercent?: number;
  readonly spells?: readonly string[];
}

type Change = (figure: number) => number;

const plus = (more: number) => (figure: number) => figure + more;
const percent = (share: number) => (figure: number) => div(figure * share, 100);
const has = ({ flags }: Race, flag: string): boolean => flags.includes(flag);

const raised = (remains: string) => (race: Race) =>
  has(race, remains) && !has(race, 'undead') && !has(race, 'nonliving') && !'ZAEg'.includes(race.symbol);
const ranked = (symbols: string) => (race: Race) => symbols.includes(race.symbol) && has(race, 'angband');
const ofTown = (race: Race): boolean => has(race, 'found in towns') && !has(race, 'animal');

const heavier = (count: number, sides: number) => (blow: Blow | undefined) =>
  blow && { ...blow, dice: { count: blow.dice.count + count, sides: blow.dice.sides + sides } };
const withEffect = (effect: string, first: number) => (blow: Blow | undefined, place: number) =>
  blow && place < first ? { ...blow, effect } : blow;

const LICH_TOUCHES = ['drain dex', 'drain dex', 'drain charges', 'drain exp 40'];
const NO_DICE = { count: 0, sides: 0 };
const STAFF_BLOW: Blow = { method: 'hit', effect: 'hurt', dice: { count: 2, sides: 8 } };

// biome-ignore format: a list of words
const UNDEAD = ['undead', 'evil', 'cold blooded', 'immune to cold', 'immune to poison', 'no fear', 'no confusion', 'no sleep'];
const ALIVE = ['good', 'mortal', 'groups', 'escort', 'escort groups', 'erratic 50'];
const WALKING_DEAD = {
  gains: [...UNDEAD, 'mindless', 'stupid'],
  loses: [...ALIVE, 'erratic 25', 'smart'],
  forgets: true,
};
const TRAINED = ['max hp', 'smart'];
const ACOLYTE = {
  hitDice: percent(90),
  notices: plus(10),
  ac: percent(90),
  exp: percent(120),
  spellPercent: 16,
};

// biome-ignore format: a table
const EGOS: readonly Ego[] = [
  { title: 'Skeleton *', rarity: 13, levels: 5, suits: raised('leaves skeleton'), symbol: 's', ...WALKING_DEAD,
    hitDice: plus(1), hitSides: plus(1), ac: plus(5), exp: percent(95) },
  { title: 'Zombie *', rarity: 14, levels: 10, suits: raised('leaves corpse'), symbol: 'z', ...WALKING_DEAD,
    speed: percent(95), hitDice: percent(110), notices: percent(90), ac: plus(10) },
  { title: 'Lich *', rarity: 22, levels: 30, symbol: 'L',
    suits: (race) => raised('leaves skeleton')(race) && has(race, 'smart') && 'hpPO'.includes(race.symbol),
    hitSides: plus(1), notices: plus(10), ac: plus(20), exp: percent(200),
    blows: (blow, place) => ({ method: 'touch', effect: LICH_TOUCHES[place] as string, dice: blow?.dice ?? NO_DICE }),
    gains: UNDEAD, loses: [...ALIVE, 'erratic 25'], spellPercent: 25,
    spells: ['drain mana', 'brain smash', 'cause critical wounds', 'scare', 'blindness', 'slowness', 'paralyse',
      'phase door', 'teleport to', 'teleport away'] },
  { title: 'Spectral *', rarity: 20, levels: 20, suits: raised('leaves corpse'), symbol: 'G',
    speed: plus(10), hitDice: percent(80), notices: plus(10), ac: plus(20), exp: percent(110),
    blows: withEffect('drain exp 20', 2), gains: [...UNDEAD, 'passes walls'], loses: [...ALIVE, 'mindless'],
    forgets: true, spellPercent: 20, spells: ['scare', 'blindness', 'paralyse'] },
  { title: '* Captain', rarity: 4, levels: 5, suits: ranked('oyk'), color: 'violet',
    speed: plus(5), hitDice: percent(150), notices: plus(5), ac: percent(120), exp: percent(150),
    blows: heavier(0, 1), gains: [...TRAINED, 'groups'] },
  { title: '* Chieftain', rarity: 4, levels: 5, suits: ranked('TPO'),
    speed: plus(10), hitDice: percent(200), notices: plus(10), ac: percent(120), exp: percent(200),
    blows: heavier(1, 2), gains: [...TRAINED, 'groups'] },
  { title: '* Shaman', rarity: 1, levels: 2, suits: ranked('okn'), color: 'red', ...ACOLYTE,
    gains: TRAINED, loses: ['groups'], spells: ['cause light wounds', 'magic missile', 'confusion', 'phase door'] },
  { title: '* Priest', rarity: 2, levels: 3, suits: ranked('TPO'), color: 'light green', ...ACOLYTE,
    gains: [...TRAINED, 'groups'],
    spells: ['cause medium wounds', 'magic missile', 'scare', 'confusion', 'phase door', 'darkness'] },
  { title: '* Mage', rarity: 4, levels: 5, suits: ranked('O'), color: 'red',
    hitDice: percent(150), notices: plus(10), ac: percent(120), exp: percent(150),
    blows: (blow, place) => (place < 2 ? blow : STAFF_BLOW), gains: TRAINED, loses: ['groups'], spellPercent: 16,
    spells: ['cold ball', 'fire bolt', 'paralyse', 'healing', 'teleport', 'create traps', 'summon monster'] },
  { title: '* Archer', rarity: 1, levels: 1, suits: ranked('ykOo'), color: 'light grey',
    exp: percent(110), spellPercent: 25, spells: ['minor arrow'] },
  { title: '* Rogue', rarity: 2, levels: 1, suits: ({ symbol }) => 'yko'.includes(symbol), color: 'blue',
    speed: plus(2), ac: plus(10), blows: withEffect('steal gold', 1) },
  { title: 'Elven *', rarity: 15, levels: 0, suits: ofTown, speed: plus(2) },
  { title: 'Dwarven *', rarity: 15, levels: 0, suits: ofTown, speed: plus(2) },
];

const EGO_PERCENT = 18;
const TRIES = 24;
const NORMAL_SPEED = 110;
const PLACES = [0, 1, 2, 3];

const changed = (figure: number, change: Change | undefined, least: number): number =>
  Math.max(least, change ? change(figure) : figure);

/** `race_info_idx` in monster2.c. It keeps the race's index. */
function varietyOf(race: Race, ego: Ego): Race {
  const { gains = [], loses = [], spells = [], blows: changeBlow } = ego;
  const blows = changeBlow ? PLACES.map((place) => changeBlow(race.blows[place], place)) : race.blows;
  const firstGap = blows.indexOf(undefined as never);
  return {
    ...race,
    name: ego.title.replace('*', () => race.name.trim()),
    symbol: ego.symbol ?? race.symbol,
    color: ego.color ?? race.color,
    level: race.level + ego.levels,
    exp: changed(race.exp, ego.exp, 0),
    speed: changed(race.speed + NORMAL_SPEED, ego.speed, 50) - NORMAL_SPEED,
    hitDice: {
      count: changed(race.hitDice.count, ego.hitDice, 1),
      sides: changed(race.hitDice.sides, ego.hitSides, 1),
    },
    ac: changed(race.ac, ego.ac, 0),
    ...(race.notices !== undefined && { notices: changed(race.notices, ego.notices, 1) }),
    blows: (firstGap < 0 ? blows : blows.slice(0, firstGap)) as Blow[],
    spellPercent: Math.max(race.spellPercent, ego.spellPercent ?? 0),
    spells: [...new Set([...(ego.forgets ? [] : race.spells), ...spells])],
    flags: [...new Set([...race.flags.filter((flag) => !loses.includes(flag)), ...gains])].sort(),
  };
}

/** By the ego's place. Kept, so that what is worked out for a race is worked out once. */
const varieties = new WeakMap<Race, readonly (Race | undefined)[]>();

export function varietiesOf(race: Race): readonly (Race | undefined)[] {
  const all = varieties.get(race) ?? EGOS.map((ego) => (ego.suits(race) ? varietyOf(race, ego) : undefined));
  varieties.set(race, all);
  return all;
}

/** The race itself, or now and then a variety of it (`pick_ego_monster` in monster2.c). */
export function rollEgo(dice: Dice, race: Race, depth: number): Race {
  const all = varietiesOf(race);
  if (race.level === 0 || !all.some(Boolean) || !dice.chance(EGO_PERCENT, 100)) return race;
  const half = div(depth, 2);
  for (let tries = 0; tries < TRIES; tries++) {
    const place = dice.below(EGOS.length);
    const variety = all[place];
    if (!variety) continue;
    const tooDeep = Math.max(1, variety.level - half - dice.below(Math.max(1, half)));
    if (dice.chance(1, tooDeep * (EGOS[place] as Ego).rarity)) return variety;
  }
  return race;
}
