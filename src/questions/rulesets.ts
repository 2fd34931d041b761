import type { Ruleset } from '../base/ruleset.ts';
import type { DNetHackRuleset } from '../games/dnethack/ruleset.ts';
import type { FiqhackRuleset } from '../games/fiqhack/ruleset.ts';
import type { NetHackFightRuleset, NetHackHeroRuleset, NetHackRuleset } from '../games/nethack/ruleset.ts';
import type { TomeRuleset } from '../games/tome/ruleset.ts';
import { type RULESETS, type RulesetId, rulesetNamed } from './catalog.ts';

type RulesetOf<Id extends RulesetId> = Id extends `tome-${string}`
  ? TomeRuleset
  : Id extends `fiqhack-${string}`
    ? FiqhackRuleset
    : Id extends `dnethack-${string}`
      ? DNetHackRuleset
      : Id extends 'nethack-3.2'
        ? NetHackHeroRuleset
        : Id extends 'nethack-3.4'
          ? NetHackRuleset
          : NetHackFightRuleset;

type Listing = (typeof RULESETS)[number];
type NamesOf<L extends Listing> =
  L['id'] | (L extends { aliases: readonly (infer Alias extends string)[] } ? Alias : never);

/** Each ruleset's own type, under its id and each of its aliases. */
type RulesetTypes = { [L in Listing as NamesOf<L>]: RulesetOf<L['id']> };

const LOADERS: { readonly [Id in RulesetId]: () => Promise<RulesetOf<Id>> } = {
  'nethack-3.2': async () => (await import('../games/nethack/versions/3.2.ts')).nethack32,
  'nethack-3.4': async () => (await import('../games/nethack/versions/3.4.ts')).nethack34,
  'nethack-3.6': async () => (await import('../games/nethack/versions/3.6.ts')).nethack36,
  'nethack-5.0': async () => (await import('../games/nethack/versions/5.0.ts')).nethack50,
  'fiqhack-4.3.0': async () => (await import('../games/fiqhack/versions/4.3.0.ts')).fiqhack430,
  'fiqhack-dev': async () => (await import('../games/fiqhack/versions/dev.ts')).fiqhackDev,
  'fiqhack-spoiler': async () => (await import('../games/fiqhack/versions/spoiler.ts')).fiqhackSpoiler,
  'dnethack-classic': async () => (await import('../games/dnethack/versions/classic.ts')).dnethackClassic,
  'dnethack-3.23': async () => (await import('../games/dnethack/versions/3.23.ts')).dnethack323,
  'dnethack-spoiler': async () => (await import('../games/dnethack/versions/spoiler.ts')).dnethackSpoiler,
  'tome-2.3': async () => (await import('../games/tome/versions/2.3.ts')).tome23,
};

const loaded = new Map<RulesetId, Ruleset>();

/** The ruleset that a pack makes, of `rules` if that is given and else of what the pack extends. */
export async function packedRuleset(pack: string | object, rules: string | undefined): Promise<Ruleset> {
  return (await import('./pack/load.ts')).loadPack(pack, rules);
}

/** A built-in ruleset by name, changed by a pack if one is given. Only that ruleset's tables are loaded. */
export function loadRuleset<Name extends keyof RulesetTypes>(
  rules: Name,
  pack?: string | object,
): Promise<RulesetTypes[Name]>;
export function loadRuleset(rules: string, pack?: string | object): Promise<Ruleset>;
export async function loadRuleset(rules: string, pack?: string | object): Promise<Ruleset> {
  if (pack !== undefined) return packedRuleset(pack, rules);
  const { id } = rulesetNamed(rules);
  if (!loaded.has(id)) loaded.set(id, await LOADERS[id]());
  return loaded.get(id) as Ruleset;
}
