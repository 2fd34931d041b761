import { turnsLeft } from '../../../../engine/actor.ts';
import { isBeside, squaredDistance } from '../../../../engine/geometry.ts';
import type { Affliction, Attack, Element, Fight, Monster } from '../../../hack/index.ts';
import {
  ACTION_COST,
  afflict,
  canSee,
  disenchant,
  drainLevel,
  guarded,
  hasFlag,
  helplessFor,
  isLifeless,
  kindOf,
  LOWEST_ATTRIBUTE,
  lowerAttribute,
  slowHero,
  stealItem,
} from '../../../hack/index.ts';
import { study } from './blows.ts';
import { burn, hurt } from './damage.ts';
import { spawn } from './spawning.ts';

// Follows getgazeinfo and xgazey in xhity.c. A gaze needs no roll to hit, and works from anywhere in view.

interface Look {
  readonly fight: Fight;
  readonly monster: Monster;
  readonly attack: Attack;
  /** Rolls the attack's dice, or these if it has none. */
  roll(count?: number, sides?: number): number;
  /** A passive gaze is always at work, and so is Demogorgon's. */
  works(times: number, outOf: number): boolean;
}

interface Gaze {
  /** Who must see whom: both each other, only the monster, or neither. */
  readonly sight: 'mutual' | 'its own' | 'none';
  effect(look: Look): unknown;
}

const isDemogorgon = ({ species }: Monster): boolean => kindOf(species) === 'Demogorgon';
const mutual = (effect: Gaze['effect']): Gaze => ({ sight: 'mutual', effect });
const staring = (effect: Gaze['effect']): Gaze => ({ sight: 'its own', effect });

const elemental = (element: Element): Gaze =>
  staring((look) => look.works(4, 5) && burn({ ...look, damage: look.roll() }, element));

/** One that is at work already is spared 1 time in 6. A passive gaze adds less to a long confusion. */
const dazing = (affliction: Affliction, count: number, sides: number): Gaze =>
  mutual((look) => {
    const { fight, attack } = look;
    const left = turnsLeft(fight.hero, affliction);
    if (!look.works(4, 5) || (left > 0 && attack.type === 'gaze' && fight.dice.chance(1, 6))) return;
    const turns = look.roll(count, sides);
    const isDulled = left > 0 && affliction === 'confused' && attack.type !== 'gaze';
    const added = isDulled ? Math.min(turns, Math.trunc((turns * turns) / left)) : turns;
    afflict(fight, fight.hero, affliction, added, affliction === 'blinded' ? 'replace' : 'add');
  });

const ANGELS = 'A79';
const RADIANCE_SQUARED = 64;

function blind(look: Look): void {
  const { fight, monster } = look;
  if (guarded(fight, fight.hero, 'blinding resistance', 'radiance')) return;
  if (!ANGELS.includes(monster.species.symbol)) dazing('blinded', 2, 6).effect(look);
  else if (squaredDistance(monster, fight.hero) <= RADIANCE_SQUARED) {
    afflict(fight, fight.hero, 'blinded', look.roll(), 'replace');
    afflict(fight, fight.hero, 'stunned', fight.dice.roll(1, 3), 'replace');
  }
}

/** Against Demogorgon, free action and sleep resistance each only help. */
function paralyze(look: Look): void {
  const { fight, monster } = look;
  const { hero, dice } = fight;
  if (helplessFor(hero) > 0) return;
  if (!isDemogorgon(monster)) {
    if (look.works(1, 3) && !guarded(fight, hero, 'free action', 'paralysis'))
      afflict(fight, hero, 'paralyzed', look.roll(1, 10));
    return;
  }
  const [isFree, isWakeful] = [hero.properties.has('free action'), hero.properties.has('sleep resistance')];
  if ((isFree && dice.chance(1, 2)) || (isWakeful && dice.chance(1, 4))) return;
  if (isFree && isWakeful) hero.movement -= ACTION_COST / 2;
  else afflict(fight, hero, 'paralyzed', isFree || isWakeful ? 1 : dice.between(2, 6));
}

/** Demogorgon's takes three levels. It gets past resistance 1 time in 3, and then takes one for sure. */
function drainLife(look: Look): void {
  const { fight, monster } = look;
  const { hero, dice } = fight;
  const resists = hero.properties.has('drain resistance');
  if (!isDemogorgon(monster)) {
    if (look.works(1, 3) && !guarded(fight, hero, 'drain resistance', 'life drain')) drainLevel(fight);
  } else if (!resists || dice.chance(1, 3))
    for (let left = resists ? 1 + dice.count(2, 1, 3) : 3; left > 0 && !hero.gone; left--) drainLevel(fight);
}

/** Each point of Wisdom that is not there to take costs 10 hit points. */
function drainWisdom(look: Look): void {
  const { fight, monster } = look;
  if (monster.cooldown > 0) return;
  monster.cooldown = 4;
  const [points, spare] = [look.roll(), fight.hero.wis - LOWEST_ATTRIBUTE];
  if (spare > 0 && guarded(fight, fight.hero, 'sustain ability', 'weakening')) return;
  lowerAttribute(fight, 'wis', points);
  hurt(look, 10 * (points - spare));
}

