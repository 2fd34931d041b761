import { find, type Named } from '../../base/names.ts';
import type { Race } from './tables.ts';

// Follows tot_dam_aux in cmd1.c.

interface Slay extends Named {
  /** What it multiplies a weapon's dice by, against a race with these flags. */
  times(flags: readonly string[]): number;
}

const against = (verb: string, multiplier: number, kinds: readonly string[]): Slay[] =>
  kinds.map((kind) => ({
    name: `${verb} ${kind}`,
    times: (flags) => (flags.includes(kind) ? multiplier : 1),
  }));

const brand = (element: string): Slay => ({
  name: `${element} brand`,
  times: (flags) =>
    flags.includes(`immune to ${element}`) ? 1 : flags.includes(`hurt by ${element}`) ? 6 : 3,
});

const SLAYS: readonly Slay[] = [
  ...against('slay', 2, ['animal', 'evil']),
  ...against('slay', 3, ['undead', 'demon', 'orc', 'troll', 'giant', 'dragon']),
  ...against('kill', 5, ['undead', 'demon', 'dragon']),
  ...['acid', 'lightning', 'fire', 'cold', 'poison'].map(brand),
];

export function slaysNamed(rules: string, names: readonly string[] = []): string[] {
  return names.map(
    (name, at) => find(SLAYS, name, { kind: 'slay or brand', path: `hero.slays[${at}]`, rules }).name,
  );
}

/** Only the best of them counts. */
export function slayMultiplier(slays: readonly string[], { flags }: Pick<Race, 'flags'>): number {
  if (slays.length === 0) return 1;
  return Math.max(1, ...SLAYS.filter(({ name }) => slays.includes(name)).map((slay) => slay.times(flags)));
}
