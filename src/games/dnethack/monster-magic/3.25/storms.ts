import type { Dice } from '../../../../chance/index.ts';
import type { Attack, Caster, Effect, GearHarm, Property, Target } from '../../../hack/index.ts';
import {
  afterHalfPhysical,
  afterHalfSpell,
  half,
  rayResult,
  resists,
  rollCount,
  statOf,
  suffers,
  targetSees,
} from '../../../hack/index.ts';
import { FLAMES, spoil } from '../effects/fixed.ts';
import { acidRain } from '../effects/versions.ts';
import { afterBothHalvings, isVampire, spellDice, spellPower } from './power.ts';

// The spells of weather and of blasts. Follows cast_spell in mcastu.c, and do_explode in explode.c.

const MOST_OF_A_BLAST = 60;

/** What each element does to belongings. They come in the order in which rilmani try them. */
const RUINS: ReadonlyMap<Property, readonly GearHarm[]> = new Map([
  ['fire resistance', ['burn scrolls', 'burn potions', 'burn spellbooks']],
  ['shock resistance', ['shock wands']],
  ['cold resistance', ['freeze potions']],
  ['acid resistance', []],
]);

function ruin(target: Target, defence: Property): void {
  for (const harm of RUINS.get(defence) ?? []) target.harmGear?.(harm, 0);
}

/** One blast. Half physical damage lessens it, whatever its element, and half spell damage does not. */
function blasted(target: Target, defence: Property | undefined, power: number): number {
  return defence && target.has(defence) ? 0 : afterHalfPhysical(target, power);
}

const blasts =
  (name: string, defence: Property, count: 1 | 3): Effect =>
  (dice, caster, target, attack) => {
    if (defence === 'fire resistance') target.rid?.('sliming');
    if (resists(caster, target, defence, name)) return;
    const power = Math.min(MOST_OF_A_BLAST, spellPower(dice, caster, attack));
    for (let left = count; left > 0; left--) ruin(target, defence);
    target.hurt(count * blasted(target, defence, count === 3 ? power >> 1 : power), name);
  };

// biome-ignore format: the seven colours, of which nothing resists the first
const PRISM: readonly (Property | undefined)[] = [
  undefined, 'fire resistance', 'poison resistance', 'acid resistance', 'cold resistance', 'shock resistance',
  'disintegration resistance',
];

const prismaticSpray: Effect = (dice, caster, target, attack) => {
  const count = dice.outcome((each) => Math.min(7, Math.floor(spellPower(each, caster, attack) / 10)));
  const damage = dice.sum(count, (each) => blasted(target, each.pick(PRISM), each.roll(6, 6)));
  target.hurt(damage, 'prismatic spray');
};

type Roll = (dice: Dice, caster: Caster, attack: Attack) => number;

/** Part blows and part an element, each with its own halving. */
const storm =
  (name: string, defence: Property, blows: Roll, element: Roll | 'the same'): Effect =>
  (dice, caster, target, attack) => {
    const resisted = resists(caster, target, defence, name);
    if (defence === 'fire resistance') target.rid?.('sliming');
    spoil(dice, target, defence === 'fire resistance' ? FLAMES : [['freeze potions', 1]]);
    const damage = dice.outcome((each) => {
      const blow = blows(each, caster, attack);
      const rest = resisted ? 0 : element === 'the same' ? blow : element(each, caster, attack);
      return afterHalfPhysical(target, blow) + afterHalfSpell(target, rest);
    });
    target.hurt(damage, name);
  };

const dealing =
  (count: number, sides: number): Roll =>
  (dice) =>
    dice.roll(count, sides);

const fallingStars = storm('starfall', 'cold resistance', dealing(8, 8), dealing(4, 8));

/** Up to each Dexterity, the dice of a geyser's damage to a hero who stays on top of it. */
const STUMBLES = [
  [3, 8],
  [6, 4],
  [10, 1],
] as const;

const geyser =
  (name: string, scalds: boolean): Effect =>
  (dice, caster, target, attack) => {
    const scald = (each: Dice, count: number, sides: number): number =>
      scalds && !target.has('fire resistance') ? each.roll(count, sides) : 0;
    if (!target.has('water walking')) {
      target.harmGear?.('soak', 0);
      const damage = dice.outcome((each) => afterHalfPhysical(target, each.roll(8, 6)) + scald(each, 3, 6));
      return void target.hurt(damage, name);
    }
    const dex = statOf(target, 'dex');
    const stumble = STUMBLES.find(([most]) => dex <= most);
    // QUIRK: a hero who keeps their footing takes the spell's own dice, which were never cleared.
    const damage = dice.outcome((each) =>
      stumble ? each.roll(stumble[1], 6) + scald(each, 1, 10) : spellPower(each, caster, attack),
    );
    target.hurt(damage, name);
  };

