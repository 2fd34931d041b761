import { Playthrough } from '../encounter/playthrough.ts';
import type { Scenario } from '../encounter/scenario.ts';
import { readSnapshot } from '../encounter/snapshot.ts';
import { withLine } from '../readers/document.ts';
import { looksLikeSave, readSave } from '../readers/save.ts';
import { readScenarioText } from '../readers/scenario.ts';
import { open } from './open-encounter.ts';

/** Opens the text of a scenario or a save. `changes` replace keys of a scenario, and leave a save as it is. */
export async function openFightText(text: string, changes: Partial<Scenario> = {}): Promise<Playthrough> {
  if (looksLikeSave(text)) {
    const save = readSnapshot(readSave(text));
    return new Playthrough(await open(save.scenario), save);
  }
  const document = readScenarioText(text);
  try {
    return new Playthrough(await open(changed(document.value, changes)));
  } catch (error) {
    const isChanged = Object.keys(changes).some((key) => (error as { path?: string }).path?.startsWith(key));
    throw isChanged ? error : withLine(error, document);
  }
}

/** Another hero stands where the scenario's own did. */
function changed(scenario: Scenario, changes: Partial<Scenario>): Scenario {
  const at = scenario.hero?.at;
  return { ...scenario, ...changes, ...(changes.hero && at && { hero: { at, ...changes.hero } }) };
}
