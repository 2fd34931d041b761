import { Refusal } from '../../../base/refusal.ts';
import { listed, quote } from '../../../base/text.ts';
import type { Dice } from '../../../chance/dice.ts';
import type {
  Affliction,
  AnyRay,
  EffectTarget,
  Element,
  Lasting,
  Property,
  Species,
  Spell,
  SpellSource,
} from '../../hack/index.ts';
import {
  BY_BLAST,
  BY_RAY,
  barrage,
  blast,
  cancellation,
  drainLife,
  fireballDamage,
  forceBolt,
  harmOf,
  isAimed,
  isInvented,
  isLifeless,
  isSkilled,
  lightningSpark,
  passRay,
  RAYS,
  scare,
  slowMonster,
  turnUndead,
} from '../../hack/index.ts';

// Follows weffects in zap.c, and spelleffects in spell.c.

/** A monster as the hero's attack spells see it. The rule has applied every resistance, so it does as it is told. */
export interface Victim {
  readonly species: Species;
  readonly level: number;
  readonly ac: number;
  has(property: Property): boolean;
  /** Takes off hit points, and tells whether it still lives. `Infinity` kills outright. */
  hurt(amount: number, cause: string): boolean;
  heal(amount: number): void;
  /** Has no effect on one that already cannot move. */
  sleep(turns: number): void;
  /** Any affliction but sleep, which only a pack's own spell brings. */
  afflict?(affliction: Affliction, turns: number): void;
  /** `slowed` makes a fast monster normal, and any other slow. */
  become(state: Lasting): void;
  /** Loses a level, and this much of its maximum hit points. */
  loseLevel(maxHp: number): void;
  /** Gains half its maximum hit points, and is healed. */
  thrive(): void;
  /** Told why a spell did nothing: `missed`, `resisted`, `immune`, or the property that stopped it. */
  spared?(spell: string, why: string): void;
}

/** A monster that is in no fight, as a target. What it leaves out is as its species has it, or is skipped. */
export function victimTarget(victim: Pick<Victim, 'species' | 'hurt'> & Partial<Victim>): EffectTarget {
  const { species } = victim;
  return {
    asMonster: { species, level: victim.level ?? species.level },
    stat: (stat) => (stat === 'ac' ? (victim.ac ?? species.ac) : undefined),
    has(quality) {
      if (quality === 'lifeless form') return isLifeless(species);
      return species.properties.includes(quality as Property) || (victim.has?.(quality as Property) ?? false);
    },
    hurt: (amount, cause) => victim.hurt(amount, cause),
    afflict: (affliction, turns) =>
      affliction === 'asleep' ? victim.sleep?.(turns) : victim.afflict?.(affliction, turns),
    heal: (amount) => victim.heal?.(amount),
    become: (state) => victim.become?.(state),
    loseLevel: (maxHp) => victim.loseLevel?.(maxHp),
    thrive: () => victim.thrive?.(),
    noteSpared: (spell, why) => victim.spared?.(spell, why),
    // A victim has no items, so nothing need be rolled for them.
    exposeItems() {},
  };
}

export type SpellOnTarget = (dice: Dice, source: SpellSource, target: EffectTarget) => void;

function inTheOpen(ray: AnyRay): SpellOnTarget {
  return (dice, source, target) => {
    const result = passRay(dice, source, ray, target);
    if (result !== 'hit') target.noteSpared?.(source.name, result);
  };
}

const thrownFireball: SpellOnTarget = (dice, source, target) =>
  void blast(dice, source, target, { element: 'fire', damage: fireballDamage(dice) });

/** Every blast of a barrage covers the square that it is centred on. */
function barrageOr(unskilled: SpellOnTarget, element: Element): SpellOnTarget {
  return (dice, source, target) => {
    if (!isSkilled(source)) return unskilled(dice, source, target);
    const { blasts, damage } = barrage(dice, source);
    for (let left = blasts; left > 0; left--) if (!blast(dice, source, target, { element, damage })) return;
  };
}

/** One cast at one monster in the open, by the spell's effect: all is in range, and no ray comes back. */
const STRIKES: ReadonlyMap<string, SpellOnTarget> = new Map([
  ['force bolt', forceBolt],
  ['magic missile', inTheOpen(RAYS['magic missile'])],
  ['cone of cold', barrageOr(inTheOpen(RAYS.cold), 'cold')],
  ['fireball', barrageOr(thrownFireball, 'fire')],
  ['finger of death', inTheOpen(RAYS.death)],
  ['drain life', drainLife],
  ['turn undead', turnUndead],
  ['chain lightning', lightningSpark],
  ['sleep', inTheOpen(RAYS.sleep)],
  ['slow monster', slowMonster],
  ['cancellation', cancellation],
  ['cause fear', scare],
]);

/** Undefined for a spell that is no attack. */
function strikeOf(spell: Spell): SpellOnTarget | undefined {
  if (!isInvented(spell)) return STRIKES.get(spell.effect ?? spell.name);
  if (!isAimed(spell)) return undefined;
  return (dice, source, target) => {
    const hit = harmOf(spell, source.power, spell.shape === 'ball' ? BY_BLAST : BY_RAY);
    (spell.shape === 'ray' ? inTheOpen({ hit }) : hit)(dice, source, target);
  };
}

/** Refuses a spell that is no attack. */
export function strikeFor(spell: Spell, all: readonly Spell[]): SpellOnTarget {
  const strike = strikeOf(spell);
  if (strike) return strike;
  const names = listed(all.filter(strikeOf).map(({ name }) => name));
  throw new Refusal('unsupported', `strike does not cover ${quote(spell.name)}; it covers ${names}`, 'spell');
}
