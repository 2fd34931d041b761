import { lookUp } from '../../../base/names.ts';
import type { Abilities, PlanPart, Repertoire } from '../../../engine/adviser.ts';
import { CHARGE } from '../../../engine/adviser.ts';
import { familyOf, movesByPurpose, type Purpose, thresholdsOf, varied } from '../../../engine/moves.ts';
import type { Step } from '../../../engine/plan.ts';
import type { Fight } from '../creature.ts';
import { type Deed, type Invented, isAimed, isInvented } from '../invented/deeds.ts';
import { hasPower, type Item } from '../items/item.ts';
import type { ItemEffect } from '../items/records.ts';
import { heldItems, itemNamed, plainName } from '../tactics/pack.ts';

// What a hero could do, and when a player would think of doing it. Which of these is good is left to trials.

interface Use {
  readonly purposes?: readonly Purpose[];
  readonly cures?: readonly string[];
}

const FATAL = ['stoning', 'sliming', 'sick'];
const BY_HORN = ['sick', 'blinded', 'confused', 'stunned'];
const CURABLE = [...FATAL, ...BY_HORN];

/** By a spell's effect. */
const SPELLS: Readonly<Record<string, Use>> = {
  'magic missile': { purposes: ['harms'] },
  fireball: { purposes: ['harms'] },
  'cone of cold': { purposes: ['harms'] },
  'lightning bolt': { purposes: ['harms'] },
  'finger of death': { purposes: ['harms'] },
  'force bolt': { purposes: ['harms'] },
  'drain life': { purposes: ['harms'] },
  sleep: { purposes: ['hinders', 'harms'] },
  'turn undead': { purposes: ['hinders', 'harms'] },
  'charm monster': { purposes: ['harms'] },
  'cause fear': { purposes: ['hinders'] },
  'slow monster': { purposes: ['hinders'] },
  'confuse monster': { purposes: ['hinders'] },
  'teleport away': { purposes: ['hinders', 'escapes'] },
  polymorph: { purposes: ['hinders'] },
  cancellation: { purposes: ['hinders'] },
  healing: { purposes: ['heals'] },
  'extra healing': { purposes: ['heals'] },
  'full healing': { purposes: ['heals'], cures: ['blinded', 'sick', 'sliming'] },
  'haste self': { purposes: ['boosts'] },
  'speed monster': { purposes: ['boosts'] },
  protection: { purposes: ['boosts'] },
  invisibility: { purposes: ['boosts'] },
  'create familiar': { purposes: ['boosts'] },
  'cure blindness': { cures: ['blinded'] },
  'cure sickness': { cures: ['sick', 'sliming'] },
  'stone to flesh': { cures: ['stoning'] },
};

type ByEffect = Readonly<Partial<Record<ItemEffect, Use>>>;

const POTIONS: ByEffect = {
  healing: { purposes: ['heals'] },
  'extra healing': { purposes: ['heals'], cures: ['sick', 'blinded'] },
  'full healing': { purposes: ['heals'], cures: ['sick', 'blinded'] },
  speed: { purposes: ['boosts'] },
  invisibility: { purposes: ['boosts'] },
  'gain level': { purposes: ['boosts', 'escapes'] },
  'gain energy': { purposes: ['boosts'] },
  acid: { cures: ['stoning'] },
  'holy water': { cures: ['sick'] },
};

const WANDS: ByEffect = {
  striking: { purposes: ['harms'] },
  'undead turning': { purposes: ['hinders', 'harms'] },
  slowness: { purposes: ['hinders'] },
  cancellation: { purposes: ['hinders'] },
  polymorph: { purposes: ['hinders'] },
  teleportation: { purposes: ['hinders', 'escapes'] },
  digging: { purposes: ['escapes'], cures: ['engulfed'] },
  speed: { purposes: ['boosts'] },
  invisibility: { purposes: ['boosts'] },
};

const SCROLLS: ByEffect = {
  teleportation: { purposes: ['escapes'] },
  taming: { purposes: ['hinders'] },
  genocide: { purposes: ['hinders'] },
  fear: { purposes: ['hinders'] },
  earth: { purposes: ['hinders'] },
  fire: { purposes: ['hinders'], cures: ['sliming'] },
  'confuse monster': { purposes: ['boosts'] },
};

const FOODS: ByEffect = {
  'cure stoning': { cures: ['stoning', 'confused', 'stunned'] },
  'cure sickness': { cures: ['sick'] },
  'cure blindness': { cures: ['blinded'] },
};

const THROWN = ['paralysis', 'blindness', 'confusion', 'sleep', 'acid', 'sickness'];

function useOfRay({ type }: Item): Use | undefined {
  if (!type?.ray) return undefined;
  const purposes: Purpose[] = type.ray === 'sleep' ? ['hinders', 'harms'] : ['harms'];
  return { purposes, cures: type.ray === 'fire' ? ['sliming'] : [] };
}

function useOfMissile({ type }: Item): Use | undefined {
  if (type?.class === 'potion')
    return THROWN.includes(type.effect ?? '') ? { purposes: ['hinders'] } : undefined;
  return type?.weapon && { purposes: ['harms'] };
}

function useOfTool(item: Item): Use | undefined {
  const effect = item.type?.effect;
  if (effect === 'cure') return { cures: BY_HORN };
  return effect === 'flash' ? { purposes: ['hinders'] } : useOfRay(item);
}

