import type { Attribute } from '../../../../base/hero.ts';
import { lookUp } from '../../../../base/names.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import { headingTo, stepFrom } from '../../../../engine/geometry.ts';
import type { Element, Fight, Monster, Property } from '../../../hack/index.ts';
import {
  afflict,
  BLOWS,
  catchLycanthropy,
  drainEnergy,
  drainLevel,
  erodeAnyArmor,
  getsThrough,
  guarded,
  helplessFor,
  hold,
  infect,
  kindOf,
  lessened,
  NATURAL_BLOWS,
  outermost,
  polymorphHero,
  refit,
  slipsFree,
  stealTreasure,
  teleportAtRandom,
  wornOn,
} from '../../../hack/index.ts';
import { spinWeb } from '../traps.ts';
import { STUDIED } from './accuracy.ts';
import { burn, hurt, type Landed, poison, sting, strike } from './damage.ts';
import { DOUBTING, lengthen, SCREAMING } from './silences.ts';
import { STRIPPING_BLOWS } from './stripping.ts';
import { eatBrain, invade } from './tentacles.ts';

// What each effect of a blow does to the hero. Follows xmeleehurty_core in xhity.c.

export type Effect = (blow: Landed) => void;

/** The blow's damage, and then more if the hero lives. */
const afterwards =
  (more: Effect): Effect =>
  (blow) => {
    strike(blow);
    if (!blow.fight.hero.gone) more(blow);
  };

const beforehand =
  (more: Effect): Effect =>
  (blow) => {
    more(blow);
    strike(blow);
  };

/** The blow's dice are the element's, and only its bonuses are physical. */
const carrying =
  (element: Effect): Effect =>
  (blow) => {
    strike(blow, 0);
    if (!blow.fight.hero.gone) element(blow);
  };

const elemental = (element: Element, pure = false): Effect => carrying((blow) => burn(blow, element, pure));

const acid = (pure: boolean): Effect =>
  carrying((blow) => {
    const { fight, monster, damage } = blow;
    const { hero, dice } = fight;
    if (!pure && (monster.cancelled || dice.chance(2, 3))) return;
    if (fight.setting.gear && hero.gear.worn.length > 0 && (pure || dice.chance(1, 10)))
      erodeAnyArmor(fight, hero, 'corrode');
    if (pure) hurt(blow, hero.properties.has('acid resistance') ? damage >> 1 : damage);
    else if (!guarded(fight, hero, 'acid resistance', 'acid')) hurt(blow, damage);
  });

const disease = carrying((blow) => infect(blow.fight) && hurt(blow, blow.damage));

function poisons(blow: Landed, attribute: Attribute): void {
  if (getsThrough(blow, 8)) poison(blow.fight, attribute);
}
const poisonous = (attribute: Attribute): Effect => beforehand((blow) => poisons(blow, attribute));

/** A bat drinks only from a sleeper. Blood is drunk through any magic cancellation. */
const draining = (isBlood: boolean): Effect =>
  beforehand((blow) => {
    const { fight, monster } = blow;
    const { hero, dice } = fight;
    if (kindOf(monster.species) === 'vampire bat' && turnsLeft(hero, 'asleep') === 0) return;
    const drains = isBlood ? !monster.cancelled && dice.chance(1, 3) : getsThrough(blow, 3);
    if (!drains || guarded(fight, hero, 'drain resistance', 'life drain')) return;
    if (kindOf(monster.species).endsWith('metroid')) {
      monster.maxHp += dice.roll(1, 4);
      fight.heal(monster, dice.roll(2, 6) >> 1);
    }
    const more = kindOf(monster.species) === 'star vampire' ? dice.count(2, 1, 2) : 0;
    for (let left = 1 + more; left > 0 && !hero.gone; left--) drainLevel(fight);
  });

/** It lasts for the blow's dice. A gelatinous cube's blow is acid, and a good deal of it. */
const paralyze: Effect = (blow) => {
  const { fight, monster, damage } = blow;
  const { hero, dice } = fight;
  if (kindOf(monster.species) !== 'gelatinous cube') strike(blow);
  else acid(false)({ ...blow, damage: damage + dice.roll(3 + Math.trunc(monster.level / 3), 6) });
  if (hero.gone || helplessFor(hero) > 0 || !getsThrough(blow, 3)) return;
  if (!guarded(fight, hero, 'free action', 'paralysis')) afflict(fight, hero, 'paralyzed', damage);
};

/** False if the hero slips free. */
function seize({ fight, monster }: Landed): boolean {
  if (slipsFree(fight, outermost(fight.hero.gear))) return false;
  hold(fight, monster);
  return true;
}

