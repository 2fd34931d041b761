import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed, refusalBecause } from '../../../base/refusal.ts';
import { oneOf, whole } from '../../../base/schema.ts';
import type { Setting } from '../../../engine/arena.ts';
import type { MonsterFields } from '../../../engine/game.ts';
import type { CombatGame, FamilyRules } from '../../hack/index.ts';
import { isWizardOfYendor, listKindsOf, speciesMeant } from '../../hack/index.ts';
import type { DNetHackHero, Foe } from './creatures.ts';
import { feudOf } from './wizard.ts';

const KINDS = ['mage', 'cleric', 'psionic'] as const;

export const MONSTER_KEYS = {
  kind: v.optional(oneOf(KINDS)),
  returns: v.optional(whole(0, LIMITS.turns)),
  returnsAfter: v.optional(whole(1, LIMITS.turns)),
};

const BORROWED_KITS = "monsters are made with NetHack 3.4's kits, and move and use items as in 3.6";

type Fields = MonsterFields &
  v.InferOutput<v.ObjectSchema<typeof MONSTER_KEYS, undefined>> & { readonly id?: number };

export function monsterMaker(base: CombatGame, rules: FamilyRules): CombatGame['monster'] {
  return (fields: Fields, notes: Notes, path: string, setting: Setting, hero?: Hero) => {
    const name = fields.name ?? fields.kind;
    const make = base.monster({ ...fields, ...(name !== undefined && { name }) }, notes, path, setting, hero);
    const species = speciesMeant(rules.tables.monsters, name ?? '', {
      kind: 'monster',
      path: `${path}.name`,
    });
    if (KINDS.some((kind) => kind === species.name)) needed(fields.level, `${path}.level`);
    if (!isWizardOfYendor(species)) refuseReturns(fields, path);
    const byId = (rules.casting?.ids?.(species, listKindsOf(species)).size ?? 1) > 1;
    if (byId && fields.id === undefined)
      notes.assume("each caster's id, which decides its list, is drawn anew for each fight");
    if (!byId && fields.id !== undefined)
      notes.assume(`the id of ${species.name} plays no part in ${rules.id}`);
    if (setting.natural) notes.assume(BORROWED_KITS);
    if (isWizardOfYendor(species) && !setting.summons) notes.leaveOut("the Wizard's return from death");
    const feud = isWizardOfYendor(species) && setting.summons ? feudOf(fields, notes) : undefined;
    return (fight) => {
      const monster: Foe = make(fight);
      const hero: DNetHackHero = fight.hero;
      if (fields.id !== undefined) monster.listId = fields.id;
      if (feud) hero.feud ??= { ...feud, deaths: Math.max(0, monster.level - species.level) };
      return monster;
    };
  };
}

function refuseReturns(fields: Fields, path: string): void {
  const key = (['returns', 'returnsAfter'] as const).find((each) => fields[each] !== undefined);
  if (key)
    throw refusalBecause(
      'impossible',
      { kind: 'part', fault: 'only the Wizard of Yendor comes back from death' },
      `${path}.${key}`,
    );
}
