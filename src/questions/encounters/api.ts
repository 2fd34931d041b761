import type { Encounter, Scenario, Snapshot } from '../../engine/index.ts';

export type {
  ActorView,
  Cell,
  Choice,
  Command,
  Direction,
  Encounter,
  EncounterEvent,
  Menu,
  Outcome,
  Plan,
  Point,
  Scenario,
  Snapshot,
  View,
} from '../../engine/index.ts';
export { ENCOUNTER_RULESETS } from '../catalog.ts';

// The engine is loaded on first use, so that a program which only asks questions does not pay for it.

/** Starts a fight under the scenario's `rules`. Rejects with a `Refusal` that names the field if it is bad. */
export async function openEncounter(scenario: Scenario): Promise<Encounter> {
  return (await import('./open.ts')).open(scenario);
}

/** Goes on from `encounter.snapshot()`. Rejects with a `Refusal` if it is damaged, or of a newer format. */
export async function resumeEncounter(snapshot: Snapshot): Promise<Encounter> {
  return (await import('./open.ts')).resume(snapshot);
}
