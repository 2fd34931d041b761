import type { Caster, Effect } from '../../../hack/index.ts';
import { afterHalfPhysical, kindOf, reduceHp, suffers } from '../../../hack/index.ts';
import { landOn, openPit, shake } from '../effects/falling.ts';
import { spellDice, spellPower } from './power.ts';

// What falls on the target, and what opens under it. Follows cast_spell in mcastu.c, and do_earthquake in music.c.

/** How often one missile dealt 0, 1, 2 and so on, in the running game. By species, since its size and skill count. */
export interface RainCounts {
  readonly name: string;
  readonly arrow: readonly number[];
  readonly other: readonly number[];
}

const MOST_MISSILES = 16;
/** The chance in tenths that a square opens. */
const forceOf = ({ level }: Caster): number => Math.min(8, Math.floor((level - 1) / 6) + 1);

export function arrowRain(table: readonly RainCounts[]): Effect {
  const odds = (counts: readonly number[]): [number, number][] =>
    [...counts.entries()].filter(([, count]) => count > 0);
  const missiles = new Map(table.map(({ name, arrow, other }) => [name, [odds(arrow), odds(other)]]));
  return (dice, caster, target, attack) => {
    const [arrows = [], others = []] = missiles.get(caster.species.name) ?? missiles.get('any other') ?? [];
    const kind = arrows.length > 0 && dice.chance(2, 3) ? arrows : others;
    const damage = dice.sum(Math.min(MOST_MISSILES, spellDice(caster, attack)), (each) =>
      afterHalfPhysical(target, each.weighted(kind, ([, count]) => count)[0]),
    );
    target.upheave?.({ kind: 'weapons' }, caster);
    target.hurt(damage, 'arrow rain');
  };
}

const tremor =
  (name: string): Effect =>
  (dice, caster, target) => {
    if (!dice.chance(forceOf(caster), 10) || openPit(dice, caster, target, name))
      target.upheave?.({ kind: 'aggravate' }, caster);
  };

const crackOpens = tremor('earth crack');

/** It opens a pit, or closes one on whoever is in it. */
const earthCrack: Effect = (dice, caster, target, attack) => {
  if (!suffers(target, 'inPit')) return crackOpens(dice, caster, target, attack);
  const crushes = dice.chance(caster.level - 13, caster.level);
  const power = spellPower(dice, caster, attack);
  if (!crushes) return void target.hurt(power >> 2, 'earth crack');
  const isHalved = target.has('half physical damage');
  const harm = (hp: number): number => (isHalved ? (power + (hp >> 2) + 1) >> 1 : power + (hp >> 2));
  reduceHp(target, (hp) => hp - harm(hp), 'earth crack');
};

export const GROUND: Readonly<Record<string, Effect>> = {
  'drop boulder'(dice, caster, target) {
    const iron = dice.chance(1, 4);
    landOn(caster, target, iron, dice.between(1, iron ? dice.pick([25, 29]) : 20));
  },
  tremor: tremor('tremor'),
  'earth crack': earthCrack,
  earthquake(dice, caster, target) {
    const reach = Math.min(24, Math.floor((caster.level - 1) / 3) + 1);
    shake(dice, caster, target, { reach, pitOneIn: 10 / forceOf(caster) });
  },
  'nail to the sky': (dice, _caster, target) =>
    void target.hurt(target.has('metal helmet') ? 1 : dice.between(1, 10), 'nail to the sky'),
  'warp throw': (_dice, caster, target) => target.upheave?.({ kind: 'gust' }, caster),
  'poison gas': (_dice, caster, target) => target.upheave?.({ kind: 'gas' }, caster),
  'solid fog'(_dice, caster) {
    if (kindOf(caster.species) === 'Plumach Rilmani') caster.cooldown += 1_000;
  },
};
