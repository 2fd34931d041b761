import type { Notes } from '../../base/notes.ts';
import { type Distribution, solve } from '../../chance/index.ts';
import type { RoundState, RoundsModel, Step } from '../../chance/rounds/rounds.ts';
import type { Property, Target } from '../../games/hack/index.ts';
import {
  beginCast,
  type Casting,
  casterOf,
  castingAttacks,
  finishCast,
  listKindsOf,
  type MonsterSpell,
} from '../../games/hack/index.ts';
import type { CasterRuleset, Met } from './monster.ts';
import { StandingCaster, StandingHero } from './standing.ts';
import type { TollFigures } from './threat-figures.ts';
import type { Note } from './threat-state.ts';
import { bitsOf, fieldsOf } from './threat-state.ts';
import type { Victim } from './victim.ts';

export interface ThreatSetting {
  readonly casting: Casting;
  readonly met: Met;
  readonly ids: Distribution<number>;
  readonly victim: Victim;
  readonly hp: number;
  readonly rounds: number;
  /** The notes to keep track of. Each costs the solver about as much as the hit points do. */
  readonly reported: readonly Note[];
}

/** The setting of `threat`: each round, the monster makes each of its casting attacks once. */
export function modelOf(setting: ThreatSetting, asked = new Set<string>()): RoundsModel {
  const { casting, met, victim, hp, rounds } = setting;
  const reported = bitsOf(setting.reported);
  const stepsOf = (id: number, state: RoundState): Step<MonsterSpell>[] => {
    const caster = new StandingCaster(state, reported, {
      species: met.species,
      level: met.monster.level,
      id,
    });
    const hero = new StandingHero(state, reported, victim, asked);
    return castingAttacks(met.species).map((attack, at) => ({
      choose(dice) {
        if (at === 0) caster.startRound();
        return beginCast(dice, casting, caster, hero, attack);
      },
      act: (dice, spell) => finishCast(dice, spell, caster, hero, attack),
    }));
  };
  return {
    hp,
    rounds,
    fields: fieldsOf(victim),
    deathNotes: bitsOf(['doomed']),
    plans: [...setting.ids].map(([id, chance]) => ({ chance, steps: (state) => stepsOf(id, state) })),
  };
}

const NOBODY: Target = { has: () => false, hurt: () => true, afflict() {} };

/** Merges ids whose lists differ only in an order that cannot matter at this level. */
export function distinctIds(casting: Casting, met: Met, ids: Distribution<number>): Distribution<number> {
  if (ids.size === 1 || met.monster.level < 1) return ids;
  const firsts = new Map<string, number>();
  return ids.map((id) => {
    const caster = casterOf(met.species, { level: met.monster.level, id });
    const draws = listKindsOf(met.species).map((kind) =>
      solve((dice) => casting.draw(dice, caster, NOBODY, kind).name),
    );
    const odds = draws.map((draw) =>
      [...draw].map(([spell, chance]) => spell + chance.toPrecision(12)).sort(),
    );
    const name = odds.join('|');
    if (!firsts.has(name)) firsts.set(name, id);
    return firsts.get(name) as number;
  });
}

// biome-ignore format: one short list
export const COMMON_AFFLICTIONS = ['doomed', 'stunned', 'paralyzed', 'confused', 'blinded', 'weakened', 'summoned'];

/** Tells a full stun or paralysis from the one turn that magic resistance or free action leaves. */
export function withLongOnes(
  afflictions: TollFigures['afflictions'],
  { qualities }: Victim,
  shortened: readonly string[] = [],
): TollFigures['afflictions'] {
  if (qualities.has('magic resistance') || qualities.has('free action')) return afflictions;
  return Object.fromEntries(
    Object.entries(afflictions).flatMap(([name, chance]) =>
      (shortened.includes(name) ? [name, `${name}Long`] : [name]).map((each) => [each, chance]),
    ),
  );
}

/** Properties that would change the real fight, and do nothing here. */
const IGNORED: readonly Property[] = ['life saving', 'sustain ability', 'invisibility', 'displacement'];

export function noteSetting({ met, victim }: ThreatSetting, ruleset: CasterRuleset, notes: Notes): void {
  notes.assume('for its spells alone, the hero stands next to it, does nothing and does not heal');
  if (castingAttacks(met.species).length === 0)
    notes.assume(`${met.species.name} has no spells in ${ruleset.id}`);
  notes.leaveOut('melee and its other attacks: only its spells count');
  notes.leaveOut('whatever summoned monsters go on to do');
  if (victim.hasGear)
    notes.leaveOut("harm to the hero's gear, and the damage and loss of properties that follow");
  for (const property of IGNORED)
    if (victim.qualities.has(property)) notes.leaveOut(`the hero's ${property}`);
}

export function noteSpells({ victim }: ThreatSetting, { afflictions }: TollFigures, notes: Notes): void {
  const guarded = victim.qualities.has('magic resistance') || victim.qualities.has('half spell damage');
  if (afflictions.hallucinating && !guarded) {
    notes.assume('nightmare has its whole strength; against this hero the game divides by zero');
  }
}