function slay({ fight, monster }: Look): void {
  const { hero } = fight;
  if ((hero.form && isLifeless(hero.form.species)) || turnsLeft(hero, 'hallucinating') > 0) return;
  if (!guarded(fight, hero, 'magic resistance', 'gaze')) fight.kill(hero, 'death gaze', monster);
}

function petrify({ fight }: Look): void {
  if (turnsLeft(fight.hero, 'stoning') === 0 && !guarded(fight, fight.hero, 'stoning resistance', 'gaze'))
    afflict(fight, fight.hero, 'stoning', 5);
}

const targetIn = ({ fight, monster }: Look) => fight.rules.targetOf(fight, fight.hero, monster);

const GAZES: Readonly<Record<string, Gaze>> = {
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  confuse: dazing('confused', 3, 4),
  stun: dazing('stunned', 2, 6),
  hallucinate: dazing('hallucinating', 1, 12),
  blind: mutual(blind),
  paralyze: mutual(paralyze),
  stoning: mutual(petrify),
  'death gaze': mutual(slay),
  'drain life': staring(drainLife),
  'drain wisdom': mutual(drainWisdom),
  'drain luck': mutual((look) => look.works(4, 5) && targetIn(look).drain?.('luck', look.roll())),
  slow: mutual((look) => look.works(4, 5) && slowHero(look.fight)),
  // QUIRK: the test is the wrong way round, so it works only on a hero who is helpless already.
  sleep: mutual((look) => {
    const { fight } = look;
    if (helplessFor(fight.hero) > 0 && look.works(4, 5) && !fight.hero.properties.has('sleep resistance'))
      afflict(fight, fight.hero, 'asleep', look.roll(1, 10));
  }),
  cancel: staring((look) => targetIn(look).become?.('cancelled')),
  disenchant: staring(
    (look) => look.works(1, 4) && look.fight.setting.gear && disenchant(look.fight, look.fight.hero),
  ),
  study: staring((look) => study(look.fight, look.roll())),
  'mental invasion': mutual((look) => {
    const { fight } = look;
    if (look.works(4, 5) && !guarded(fight, fight.hero, 'reflection', 'gaze'))
      hurt(look, fight.dice.roll(1, 4));
  }),
  'seduce and steal': mutual(({ fight, monster }) => {
    if (fight.setting.gear && isBeside(monster, fight.hero) && helplessFor(fight.hero) === 0)
      stealItem(fight, monster);
  }),
  spore: { sight: 'none', effect: ({ fight, monster }) => release(fight, monster) },
};

function release(fight: Fight, fern: Monster): void {
  if (fight.dice.chance(1, fern.cancelled || fern.name.endsWith('sprout') ? 4 : 2))
    spawn(fight, fern, 'dungeon fern spore');
}

const ELEMENTS = ['fire', 'cold', 'shock'];
// biome-ignore format: a list of names
const DRAWN: Readonly<Record<string, readonly string[]>> = {
  'elemental gaze': ELEMENTS,
  'random gaze': [
    'death gaze', 'cancel', 'paralyze', 'drain life', 'disenchant', 'stoning', 'drain luck', 'confuse', 'slow', 'stun',
    'blind', ...ELEMENTS, ...ELEMENTS, 'hallucinate', 'sleep',
  ],
};

export const playsGaze = (effect: string): boolean =>
  Object.hasOwn(GAZES, effect) || Object.hasOwn(DRAWN, effect);

function isSeen(fight: Fight, monster: Monster, { sight }: Gaze, isPassive: boolean): boolean {
  const { hero } = fight;
  if (sight === 'none') return true;
  if (monster.cancelled && !isDemogorgon(monster)) return false;
  const meets = canSee(hero, monster) && turnsLeft(hero, 'asleep') === 0;
  if (sight === 'mutual' && isPassive) return meets;
  const sees = canSee(monster, hero) && !hasFlag(monster.species, 'eyeless');
  return sees && (meets || (sight === 'its own' && !isDemogorgon(monster)));
}

export function gaze(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice, rules } = fight;
  if (!playsGaze(attack.effect) || hero.gulpsLeft !== undefined || !rules.hasView(fight, monster, hero))
    return;
  const drawn = DRAWN[attack.effect];
  const kind = GAZES[drawn ? dice.pick(drawn) : attack.effect] as Gaze;
  const isPassive = attack.type !== 'gaze';
  if (!isSeen(fight, monster, kind, isPassive)) return;
  if (kind.sight !== 'none')
    fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'gaze', hit: true });
  kind.effect({
    fight,
    monster,
    attack,
    roll: (count = 0, sides = 0) => dice.roll(attack.dice, attack.sides) || dice.roll(count, sides),
    works: (times, outOf) => isPassive || isDemogorgon(monster) || dice.chance(times, outOf),
  });
}

/** Once a turn. The family's rules have Medusa's. Follows m_widegaze in mon.c. */
export function passiveGaze(fight: Fight, monster: Monster): void {
  if (monster.side !== 'hostile' || helplessFor(monster) > 0 || kindOf(monster.species) === 'Medusa') return;
  const attack = monster.species.attacks.find(({ type }) => type === 'passive gaze');
  if (attack) gaze(fight, monster, attack);
}
