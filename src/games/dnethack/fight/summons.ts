import type { Point } from '../../../engine/geometry.ts';
import type { Species, Summons, Upheaval } from '../../hack/index.ts';
import {
  type Fight,
  hasFlag,
  hasTrait,
  kindOf,
  type Monster,
  speciesOfClass,
  summonSpecies,
} from '../../hack/index.ts';
import { BOULDER, holds, PIT } from './ground.ts';
import { fallIntoPit, isAirborne } from './traps.ts';

/** Gives the name of a species, or the symbol of a class of them. */
type Draw = (fight: Fight, caster: Monster) => string;

const SPHERES = ['flaming sphere', 'freezing sphere', 'shocking sphere'];
const ELEMENTALS = ['air elemental', 'fire elemental', 'earth elemental', 'water elemental'];
// biome-ignore format: a list of names
const ALIENS = [
  'shoggoth', 'hound of Tindalos', 'hooloovoo', 'shambling horror', 'stumbling horror', 'wandering horror',
  'master mind flayer', 'edderkop', 'aoa', 'hunting horror', 'byakhee', 'bebelith', 'weeping angel', 'uvuudaum',
];
// biome-ignore format: a list of names
const YOUNG = [
  'giant goat spawn', 'swirling mist', 'ice storm', 'thunder storm', 'fire storm', 'deminymph',
  'dark young', 'dark young', 'dark young', 'dark young', 'blessed',
];
const FROM_CHASMS = ['Z', 'Z', 'rock mole', 'earth elemental', 'X'];
const FROM_CHASMS_OF_GEHENNOM = [...FROM_CHASMS, '&', 'umber hulk'];

/** mkroom.c, morguemon, outside Gehennom. */
const fromTheGrave: Draw = ({ dice, hero }) => {
  const [roll, depth] = [dice.below(100), dice.below(hero.depth)];
  if (depth > 10 && roll < 10) return 'M';
  if (depth > 8 && roll > 85) return 'V';
  return roll < 20 ? 'ghost' : roll < 40 ? 'wraith' : 'Z';
};

const DRAWS: Partial<Record<Summons, Draw>> = {
  sphere: ({ dice }) => dice.pick(SPHERES),
  angel: () => 'Angel',
  elemental: ({ dice }) => dice.pick(ELEMENTALS),
  devil: () => '&',
  undead: fromTheGrave,
  alien: ({ dice }) => dice.pick(ALIENS),
  young: ({ dice }) => dice.pick(YOUNG),
  tannin: ({ dice }, { species }) => {
    if (kindOf(species) !== 'Pale Night') return 'akkabish tannin';
    return dice.chance(5, 6) ? 'shalosh tannah' : 'teraphim tannah';
  },
  double: (_fight, { species }) => species.name,
  'rogue halo': () => 'rogue halo',
  'sphere of force': () => 'sphere of force',
  'mist cloud': () => 'mist cloud',
};

function bring(fight: Fight, caster: Monster, near: Point, draw: Draw): boolean {
  const side = Math.sign(caster.species.alignment);
  const suits = (species: Species): boolean =>
    species.symbol !== '&' ||
    (hasFlag(species, 'demon') && (side === 0 || Math.sign(species.alignment) === side));
  const choose = (): Species => {
    const drawn = draw(fight, caster);
    const species =
      drawn.length === 1
        ? speciesOfClass(fight, drawn, suits)
        : fight.rules.tables.monsters.find(({ name }) => name === drawn);
    if (!species && drawn.length > 1)
      fight.notModelled(`a summoned ${drawn}, for which the caster's own species stands in`, {
        deadly: drawn,
      });
    return species ?? caster.species;
  };
  return summonSpecies(fight, near, choose) !== undefined;
}

/** The summonses that NetHack lacks. False for any other. The dead rise around the caster, and more of them deeper down. */
export function summonOwn(fight: Fight, caster: Monster, kind: Summons, count: number): boolean {
  const draw = DRAWS[kind];
  if (!draw) return false;
  fight.countAffliction('summoned');
  const undead = kind === 'undead';
  let left = count + (undead ? Math.floor((fight.hero.depth + 1) / 10) : 0);
  while (left > 0 && bring(fight, caster, undead ? caster : fight.hero, draw)) left--;
  return true;
}

/** music.c, do_earthquake: the squares before the hero's, column by column, or those after it. */
export function quake(
  fight: Fight,
  caster: Monster,
  { side, reach, pitOneIn, monstersOneIn }: Extract<Upheaval, { kind: 'quake' }>,
): void {
  const { board, dice, hero } = fight;
  for (const at of board.around(hero, reach)) {
    const order = at.x - hero.x || at.y - hero.y;
    if (order === 0 || order < 0 !== (side === 'west') || board.isWall(at)) continue;
    const monster = fight.monsterAt(at);
    if (monster === caster || !dice.chance(1, pitOneIn)) continue;
    const filled = holds(fight, at, BOULDER);
    board.setFeature(at, filled ? undefined : PIT);
    if (monster && !filled && !isAirborne(monster) && !hasTrait(monster.species, 'clings'))
      fallIntoPit(fight, monster);
    if (monster || filled || !dice.chance(1, monstersOneIn)) continue;
    fight.countAffliction('summoned');
    const kinds = hero.standing.place === 'Gehennom' ? FROM_CHASMS_OF_GEHENNOM : FROM_CHASMS;
    if (fight.setting.summons) bring(fight, caster, at, () => dice.pick(kinds));
  }
}
