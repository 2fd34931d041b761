import type { Newcomers } from '../../base/birth.ts';
import type { Hero } from '../../base/hero.ts';
import { Notes } from '../../base/notes.ts';
import { listed } from '../../base/text.ts';
import type { Change } from '../../readers/pack/apply.ts';
import { lineOf } from '../catalog.ts';
import type { PlannedFight } from '../danger/meeting.ts';
import type { Context } from '../question.ts';
import { boutOf, canFight, DISTANCE, type Shift, shiftOf, TELLING, type Toll, tollsOf } from './bouts.ts';
import { type Foe, type Phase, type Side, type Stock, spreadOf } from './stock.ts';
import { type Reason, type Touched, touchedBy } from './touched.ts';

export interface MonsterShift {
  readonly name: string;
  readonly why: Reason;
  /** Against each of `heroes`. `shift` is null where noise would explain the difference. */
  readonly fights: readonly { readonly before: Toll; readonly after: Toll; readonly shift: Shift | null }[];
}

export interface NewMonster {
  readonly name: string;
  readonly difficulty: number;
  /** Against each of `heroes`. */
  readonly fights: readonly Toll[];
  /** The hero that it is ranked against, by its difficulty. */
  readonly phase: Phase['name'];
  /** From 1, among itself and `peers`: by deaths, then by wounds. */
  readonly rank: number;
  /** Old monsters of its difficulty, or of the nearest, under the pack; the deadliest first. */
  readonly peers: readonly (Toll & {
    readonly name: string;
    readonly difficulty: number;
    /** How the new monster differs from it, beyond noise. */
    readonly shift: Shift | null;
  })[];
}

export interface MonsterFigures {
  /** As they fight under the pack. Empty if nothing was fought. */
  readonly heroes: readonly { readonly phase: Phase['name']; readonly hero: Hero }[];
  /** Each old monster that was fought, the greatest change first. */
  readonly monsters: readonly MonsterShift[];
  readonly newMonsters: readonly NewMonster[];
  /** Those that are new or may have been touched, and were not fought. */
  readonly notFought: readonly string[];
}

export const NO_FIGHTS: MonsterFigures = { heroes: [], monsters: [], newMonsters: [], notFought: [] };

const MOST = { old: 24, new: 8, peers: 11 };
const FEWEST_PEERS = 5;

async function heroesOf(stock: Stock, side: Side): Promise<Hero[]> {
  const newcomers = (await lineOf(side.ruleset.id).newcomers?.(side.ruleset)) as Newcomers;
  const typical = (level: number): Hero =>
    newcomers.typical({ role: stock.fighter, level }, new Notes()).hero;
  return Promise.all(stock.phases.map((phase) => stock.equipped(typical(phase.grown.level), phase, side)));
}

/** The changed ones first. The other reasons share the room that is left, the smallest group first. */
function withinLimit([changed = [], ...groups]: readonly (readonly Touched[])[]): Touched[] {
  const chosen = spreadOf(changed, MOST.old);
  for (const [at, group] of groups.toSorted((a, b) => a.length - b.length).entries())
    chosen.push(...spreadOf(group, Math.floor((MOST.old - chosen.length) / (groups.length - at))));
  return chosen;
}

function peersOf({ difficulty }: Foe, olds: readonly Foe[]): Foe[] {
  const gapOf = (foe: Foe): number => Math.abs(foe.difficulty - difficulty);
  const widest = olds.map(gapOf).sort((a, b) => a - b)[FEWEST_PEERS - 1] ?? Infinity;
  return spreadOf(
    olds.filter((foe) => gapOf(foe) <= widest),
    MOST.peers,
  );
}

const deadliestFirst = (a: Toll, b: Toll): number => b.death - a.death || b.wounds - a.wounds;

function sizeOf({ fights }: MonsterShift): number {
  const sizes = fights.map(({ before, after, shift }) =>
    shift ? Math.abs(after.death - before.death) + Math.abs(after.wounds - before.wounds) / 10 : 0,
  );
  return Math.max(...sizes);
}

