import { mapOf, oneOf, type Schema } from '../../../base/schema.ts';
import {
  count,
  type Declared,
  type Field,
  figure,
  flag,
  list,
  maybe,
  orElse,
  POINT,
  part,
  shared,
  word,
} from '../../../engine/state.ts';
import type { Boon, Casting, HeroCreature } from '../fight/creatures.ts';
import { LASTING_SHAPES } from './attacks.ts';
import type { Lasting } from './launch.ts';

/** Rules only ever replace it. */
const byName = <T>(field: Field<T>): Field<Readonly<Record<string, T>>> => mapOf(field as Schema<T>);

const DICE = { count, sides: count };

const boon = part<Boon>({
  ac: maybe(figure),
  toHit: maybe(figure),
  toDam: maybe(figure),
  luck: maybe(figure),
  hp: maybe(figure),
  power: maybe(figure),
  properties: maybe(list(word())),
  retort: maybe(part({ ...DICE, kind: oneOf(['bash', 'fire', 'great fire', 'fear']) })),
});

const lasting = part<Lasting>({
  ...POINT,
  name: word(),
  shape: oneOf(LASTING_SHAPES),
  element: word(),
  amount: part(DICE),
  radius: count,
  turns: count,
  squares: list(part(POINT)),
});

export const CASTER_STATE: Declared<Pick<HeroCreature, 'casting' | 'piety' | 'boons' | 'lasting' | 'song'>> =
  {
    casting: maybe(shared(part<Casting>({ spells: byName(figure), forbiddenWeapon: flag, hasStaff: flag }))),
    piety: orElse(figure, 0),
    boons: orElse(byName(boon), {}),
    lasting: orElse(shared(list(lasting)), []),
    song: maybe(word()),
  };
