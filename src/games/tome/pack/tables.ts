import * as v from 'valibot';
import { LIMITS, overLimit } from '../../../base/limits.ts';
import { each, either, group } from '../../../base/pack/groups.ts';
import { aliases, list, numbered, set } from '../../../base/pack/lists.ts';
import { Place } from '../../../base/pack/place.ts';
import type { GameTables, RecordTable } from '../../../base/pack/table.ts';
import {
  number,
  optional,
  parsed,
  reference,
  type Shape,
  symbol,
  truth,
  word,
  wordInUse,
} from '../../../base/pack/values.ts';
import { mustBe } from '../../../base/schema.ts';
import type { BlowEffect, Race, Scroll } from '../tables.ts';
import { MONSTER_SPELLS } from './monster-spells.ts';
import { POWERS } from './powers.ts';
import { SCHOOL_RECORDS } from './schools.ts';

const byte = number(0, 255);

/** `3d8`, or its two numbers by name. */
function dice(most: number): Shape {
  const numbers = group({ count: number(0, most), sides: number(0, most) });
  const badDice = mustBe('dice like 3d8');
  const schema = v.pipe(v.string(badDice), v.regex(/^\d+ ?[dD] ?\d+$/, badDice));
  const read: Shape['read'] = (given, place, scope) => {
    const [count, sides] = parsed(schema, given, place)?.split(/d/i) ?? [];
    return count === undefined ? undefined : numbers.read({ count, sides }, place, scope);
  };
  return either({ schema, read }, numbers);
}

const PARTS = ['weapon', 'torso', 'arms', 'fingers', 'head', 'legs'];
const blow = group({
  method: reference('blow method', 'blowMethods'),
  effect: reference('blow effect', 'blowEffects'),
  dice: optional(dice(255), { count: 0, sides: 0 }),
});

const MONSTERS: RecordTable<Race> = {
  kind: 'monster',
  twinKey: 'index',
  fields: {
    index: optional(number(0, LIMITS.raceIndex)),
    symbol,
    color: wordInUse<Race>('color', 'monsters', ({ color }) => color),
    level: number(0, LIMITS.monsterLevel),
    rarity: optional(byte, 1),
    exp: optional(number(0, 2 ** 31 - 1), 0),
    speed: optional(number(-110, 145), 0),
    hitDice: dice(1_000),
    ac: number(0, 1_000),
    blows: list(blow, 0, 4),
    bodyParts: group(each(PARTS, optional(number(0, 10), 0))),
    notices: optional(byte),
    spellPercent: optional(number(0, 100), 0),
    spells: optional(set(anySpell()), []),
    flags: optional(set(wordInUse<Race>('flag', 'monsters', ({ flags }) => flags)), []),
  },
  copy: (parent) => ({ ...parent, index: undefined }),
  check({ hitDice, bodyParts }, given) {
    if (hitDice.count * hitDice.sides > LIMITS.diceTimesSides)
      given.placeOf('hitDice').fault('over-limit', overLimit(LIMITS.diceTimesSides, 'dice times sides'));
    if (given.has('bodyParts') && bodyParts.weapon > bodyParts.arms)
      given.placeOf('bodyParts').fault('impossible', 'has more weapons than arms');
  },
  settle(races, place) {
    let last = Math.max(...races.map(({ index }) => index ?? 0));
    const indexed = races.map((race) => (race.index === undefined ? { ...race, index: ++last } : race));
    const seen = new Set<number>();
    const repeat = indexed.find(({ index }) => seen.size === seen.add(index).size);
    return repeat
      ? place.fault('impossible', `gives the index ${repeat.index} to a second monster; leave it out`)
      : indexed;
  },
};

/** A monster's spell, or a power that only the hero can borrow. */
function anySpell(): Shape<string> {
  const power = reference('spell', 'powers');
  const spell = reference('spell', 'monsterSpells');
  return {
    schema: power.schema,
    read: (given, place, scope) => spell.read(given, new Place(), scope) ?? power.read(given, place, scope),
  };
}

const ofEffects = (kind: string, key: keyof BlowEffect): Shape =>
  optional(
    wordInUse<BlowEffect>(kind, 'blowEffects', (effect) => effect[key]),
    null,
  );

const BLOW_EFFECTS: RecordTable = {
  kind: 'blow effect',
  closed: true,
  fields: {
    aliases,
    ...each(['power', 'rebelPower', 'symbiotePower', 'bodyPower'], optional(byte, null)),
    ...each(['acReduces', 'outgoingAcReduces'], truth),
    harms: ofEffects('harm', 'harms'),
    resistedAs: ofEffects('element', 'resistedAs'),
    symbioteElement: ofEffects('element', 'symbioteElement'),
    bodyElement: ofEffects('element', 'bodyElement'),
  },
};

const attempts = number(1, 10);

const SCROLLS: RecordTable<Scroll> = {
  kind: 'scroll',
  fields: {
    aliases,
    item: word('item', ['weapon', 'armour']),
    attempts: list(
      group({ stat: word('stat', ['toHit', 'toDam', 'toAc', 'pval']), min: attempts, max: attempts }),
      1,
      3,
    ),
  },
  check(scroll, given) {
    const place = given.placeOf('attempts');
    if (scroll.attempts.some(({ min, max }) => min > max))
      place.fault('impossible', 'has a min above its max');
    if (new Set(scroll.attempts.map(({ stat }) => stat)).size < scroll.attempts.length)
      place.fault('impossible', 'has one stat twice; add its attempts together');
  },
};

const statRow = group({
  ...each(['conHp', 'dexAc'], number(-100, 100)),
  ...each(['conRecovery', 'dexGuard', 'intBonus', 'intMinFail', 'wisControl', 'wisSave'], number(0, 100)),
  ...each(['intMana', 'intRegen'], number(0, 1_000)),
});
const failures = list(number(0, 1_000), 1, 30);

export const TOME: GameTables = {
  lacks: { items: 'its wands and potions cannot be changed or invented' },
  records: {
    monsters: MONSTERS,
    powers: POWERS,
    monsterSpells: MONSTER_SPELLS,
    scrolls: SCROLLS,
    ...SCHOOL_RECORDS,
    blowEffects: BLOW_EFFECTS,
    blowMethods: {
      kind: 'blow method',
      closed: true,
      fields: { aliases, ...each(['cuts', 'stuns', 'endsRound'], truth) },
    },
  },
  plain: {
    stats: numbered(statRow, 3),
    energy: numbered(number(1, 100), -110),
    enchantFailure: group({ bonus: failures, pval: failures }),
  },
};