/** Fights the monsters that the pack can have touched on both sides, and its new ones beside their peers. */
export async function monsterShifts(
  sides: readonly [Side, Side],
  changes: readonly Change[],
  stock: Stock,
  context: Context,
  { trials, seed }: { trials: number; seed: number },
): Promise<MonsterFigures> {
  const { notes } = context;
  const [base, packed] = sides;
  const [before, after] = [await heroesOf(stock, base), await heroesOf(stock, packed)];
  const oldNames = new Set(stock.foes(base.ruleset).map(({ name }) => name));
  const foes = stock.foes(packed.ruleset);
  const [olds, news] = [true, false].map((isOld) =>
    foes.filter(({ name }) => oldNames.has(name) === isOld),
  ) as [Foe[], Foe[]];
  const touched = await touchedBy(changes, sides, [before, after], stock, context);

  // What the fights leave out comes after what the report does.
  const [ofFights, ofPeers] = [new Notes(), new Notes()];
  const refused = new Set<string>();
  const able = async <F extends Foe>(
    some: readonly F[],
    among: readonly Side[],
    noted = ofFights,
  ): Promise<F[]> => {
    for (const foe of some)
      for (const side of among)
        if (!(await canFight(side, after[0] as Hero, foe, noted))) refused.add(foe.name);
    return some.filter(({ name }) => !refused.has(name));
  };
  const pairs = (await able(withinLimit(touched), sides)).map((foe) => ({
    foe,
    bouts: after.map(
      (hero, at) => [boutOf(base, before[at] as Hero, foe), boutOf(packed, hero, foe)] as const,
    ),
  }));
  const entrants = [];
  for (const foe of await able(news.slice(0, MOST.new), [packed])) {
    const at = stock.phases.findIndex(({ hardest }) => foe.difficulty <= hardest);
    const peers = (await able(peersOf(foe, olds), [packed], ofPeers)).map((peer) => ({
      peer,
      bout: boutOf(packed, after[at] as Hero, peer),
    }));
    entrants.push({ foe, at, peers, bouts: after.map((hero) => boutOf(packed, hero, foe)) });
  }

  const fought = new Set([...pairs, ...entrants].map(({ foe }) => foe.name));
  const notFought = [...news, ...touched.flat()].map(({ name }) => name).filter((name) => !fought.has(name));
  const passed = notFought.filter((name) => !refused.has(name)).length;
  if (passed > 0)
    notes.leaveOut(
      `${passed} more of the monsters touched, past the limit of ${MOST.old} old and ${MOST.new} new`,
    );
  if (refused.size > 0) notes.leaveOut(`${listed([...refused])}, with which no fight can be set up`);
  if (fought.size === 0) return { ...NO_FIGHTS, notFought };

  const own = [...pairs, ...entrants].flatMap(({ bouts }) => bouts.flat());
  const others = entrants.flatMap(({ peers }) => peers.map(({ bout }) => bout));
  const notesFor = (fight: PlannedFight): Notes => (others.includes(fight) ? ofPeers : ofFights);
  const tolls = await tollsOf(context, [...own, ...others], { trials, seed }, notesFor);
  const toll = (fight: PlannedFight | undefined): Toll => tolls.get(fight as PlannedFight) as Toll;
  notes.assume(
    `one monster, as the game makes it at the hero's depth, starts awake and ${DISTANCE} steps away; the hero closes in and strikes, and never casts, heals or flees`,
  );
  notes.assume(`both sides play the same dice, and figures within ${TELLING} standard errors do not differ`);
  notes.leaveOut('groups, how often each monster is met, and those that only summon or become a changed one');
  const unfair = ofPeers.deadlyLeftOut;
  if (unfair) notes.leaveOut(`of the monsters that a new one is ranked among: ${listed(unfair)}`);
  notes.adopt(ofFights);

  const monsters = pairs.map(({ foe: { name, why }, bouts }) => ({
    name,
    why,
    fights: bouts.map(([old, now]) => ({
      before: toll(old),
      after: toll(now),
      shift: shiftOf(toll(old), toll(now), trials),
    })),
  }));
  const newMonsters = entrants.map(({ foe: { name, difficulty }, at, bouts, peers: rivals }) => {
    const its = toll(bouts[at]);
    const peers = rivals
      .map(({ peer, bout }) => ({
        name: peer.name,
        difficulty: peer.difficulty,
        ...toll(bout),
        shift: shiftOf(toll(bout), its, trials),
      }))
      .sort(deadliestFirst);
    const rank = 1 + peers.filter((peer) => deadliestFirst(peer, its) < 0).length;
    return {
      name,
      difficulty,
      fights: bouts.map(toll),
      phase: (stock.phases[at] as Phase).name,
      rank,
      peers,
    };
  });
  return {
    heroes: stock.phases.map(({ name }, at) => ({ phase: name, hero: after[at] as Hero })),
    monsters: monsters.sort((a, b) => sizeOf(b) - sizeOf(a)),
    newMonsters,
    notFought,
  };
}
