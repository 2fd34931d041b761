import type { Named } from '../../base/names.ts';
import type { Armor, Artifact, Attack, Inventable, ItemType, Species } from '../hack/index.ts';
import type { RaceGrowth } from './monster-magic/3.25/drains.ts';
import type { RainCounts } from './monster-magic/3.25/ground.ts';
import type { RoleGrowth } from './monster-magic/effects/drains.ts';
import type { RainWeapon } from './monster-magic/effects/falling.ts';
import type { ClericBlock, MageList, PsionicList } from './monster-magic/lists.ts';
import type { OwnList } from './monster-magic/own-lists.ts';

export interface DNetHackAttack extends Attack {
  /** It is made only by a monster of this level, or at a hero of this much insight. */
  readonly minLevel?: number;
  readonly minInsight?: number;
}

export interface DNetHackSpecies extends Species {
  /** Its place in the game's table. */
  readonly index?: number;
}

export interface DNetHackSpell extends Named, Inventable {
  readonly directed: boolean;
  /** It helps the caster's side, so is never weighed against the target's defences. */
  readonly buff?: boolean;
  readonly summons?: boolean;
  /** The spell whose effect it has, if not its own. */
  readonly effect?: string;
}

export interface DNetHackTables {
  /** Only the species that cast. */
  readonly monsters: readonly DNetHackSpecies[];
  readonly monsterSpells: readonly DNetHackSpell[];
  readonly mageLists: readonly MageList[];
  readonly clericBlocks: readonly ClericBlock[];
  readonly otherLists: readonly (
    | PsionicList
    | { readonly name: 'peaceful cleric'; readonly slots: readonly string[] }
  )[];
  /** Each is named for its species. */
  readonly ownLists: readonly OwnList[];
  readonly roles: readonly RoleGrowth[];
  readonly races?: readonly RaceGrowth[];
  /** What arrow rain is made of in classic, and in 3.25. */
  readonly rainWeapons: readonly RainWeapon[];
  readonly arrowRain?: readonly RainCounts[];
  /** These two are NetHack 3.4's, from which the game grew. */
  readonly armor: readonly Armor[];
  readonly artifacts: readonly Artifact[];
  readonly items: readonly ItemType[];
}
