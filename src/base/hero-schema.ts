import * as v from 'valibot';
import { ALIGNMENTS, GENDERS, type Hero } from './hero.ts';
import { readStrength } from './hero-strength.ts';
import { LIMITS } from './limits.ts';
import {
  decimal,
  fields,
  listOf,
  mapOf,
  mustBe,
  name,
  oneOf,
  type Schema,
  whole,
  withinLimit,
  yesOrNo,
} from './schema.ts';

const attribute = v.optional(whole(3, 125));
const strengthText = v.pipe(
  name,
  v.check(
    (text) => text.includes('/') && readStrength(text) !== undefined,
    mustBe('a number, or 18/01 to 18/**'),
  ),
);
const names = v.optional(listOf(name));
const bonus = v.optional(whole(-1_000, 1_000));

const BESIDE_STRENGTH = {
  strPercent: v.optional(whole(0, 100)),
  dex: attribute,
  con: attribute,
  int: attribute,
  wis: attribute,
  cha: attribute,
};

const weapon = v.pipe(
  fields({
    dice: whole(0, LIMITS.diceTimesSides),
    sides: whole(0, LIMITS.diceTimesSides),
    toHit: bonus,
    toDam: bonus,
    blows: v.optional(whole(1, 100)),
  }),
  withinLimit(({ dice, sides }) => dice * sides, LIMITS.diceTimesSides, 'dice times sides'),
);

const symbiote = fields({
  name: v.optional(name),
  index: v.optional(whole(0, LIMITS.raceIndex)),
  level: v.optional(whole(0, LIMITS.monsterLevel)),
  hp: v.optional(whole(1, LIMITS.diceTimesSides)),
  hasRebelled: v.optional(yesOrNo),
});

/** Wide enough for every game. Each narrows what it reads, with `within`. */
export const HERO_FIELDS = {
  role: v.optional(name),
  race: v.optional(name),
  gender: v.optional(oneOf(GENDERS)),
  alignment: v.optional(oneOf(ALIGNMENTS)),
  level: v.optional(whole(1, 255)),
  hp: v.optional(whole(1, LIMITS.hitPoints)),
  currentHp: v.optional(whole(1, LIMITS.hitPoints)),
  conditions: names,
  energy: v.optional(whole(0, 100_000)),
  maxEnergy: v.optional(whole(0, 100_000)),
  ac: bonus,
  dr: bonus,
  luck: bonus,
  depth: v.optional(whole(-10, 255)),
  str: v.optional(v.lazy((given) => (typeof given === 'string' ? strengthText : whole(3, 125)))),
  ...BESIDE_STRENGTH,
  hidden: v.optional(fields({ str: attribute, ...BESIDE_STRENGTH })),
  skills: v.optional(mapOf(v.union([name, decimal(-1_000, 1_000)], mustBe('a rank or a number')))),
  spells: names,
  wearing: names,
  wielding: v.optional(name),
  carrying: names,
  weapon: v.optional(weapon),
  properties: names,
  magicCancellation: v.optional(whole(0, 3)),
  speed: v.optional(v.union([name, whole(-1_000, 1_000)], mustBe('a speed'))),
  symbiote: v.optional(v.lazy((given) => (typeof given === 'string' ? name : symbiote))),
  symbiosis: v.optional(decimal(0, 50)),
  possession: v.optional(decimal(0, 50)),
  baseHp: v.optional(whole(1, LIMITS.hitPoints)),
  maxMana: v.optional(whole(0, 100_000)),
  toDam: bonus,
  sanity: v.optional(whole(0, 100_000)),
  insight: v.optional(whole(0, 100_000)),
  spirits: names,
  experience: v.optional(whole(0, 2 ** 31)),
  savingThrow: bonus,
  god: v.optional(name),
  piety: v.optional(whole(-300_000, 300_000)),
  spellBonus: bonus,
  manaBonus: bonus,
  slays: names,
  stun: v.optional(whole(0, 10_000)),
  skillGains: v.optional(mapOf(decimal(-50, 50))),
};

/** Past the schema, `str` is a number and `strPercent` stands only beside 18. */
function splitStrength(hero: Omit<Hero, 'str'> & { readonly str?: number | string }): Hero {
  if (typeof hero.str === 'string') return { ...hero, ...readStrength(hero.str) } as Hero;
  if (hero.str === 18 || hero.strPercent === undefined) return hero as Hero;
  const { strPercent: _, ...rest } = hero;
  return rest as Hero;
}

/** The schema of a hero with these keys besides. */
export function heroWith<H extends Hero>(more: v.ObjectEntries): Schema<H> {
  return v.pipe(fields({ ...HERO_FIELDS, ...more }), v.transform(splitStrength as never)) as never;
}

export const heroSchema: Schema<Hero> = heroWith({});
