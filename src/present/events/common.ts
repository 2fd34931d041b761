import type { ActorView, EncounterEvent, Outcome } from '../../engine/index.ts';
import { counted } from '../figures.ts';
import { does, isHero, the, type Wording, whose } from './grammar.ts';

const ENDINGS: Readonly<Record<Outcome, string>> = {
  won: 'no foe is left: you win',
  fled: 'your last foe has got away',
  lost: 'the fight is lost',
  escaped: 'you are out of the fight',
  time: 'the turns have run out',
  stopped: 'the fight is called off',
};

const NO_ROOM = {
  'actor limit': 'nobody more comes: the fight holds as many creatures as it can',
  'no free square': 'nobody comes: there is no square free',
  setting: 'whoever was called is counted and sent away',
};

const SIDES = { hero: 'join your side', hostile: 'turn against you', peaceful: 'lose interest in the fight' };
const MOVES = { teleport: 'blink to another square', thrown: 'are thrown back', jump: 'leap' };

const BLOWS: ReadonlyMap<string, string> = new Map([
  ['weapon', 'strike'],
  ['hug', 'squeeze'],
  ['tentacle', 'lash'],
  ['gaze', 'stare at'],
  ['spit', 'spit at'],
  ['breath', 'breathe at'],
  ['explode', 'burst against'],
  ['passive', 'harm'],
  ['spore', 'puff spores at'],
  ['wail', 'wail at'],
  ['beg', 'beg from'],
  ['crawl', 'crawl over'],
  ['drool', 'drool on'],
  ['moan', 'moan at'],
  ['sing', 'sing at'],
  ['xxx1', 'hit'],
  ['xxx4', 'hit'],
]);

/** Conditions whose names do not follow "is". */
const STATES: ReadonlyMap<string, string> = new Map([
  ['stoning', 'turning to stone'],
  ['sliming', 'turning to slime'],
  ['sick', 'deathly ill'],
  ['inPit', 'in a pit'],
  ['waiting', 'waiting for the loot'],
  ['lycanthropic', 'infected with lycanthropy'],
  ['webbed', 'caught in a web'],
  ['slippery', 'slippery-fingered'],
]);

export function stateOf(condition: string): string {
  return STATES.get(condition) ?? condition;
}

/** One timer counts paralysis, a knock-back, dressing and the like, so a fight in play names what they share. */
export function stateInPlay(condition: string): string {
  return condition === 'paralyzed' ? 'helpless' : stateOf(condition);
}

/** A monster's side unless it is a foe, and each condition with the turns that it has left. */
export function conditionsInWords({ conditions, side, id }: ActorView): string[] {
  const ofSide = id === 0 || side === 'hostile' ? [] : [side === 'hero' ? 'ally' : 'peaceful'];
  const timed = conditions.map(
    ({ name, turns }) => `${stateInPlay(name)}${turns === undefined ? '' : ` ${turns}`}`,
  );
  return [...ofSide, ...timed];
}

/** Changes to an item that are its owner's own doing. */
const HANDLINGS: ReadonlyMap<string, string> = new Map([
  ['put on', 'put on'],
  ['taken off', 'take off'],
  ['picked up', 'pick up'],
  ['dropped', 'drop'],
]);

function itemChanged({ actor, item, change }: EncounterEvent<'itemChanged'>): string {
  const handling = HANDLINGS.get(change);
  if (handling) return does(actor, `${handling} the ${item}`);
  return `${whose(actor)} ${item} ${/[^s]s(?: of |$)/.test(item) ? 'are' : 'is'} ${change}`;
}

function unharmed({ actor, what: source, why }: EncounterEvent<'unharmed'>): string {
  const what = source.startsWith('wand of ') ? `zap of ${source.slice('wand of '.length)}` : source;
  if (why === 'missed') return `the ${what} goes past ${the(actor)}`;
  if (why === 'fell short') return `the ${what} falls short of ${the(actor)}`;
  if (why === 'reflected') return `the ${what} bounces off ${the(actor)}`;
  return why === 'resisted'
    ? `${does(actor, 'resist')} the ${what}`
    : `${why} guards ${the(actor)} from the ${what}`;
}

export const commonWording = {
  moved: ({ actor, how }) => (how === 'step' ? undefined : does(actor, MOVES[how])),
  appeared: ({ actor }) => does(actor, 'join the fight'),
  noRoom: ({ why }) => NO_ROOM[why],
  died: ({ actor, cause }) => (isHero(actor) ? `you are killed (${cause})` : does(actor, 'are killed')),
  left: ({ actor, how }) => does(actor, `leave ${how}`),
  changedSide: ({ actor, side }) => does(actor, SIDES[side]),
  attacked: ({ actor, target, attack, hit }) =>
    `${does(actor, hit ? (BLOWS.get(attack) ?? attack) : 'miss')} ${the(target)}`,
  cast: ({ actor, spell }) => does(actor, `cast ${spell}`),
  castFailed: ({ actor, spell }) => does(actor, `fail to cast ${spell}`),
  projected: () => undefined,
  unharmed,
  hurt: ({ actor, amount, cause }) =>
    does(actor, `lose ${counted(amount, 'hit point')}${cause && ` (${cause})`}`),
  healed: ({ actor, amount }) => does(actor, `regain ${counted(amount, 'hit point')}`),
  afflicted: ({ actor, condition, turns }) =>
    does(actor, `are ${stateInPlay(condition)}${turns === undefined ? '' : ` (${counted(turns, 'turn')})`}`),
  recovered: ({ actor, condition }) => does(actor, `are no longer ${stateInPlay(condition)}`),
  changed: ({ actor, what, by }) =>
    `${whose(actor)} ${what} ${by < 0 ? 'fall' : 'rise'}${/points$/.test(what) ? '' : 's'} by ${Math.abs(by)}`,
  itemChanged,
  notModelled: ({ what }) => `not modelled: ${what}`,
  ended: ({ outcome }) => ENDINGS[outcome],
} satisfies Partial<Wording<EncounterEvent['type']>>;
