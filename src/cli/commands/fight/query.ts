import type { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import { quickTrials } from '../../../base/trials.ts';
import { type Hero, type Plan, type Query, Refusal } from '../../../index.ts';
import { familyOf } from '../../../present/games.ts';
import { type HeroChoice, heroFrom, readingOf } from '../../flags/hero-choice.ts';
import { companyIn, raceNamed } from '../../flags/monster.ts';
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
    casts: (flags.cast ?? flags.heal) !== undefined,
    level: STAND_IN_LEVEL,
  });
  notes.adopt(choice);
  const names = await namesAmong(words, 'monsters', choice.rules, (text) => companyIn(text).name);
  const monsters = names.map((text) => {
    const { name, ...rest } = companyIn(text, flags.monsterLevel);
    return { ...raceNamed(name), ...rest };
  });
  const foes = monsters.length === 1 ? { monster: monsters[0] } : { monsters };
  const hero = choice.sheet && !choice.isKept ? choice.hero : unrecorded(choice, flags, notes);
  const rules = rulesAnswering('fight', choice, flags, notes);
  return {
    query: withFlags({ ask: 'fight', ...rules, hero, ...foes }, flags, notes),
    reading: readingOf(choice),
  };
}

/** A hero with no list of spells knows whatever the plan casts. */
function unrecorded(
  { hero, rules, isKept }: HeroChoice,
  { cast, heal, wear }: FightFlags,
  notes: Notes,
): Hero {
  if (familyOf(rules.rules) !== 'hack') return hero;
  const spells = [cast, heal].filter((spell) => spell !== undefined);
  if (wear && hero.ac === undefined) notes.assume("the stand-in's armour class counts what it wears already");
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

function planOf(
  { attack, approach, cast, heal, healBelow: below }: FightFlags,
  hero: Hero,
  notes: Notes,
): Plan | undefined {
  if (heal === undefined) {
    if (below !== undefined)
      throw new Refusal('missing', '--heal-below needs a spell to heal with, given by --heal');
    return attack || approach || cast !== undefined ? { attack, approach, cast } : undefined;
  }
  const half = Math.ceil(needed(hero.hp, 'hero.hp') / 2);
  if (below === undefined) notes.assume(`the hero heals when under ${half} hit points`);
  return { attack, approach, cast, heal: { spell: heal, below: below ?? half } };
}
