import { withThe } from '../../../engine/actor.ts';
import type { Attack, AttackRules, Omission, Species } from '../../hack/index.ts';
import { ATTACKS_3_6, baseMonsters, isContact, speciesLeftOut } from '../../hack/index.ts';

const NOUNS: ReadonlyMap<string, string> = new Map([
  ['explode', 'burst'],
  ['explode on death', 'at death'],
  ['shoot', 'shot'],
]);

/** An attack that a fight does not play. It goes into the headline by name. */
export function unplayed({ name }: Species, { type, effect }: Attack): Omission {
  const kind =
    effect === 'physical' ? type : effect.endsWith(type) ? effect : `${effect} ${NOUNS.get(type) ?? type}`;
  return { text: `${withThe(name)}'s attack '${kind}'`, deadly: kind };
}

const kindOfAttack = (attack: Attack): string =>
  `${isContact(attack) ? 'blow' : attack.type} ${attack.effect}`;
let kindsInNetHack: ReadonlySet<string> | undefined;

function isNetHacks(attack: Attack): boolean {
  kindsInNetHack ??= new Set(baseMonsters().flatMap(({ attacks }) => attacks.map(kindOfAttack)));
  return attack.type === 'cast' || kindsInNetHack.has(kindOfAttack(attack));
}

/** The classic game's attacks are played as NetHack's. Of one that no NetHack species has, only a blow's dice count. */
export const BORROWED_ATTACKS: AttackRules = {
  ...ATTACKS_3_6,
  leftOut(species, setting, hasGear) {
    const { attacks } = species;
    return [
      ...attacks.filter((attack) => !isNetHacks(attack)).map((attack) => unplayed(species, attack)),
      ...speciesLeftOut({ ...species, attacks: attacks.filter(isNetHacks) }, setting, hasGear),
    ];
  },
};
