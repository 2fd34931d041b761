import { type AskOptions, ask, type CommonAnswer, Refusal } from '../../../index.ts';
import type { RaceThreat } from '../../../present/monster-magic.ts';
import { dangerDifference } from '../../../present/profile.ts';
import { type Asker, foeNamed } from '../../flags/meeting.ts';
import { type casterNamed, type MonsterFlags, raceNamed, racesIn } from '../../flags/monster.ts';
import type { SamplingFlags } from '../../flags/sampling.ts';
import { given } from '../../flags/values.ts';
import { harmless } from '../../print/output.ts';
import { threatLines } from './lines.ts';
import { raceThreatLines, worstTurnLines } from './race-lines.ts';

// The part of `threat` in which the hero stands still, for a caster of the NetHack family and for a race of ToME.

export interface StillFlags extends MonsterFlags, SamplingFlags {
  readonly id?: number;
  readonly distance?: number;
  readonly spellsOnly?: boolean;
}

interface Asked {
  readonly name: string;
  readonly level: number | undefined;
  readonly rounds: number;
  readonly asker: Asker;
  readonly flags: StillFlags;
  readonly options: AskOptions;
}

export interface Stood {
  readonly report: CommonAnswer;
  readonly lines: readonly string[];
  /** What belongs on the first screen, beside the whole fight. */
  readonly warning: readonly string[];
}

interface Still {
  readonly monster: (ReturnType<typeof casterNamed> | { index: number }) & { level?: number };
  readonly remark?: string | undefined;
  readonly title: string;
  readonly takesDistance?: boolean;
  /** Whether it has a `warning`. */
  readonly warns?: boolean;
  ask(): Promise<Stood>;
}

export function casterStill({ name, level, rounds, asker: { rules, hero }, flags, options }: Asked): Still {
  const { id, spellsOnly, trials, seed } = flags;
  const { remark, ...named } = foeNamed(name);
  const monster = { ...named, ...given({ level, id }) };
  return {
    monster,
    remark,
    title: 'If you stand next to it and do nothing, in a duel:',
    async ask() {
      const query = {
        ...rules,
        hero,
        monster,
        rounds,
        spellsOnly,
        seen: flags.seen,
        protections: true,
        trials,
        seed,
      };
      const exposure = await ask({ ask: 'exposure', ...query }, options);
      const report = { ...exposure, difference: dangerDifference(exposure) };
      return { report, lines: threatLines(harmless(report)), warning: [] };
    },
  };
}

export function raceStill({ name, level, rounds, asker: { rules, hero }, flags, options }: Asked): Still {
  if (flags.id !== undefined) throw new Refusal('unsupported', `--id means nothing in ${rules.rules}`);
  const monster = { ...raceNamed(name), ...given({ level }) };
  return {
    monster,
    title: 'If you stand still, and it only casts:',
    takesDistance: true,
    warns: true,
    async ask() {
      const query = {
        ...rules,
        ...racesIn(flags),
        hero,
        monster,
        rounds,
        distance: flags.distance,
        protections: true,
      };
      const report = (await ask({ ask: 'threat', ...query }, options)) as CommonAnswer as RaceThreat;
      const shown = harmless(report);
      return { report, lines: raceThreatLines(shown), warning: worstTurnLines(shown) };
    },
  };
}
