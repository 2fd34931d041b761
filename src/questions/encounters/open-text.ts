import type { Weapon } from '../../base/hero.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Setting } from '../../engine/arena.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { readSnapshot } from '../../engine/saves/snapshot.ts';
import type { Scenario } from '../../engine/setup/scenario.ts';
import { withLine } from '../../readers/document.ts';
import { looksLikeSave, readSave } from '../../readers/save.ts';
import { readScenarioText } from '../../readers/scenario.ts';
import { open } from './open.ts';

export type Changes = Partial<Scenario> & { readonly weapon?: Weapon };

/** Opens the text of a scenario or a save. `changes` replace keys of a scenario, and leave a save as it is. */
export async function openFightText(
  text: string,
  changes: Changes = {},
  setting?: Setting,
): Promise<Playthrough> {
  if (looksLikeSave(text)) {
    const save = readSnapshot(readSave(text));
    return new Playthrough(await open(save.scenario, save.state.setting), save);
  }
  const document = readScenarioText(text);
  try {
    return new Playthrough(await open(changed(document.value, changes), setting));
  } catch (error) {
    const [key = ''] = error instanceof Refusal ? error.path.split('.') : [];
    throw key in changes ? error : withLine(error, document);
  }
}

/** A fight played again from its start, in the setting that it was made in, as far as its commands go. */
export async function replayOf(fight: Playthrough): Promise<Playthrough> {
  if (fight.replayed) return fight;
  const { scenario, commands, state } = fight.encounter.snapshot();
  const again = new Playthrough(await open(scenario, state.setting));
  again.replay(commands);
  return again;
}

/** What a scenario says of its hero that no character's file could: the square, and ToME's symbiote and body. */
const PART_OF_THE_SCENE = ['at', 'symbiote', 'body'];

function changed(scenario: Scenario, { hero, weapon, ...changes }: Changes): Scenario {
  const scene = Object.entries(scenario.hero ?? {}).filter(([key]) => PART_OF_THE_SCENE.includes(key));
  const chosen = hero ? { ...Object.fromEntries(scene), ...hero } : scenario.hero;
  return { ...scenario, ...changes, hero: weapon ? { ...chosen, weapon } : chosen };
}
