import * as v from 'valibot';
import { entriesOf } from '../../base/pack/groups.ts';
import type { GameTables } from '../../base/pack/table.ts';
import { text } from '../../base/pack/values.ts';
import type { Game } from '../../base/ruleset.ts';
import { recordSchema } from '../../readers/pack/entries.ts';
import { PACK_VERSION } from '../../readers/pack/head.ts';
import { MANIFESTS, RULESETS } from '../catalog.ts';

/** What a pack may change, by game. Only the makers of the JSON schema and the manual load this file. */
export const GAME_TABLES = Object.fromEntries(
  await Promise.all(MANIFESTS.map(async ({ game, packTables }) => [game, await packTables()])),
) as Readonly<Record<Game, GameTables>>;

function packOf(game: Game): v.GenericSchema {
  const { records, plain = {} } = GAME_TABLES[game];
  const ids = RULESETS.flatMap((info) => (info.game === game ? info.id : []));
  const file = v.pipe(v.string(), v.regex(/\.(ya?ml|json)$/));
  const tables = Object.entries(records).map(([name, table]) => [
    name,
    v.optional(v.array(recordSchema(table))),
  ]);
  return v.strictObject({
    $schema: v.optional(v.string()),
    version: v.pipe(v.literal(PACK_VERSION), v.description('The format that the pack is written in.')),
    name: v.pipe(text.schema, v.description('What answers call the pack.')),
    description: v.optional(v.string()),
    extends: v.pipe(
      v.union([v.picklist([game, ...ids]), file, v.looseObject({})]),
      v.description("The ruleset that it changes, another pack's file, or that pack itself."),
    ),
    ...Object.fromEntries(tables),
    ...entriesOf(plain),
  });
}

/** A pack in its tidy form. schemas/pack.schema.json is made from this. */
export const packSchema: v.GenericSchema = v.pipe(
  v.union((Object.keys(GAME_TABLES) as Game[]).map(packOf)),
  v.title('Spellwright rule pack'),
  v.description("Editors check shapes and ranges by this. 'spellwright check' checks the names too."),
);
