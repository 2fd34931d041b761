import type { Dice } from '../../../../chance/index.ts';
import type { Attack, Caster, Effect, MonsterSpell, Property, Ray, Target } from '../../../hack/index.ts';
import {
  afterHalfPhysical,
  afterHalfSpell,
  half,
  kindOf,
  RAYS,
  rayOf,
  resists,
  suffers,
} from '../../../hack/index.ts';
import { FLAMES, type Spoilage, spoil } from '../effects/fixed.ts';
import { psiBolt } from './bolts.ts';
import { FIXED_CAVEATS } from './caveats.ts';
import { isVampire, spellDice, spellPower } from './power.ts';

// The elemental spells, and the casting attacks that have no list. Follows elemspell in mcastu.c.

interface Element {
  /** What it does from the next square, where it cannot miss or be reflected. Half spell damage has had its say. */
  touch(dice: Dice, caster: Caster, target: Target, power: () => number, name: string): void;
  /** What it is from further off. */
  readonly ray: Ray;
}

const resistible = (ray: Ray, spoilage: Spoilage = []): Element => ({
  ray,
  touch(dice, caster, target, power, name) {
    if (ray === RAYS.fire) target.rid?.('sliming');
    spoil(dice, target, spoilage);
    if (!resists(caster, target, ray.defence, name)) target.hurt(power(), name);
  },
});

/** One that no property stops. */
function piercing(
  harm: (target: Target, power: number) => number,
  { sides = 6, passesReflection = false } = {},
): Element {
  const hit: Ray['hit'] = (dice, source, target) =>
    void target.hurt(harm(target, afterHalfSpell(target, dice.roll(source.dice, sides))), source.name);
  return {
    ray: { defence: 'reflection', hit, passesReflection },
    touch: (_dice, _caster, target, power, name) => void target.hurt(harm(target, power()), name),
  };
}

const MISSILES = resistible(RAYS['magic missile']);
const FIRE = resistible(RAYS.fire, FLAMES);
const COLD = resistible(RAYS.cold, [['freeze potions', 1]]);
const SHOCK = resistible(RAYS.shock, [['shock wands', 1]]);
const HOLY = piercing((target, power) => (isVampire(target) ? 2 * power : power));
const UNHOLY = piercing((target, power) => (isVampire(target) ? Math.floor(power / 3) : power));

const STARLIGHT = piercing(
  (target, power) => {
    target.drain?.('energy', power >> 1);
    return afterHalfPhysical(target, power);
  },
  { sides: 8, passesReflection: true },
);

const MADNESS = piercing((target, power) => {
  if (!target.has('fire resistance')) return power;
  return target.has('magic resistance') ? 0 : half(power);
});

const SLEEP: Element = {
  ray: RAYS.sleep,
  touch(_dice, caster, target, power, name) {
    const defences: Property[] = ['sleep resistance', 'magical breathing'];
    if (!defences.some((defence) => resists(caster, target, defence, name)) && !suffers(target, 'asleep'))
      target.afflict('asleep', target.uncounted ? 1 : power(), 'longer');
  },
};

function elemental(name: string, { touch, ray }: Element): Effect {
  const fromAfar = rayOf(name, ray, spellDice);
  return (dice, caster, target, attack) => {
    if (caster.is('apart')) return fromAfar(dice, caster, target, attack);
    touch(dice, caster, target, () => afterHalfSpell(target, spellPower(dice, caster, attack)), name);
  };
}

function auraOf({ species }: Caster, attack: Attack): Attack {
  const name = kindOf(species);
  const isMaster = name === 'Grand Master' || name === 'Master Kaen';
  return {
    ...attack,
    dice: name === 'Grand Master' ? attack.dice : 0,
    sides: isMaster ? 4 : Math.min(4, attack.sides),
  };
}

const aura = elemental('aura bolt', HOLY);
const disintegrationRay = rayOf(
  'disintegration ray',
  { ...RAYS.disintegration, passesReflection: true },
  spellDice,
);

export const RAY_SPELLS: Readonly<Record<string, Effect>> = {
  'magic missile': elemental('magic missile', MISSILES),
  'cone of cold': elemental('cone of cold', COLD),
  'lightning ray': elemental('lightning ray', SHOCK),
  sleep: elemental('sleep', SLEEP),
  'madness fire burst': elemental('madness fire burst', MADNESS),
  'aura bolt': (dice, caster, target, attack) => aura(dice, caster, target, auraOf(caster, attack)),
  'disintegration ray': (dice, caster, target, attack) =>
    (caster.is('apart') ? disintegrationRay : psiBolt)(dice, caster, target, attack),
};

const ELEMENTS = [FIRE, COLD, SHOCK];

/** A fixed attack, which has the element that `choose` gives. */
function fixed(name: string, choose: Element | ((dice: Dice, target: Target) => Element)): MonsterSpell {
  return {
    name,
    directed: true,
    useless: (_dice, caster) => caster.is('out of line'),
    effect(dice, caster, target, attack) {
      const element = typeof choose === 'function' ? choose(dice, target) : choose;
      elemental(name, element)(dice, caster, target, attack);
    },
    caveats: FIXED_CAVEATS.get(name),
  };
}

/** Oona's is drawn once for the whole game, so the worst is taken. */
const unresisted = (_dice: Dice, target: Target): Element =>
  ELEMENTS.find(({ ray }) => !target.has(ray.defence)) ?? FIRE;

export const FIXED: ReadonlyMap<string, MonsterSpell> = new Map([
  ['magic missile', fixed('magic missile', MISSILES)],
  ['fire', fixed('fireball', FIRE)],
  ['cold', fixed('cone of cold', COLD)],
  ['shock', fixed('shock', SHOCK)],
  ['sleep', fixed('sleep', SLEEP)],
  ['holy', fixed('holy', HOLY)],
  ['unholy', fixed('unholy', UNHOLY)],
  ['holy and unholy', fixed('holy and unholy', HOLY)],
  ['starlight', fixed('starlight', STARLIGHT)],
  ['random breath', fixed('random breath', (dice) => dice.pick(ELEMENTS))],
  ['variable element', fixed('variable element', unresisted)],
]);
