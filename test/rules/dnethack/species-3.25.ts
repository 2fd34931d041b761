import { casterOf, listKindsOf } from '../../../src/games/hack/index.ts';
import { loadRuleset } from '../../../src/index.ts';
import { gameOf } from '../../../src/questions/rulesets.ts';

export const rules = 'dnethack-3.25';
export const { rules: family } = await gameOf(await loadRuleset(rules), {});
export const { monsters } = family.tables;

const hasGeneralList = (species) =>
  listKindsOf(species).some((kind) => family.casting.listOf(casterOf(species, { id: 1 }), kind));
/** The species all of whose attacks are to be played. */
export const promised = monsters.filter((species) => species.frequency >= 2 || hasGeneralList(species));
export const attacksOf = (list) =>
  list.flatMap((species) => species.attacks.map((attack) => ({ species, attack })));
export const kindOf = ({ attack }) => `${attack.type}: ${attack.effect}`;

export const HERO = {
  ...{ role: 'valkyrie', level: 14, depth: 20, hp: 5_000, ac: 10, energy: 50, maxEnergy: 50, speed: 'fast' },
  ...{ wielding: '+3 long sword', wearing: ['+3 ring mail', '+3 helmet'], properties: ['stealth'] },
  carrying: ['Bell of Opening', 'gold piece', 'scroll of fire'],
};
