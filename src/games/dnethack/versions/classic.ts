import { attemptSpell, BASE_TABLES } from '../../hack/index.ts';
import clericBlocks from '../data/classic/cleric-blocks.json';
import mageLists from '../data/classic/mage-lists.json';
import monsterSpells from '../data/classic/monster-spells.json';
import monsters from '../data/classic/monsters.json';
import otherLists from '../data/classic/other-lists.json';
import ownLists from '../data/classic/own-lists.json';
import rainWeapons from '../data/classic/rain-weapons.json';
import roles from '../data/classic/roles.json';
import { LATER_GEAR } from '../hero/later-gear.ts';
import { joinLists } from '../monster-magic/casting.ts';
import { bendCooldown } from '../monster-magic/cooldown.ts';
import { FIXED } from '../monster-magic/effects/fixed.ts';
import { CLASSIC_CAVEATS, CLASSIC_EFFECTS, tabledEffects } from '../monster-magic/effects/versions.ts';
import { CASTER_FACTS } from '../monster-magic/facts.ts';
import { uselessnessOf } from '../monster-magic/useless.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackTables } from '../tables.ts';

export const dnethackClassic: DNetHackRuleset = {
  ...LATER_GEAR,
  id: 'dnethack-classic',
  game: 'dnethack',
  tables: {
    monsters,
    monsterSpells,
    mageLists,
    clericBlocks,
    otherLists,
    ownLists,
    roles,
    rainWeapons,
    armor: BASE_TABLES.armor,
    artifacts: BASE_TABLES.artifacts,
    items: BASE_TABLES.items,
  } as DNetHackTables,
  monsterMagic: {
    keyedBy: 'species',
    hasEffects: true,
    effects: CLASSIC_EFFECTS,
    tabledEffects,
    fixed: FIXED,
    uselessnessOf: ({ name }) => uselessnessOf(name),
    begin: (dice, casting, caster, target, attack) =>
      bendCooldown(dice, caster, () => attemptSpell(dice, casting, caster, target, attack)),
    caveats: { ofSpells: CLASSIC_CAVEATS },
    join: joinLists,
    facts: CASTER_FACTS,
  },
};