const lightningBolt: Effect = (dice, caster, target) => {
  const spell = 'lightning bolt';
  const reflected = resists(caster, target, 'reflection', spell);
  if (!reflected) target.harmGear?.('shock wands', 0);
  if (targetSees(target) && !suffers(target, 'asleep') && !target.has('blinding resistance'))
    target.afflict('blinded', rollCount(dice, target, 1, 100), 'replace');
  if (reflected || resists(caster, target, 'shock resistance', spell)) return;
  target.hurt(afterHalfSpell(target, dice.roll(8, 6)), spell);
};

/** do_wear.c, base_uac: the armour class against what passes through armour. A suit is taken to cancel Dexterity. */
function bareArmorClass(target: Target): number {
  if (suffers(target, 'paralyzed') || suffers(target, 'asleep')) return 15;
  const dodge = Math.trunc((statOf(target, 'dex') - 11) / 2);
  return 10 - (target.has('armor') ? Math.min(0, dodge) : dodge);
}

function hitsOf(dice: Dice, target: Target, shots: number): number {
  const ac = bareArmorClass(target);
  return dice.sum(shots, (each) => Number(rayResult(each, ac, false) === 'hit'));
}

/** The rilmani's light takes the first element that is not resisted, and failing that it cuts. */
function hurtByLight(target: Target, damage: number, name: string): void {
  const weakness = [...RUINS.keys()].find((defence) => !target.has(defence));
  if (weakness) ruin(target, weakness);
  target.hurt(weakness ? afterHalfSpell(target, damage) : afterBothHalvings(target, damage), name);
}

export const STORMS: Readonly<Record<string, Effect>> = {
  'lightning bolt': lightningBolt,
  geyser: geyser('geyser', false),
  'steam geyser': geyser('steam geyser', true),
  'acid rain': acidRain(afterHalfSpell),
  rain: (_dice, _caster, target) => target.harmGear?.('soak', 0),
  'blood rain': (_dice, _caster, target) => target.harmGear?.('soak', 0),
  'ice storm': storm('ice storm', 'cold resistance', dealing(4, 8), dealing(4, 8)),
  'hail flurry': storm('hail flurry', 'cold resistance', (...all) => half(spellPower(...all)), 'the same'),
  'pyro storm': storm('pyro storm', 'fire resistance', dealing(2, 12), dealing(2, 12)),
  starfall(dice, caster, target, attack) {
    target.drain?.('energy', rollCount(dice, target, 4, 8));
    if (isVampire(target)) target.hurt(afterHalfPhysical(target, dice.roll(4, 20)), 'starfall');
    fallingStars(dice, caster, target, attack);
  },
  'god ray'(dice, caster, target) {
    const holy = isVampire(target) ? dice.roll(6, 7) : 0;
    const shock = resists(caster, target, 'shock resistance', 'god ray') ? 0 : dice.roll(1, 7);
    target.harmGear?.('shock wands', 0);
    target.hurt(afterHalfSpell(target, holy) + afterHalfSpell(target, shock), 'god ray');
  },
  'acid blast': blasts('acid blast', 'acid resistance', 1),
  fira: blasts('fira', 'fire resistance', 1),
  firaga: blasts('firaga', 'fire resistance', 3),
  blizzara: blasts('blizzara', 'cold resistance', 1),
  blizzaga: blasts('blizzaga', 'cold resistance', 3),
  thundara: blasts('thundara', 'shock resistance', 1),
  thundaga: blasts('thundaga', 'shock resistance', 3),
  flare(dice, caster, target, attack) {
    const power = Math.min(MOST_OF_A_BLAST, spellPower(dice, caster, attack));
    const third = afterHalfPhysical(target, Math.floor(power / 3));
    target.hurt(3 * third + afterHalfPhysical(target, power), 'flare');
  },
  'prismatic spray': prismaticSpray,
  'silver rays'(dice, _caster, target) {
    const hits = hitsOf(dice, target, 2);
    if (isVampire(target)) target.hurt(afterBothHalvings(target, dice.roll(2 * hits, 20)), 'silver rays');
    else if (hits > 0) hurtByLight(target, dice.roll(hits, 20), 'silver rays');
  },
  'golden wave'(dice, _caster, target) {
    const damage = dice.roll(2, 12);
    if (isVampire(target)) target.hurt(afterHalfSpell(target, damage + dice.roll(1, 20)), 'golden wave');
    else hurtByLight(target, damage, 'golden wave');
  },
  'pest threads'(dice, caster, target, attack) {
    const threads = spellDice(caster, attack);
    const hits = hitsOf(dice, target, threads);
    if (hits === 0) return;
    const wounds = hits === threads && threads > 1 ? 2 * hits : hits;
    const damage = dice.outcome((each) => spellPower(each, caster, attack) + each.roll(wounds, 8));
    target.hurt(afterBothHalvings(target, damage), 'pest threads');
  },
};
