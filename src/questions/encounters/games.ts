import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listed } from '../../base/text.ts';
import type { EncounterGame } from '../../engine/game.ts';
import type { DNetHackRuleset } from '../../games/dnethack/ruleset.ts';
import type { FiqhackRuleset } from '../../games/fiqhack/ruleset.ts';
import type { NetHackFightRuleset } from '../../games/nethack/ruleset.ts';
import type { TomeRuleset } from '../../games/tome/ruleset.ts';
import type { RulesetId } from '../catalog.ts';

interface Line {
  readonly rulesets: readonly RulesetId[];
  /** `source` is the scenario or query, not yet checked, for a game that takes tables from it. */
  load(ruleset: Ruleset, source: object): Promise<EncounterGame>;
}

/** Every game that has encounters. Its code is loaded when one is first opened. */
const GAMES: readonly Line[] = [
  {
    rulesets: ['nethack-3.6'],
    load: async (ruleset: NetHackFightRuleset) =>
      (await import('../../games/nethack/fight/game.ts')).nethackGame36(ruleset),
  },
  {
    rulesets: ['nethack-5.0'],
    load: async (ruleset: NetHackFightRuleset) =>
      (await import('../../games/nethack/fight/steps-5.0.ts')).nethackGame50(ruleset),
  },
  {
    rulesets: ['fiqhack-4.3.0', 'fiqhack-spoiler'],
    load: async (ruleset: FiqhackRuleset) =>
      (await import('../../games/fiqhack/fight/game.ts')).fiqhackGame(ruleset),
  },
  {
    rulesets: ['dnethack-classic', 'dnethack-spoiler'],
    load: async (ruleset: DNetHackRuleset) =>
      (await import('../../games/dnethack/fight/game.ts')).dnethackGame(ruleset),
  },
  {
    rulesets: ['tome-2.3'],
    load: async (ruleset: TomeRuleset, source) =>
      (await import('../tome/encounter.ts')).gameFor(ruleset, source),
  },
];

export const ENCOUNTER_RULESETS: readonly RulesetId[] = GAMES.flatMap(({ rulesets }) => rulesets);

export async function gameOf(ruleset: Ruleset, source: object): Promise<EncounterGame> {
  const line = GAMES.find(({ rulesets }) => rulesets.includes(ruleset.id as RulesetId));
  if (line) return line.load(ruleset, source);
  throw new Refusal(
    'unsupported',
    `${ruleset.id} has no encounters; ${listed(ENCOUNTER_RULESETS)} have`,
    'rules',
  );
}
