import { find } from '../base/names.ts';
import type { Game } from '../base/ruleset.ts';
import { GAMES } from '../games/index.ts';
import type { Manifest, RulesetManifest } from '../games/manifest.ts';

export interface RulesetInfo {
  readonly id: string;
  readonly game: Game;
  readonly title: string;
  /** A bare game's name stands for its usual ruleset. */
  readonly aliases?: readonly string[];
  /** For a wiki page as written: the ruleset of the game that it describes. */
  readonly describes?: string;
}

type AllLines<Games> = Games extends readonly [infer First extends Manifest, ...infer Others]
  ? readonly [...First['rulesets'], ...AllLines<Others>]
  : readonly [];
type Infos<Lines> = {
  readonly [At in keyof Lines]: {
    readonly [K in keyof Lines[At] as Extract<K, keyof RulesetInfo>]: Lines[At][K];
  };
};

/** A ruleset's line with its own types, off which those of `loadRuleset` and `ask` are read. */
export type TypedLine = (typeof GAMES)[number]['rulesets'][number];
export type RulesetId = (typeof RULESETS)[number]['id'];

export interface Line extends RulesetManifest {
  readonly id: RulesetId;
  readonly readyTables: readonly string[];
}

export const MANIFESTS: readonly Manifest[] = GAMES;

const LINES = MANIFESTS.flatMap(({ rulesets, readyTables }) =>
  rulesets.map((line) => ({ readyTables, ...line }) as Line),
);

function infosOf<Games extends readonly Manifest[]>(games: Games): Infos<AllLines<Games>> {
  return games.flatMap(({ rulesets }) =>
    rulesets.map(({ id, game, title, aliases, describes }) => ({
      id,
      game,
      title,
      ...(aliases && { aliases }),
      ...(describes && { describes }),
    })),
  ) as never;
}

/** Every built-in ruleset. This list loads no tables. */
export const RULESETS = infosOf(GAMES);

const NAMED = RULESETS.map((info) => ({ ...info, name: info.id }));

/** The ruleset that a name means: `nethack`, `NetHack 3.6` and the like. */
export function rulesetNamed(name: string, path = 'rules'): RulesetInfo & { readonly id: RulesetId } {
  return find(NAMED, name, { kind: 'ruleset', path });
}

/** The manifest of a ruleset's game. */
export function manifestOf({ game }: { readonly game: Game }): Manifest {
  return MANIFESTS.find((manifest) => manifest.game === game) as Manifest;
}

/** What its manifest says of the ruleset that a name means. */
export function lineOf(rules: string): Line {
  const { id } = rulesetNamed(rules);
  return LINES.find((line) => line.id === id) as Line;
}

export function rulesetsWhere(holds: (line: Line) => unknown): RulesetId[] {
  return LINES.filter(holds).map(({ id }) => id);
}

/** The usual ruleset of the first game whose usual one is among these, or else the first of them. */
export function usualAmong(ids: readonly RulesetId[]): RulesetId {
  const usual = MANIFESTS.map(({ game }) => rulesetNamed(game).id).find((id) => ids.includes(id));
  return usual ?? (ids[0] as RulesetId);
}

export const ENCOUNTER_RULESETS: readonly RulesetId[] = rulesetsWhere(({ fight }) => fight);
