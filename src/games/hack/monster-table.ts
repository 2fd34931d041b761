import { once } from '../../base/ruleset.ts';
import monsters from './data/monsters.json?raw';
import type { Species } from './species.ts';

/** NetHack 3.4's monsters. They are apart from the other tables so that only a ruleset loads them. */
export const baseMonsters = once<Species>(() => JSON.parse(monsters));
