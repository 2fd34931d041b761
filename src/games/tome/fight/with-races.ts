import * as v from 'valibot';
import { Notes } from '../../../base/notes.ts';
import { checked, longText } from '../../../base/schema.ts';
import type { EncounterGame } from '../../../engine/game.ts';
import { withRaces } from '../race-file/with-races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { tomeGame } from './game.ts';

const scenario = { races: v.optional(longText) };

/** The game for a scenario or a `fight`, with the races of its race file if it has one. */
export async function gameFor(ruleset: TomeRuleset, source: object): Promise<EncounterGame> {
  const { races } = checked(v.object(scenario), source, 'the scenario');
  const fileNotes = new Notes();
  const game = tomeGame(await withRaces(ruleset, races, fileNotes));
  return {
    ...game,
    keys: { ...game.keys, scenario },
    hero(fields, notes, setting) {
      notes.adopt(fileNotes);
      return game.hero(fields, notes, setting);
    },
  };
}
