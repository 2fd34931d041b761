import { ALIGNMENTS, GENDERS } from '../../../base/hero.ts';
import { group, type Shapes } from '../../../base/pack/groups.ts';
import { aliases, list, set } from '../../../base/pack/lists.ts';
import type { GameTables, RecordTable } from '../../../base/pack/table.ts';
import { number, optional, reference, text, truth, versioned, word } from '../../../base/pack/values.ts';
import {
  ARMOR,
  ARTIFACTS,
  CASTING_STATS,
  cutoffLevel,
  growth,
  ITEMS,
  keepingKind,
  penalty,
  RANKS,
  SPELLS,
  school,
  skills,
  spell,
} from '../../hack/index.ts';
import { BODY_PARTS, SIZES } from './tables.ts';

const hp = group({ start: optional(growth), low: growth, high: growth });
const specialBonus = number(-1_000, 100);
const size = word('size', SIZES);
const points = number(0, 30);

/** A table with more fields, which only the versions with a hero of their own have. */
function withOwn<R>(table: RecordTable<R>, own: Shapes): RecordTable<R> {
  const added = Object.entries(own).map(([key, shape]) => [key, versioned(shape)]);
  return { ...table, fields: { ...table.fields, ...Object.fromEntries(added) } };
}

const variant = group({
  race: reference('race', 'races'),
  gender: optional(word('gender', GENDERS)),
  alignment: optional(word('alignment', ALIGNMENTS)),
  maxSkills: optional(skills),
  wizardly: optional(truth),
  priestly: optional(truth),
  specialSpell: optional(spell),
  specialBonus: optional(specialBonus),
  weapons: optional(list(text, 0, 100)),
});

/** What a pack may change of the hero and of gear. */
export const HERO_RECORDS: GameTables['records'] = {
  roles: withOwn(
    { kind: 'role', copy: keepingKind, fields: { aliases, cutoffLevel, hp } },
    {
      femaleName: text,
      ...{ base: penalty, emergency: penalty, shield: penalty, suit: penalty },
      stat: word('attribute', CASTING_STATS),
      ...{ castsByLower: truth, wizardly: truth, priestly: truth },
      specialSpell: spell,
      specialBonus,
      maxSkills: skills,
      startsBasicIn: set(school),
      variants: list(variant, 0, 100),
    },
  ),
  races: { kind: 'race', fields: { aliases, size, specialSpell: optional(spell), specialBonus, hp } },
  spells: withOwn(SPELLS, { related: group({ spell, skill: word('rank', RANKS) }) }),
  materials: {
    kind: 'material',
    fields: {
      aliases,
      density: number(1, 1_000),
      metallic: truth,
      hard: truth,
      defence: number(1, 30),
      flatAc: points,
      flatDr: points,
    },
  },
  armor: withOwn(ARMOR, {
    dr: points,
    magicPoints: points,
    enchantmentHalves: number(0, 10),
    covers: set(word('part of the body', BODY_PARTS)),
    bulk: word('bulk', ['light', 'medium', 'heavy']),
    faceless: truth,
    circlet: truth,
  }),
  artifacts: withOwn(ARTIFACTS, {
    material: text,
    size,
    weight: number(0, 10_000),
    hindersCasting: truth,
    acBonus: points,
    drBonus: points,
  }),
  items: ITEMS,
};
