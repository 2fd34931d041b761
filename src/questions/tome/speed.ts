import * as v from 'valibot';
import { badField } from '../../base/refusal.ts';
import { whole, yesOrNo } from '../../base/schema.ts';
import type { TomeRuleset } from '../../games/tome/internal.ts';
import { energyAt, nextUsefulSpeed, SLOWEST, TomeHero } from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { RACE_FIELDS } from './inputs.ts';

const anySpeed = v.optional(whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
const schema = queryOf({
  ...RACE_FIELDS,
  /** Relative to normal. By default `hero.speed`. */
  speed: anySpeed,
  /** The speed to set it beside; 0 by default. */
  against: anySpeed,
  curve: v.optional(yesOrNo),
});

export interface SpeedPoint {
  readonly speed: number;
  /** Gained each game turn. An action costs 100. */
  readonly energy: number;
  /** Actions for each action of a creature whose speed is `against`. */
  readonly ratio: number;
}

export interface SpeedFigures extends SpeedPoint {
  readonly against: number;
  /** The share of actions that one more point of speed adds: 0.1 is a tenth more. */
  readonly nextPointGain: number;
  /** The first speed above that adds anything, and what it adds; null at the top. */
  readonly nextStep: { readonly speed: number; readonly gain: number } | null;
  /** With `curve`: every speed of the table. */
  readonly curve?: readonly SpeedPoint[];
}

/** What a speed is worth. */
export const question: Question<typeof schema, TomeRuleset, SpeedFigures> = {
  schema,
  figures: { count: 'speed energy ratio against nextPointGain nextStep curve' },
  answer(query, rules, { notes }) {
    if (query.speed === undefined && !query.hero) throw badField('missing', 'speed', 'is missing');
    const speed = query.speed ?? new TomeHero(rules, query.hero ?? {}, notes).speed;
    const { against = 0 } = query;
    const pointAt = (at: number): SpeedPoint => {
      const energy = energyAt(rules, at);
      return { speed: at, energy, ratio: energy / energyAt(rules, against) };
    };
    const here = pointAt(speed);
    const gainAt = (faster: number): number => (energyAt(rules, faster) - here.energy) / here.energy;
    const next = nextUsefulSpeed(rules, speed);
    return {
      ...here,
      against,
      nextPointGain: gainAt(speed + 1),
      nextStep: next === null ? null : { speed: next, gain: gainAt(next) },
      ...(query.curve && { curve: rules.tables.energy.map((_, place) => pointAt(SLOWEST + place)) }),
    };
  },
};
