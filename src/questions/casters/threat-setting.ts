import type { Notes } from '../../base/notes.ts';
import type { Distribution } from '../../chance/index.ts';
import type { Plan, RoundState, RoundsModel, Step } from '../../chance/rounds/rounds.ts';
import type { CasterFacts, Property } from '../../games/hack/index.ts';
import {
  beginCast,
  type Casting,
  casterOf,
  castingAttacks,
  finishCast,
  type MonsterSpell,
} from '../../games/hack/index.ts';
import { spellsDrawn } from './draws.ts';
import type { CasterRuleset, Met } from './monster.ts';
import { StandingCaster, StandingHero } from './standing.ts';
import type { TollFigures } from './threat-figures.ts';
import type { Layout, Note } from './threat-state.ts';
import { ANY_WEAR, bitsOf, fieldsOf } from './threat-state.ts';
import type { Victim } from './victim.ts';

export interface ThreatSetting {
  readonly casting: Casting;
  readonly met: Met;
  readonly ids: Distribution<number>;
  readonly victim: Victim;
  /** What the spells seen show that the caster has become. */
  readonly states: readonly string[];
  readonly wear: CasterFacts['wear'];
  readonly hp: number;
  readonly rounds: number;
  /** The notes to keep track of. Each costs the solver about as much as the hit points do. */
  readonly reported: readonly Note[];
}

/** Not a spell, but a step of its own at the end of a round. */
const CAP = { name: 'the fall of maximum hit points' };

/** The setting of `threat`: each round, the monster makes each of its casting attacks once. */
export function modelOf(setting: ThreatSetting, asked = new Set<string>()): RoundsModel {
  const { casting, met, victim, hp, rounds, states } = setting;
  const reported = bitsOf(setting.reported);
  const stepsOf = (id: number, layout: Layout, state: RoundState): Step[] => {
    const monster = { species: met.species, level: met.monster.level, id };
    const caster = new StandingCaster(state, reported, monster, rounds);
    const capsLate = layout.wear.capsHp && caster.castsTwice;
    const hero = new StandingHero(state, reported, layout, asked, capsLate);
    const attacks = castingAttacks(met.species).map(
      (attack, at, all): Step<MonsterSpell> => ({
        choose(dice) {
          if (at === 0) caster.startRound();
          const spell = beginCast(dice, casting, caster, hero, attack);
          if (!spell && at === all.length - 1) caster.endRound();
          return spell;
        },
        act(dice, spell) {
          finishCast(dice, spell, caster, hero, attack);
          if (at === all.length - 1) caster.endRound();
        },
      }),
    );
    const cap: Step = { choose: () => (hero.isOverMaximum ? CAP : undefined), act: () => hero.capNow() };
    return capsLate ? [...attacks, cap] : attacks;
  };
  const planOf = ([id, chance]: readonly [number, number]): Plan => {
    const caster = casterOf(met.species, { level: met.monster.level, id });
    const models = (): Set<string> =>
      new Set([...spellsDrawn(casting, caster)].map((name) => casting.spells.get(name)?.model ?? name));
    const wear = setting.wear?.(caster, victim.asTarget(), models(), rounds) ?? ANY_WEAR;
    const layout = { victim, rounds, wear, states };
    return { chance, fields: fieldsOf(layout), steps: (state) => stepsOf(id, layout, state) };
  };
  return {
    hp,
    rounds,
    fields: fieldsOf({ victim, rounds, wear: ANY_WEAR, states }),
    deathNotes: bitsOf(['doomed']),
    plans: [...setting.ids].map(planOf),
  };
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

/** What its spells rest on, of those that it can draw at its level. */
export function noteSpells({ casting, met, ids, victim }: ThreatSetting, notes: Notes): void {
  for (const id of ids.outcomes()) {
    const caster = casterOf(met.species, { level: met.monster.level, id });
    const spells = [
      ...[...spellsDrawn(casting, caster)].map((name) => casting.spells.get(name)),
      ...castingAttacks(met.species).map(({ effect }) => casting.fixed.get(effect)),
    ];
    const caveats = [
      ...(casting.caveatsOf?.(caster) ?? []),
      ...spells.flatMap((spell) => spell?.caveats ?? []),
    ];
    for (const { note, leftOut, deadly, only, unless = [] } of caveats) {
      if (only === 'fight' || unless.some((property) => victim.qualities.has(property))) continue;
      if (leftOut) notes.leaveOut(note, { deadly });
      else notes.assume(note);
    }
  }
}
