import { withThe } from '../../../engine/actor.ts';
import { type Fight, isBlind, lessened, type Monster } from '../creature.ts';
import { afflict, drainEnergy, expel, guarded, infect } from '../effects/afflictions.ts';
import { wornOn } from '../items/gear.ts';
import { type Element, RESISTANCE } from '../items/item-harm.ts';
import type { Attack } from '../species.ts';
import { kindOf } from '../species.ts';

// Follows gulpmu in mhitu.c. Magic cancellation does nothing against it.

/** What one gulp does besides its dice, which come to `rolled`. Gives the damage. */
type Gulp = (fight: Fight, engulfer: Monster, rolled: number) => number;

const LEAST_GULPS = 2;

function crushing(fight: Fight, rolled: number): number {
  const left = fight.rules.softenGulp(fight, rolled);
  // QUIRK: what would be below 0 is 1, yet 0 stays 0.
  return lessened(fight.hero, 'half physical damage', left < 0 ? 1 : left);
}

function elemental(element: Element): Gulp {
  return (fight, { cancelled }, rolled) => {
    if (cancelled || fight.dice.chance(1, 2)) return 0;
    if (element === 'fire') fight.setTimer(fight.hero, 'sliming', 0);
    return guarded(fight, fight.hero, RESISTANCE[element], element) ? 0 : rolled;
  };
}

const EFFECTS: Readonly<Record<string, Gulp>> = {
  physical: (fight, { species }, rolled) =>
    crushing(
      fight,
      kindOf(species) === 'fog cloud' && guarded(fight, fight.hero, 'magical breathing', 'fog') ? 0 : rolled,
    ),
  digest(fight, _engulfer, rolled) {
    const { hero } = fight;
    if (guarded(fight, hero, 'slow digestion', 'gullet')) {
      hero.gulpsLeft = 0;
      return crushing(fight, 0);
    }
    // QUIRK: the last gulp deals just the hero's hit points, so armour that softens it saves their life.
    const all = hero.properties.has('half physical damage') ? 2 * hero.hp : hero.hp;
    return crushing(fight, hero.gulpsLeft === 0 ? all : rolled);
  },
  // QUIRK: 5.0's trappers and lurkers list this, and the game has no case for it.
  wrap: (fight) => crushing(fight, 0),
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  acid: (fight, _engulfer, rolled) => (guarded(fight, fight.hero, 'acid resistance', 'acid') ? 0 : rolled),
  disease: (fight, _engulfer, rolled) => (infect(fight) ? rolled : 0),
  blind(fight, _engulfer, rolled) {
    const { hero } = fight;
    if (!wornOn(hero.gear, 'eyes')) afflict(fight, hero, 'blinded', isBlind(hero) ? 1 : rolled);
    return 0;
  },
  'drain energy'(fight, { cancelled }, rolled) {
    if (!cancelled && fight.dice.chance(3, 4)) drainEnergy(fight, rolled);
    return 0;
  },
};

const GULPS: ReadonlyMap<string, Gulp> = new Map(Object.entries(EFFECTS));

export function gulpLeftOut(name: string, { effect }: Attack): string | undefined {
  return GULPS.has(effect) ? undefined : `the '${effect}' effect of being inside ${withThe(name)}`;
}

/** An engulfing attack that has hit. Its first gulp comes at once. */
export function swallow(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice } = fight;
  const { level } = monster;
  const gulps =
    attack.effect === 'digest'
      ? fight.rules.combat.gulpsToDigest(dice, hero, level)
      : dice.roll(1, level + 5);
  hero.heldBy = monster.id;
  hero.gulpsLeft = Math.max(LEAST_GULPS, gulps);
  if (hero.trap) hero.trap = undefined;
  fight.countAffliction('held');
  fight.emit?.({ type: 'afflicted', actor: hero, condition: 'engulfed' });
  gulp(fight, monster, attack);
}

export function gulp(fight: Fight, engulfer: Monster, attack: Attack): void {
  const { hero, dice } = fight;
  hero.gulpsLeft = (hero.gulpsLeft ?? 1) - 1;
  const damage = GULPS.get(attack.effect)?.(fight, engulfer, dice.roll(attack.dice, attack.sides)) ?? 0;
  const isDigested = attack.effect === 'digest' && hero.gulpsLeft === 0;
  fight.hurt(hero, damage, isDigested ? 'digestion' : engulfer.name, engulfer);
  if (hero.gulpsLeft === 0 && !hero.gone) expel(fight);
}
