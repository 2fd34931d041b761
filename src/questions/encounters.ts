import type { EncounterGame } from '../core/game.ts';
import { Refusal } from '../core/refusal.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { listed } from '../core/text.ts';
import type { NetHackFightRuleset } from '../games/nethack/ruleset.ts';
import type { RulesetId } from './catalog.ts';
import * as casters from './lists/casters.ts';
import * as fiqhack from './lists/fiqhack.ts';
import * as tome from './lists/tome.ts';

export interface Line {
  readonly rulesets: readonly RulesetId[];
  /** `source` is the scenario or query, not yet checked, for a game that takes tables from it. */
  load(ruleset: Ruleset, source: object): Promise<EncounterGame>;
}

/** Every game that has encounters. Its code is loaded when one is first opened. */
const GAMES: readonly Line[] = [
  // NetHack
  {
    rulesets: ['nethack-3.6', 'nethack-5.0'],
    load: async (ruleset: NetHackFightRuleset) =>
      (await import('../games/nethack/encounter.ts')).nethackGame(ruleset),
  },
  ...fiqhack.encounters,
  ...casters.encounters,
  ...tome.encounters,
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
