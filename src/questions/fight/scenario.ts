import {
  PLAIN_ROOM,
  refuseNewer,
  SCENARIO_VERSION,
  type Scenario,
  USUAL_DISTANCE,
} from '../../engine/setup/scenario.ts';
import type { FightQuery } from './query.ts';

/** The query that samples a scenario as it would be played: everyone moves, summons come, and gear can be harmed. */
export function fightQueryOf(scenario: Scenario): FightQuery & { readonly ask: 'fight' } {
  refuseNewer(scenario, SCENARIO_VERSION, 'the scenario');
  const { version: _version, title: _title, description: _description, ...rest } = scenario;
  const asPlayed = { room: PLAIN_ROOM, distance: USUAL_DISTANCE, moves: true, summons: true, gear: true };
  return { ...asPlayed, ...rest, ask: 'fight' } as FightQuery & { readonly ask: 'fight' };
}
