import type { Caster, Effect, Summons } from '../../../hack/index.ts';
import { EFFECTS, kindOf, rollCount } from '../../../hack/index.ts';
import { spellDice, spellPower } from './power.ts';

// The spells that help the caster's side, or add to it. Follows cast_spell in mcastu.c.

/** Those of its side who are near, and the caster too unless the spell is centred on the target. */
const company = (caster: Caster, near: 'caster' | 'target'): readonly Caster[] => [
  ...(near === 'caster' ? [caster] : []),
  ...(caster.allies?.(near) ?? []),
];

const cure =
  (patients: (caster: Caster) => readonly Caster[]): Effect =>
  (dice, caster, _target, attack) => {
    for (const one of patients(caster)) if (one.is('hurt')) one.heal(dice.roll(spellDice(caster, attack), 8));
  };

/** Nobody on the level summons again in the same turn. */
const summons =
  (kind: Summons | ((caster: Caster) => Summons)): Effect =>
  (_dice, caster, target) => {
    caster.become('after a summons');
    target.summon?.(typeof kind === 'string' ? kind : kind(caster), 1, caster);
  };

/** One for each so much of the spell's power. */
const swarm =
  (kind: Summons, each: number): Effect =>
  (dice, caster, target, attack) =>
    target.summon?.(kind, target.uncounted ? 1 : Math.ceil(spellPower(dice, caster, attack) / each), caster);

// biome-ignore format: a list of names
const ALIENISTS = [
  'alhoon', 'star spawn', 'elder brain', 'Lugribossk', 'Maanzecorian', 'Great Cthulhu', 'desert seer', 'drow alienist',
  'Daruth Xaxox', 'embraced drowess',
];
const isAlienist = ({ species }: Caster): boolean =>
  species.symbol === 'U' || ALIENISTS.includes(kindOf(species));

export const ALLIES: Readonly<Record<string, Effect>> = {
  'cure self': cure((caster) => [caster]),
  'mass cure close': cure((caster) => company(caster, 'caster')),
  'mass cure far': cure((caster) => company(caster, 'target')),
  'mass haste'(_dice, caster) {
    for (const one of company(caster, 'caster')) one.become('fast');
  },
  recover: (_dice, caster) => caster.recover?.(),
  'time stop'(dice, caster) {
    const turns = 1 + dice.between(1, 4);
    if (caster.species.properties.includes('regeneration')) caster.heal(turns);
    caster.cooldown = Math.max(0, caster.cooldown - turns);
  },
  'summon monsters'(dice, caster, target, attack) {
    caster.become('after a summons');
    EFFECTS['summon monsters']?.(dice, caster, target, attack);
  },
  'summon devil': summons((caster) => {
    if (isAlienist(caster)) return 'alien';
    return caster.species.alignment === 0 ? 'elemental' : 'devil';
  }),
  'summon angel': summons((caster) => (isAlienist(caster) ? 'alien' : 'angel')),
  'summon alien': summons('alien'),
  'summon young': summons('young'),
  'summon tannin': summons('tannin'),
  'time duplicate': summons('double'),
  'summon rogue halos': swarm('rogue halo', 21),
  'force spheres': swarm('sphere of force', 6),
  'mist wolves': (dice, caster, target) =>
    target.summon?.('mist cloud', rollCount(dice, target, 2, 4), caster),
  'yellow dead': (dice, caster, target) => target.summon?.('undead', rollCount(dice, target, 1, 5), caster),
};
