import type { ObjectEntries } from 'valibot';
import type { Hero } from '../base/hero.ts';
import type { Notes } from '../base/notes.ts';
import type { Dice } from '../chance/index.ts';
import type { Actor } from './actor.ts';
import type { Adviser } from './adviser.ts';
import type { Arena, Setting } from './arena.ts';
import type { Feature } from './board.ts';
import type { Heading, Point } from './geometry.ts';
import type { GameState } from './state.ts';

/** Who acts when: on each tick everyone gains points, and an action spends `cost` of them. */
export interface Clock<A> {
  readonly cost: number;
  /** Ticks in one turn as the player counts them. */
  readonly ticksPerTurn: number;
  gain(actor: A, dice: Dice): number;
}

/** A monster as a scenario or a query gives it. A game may add keys. */
export interface MonsterFields {
  readonly name?: string;
  readonly level?: number;
}

/** One line of a command's menu: a spell, a book, a power. */
export interface Choice {
  readonly name: string;
  readonly aim: 'none' | 'direction' | 'square';
  /** Whether it is mostly aimed at oneself, as healing is. */
  readonly atSelf?: boolean;
  /** With its unit: `5 Pw`. */
  readonly cost?: string;
  readonly failPercent?: number;
  /** A few words more: a school, a radius. */
  readonly detail?: string;
  /** Why it cannot be chosen now. */
  readonly blocked?: string;
}

/** A checked command. `heading` and `at` are both filled in, whichever the player gave; unaimed, they mean the hero. */
export interface Order {
  readonly name: string;
  readonly heading: Heading;
  readonly at: Point;
  /** True if a step of a plan gave it, and no player. */
  readonly isStep?: boolean;
}

/** Something that the hero can do besides waiting, moving and attacking. Only `perform` may roll dice or change anything. */
export interface CommandRule<H extends Actor = Actor, M extends Actor = Actor> {
  /** For a menu: `Cast a spell`. */
  readonly label: string;
  /** The key that front ends bind. The letters `hjklyubn`, `F`, `S`, `U`, `q`, `.` and `?` are taken. */
  readonly key: string;
  /** The choice that is meant when none is named. */
  readonly usualName?: string;
  names(arena: Arena<H, M>): readonly string[];
  /** @internal Why a name is not among `names`, if the hero does have such a thing. */
  whyNot?(arena: Arena<H, M>, name: string): string | undefined;
  describe(arena: Arena<H, M>, name: string): Choice;
  /** Why this aim is not allowed. */
  refuseAim?(arena: Arena<H, M>, order: Order): string | undefined;
  /** The squares that it could reach. A plan casts only when they include the foe. */
  area?(arena: Arena<H, M>, order: Order): Point[];
  perform(arena: Arena<H, M>, order: Order): void;
}

export interface Status {
  /** Shown after the hit points, in order: `{ Pw: '12/40', AC: '3' }`. */
  readonly fields: Readonly<Record<string, string>>;
  /** Conditions that have no timer. The engine adds those that do. */
  readonly conditions: readonly string[];
}

/** One item or stack of the hero's. */
export interface Possession {
  /** As the game writes it: `2 blessed potions of healing`. */
  readonly name: string;
  readonly place: 'wielded' | 'worn' | 'carried';
}

/** Something on the floor that is no part of the room: an item, or writing. */
export interface FloorThing extends Point, Pick<Feature, 'name' | 'glyph' | 'color'> {}

/** The hero with one more protection. */
export interface Protection {
  readonly name: string;
  readonly hero: Hero;
}

/** A function typed as a method, so that a game with actors of its own still passes for a game of plain ones. */
type Method<Inputs extends unknown[], Result> = { call(...inputs: Inputs): Result }['call'];

/** What the `fight` question reports for a game. */
export interface FightRules<H extends Actor = Actor, M extends Actor = Actor> {
  /** Where the game's page departs from the default: no moves, no summons, no harm to gear. */
  readonly setting?: Partial<Setting>;
  /** The map of the natural setting. Absent for a game that has none. */
  readonly naturalRoom?: readonly string[];
  /** Owns up to what a monster cannot do when it stands beside the hero, and nobody moves. */
  noteBeside?(monster: M, notes: Notes): void;
  /** @internal For one to which the game would give a group or an escort: whether those come too. */
  companyOf?(monster: M): { company: boolean } | undefined;
  /** What lies under a monster that starts in that room, such as an eel's pool. */
  habitatOf?(monster: M): Feature | undefined;
  /** The hit points that count for the damage taken, where another body's stand in for them. */
  ownHp?(hero: H): number;
  /** The keys of `afflictions` that are present even at 0. */
  readonly afflictions: readonly string[];
  /** The keys of `casts` that are present even at 0. */
  casts(monster: M): readonly string[];
  /** @internal The same for `uses`, which a game without this leaves out of its answers. */
  uses?(monster: M): readonly string[];
  /** The keys of `atEnd`, each asked of a hero who is alive. */
  readonly atEnd: Readonly<Record<string, Method<[hero: H], boolean>>>;
  /** What a step's `afflicted` may name. */
  readonly troubles?: Readonly<Record<string, Method<[hero: H], boolean>>>;
  /** More fields of the answer, each the mean of a whole number taken as a fight ends. `foe` is the first monster. */
  readonly means?: Readonly<Record<string, Method<[arena: Arena<H, M>, foe: M], number>>>;
  /** @internal For a hero who ends a natural fight alive: the cause of a death that nothing at hand will avert. */
  doom?(arena: Arena<H, M>, casting?: CommandRule): string | undefined;
  /** What this hero, who was made from `fields`, could add. */
  protections(hero: H, fields: Hero, setting?: Setting, monsters?: readonly M[]): Protection[];
}

