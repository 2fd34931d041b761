import * as v from 'valibot';
import type { Ruleset } from '../../base/ruleset.ts';
import { checked, mustBe, name } from '../../base/schema.ts';
import type { Setting } from '../../engine/arena.ts';
import { Encounter } from '../../engine/encounter.ts';
import { resumed } from '../../engine/playthrough.ts';
import { readSnapshot, type Snapshot } from '../../engine/saves/snapshot.ts';
import { refuseNewer, SCENARIO_VERSION, type Scenario } from '../../engine/setup/scenario.ts';
import { ENCOUNTER_RULESETS, usualAmong } from '../catalog.ts';
import { gameOf, loadRuleset, packedRuleset } from '../rulesets.ts';

const head = v.object({ rules: v.optional(name), pack: v.optional(v.unknown()) }, mustBe('an object'));

export function rulesetOf({ rules, pack }: Scenario): Promise<Ruleset> {
  return pack === undefined
    ? loadRuleset(rules ?? usualAmong(ENCOUNTER_RULESETS))
    : packedRuleset(pack, rules);
}

export async function open(scenario: Scenario, setting?: Setting): Promise<Encounter> {
  refuseNewer(scenario, SCENARIO_VERSION, 'the scenario');
  checked(head, scenario, 'the scenario');
  const ruleset = await rulesetOf(scenario);
  // The ruleset is written out, so that a save still means it once a bare game's name means a later one.
  return new Encounter(await gameOf(ruleset, scenario), { ...scenario, rules: ruleset.id }, setting);
}

export async function resume(snapshot: Snapshot): Promise<Encounter> {
  const save = readSnapshot(snapshot);
  return resumed(await open(save.scenario, save.state.setting), save);
}
