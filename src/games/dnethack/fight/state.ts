import { ALIGNMENTS, GENDERS } from '../../../base/hero.ts';
import { oneOf, whole } from '../../../base/schema.ts';
import {
  count,
  figure,
  flag,
  type GameState,
  heroPart,
  list,
  maybe,
  monsterPart,
  orElse,
  POINT,
  part,
  shared,
} from '../../../engine/state.ts';
import { creatureFields, type FamilyRules, itemField, itemOf, WEAPON_FIELD } from '../../hack/index.ts';
import type { Nature } from '../hero/in-fight.ts';
import type { DNetHackHero, Feud, Foe } from './creatures.ts';

export function stateOf(rules: FamilyRules): GameState<DNetHackHero, Foe> {
  const { hero, monster, level } = creatureFields(rules);
  const item = maybe(itemField((name) => itemOf(rules, name, 'state')));
  return {
    hero: heroPart<DNetHackHero>({
      ...hero,
      ball: maybe(shared(part({ ...POINT, weight: count }))),
      busyUntil: orElse(figure, -1),
      underBoulder: maybe(shared(part(POINT))),
      dropped: maybe(shared(part({ ...POINT, item, weapon: maybe(WEAPON_FIELD) }))),
      feud: maybe(
        shared(part<Feud>({ deaths: count, returnsLeft: count, returnsAfter: count, dueAt: maybe(figure) })),
      ),
      unmetered: flag,
      timesGilded: count,
      nature: maybe(
        shared(
          part<Nature>({
            gender: oneOf(GENDERS),
            alignment: maybe(oneOf(ALIGNMENTS)),
            dodging: figure,
            extraReduction: figure,
          }),
        ),
      ),
    }),
    monster: monsterPart<Foe>({
      ...monster,
      listId: maybe(whole(0, 2 ** 32)),
      knows: maybe(shared(list(oneOf(['webbed', 'inPit'])))),
    }),
    level: part(level),
  };
}
