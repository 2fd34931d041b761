import { Document, isMap, isScalar, parseDocument } from 'yaml';
import type { Hero } from '../../base/hero.ts';
import { HERO_FIELDS } from '../../base/hero-schema.ts';
import { plain } from '../../base/text.ts';
import { KEPT_HERO_FORMAT, KEPT_HERO_VERSION, type KeptHero } from './format.ts';

const HEADING = [
  ' A hero for Spellwright. Edit it as your game goes on, and give it to any',
  " command with --hero. 'spellwright hero FILE' shows how it is understood.",
].join('\n');

const HINTS: Readonly<Partial<Record<keyof Hero, string>>> = {
  hp: 'the maximum',
  currentHp: 'fights start from this; delete it to start whole',
  conditions: 'fights start with these',
  ac: 'as the game shows it, so change it when you change armour',
  str: 'attributes are as shown, with gear counted',
  strPercent: 'the 50 of 18/50',
  hidden: 'attributes without the gear that fixes them',
  wearing: 'an item is written as: blessed +3 name',
  properties: 'only those that do not come from gear',
  magicCancellation: 'apart from gear',
};

/** In the schema's order, so that like stands with like. */
function inOrder(hero: Hero): Record<string, unknown> {
  const keys = Object.keys(HERO_FIELDS) as (keyof Hero)[];
  return Object.fromEntries(keys.flatMap((key) => (hero[key] === undefined ? [] : [[key, hero[key]]])));
}

function fresh({ rules, hero }: KeptHero): Document {
  const head = { format: KEPT_HERO_FORMAT, version: KEPT_HERO_VERSION, rules };
  const document = new Document({ ...head, hero: inOrder(hero) }, { aliasDuplicateObjects: false });
  document.commentBefore = HEADING;
  const fields = document.get('hero');
  for (const { key, value } of isMap(fields) ? fields.items : []) {
    const hint = HINTS[String(key) as keyof Hero];
    if (hint && isScalar(value)) value.comment = ` ${hint}`;
    else if (hint && isScalar(key)) key.commentBefore = ` ${hint}`;
  }
  return document;
}

/** The earlier text with only what differs changed, so that its owner's comments and order stay. */
function updated(earlier: string, kept: KeptHero): Document | undefined {
  const document: Document = parseDocument(earlier);
  if (document.errors.length > 0 || !isMap(document.get('hero'))) return undefined;
  const [was, now] = [document.toJS().hero as Record<string, unknown>, inOrder(kept.hero)];
  document.set('rules', kept.rules);
  for (const key of Object.keys(was)) if (!(key in now)) document.deleteIn(['hero', key]);
  for (const [key, value] of Object.entries(now)) {
    if (JSON.stringify(value) === JSON.stringify(was[key])) continue;
    document.setIn(['hero', key], typeof value === 'object' ? document.createNode(value) : value);
  }
  return document;
}

interface Writing {
  /** The text that this one replaces. */
  readonly earlier?: string;
  /** Comments for the end of the file, such as what the hero's dump left in doubt. */
  readonly remarks?: readonly string[];
}

export function writeKeptHero(kept: KeptHero, { earlier, remarks = [] }: Writing = {}): string {
  const document = (earlier === undefined ? undefined : updated(earlier, kept)) ?? fresh(kept);
  const added = remarks.map((remark) => ` ${plain(remark)}`).filter((remark) => !earlier?.includes(remark));
  if (added.length > 0) document.comment = [document.comment ?? [], added].flat().join('\n');
  return document.toString({ lineWidth: 0 });
}