const wrap: Effect = (blow) => {
  const { fight, monster, attack } = blow;
  const { hero, dice } = fight;
  if (hero.heldBy === monster.id) {
    BLOWS.get('wrap')?.({ ...blow });
    strike(blow, attack.type === 'hug' ? blow.damage : 0);
  } else if (monster.cancelled) strike(blow);
  else if (
    hero.heldBy === 0 &&
    (['touch', 'hug', 'tentacle'].includes(attack.type) || dice.chance(3, 4)) &&
    seize(blow)
  )
    strike(blow);
};

/** Follows hurtle in dothrow.c. */
function shove(fight: Fight, monster: Monster, squares: number): void {
  const { hero } = fight;
  if (!fight.setting.moves || hero.trap || hero.heldBy !== 0) return;
  const heading = squares > 0 ? headingTo(monster, hero) : headingTo(hero, monster);
  for (let left = Math.abs(squares); left > 0 && fight.isFree(stepFrom(hero, heading)); left--)
    fight.move(hero, stepFrom(hero, heading), 'thrown');
}

/** From a random place in this list, the first that the hero has is lost. Follows attrcurse in sit.c. */
// biome-ignore format: a list of names
const STEALABLE: readonly Property[] = [
  'acid resistance', 'shock resistance', 'sleep resistance', 'fire resistance', 'teleportation', 'poison resistance',
  'telepathy', 'cold resistance', 'invisibility', 'see invisible', 'speed', 'stealth', 'aggravate monster',
];

/** A gremlin steals only by night. */
function stealIntrinsic({ fight, monster: { species, cancelled } }: Landed): void {
  const name = kindOf(species);
  const { hero, dice } = fight;
  if (cancelled || name === 'gremlin' || !(name === 'spider-scorpion' || dice.chance(1, 10))) return;
  const { properties } = hero.innate;
  const lost = STEALABLE.slice(dice.below(STEALABLE.length)).find((one) => properties.includes(one));
  if (!lost) return;
  fight.assume("each of the hero's own properties is a temporary one, which can be stolen");
  hero.innate = { ...hero.innate, properties: properties.filter((own) => own !== lost) };
  refit(fight, hero, hero.gear);
  fight.emit?.({ type: 'recovered', actor: hero, condition: `gifted with ${lost}` });
}

/** A weeping angel's: to a random level, at the price of half as many experience levels as were skipped, and one more. */
function banish(blow: Landed): void {
  const { fight } = blow;
  const { hero, dice } = fight;
  if (!getsThrough(blow) || guarded(fight, hero, 'teleport control', 'banishment')) return;
  if (guarded(fight, hero, 'drain resistance', 'banishment')) return;
  const away = dice.chance(1, 5) ? 0 : Math.abs(dice.roll(1, hero.depth + 3) - hero.depth);
  for (let left = (Math.min(away, hero.level - 1) >> 1) + 1; left > 0 && !hero.gone; left--)
    drainLevel(fight);
  if (away > 0 && !hero.gone) fight.remove(hero, 'for another level');
}

export function study(fight: Fight, learnt: number): void {
  if (learnt > turnsLeft(fight.hero, STUDIED)) fight.setTimer(fight.hero, STUDIED, learnt);
}

const divine = afterwards((blow) => hurt(blow, lessened(blow.fight.hero, 'half spell damage', blow.damage)));

