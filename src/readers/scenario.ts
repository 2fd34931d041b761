import { Refusal } from '../base/refusal.ts';
import type { Scenario } from '../engine/setup/scenario.ts';
import { type ParsedDocument, readDocument } from './document.ts';

export interface ScenarioDocument extends ParsedDocument {
  readonly value: Scenario;
}

/** A scenario's text, in YAML or JSON, as data. Opening it checks its fields, which depend on the game. */
export function readScenarioText(text: string): ScenarioDocument {
  const document = readDocument(text, 'the scenario');
  if (typeof document.value === 'object' && !Array.isArray(document.value))
    return document as ScenarioDocument;
  throw new Refusal('bad-file', "this is not a scenario, which has keys such as 'hero:' and 'monsters:'");
}
