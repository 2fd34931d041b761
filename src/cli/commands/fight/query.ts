import { lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import { quickTrials } from '../../../base/trials.ts';
import { ask, type Hero, type Plan, type Query, Refusal } from '../../../index.ts';
import { familyOf } from '../../../present/games.ts';
import { type HeroChoice, heroFrom, readingOf } from '../../flags/hero-choice.ts';
import { companyIn, fightKeysOf, raceNamed } from '../../flags/monster.ts';
import { namesAmong } from '../../flags/names.ts';
import { rulesAnswering, STAND_IN_LEVEL, withStandIn } from '../../flags/stand-in.ts';
import { given } from '../../flags/values.ts';
import { readText } from '../../input/files.ts';
import type { Reading } from '../../print/reading.ts';
import type { FightFlags } from './flags.ts';

export type FightQuery = Query<'fight'>;

export interface Planned {
  readonly query: FightQuery;
  readonly reading: Reading;
}

/** The query for some monsters, each named in words. */
export async function queryForMonsters(
  words: readonly string[],
  flags: FightFlags,
  notes: Notes,
): Promise<Planned> {
  const choice = await heroFrom(flags, 'fight', {
    casts: spellsIn(flags).length > 0,
    level: STAND_IN_LEVEL,
  });
  notes.adopt(choice);
  const names = await namesAmong(words, 'monsters', choice.rules, (text) => companyIn(text).name);
  const monsters = names.map((text) => {
    const { name, ...rest } = companyIn(text, flags.monsterLevel);
    return { ...raceNamed(name), ...rest, ...fightKeysOf(flags) };
  });
  const foes = monsters.length === 1 ? { monster: monsters[0] } : { monsters };
  const hero = choice.sheet && !choice.isKept ? choice.hero : await unrecorded(choice, flags, notes);
  const rules = rulesAnswering('fight', choice, flags, notes);
  return {
    query: withFlags({ ask: 'fight', ...rules, hero, ...foes }, flags, notes),
    reading: readingOf(choice),
  };
}

/** A hero with no list of spells knows whatever the plan casts. */
async function unrecorded(
  { hero, rules, isKept }: HeroChoice,
  flags: FightFlags,
  notes: Notes,
): Promise<Hero> {
  const spells = spellsIn(flags);
  if (familyOf(rules.rules) !== 'hack') {
    if (hero.spells || spells.length === 0) return hero;
    // The rest are a symbiote's or a body's powers.
    const { records } = await ask({ ask: 'list', ...rules, table: 'spells' });
    return { ...hero, spells: spells.filter((name) => lookUp(records, name)) };
  }
  if (flags.wear && hero.ac === undefined)
    notes.assume("the stand-in's armour class counts what it wears already");
  const casts = spells.length > 0;
  return withStandIn({ ...(casts && { spells }), ...hero }, notes, { casts, isKept });
}

/** A scenario's query as the flags change it. `--hero` puts another hero in the place of its own. */
export async function queryForScenario(query: FightQuery, flags: FightFlags, notes: Notes): Promise<Planned> {
  if (flags.monsterLevel !== undefined)
    throw new Refusal('impossible', "a scenario sets its monsters' levels; for your own, give --xl");
  const { at, ...own } = query.hero ?? {};
  const rules = flags.rules ?? (flags.pack === undefined ? query.rules : undefined);
  const choice = await heroFrom({ ...flags, rules }, 'fight', { base: own });
  notes.adopt(choice);
  const keepsPack = query.pack !== undefined && flags.pack === undefined && flags.rules === undefined;
  const hero = { ...choice.hero, ...given({ at }) };
  const changed = { ...query, ...(keepsPack ? {} : choice.rules), hero };
  return { query: withFlags(changed, flags, notes), reading: readingOf(choice) };
}

function withFlags(base: FightQuery, flags: FightFlags, notes: Notes): FightQuery {
  const { setting, turns, distance, summons, gear, protections, seed } = flags;
  const [room, races] = [flags.room, flags.races].map((file) => (file === undefined ? file : readText(file)));
  const plan = planOf(flags, base.hero, notes);
  const query = {
    ...base,
    ...given({ setting, turns, distance, summons, gear, protections, seed, room, races, plan }),
  };
  return { ...query, trials: flags.trials ?? query.trials ?? quickTrials(query) };
}

function spellsIn({ step = [], cast = [], heal }: FightFlags): string[] {
  const stepped = step.map(({ type, name }) => (type === 'cast' ? name : undefined));
  return [...new Set([...stepped, ...cast, heal])].filter((spell) => spell !== undefined);
}

function planOf(flags: FightFlags, hero: Hero, notes: Notes): Plan | undefined {
  const { step = [], cast = [], attack, approach } = flags;
  if (step.some(({ type }) => type === 'pray') && !('canPray' in hero && hero.canPray))
    throw new Refusal('missing', 'you pray only when it is safe; if it is, add --can-pray');
  const heal = healingOf(flags, hero, notes);
  const openers = cast.slice(0, -1).map((name) => ({ type: 'cast', name, times: 1 }));
  // Steps come before a plan's other keys, and healing must still come before the spells.
  const healsFirst = heal && openers.length > 0;
  const healing = healsFirst ? [{ type: 'cast', name: heal.spell, atSelf: true, hpBelow: heal.below }] : [];
  const steps = [...step, ...healing, ...openers];
  const plan = given({
    steps: steps.length > 0 ? steps : undefined,
    heal: healsFirst ? undefined : heal,
    cast: cast.at(-1),
    attack,
    approach,
  });
  return Object.keys(plan).length > 0 ? plan : undefined;
}

function healingOf({ heal, healBelow: below }: FightFlags, hero: Hero, notes: Notes): Plan['heal'] {
  if (heal === undefined) {
    if (below === undefined) return undefined;
    throw new Refusal('missing', '--heal-below needs a spell to heal with, given by --heal');
  }
  const half = Math.ceil(needed(hero.hp, 'hero.hp') / 2);
  if (below === undefined) notes.assume(`the hero heals when under ${half} hit points`);
  return { spell: heal, below: below ?? half };
}