/** What a game gives an encounter. One is built for a ruleset, and holds no state of any fight. */
export interface EncounterGame<H extends Actor = Actor, M extends Actor = Actor> {
  readonly clock: Clock<H | M>;
  /** Whatever the game's own rules need to reach. Its arenas carry it as their `rules`. */
  readonly rules?: unknown;
  /** Whether it takes fewer than 0 hit points to die. */
  readonly aliveAtZero?: boolean;
  /** The ruleset's records that actors point to (species, spells, armour). A save names them and does not copy them. */
  readonly tables: Readonly<Record<string, readonly { readonly name: string }[]>>;
  /** @internal Without it, saves and forks take the actors as they find them. */
  readonly state?: GameState<H, M>;
  /** Features that a map may hold, each drawn there by its glyph. */
  readonly terrain?: readonly Feature[];
  /** By the command's `type`. Spells and powers go under `cast`, which is what a plan uses; books under `read`. */
  readonly commands: Readonly<Record<string, CommandRule<H, M>>>;
  /** @internal Steps that are no one command, such as `flee`. Each acts and is true, or changes nothing. */
  readonly tactics?: Readonly<
    Record<string, Method<[arena: Arena<H, M>, step: (heading: Heading) => void], boolean>>
  >;
  readonly fight: FightRules<H, M>;
  /** @internal For a game that answers `danger` and `coach`. */
  readonly adviser?: Adviser<H, M>;

  /** The schemas of keys that the game adds to the hero, to a monster, and to the scenario itself. */
  readonly keys?: {
    readonly hero?: ObjectEntries;
    readonly monster?: ObjectEntries;
    readonly scenario?: ObjectEntries;
  };

  /** Resolves the fields once, and returns what makes the hero anew for each trial: keep that part cheap. */
  hero(fields: Hero, notes: Notes, setting: Setting): (dice: Dice) => H;
  /** The same for a monster, which is made after the hero. `path` is its place in the query, for refusals. */
  monster(
    fields: MonsterFields,
    notes: Notes,
    path: string,
    setting: Setting,
    hero?: Hero,
  ): Method<[arena: Arena<H, M>], M>;

  /** Everyone has been placed, and the first turn is about to start. */
  begin?(arena: Arena<H, M>): void;
  /** The start of a turn, after the clock's gains: called for each monster, and then for the hero. */
  upkeep(arena: Arena<H, M>, actor: H | M): void;
  /** @internal The end of a turn, the last one included. */
  endTurn?(arena: Arena<H, M>): void;
  /** One action of a monster, even one that is asleep. */
  act(arena: Arena<H, M>, monster: M): void;
  /** True if this action of the hero's is not the player's to choose: helpless, or busy with a book. */
  occupied(arena: Arena<H, M>, hero: H): boolean;
  /** The hero's melee attack on a neighbour. */
  attack(arena: Arena<H, M>, target: M): void;
  /** The monster that a plan must deal with before the nearest, such as one that has hold of the hero. */
  foeOf?(arena: Arena<H, M>): Actor | undefined;
  /** The hero's step toward a free square, for a game that may hinder or deflect it. */
  step?(arena: Arena<H, M>, heading: Heading): void;

  /** An actor has just come to a square. */
  entered?(arena: Arena<H, M>, actor: H | M): void;
  /** A timer has run out. */
  expired?(arena: Arena<H, M>, actor: H | M, condition: string): void;
  /** True if an actor that is about to die does not, and has been given hit points again. */
  survives?(arena: Arena<H, M>, actor: H | M): boolean;
  /** An actor has died and left its square. */
  died?(arena: Arena<H, M>, actor: H | M, by: H | M | undefined): void;
  /** True if the fight goes on although no foe is in the room, because one is to come. */
  awaitsFoe?(arena: Arena<H, M>): boolean;

  status(arena: Arena<H, M>, actor: H | M): Status;
  inventory?(hero: H): Possession[];
  /** Of several on one square, the first is drawn. */
  onFloor?(arena: Arena<H, M>): FloorThing[];
  /** Whether the hero can make out a monster. By default, if there is a line of sight. */
  perceives?(arena: Arena<H, M>, monster: M): boolean;
}
