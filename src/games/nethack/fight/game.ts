import { lookUp } from '../../../base/names.ts';
import type { CombatGame, FamilyRules, Role, Species, Steps } from '../../hack/index.ts';
import {
  castingAttacks,
  castingOf,
  combatGame,
  type KitRules,
  kitsOf,
  listKindOf,
  NATURAL_ROOM,
  STEPS_3_6,
  withHeroMagic,
  withSpellsSeen,
  withTactics,
} from '../../hack/index.ts';
import { KITS_3_6 } from '../kits/3.6.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';

/** What a version of NetHack gives a fight. */
export function nethackGame(ruleset: NetHackFightRuleset, steps: Steps, kitRules: KitRules): CombatGame {
  const { id, tables, combat, magicCancellation } = ruleset;
  const casting = castingOf(ruleset);
  const spellsOf = (species: Species): string[] =>
    castingAttacks(species).flatMap((attack) => {
      const kind = listKindOf(attack);
      if (kind && species.spells) return [...new Set(species.spells)];
      const spells = kind
        ? tables.monsterSpells.filter(({ list }) => list === kind)
        : [casting.fixed.get(attack.effect)];
      return spells.flatMap((spell) => spell?.name ?? []);
    });
  const energyGain: FamilyRules['energyGain'] = (dice, { role, race, level, wis, maxEnergy }) =>
    ruleset.energyGain(dice, {
      role: role as Role,
      race: lookUp(tables.races, race?.name ?? 'human'),
      level,
      wis,
      maxEnergy,
    });
  const rules = {
    ...steps,
    id,
    tables,
    combat,
    magicCancellation,
    casting,
    spellsOf,
    energyGain,
    kits: kitsOf(ruleset, kitRules),
  };
  const game = withSpellsSeen(combatGame(rules), ruleset);
  return withHeroMagic(
    withTactics({ ...game, fight: { ...game.fight, naturalRoom: NATURAL_ROOM } }),
    ruleset,
  );
}

export const nethackGame36 = (ruleset: NetHackFightRuleset): CombatGame =>
  nethackGame(ruleset, STEPS_3_6, KITS_3_6);
