import { isFields } from '../../base/fields.ts';
import { Given } from '../../base/pack/groups.ts';
import { Place, type Scope } from '../../base/pack/place.ts';
import { number, parsed, text } from '../../base/pack/values.ts';
import { longText } from '../../base/schema.ts';

export const PACK_VERSION = 1;

/** The keys of a pack that are not tables. Editors read `$schema`. */
export const HEAD_KEYS = ['$schema', 'version', 'name', 'description', 'extends'];

const isPackFile = (name: unknown): name is string =>
  typeof name === 'string' && !name.includes('\n') && /\.(ya?ml|json)$/i.test(name);

/** The key as it is spelt, and the pack's file that it names, if it names one. */
export function fileNamedIn(fields: unknown, key: string): [key: string, file: string] | undefined {
  const given = Given.of(fields, [key], new Place(), true);
  const file = given?.value(key);
  return given && isPackFile(file) ? [given.placeOf(key).path, file] : undefined;
}

export interface Head {
  readonly name: string | undefined;
  /** A ruleset's name, or a whole pack. */
  readonly base: string | object;
  readonly basePlace: Place;
}

const NEEDED: Readonly<Record<string, string>> = {
  version: `'version: ${PACK_VERSION}', the format that it is written in`,
  name: "a name, which answers will show, as in 'name: My variant'",
  extends: "the ruleset that it changes, as in 'extends: nethack-3.6'",
};

const NO_NAMES: Scope = { rules: '', builtIn: () => [], names: () => [] };

/** Undefined if the rest of the pack cannot be read for want of it. */
export function readHead(pack: unknown, place: Place): Head | undefined {
  if (isPackFile(pack))
    return place.fault('bad-value', "is a file's name, where the text of that file should be");
  const given = Given.of(pack, HEAD_KEYS, place, true);
  if (!given) return undefined;
  const version = given.read('version', number(1, Number.MAX_SAFE_INTEGER), NO_NAMES) ?? PACK_VERSION;
  if (version > PACK_VERSION) {
    const message = `the pack is of format version ${version}, and this release reads only up to ${PACK_VERSION}`;
    return given.placeOf('version').refuse({ code: 'newer-format', message });
  }
  for (const key of given.lacking(Object.keys(NEEDED))) place.fault('missing', `needs ${NEEDED[key]}`);
  parsed(longText, given.value('description') ?? '', given.placeOf('description'));
  const name = given.read('name', text, NO_NAMES);
  const base = baseIn(given);
  return base === undefined ? undefined : { name, base, basePlace: given.placeOf('extends') };
}

function baseIn(given: Given): Head['base'] | undefined {
  const base = given.value('extends');
  if (isFields(base)) return base;
  // YAML reads `5.0` as the number 5.
  if (typeof base === 'number' && Number.isInteger(base)) return base.toFixed(1);
  if (!isPackFile(base)) return given.read('extends', text, NO_NAMES);
  return given
    .placeOf('extends')
    .fault(
      'unsupported',
      'names a file, which only the command line can open; put that pack here in its place',
    );
}
