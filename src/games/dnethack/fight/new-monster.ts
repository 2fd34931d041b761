import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed, refusalBecause } from '../../../base/refusal.ts';
import { listOf, oneOf, name as spellName, whole } from '../../../base/schema.ts';
import type { Setting } from '../../../engine/arena.ts';
import type { MonsterFields } from '../../../engine/game.ts';
import type { CombatGame, FamilyRules } from '../../hack/index.ts';
import { highestLevel, isWizardOfYendor, listKindsOf, speciesMeant } from '../../hack/index.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackHero, Foe } from './creatures.ts';
import { fitToSeen, outgrowsBaseLevel } from './lists.ts';
import { feudOf } from './wizard.ts';

const KINDS = ['mage', 'cleric', 'psionic'] as const;

export const MONSTER_KEYS = {
  kind: v.optional(oneOf(KINDS)),
  /** Spells that it was seen to cast. Its id is drawn from those that fit. */
  seen: v.optional(listOf(spellName)),
  returns: v.optional(whole(0, LIMITS.turns)),
  returnsAfter: v.optional(whole(1, LIMITS.turns)),
};

const BORROWED_KITS = "monsters are made with NetHack 3.4's kits, and move and use items as in 3.6";

type Fields = MonsterFields &
  v.InferOutput<v.ObjectSchema<typeof MONSTER_KEYS, undefined>> & { readonly id?: number };

export function monsterMaker(
  base: CombatGame,
  rules: FamilyRules,
  ruleset: DNetHackRuleset,
): CombatGame['monster'] {
  return (fields: Fields, notes: Notes, path: string, setting: Setting, hero?: Hero) => {
    const name = fields.name ?? fields.kind;
    const level = fields.seen?.length ? levelToCast(ruleset, rules, fields, hero, notes, path) : undefined;
    const named = { ...fields, ...(name !== undefined && { name }), ...(level !== undefined && { level }) };
    const make = base.monster(named, notes, path, setting, hero);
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
      if (fields.seen?.length) fitToSeen(ruleset, fight.dice, monster, fields, path);
      if (feud) hero.feud ??= { ...feud, deaths: Math.max(0, monster.level - species.level) };
      return monster;
    };
  };
}

/** A monster of unsettled level is taken at its highest, if the spells seen call for more than its base level. */
function levelToCast(
  ruleset: DNetHackRuleset,
  { tables }: FamilyRules,
  fields: Fields,
  hero: Hero | undefined,
  notes: Notes,
  path: string,
): number | undefined {
  if (fields.name === undefined || (fields.level ?? hero?.depth) !== undefined) return undefined;
  const species = speciesMeant(tables.monsters, fields.name, { kind: 'monster', path: `${path}.name` });
  if (!outgrowsBaseLevel(ruleset, species, fields, path)) return undefined;
  notes.assume('it is at its highest level, since its base level could not cast what you saw');
  return highestLevel(species);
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
