import { needed } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { Change } from '../../readers/pack/apply.ts';
import { lineOf } from '../catalog.ts';
import { pinned } from '../pack/load.ts';
import { type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { Parts } from '../reports/parts.ts';
import { loadRuleset } from '../rulesets.ts';
import { changesBetween } from './changes.ts';
import { type MonsterFigures, monsterShifts, NO_FIGHTS } from './monsters.ts';
import { type RoleShift, roleShifts } from './roles.ts';
import { type Side, stockOf } from './stock.ts';

const schema = queryOf({ ...SAMPLING_FIELDS });

export interface BalanceFigures extends MonsterFigures {
  readonly method: 'sampled';
  /** Of each fight. */
  readonly trials: number;
  readonly seed: number;
  /** What differs from the built-in ruleset. */
  readonly changes: readonly Change[];
  /** The hero's level in the early, middle and late game. */
  readonly levels: readonly number[];
  /** Only those that are new, or whose spells fail more or less often. */
  readonly roles: readonly RoleShift[];
}

const USUAL_TRIALS = 200;

/** The tables that bear on no hero's casting. */
const OF_MONSTERS = /^monster|^blow|Lists$|^(?:casters|rosters|clericBlocks|arrowRain|rainWeapons)$/;
/** What the stock heroes never put to the test, by table. */
const UNTRIED: Readonly<Record<string, string>> = {
  spells: "what the changed spells cost, and do in a hero's hands",
  items: "what the changed items do in a hero's hands",
  armor: 'the changed armour on a hero who does not start with it',
  artifacts: "the changed artifacts in a hero's hands",
  equipment: 'the changed equipment on a hero who does not start with it',
  roles: 'how the changed roles fight',
  races: "heroes of any race but the role's first",
  subraces: 'heroes with a subrace',
  powers: 'the changed powers of a symbiote or a body',
  books: 'which books hold a spell',
  scrolls: 'enchanting',
  enchantFailure: 'enchanting',
};

/** What a pack does to the game: the spells of each role, and the danger of each monster that it touches. */
export const question: Question<typeof schema, Ruleset, BalanceFigures> = {
  schema,
  figures: {
    percent: 'roles',
    chance: 'monsters newMonsters',
    mean: 'monsters.*.fights.*.*.wounds newMonsters.*.*.*.wounds',
    count: 'levels heroes newMonsters.*.difficulty newMonsters.*.rank newMonsters.*.peers.*.difficulty',
  },
  async answer({ pack, trials = USUAL_TRIALS, seed = 1 }, ruleset, context) {
    const { notes } = context;
    const { id } = ruleset;
    const sideOf = (rules: Ruleset, own?: string | object): Side => ({
      ruleset: rules,
      pack: own,
      parts: new Parts(id, own, context),
    });
    const sides = [sideOf(await loadRuleset(id)), sideOf(ruleset, pinned(needed(pack, 'pack')))] as const;
    const stock = await stockOf(ruleset);
    const changes = changesBetween(sides[0].ruleset, ruleset);
    const levels = stock.phases.map(({ grown }) => grown.level);
    const common = { method: 'sampled', trials, seed, changes, levels } as const;
    if (changes.length === 0) return { ...common, roles: [], ...NO_FIGHTS };

    const untried = new Set(changes.flatMap(({ table }) => UNTRIED[table] ?? []));
    for (const note of untried) notes.leaveOut(note);
    const bearsOnCasting = changes.some(({ table }) => !OF_MONSTERS.test(table));
    const roles = bearsOnCasting ? await roleShifts(sides, changes, stock, context) : [];
    if (lineOf(id).fight)
      return { ...common, roles, ...(await monsterShifts(sides, changes, stock, context, { trials, seed })) };

    notes.leaveOut(`every monster, since ${id} has no fights: try the pack on a later version`);
    return { ...common, roles, ...NO_FIGHTS };
  },
};
