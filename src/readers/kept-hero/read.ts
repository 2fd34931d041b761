import * as v from 'valibot';
import { isFields } from '../../base/fields.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { Refusal } from '../../base/refusal.ts';
import { checked, fields, name, oneOf, whole } from '../../base/schema.ts';
import { type ParsedDocument, readDocument, withLine } from '../document.ts';
import { KEPT_HERO_FORMAT, KEPT_HERO_VERSION, type KeptHero } from './format.ts';

const WHAT = 'the kept hero';

const schema = fields({
  format: v.optional(oneOf([KEPT_HERO_FORMAT])),
  version: whole(1, KEPT_HERO_VERSION),
  rules: name,
  hero: heroSchema,
});

const LINES = new Map([
  ['version', `version: ${KEPT_HERO_VERSION}`],
  ['rules', 'rules: nethack-3.6'],
]);

export interface KeptHeroDocument extends KeptHero {
  /** For `withLine`, since only a ruleset can tell whether the hero's names are right. */
  readonly document: ParsedDocument;
}

export function readKeptHero(text: string): KeptHeroDocument {
  const document = readDocument(text, WHAT);
  try {
    return { ...keptHeroIn(document), document };
  } catch (error) {
    throw withLine(error, document);
  }
}

/** Its refusals have a path, and no line. */
export function keptHeroIn({ value }: ParsedDocument): KeptHero {
  if (isFields(value)) checkHead(value);
  const { rules, hero } = checked(schema, withoutBlanks(value), WHAT);
  return { rules, hero };
}

/** Before the keys are checked, since a later format or a scenario has others. */
function checkHead(head: Readonly<Record<string, unknown>>): void {
  const { version } = head;
  if (typeof version === 'number' && version > KEPT_HERO_VERSION) {
    const message = `${WHAT} is of format version ${version}, and this release reads only up to ${KEPT_HERO_VERSION}; update Spellwright`;
    throw new Refusal('newer-format', message, 'version');
  }
  if (head.format === undefined && ['monsters', 'monster', 'room'].some((key) => key in head))
    throw new Refusal('bad-file', "this is a scenario, not a hero; 'spellwright fight' and 'play' open it");
  const hasStrayKey = Object.keys(head).some((key) => !(key in schema.entries));
  for (const [key, line] of LINES) {
    if (head[key] === undefined && !hasStrayKey)
      throw new Refusal('missing', `${WHAT} needs a line such as '${line}'`, key);
  }
}

/** Deleting the last entry of a list leaves its key with nothing after it. */
function withoutBlanks(value: unknown): unknown {
  if (!isFields(value) || !isFields(value.hero)) return value;
  const given = Object.entries(value.hero).filter(([, field]) => field !== null);
  return { ...value, hero: Object.fromEntries(given) };
}
