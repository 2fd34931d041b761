import type { Feature } from '../../../engine/board.ts';
import type { Point } from '../../../engine/geometry.ts';
import { fallOff, reach } from '../geometry.ts';
import type { Race } from '../tables.ts';
import type { Fight } from './creatures.ts';

export const LAVA: Feature = { name: 'lava', glyph: '~', color: 'red' };
const ASH: Feature = { name: 'ash', glyph: '.', color: 'slate' };
export const ICE: Feature = { name: 'ice', glyph: '.', color: 'light blue' };
const WATER: Feature = { name: 'shallow water', glyph: '~', color: 'light blue' };
export const DEEP_WATER: Feature = { name: 'deep water', glyph: '~', color: 'blue' };

/** What a square may become, each with the roll of a hundred that it needs to be under. Plain floor is no feature. */
type Changes = readonly (readonly [under: number, into: Feature | undefined])[];
type Weathering = (ground: string, amount: number) => Changes;

const LEAST_FLOOD = 30;

// biome-ignore format: a table
const burning: Weathering = (ground) => (ground === ICE.name ? [[10, undefined], [30, WATER]] : [[10, LAVA], [25, ASH]]);
/** QUIRK: cold is meant to freeze less than ice does. */
const freezing: Weathering = (ground) => (ground === 'floor' || ground === ASH.name ? [[50, ICE]] : []);
// biome-ignore format: a table
const FLOODS: Readonly<Record<string, Changes>> = {
  floor: [[35, WATER], [40, DEEP_WATER]], [LAVA.name]: [[15, undefined]], [WATER.name]: [[10, DEEP_WATER]],
};
const flooding: Weathering = (ground, amount) => (amount >= LEAST_FLOOD ? (FLOODS[ground] ?? []) : []);

const WEATHERINGS = new Map<string, Weathering>([
  ...['fire', 'plasma', 'meteor', 'holy fire', 'hell fire'].map((element) => [element, burning] as const),
  ['cold', freezing],
  ['ice', freezing],
  ['water', flooding],
  ['wave', flooding],
  ['disintegration', () => [[30, ASH]]],
]);

/** What a ball leaves on the floor (`project_f` in spells1.c). */
export function weather(
  fight: Fight,
  { element, amount }: { readonly element: string; readonly amount: number },
  centre: Point,
  squares: () => readonly Point[],
): void {
  const { board, dice } = fight;
  const weathering = WEATHERINGS.get(element);
  if (!weathering) return;
  if (!fight.setting.natural) {
    if (weathering === burning) fight.notModelled('the lava that a blast of fire may leave under the hero');
    return;
  }
  for (const at of squares()) {
    const changes = weathering(board.featureAt(at)?.name ?? 'floor', fallOff(amount, reach(centre, at)));
    const roll = changes.length > 0 ? dice.below(100) : 0;
    const change = changes.find(([under]) => roll < under);
    if (change) board.setFeature(at, change[1]);
  }
}

/** `monster_can_cross_terrain` in monster1.c. */
export function canStandOn({ board }: Fight, { flags }: Race, at: Point): boolean {
  const ground = board.featureAt(at)?.name;
  if (ground === LAVA.name) return flags.includes('immune to fire') || flags.includes('flies');
  if (ground === DEEP_WATER.name) return ['aquatic', 'flies', 'swims'].some((flag) => flags.includes(flag));
  return ground !== WATER.name || !flags.includes('fire aura');
}
