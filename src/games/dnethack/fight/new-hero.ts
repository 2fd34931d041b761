import type { Hero } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { extended, loosened } from '../../../base/shapes.ts';
import { quote } from '../../../base/text.ts';
import type { CombatGame, FamilyRules } from '../../hack/index.ts';
import { freshHero, gearOf, modelHero, ORDINARY_ATTRIBUTE } from '../../hack/index.ts';
import { natureOf, noteOwnHero } from '../hero/in-fight.ts';
import type { OwnHeroRuleset } from '../hero/rules.ts';
import { DEFAULT_ROLE } from '../monster-magic/effects/drains.ts';
import { armorClassOf } from '../monster-magic/facts.ts';
import type { DNetHackHero } from './creatures.ts';

/** Every field is there from the start, since adding one to a copy makes each trial several times slower. */
const UNTROUBLED = {
  trap: undefined,
  ball: undefined,
  busyUntil: -1,
  underBoulder: undefined,
  dropped: undefined,
  feud: undefined,
  timesGilded: 0,
};

export function heroMaker(rules: FamilyRules, own?: OwnHeroRuleset): CombatGame['hero'] {
  return (fields, notes, setting) => {
    notes.assume(
      own
        ? "speed, healing and the hero's blow are NetHack 3.6's, with the game's own armour and weapons; other items are 3.4's"
        : "speed, melee, healing and the hero's spells are NetHack 3.6's; items and non-casting species are 3.4's",
    );
    const unmetered = fields.energy === undefined && fields.maxEnergy === undefined;
    if (unmetered) notes.assume('the hero has energy enough to be drained');
    const gear = gearOf(rules, fields);
    const role = roleOf(rules, fields, notes);
    const ac = notes.orDefault(
      fields.ac,
      own?.defences?.({ ...fields, role }, gear).ac ?? armorClassOf(fields.dex ?? ORDINARY_ATTRIBUTE, gear),
      'armour class',
    );
    const plain = modelHero(rules, { ...fields, ac, role }, notes, setting);
    if (own) noteOwnHero(own, plain, fields, notes, setting);
    const nature = own && natureOf(plain, fields);
    const model: DNetHackHero = loosened(extended(plain, { unmetered, nature, ...UNTROUBLED }));
    return () => freshHero(model);
  };
}

/** Later versions have more roles, and their dumps should still play. */
function roleOf({ id, tables }: FamilyRules, { role }: Hero, notes: Notes): string {
  if (role === undefined || lookUp(tables.roles, role))
    return notes.orDefault(role, DEFAULT_ROLE, 'the role');
  notes.assume(`the role ${quote(role)} is not in ${id}, and counts as a ${DEFAULT_ROLE}`);
  return DEFAULT_ROLE;
}