/** Only what is not aimed can be turned on oneself. */
function useOfInvented(invented: Invented): Use {
  const any = (key: keyof Deed): boolean => invented.does.some((deed) => deed[key] !== undefined);
  if (isAimed(invented)) return { purposes: any('afflict') ? ['hinders', 'harms'] : ['harms'] };
  return {
    purposes: [...(any('heal') ? ['heals' as const] : []), ...(any('summon') ? ['boosts' as const] : [])],
    cures: invented.does.flatMap(({ cure = [] }) => cure.filter((one) => CURABLE.includes(one))),
  };
}

function byEffect(uses: ByEffect): (item: Item) => Use | undefined {
  return ({ type }) => type?.effect && uses[type.effect];
}

/** By command. An unidentified item has no record, and so no use. */
const USES: Readonly<Record<string, (item: Item) => Use | undefined>> = {
  eat: byEffect(FOODS),
  apply: useOfTool,
  quaff: byEffect(POTIONS),
  zap: (item) => useOfRay(item) ?? byEffect(WANDS)(item),
  read: byEffect(SCROLLS),
  drop: (item) => (hasPower(item, 'scares from the floor') ? { purposes: ['boosts'] } : undefined),
  throw: useOfMissile,
  fire: useOfMissile,
  'put on': ({ armor }) => (armor ? { purposes: ['boosts'] } : undefined),
};

function movesFor(
  { hero }: Fight,
  step: Step,
  isPointed: boolean,
  { purposes = [], cures = [] }: Use,
): PlanPart[] {
  const own = isPointed ? { ...step, atSelf: true } : step;
  const cure = (afflicted: string): PlanPart => ({
    role: 'cure',
    family: `${familyOf(step)} ${afflicted}`,
    steps: [{ ...(afflicted === 'engulfed' ? step : own), afflicted }],
    isVital: FATAL.includes(afflicted),
  });
  return [...cures.map(cure), ...movesByPurpose(hero.maxHp, step, own, purposes)];
}

/** Prayer cures last, since it can be had only once. */
function prayers({ hero, rules }: Fight): PlanPart[] {
  if (!hero.standing.canPray) return [];
  return [
    ...FATAL.map(
      (afflicted): PlanPart => ({
        role: 'cure',
        family: `pray ${afflicted}`,
        steps: [{ type: 'pray', afflicted }],
        isVital: true,
      }),
    ),
    {
      role: 'rescue',
      family: 'pray',
      steps: [{ type: 'pray', hpBelow: rules.criticalHp(hero) + 1 }],
      isVital: true,
    },
  ];
}

const stance = (...steps: Step[]): PlanPart => ({ ...CHARGE, steps });

function wards(fight: Fight, { commands }: Abilities): PlanPart[] {
  const rule = commands.engrave;
  const isWorthIt = (name: string): boolean => {
    const stylus = itemNamed(heldItems(fight.hero), name);
    return stylus?.class !== 'weapon' || hasPower(stylus, 'engraves at once');
  };
  const quick = rule?.names(fight).filter(isWorthIt) ?? [];
  return quick.flatMap((name): PlanPart[] => {
    const write = name === rule?.usualName ? { type: 'engrave' } : { type: 'engrave', name };
    const rests = thresholdsOf(fight.hero.maxHp).map(
      (hpBelow): PlanPart => ({
        role: 'rescue',
        family: 'engrave',
        steps: [
          { ...write, hpBelow },
          { type: 'wait', hpBelow },
        ],
      }),
    );
    if ('name' in write) return [stance(write, { type: 'engrave' })];
    return [
      stance(write),
      ...varied(rests),
      { role: 'opening', family: 'engrave', steps: [{ ...write, times: 1 }] },
    ];
  });
}

/** Every move of the hero of `fight`. Like items give one set of moves between them. */
export function movesOf(fight: Fight, game: Abilities): Repertoire {
  const held = heldItems(fight.hero);
  const useOf = (type: string, name: string): Use | undefined => {
    if (type === 'cast') {
      const spell = lookUp(fight.rules.tables.spells ?? [], name);
      return isInvented(spell) ? useOfInvented(spell) : SPELLS[spell?.effect ?? name];
    }
    const item = itemNamed(held, name);
    if (isInvented(item?.type))
      return type === 'quaff' && isAimed(item.type) ? undefined : useOfInvented(item.type);
    return item && USES[type]?.(item);
  };
  const commanded = [...Object.keys(USES), 'cast'].flatMap((type) => {
    const rule = game.commands[type];
    return (rule?.names(fight) ?? []).toSorted().flatMap((name) => {
      const use = useOf(type, name);
      return use ? movesFor(fight, { type, name }, rule?.describe(fight, name).aim !== 'none', use) : [];
    });
  });
  const flights = game.tactics?.flee
    ? [
        stance({ type: 'flee' }, { type: 'attack' }),
        ...movesFor(fight, { type: 'flee' }, false, { purposes: ['heals'] }),
      ]
    : [];
  const moves = [
    ...commanded,
    ...prayers(fight),
    ...wards(fight, game),
    ...flights,
    stance({ type: 'attack' }),
  ];
  const used = new Set(moves.flatMap(({ steps }) => steps.map(({ name }) => name)));
  return {
    moves,
    unused: [...new Set(fight.hero.gear.carried.map(plainName))].filter((name) => !used.has(name)),
  };
}

/** What one doing of a step uses up. */
export function unitOf(
  { hero }: Fight,
  { type, name = '' }: Step,
): 'item' | 'charge' | 'cast' | 'prayer' | undefined {
  if (type === 'pray') return 'prayer';
  if (type === 'cast') return 'cast';
  const item = itemNamed(heldItems(hero), name);
  if (item?.type?.charges) return 'charge';
  return item && ['eat', 'quaff', 'read', 'drop', 'throw', 'fire'].includes(type) ? 'item' : undefined;
}