const OWN: Readonly<Record<string, Effect>> = {
  physical: (blow) => strike(blow),
  starlight: (blow) => strike(blow),
  mercury: afterwards((blow) => burn({ ...blow, damage: 0 }, 'cold')),
  shadow: afterwards(({ fight }) => sting(fight)),
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  'elemental fire': elemental('fire', true),
  'elemental cold': elemental('cold', true),
  'elemental shock': elemental('shock', true),
  acid: acid(false),
  'elemental acid': acid(true),
  'holy fire': afterwards((blow) => blow.fight.hero.properties.has('fire resistance') || burn(blow, 'fire')),
  holy: divine,
  unholy: divine,
  'holy and unholy': divine,
  'psionic spell': carrying((blow) =>
    hurt(blow, lessened(blow.fight.hero, 'half spell damage', blow.damage)),
  ),
  disease,
  'poison strength': poisonous('str'),
  // QUIRK: the game has no case for Dexterity, so this one takes Strength.
  'poison dexterity': poisonous('str'),
  'poison constitution': poisonous('con'),
  'elemental poison': poisonous('con'),
  'severe poison': beforehand((blow) => {
    if (getsThrough(blow, 8)) poison(blow.fight, blow.fight.dice.pick(['str', 'dex', 'con']), true);
  }),
  'rot and poison'(blow) {
    poisons(blow, 'str');
    disease(blow);
  },
  pain: beforehand((blow) => {
    lengthen(blow.fight, SCREAMING, 2);
    poisons(blow, 'str');
  }),
  doubt: beforehand((blow) => {
    if (getsThrough(blow)) lengthen(blow.fight, DOUBTING, 20 * blow.damage);
    poisons(blow, 'str');
  }),
  'drain life': draining(false),
  'drain blood': draining(true),
  'drain energy': carrying((blow) => getsThrough(blow) && drainEnergy(blow.fight, blow.damage)),
  'drain intelligence': eatBrain,
  'tentacle invasion': beforehand(invade),
  paralyze,
  sleep: afterwards((blow) => {
    const { fight, monster } = blow;
    const { hero, dice } = fight;
    if (helplessFor(hero) > 0 || !getsThrough(blow, Math.max(1, 7 - monster.level))) return;
    if (!guarded(fight, hero, 'sleep resistance', 'drowsiness'))
      afflict(fight, hero, 'asleep', dice.roll(1, 10));
  }),
  stun: afterwards(({ fight, monster, damage }) => {
    if (!monster.cancelled && fight.dice.chance(1, 4)) afflict(fight, fight.hero, 'stunned', damage);
  }),
  blind: afterwards(({ fight, damage }) => {
    if (!wornOn(fight.hero.gear, 'eyes')) afflict(fight, fight.hero, 'blinded', damage);
  }),
  study: beforehand(({ fight, monster, damage }) => monster.cancelled || study(fight, damage)),
  wrap,
  'wound legs': beforehand((blow) => BLOWS.get('wound legs')?.({ ...blow })),
  web: beforehand(({ fight }) => spinWeb(fight)),
  wet: beforehand(({ fight, monster }) =>
    fight.rules.targetOf(fight, fight.hero, monster).harmGear?.('soak', 0),
  ),
  push: beforehand(({ fight, monster }) => shove(fight, monster, fight.dice.roll(1, 3))),
  pull: beforehand(({ fight, monster }) => shove(fight, monster, -1)),
  abduct: afterwards((blow) => getsThrough(blow) && teleportAtRandom(blow.fight, blow.fight.hero)),
  'teleport self': (blow) =>
    blow.fight.setting.moves ? teleportAtRandom(blow.fight, blow.monster) : undefined,
  'level teleport and drain': afterwards(banish),
  'steal intrinsic': beforehand(stealIntrinsic),
  'steal quest artifact': beforehand(({ fight, monster }) => {
    if (fight.setting.gear && fight.dice.chance(1, 10)) stealTreasure(fight, monster);
  }),
  ...STRIPPING_BLOWS,
};

/** Those that change the hero's form, which only the natural setting has. */
const OWN_IF_NATURAL: Readonly<Record<string, Effect>> = {
  polymorph: afterwards((blow) => {
    const { fight } = blow;
    if (!getsThrough(blow) || guarded(fight, fight.hero, 'unchanging', 'polymorph')) return;
    polymorphHero(fight);
    if (!fight.hero.gone && fight.dice.chance(14, 100)) drainLevel(fight);
  }),
  lycanthropy: afterwards((blow) => {
    const { fight, monster } = blow;
    const { monsters } = fight.rules.tables;
    const beast = lookUp(
      monsters,
      kindOf(monster.species).startsWith('were') ? kindOf(monster.species) : 'werewolf',
    );
    if (beast && getsThrough(blow, 4)) catchLycanthropy(fight, beast);
  }),
};

/** Where the game has kept NetHack's effect, and added the blow's damage to it. */
// biome-ignore format: a list of names
export const BORROWED: ReadonlySet<string> = new Set([
  'rust', 'corrode', 'decay', 'disenchant', 'stick', 'slow', 'confuse', 'stoning', 'slime', 'teleport',
  'steal item', 'steal gold', 'steal amulet', 'seduce', 'seduce and steal', ...Object.keys(OWN_IF_NATURAL),
]);

const borrowed = beforehand((blow) => {
  const { fight, attack } = blow;
  const effect = (fight.setting.natural && NATURAL_BLOWS.get(attack.effect)) || BLOWS.get(attack.effect);
  effect?.({ ...blow });
});

export const playsBlow = (effect: string): boolean => Object.hasOwn(OWN, effect) || BORROWED.has(effect);

/** A hug first takes hold, and has its effect only on a hero who is held. An effect that is not played deals its dice. */
export function land(blow: Landed): void {
  const { fight, monster, attack } = blow;
  const { effect } = attack;
  if (attack.type === 'hug' && fight.hero.heldBy !== monster.id) wrap(blow);
  else if (Object.hasOwn(OWN, effect)) OWN[effect]?.(blow);
  else if (fight.setting.natural && Object.hasOwn(OWN_IF_NATURAL, effect)) OWN_IF_NATURAL[effect]?.(blow);
  else if (BORROWED.has(effect)) borrowed(blow);
  else strike(blow);
}
