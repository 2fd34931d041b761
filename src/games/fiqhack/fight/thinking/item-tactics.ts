import { HEADINGS, isBeside } from '../../../../engine/geometry.ts';
import type { Item } from '../../../hack/index.ts';
import {
  ARMOR_SLOTS,
  canRead,
  type Invented,
  isAimed,
  isInvented,
  kindOf,
  spellIn,
} from '../../../hack/index.ts';
import { canBeHasted, has, type Monster, suffers } from '../creatures.ts';
import { atHand, type Belonging, believed, isAppraised, isKnownEmpty, puzzling } from '../items/knowledge.ts';
import { IDENTIFY_RANKS } from '../items/scrolls.ts';
import type { Magic } from '../magic/steps.ts';
import { knowing } from '../spells/known.ts';
import { isWorthReading } from '../spells/study.ts';
import { WAND_LEVEL } from '../wand-rays.ts';
import { wandLevel, wandSkill } from '../wands.ts';
import { aimAlongLine, aimAtFoes, aimCharm, aimCloud, aimHelp, FOE, type Worth } from './aiming.ts';
import type { Outlook } from './outlook.ts';
import { areFoes } from './senses.ts';
import * as when from './tactics.ts';
import { attack, plain, type Tactic } from './tactics.ts';
import * as worths from './worths.ts';

// When a monster thinks of an item, and how it aims it. Follows find_item_single in muse.c.

type ItemTactic = Tactic<Belonging>;
type Tactics = Readonly<Record<string, ItemTactic | undefined>>;

const LEAST_SUCCESS_TO_WAIT = 50;
const MOST_WEAPON_ENCHANTMENT = 5;
const MOST_ARMOR_ENCHANTMENT = 3;

function believedLevel(monster: Monster, wand: Belonging): number {
  return isAppraised(monster, wand) ? wandLevel(monster, wand) : wandSkill(monster);
}

/** `worthAt` takes the level that it believes the wand to have. From skilled it does not fear reflection. */
function zapped(
  use: ItemTactic['use'],
  worthAt: (level: number, magic: Magic) => Worth,
  attacks = true,
): ItemTactic {
  const aim: ItemTactic['aim'] = (outlook, wand) => {
    const level = believedLevel(outlook.caster, wand);
    const isRay = wand.type?.ray !== undefined;
    return (attacks ? aimAtFoes : aimAlongLine)(
      outlook,
      isRay ? 'ray' : 'beam',
      isRay && level < WAND_LEVEL.skilled,
      worthAt(level, outlook.fight.rules.magic),
    );
  };
  return { use, aim, attacks };
}

function thrown(use: ItemTactic['use'], worth: Worth): ItemTactic {
  return attack(use, (outlook) => aimAtFoes(outlook, 'missile', false, worth));
}

/** One that it would not use if it knew it to be cursed. */
function unlessCursed(wants: (outlook: Outlook, item: Belonging) => boolean): ItemTactic {
  return plain((outlook, item) => believed(outlook.caster, item) !== 'cursed' && wants(outlook, item));
}

const summoning = plain<Belonging>((outlook, item) =>
  outlook.fight.rules.magic.summons.isWanted(
    outlook,
    item.class !== 'wand' && believed(outlook.caster, item) === 'cursed',
  ),
);

const WANDS: Tactics = {
  fire: zapped(when.ifBold, () => worths.unlessResisted('fire')),
  cold: zapped(when.ifBold, () => worths.unlessResisted('cold')),
  shock: zapped(when.ifBold, () => worths.unlessResisted('shock')),
  striking: zapped(when.ifBold, () => worths.forceBolt),
  'undead turning': zapped(when.ifBold, () => worths.turnUndead),
  slowness: zapped(when.ifBold, () => worths.slowMonster),
  cancellation: zapped(when.ifBold, () => worths.cancellation),

  'magic missile': zapped(when.atFoes, (level) =>
    level >= WAND_LEVEL.skilled ? worths.harmful : worths.forceBolt,
  ),
  death: zapped(when.atFoes, (level) =>
    level >= WAND_LEVEL.expert ? worths.deathOrDrain : worths.fingerOfDeath,
  ),
  sleep: zapped(when.atFoes, (_level, magic) => magic.sleepWorth),
  polymorph: zapped(when.atFoes, (_level, magic) => magic.polymorphWorth, false),
  speed: { use: when.atFoes, aim: (outlook) => aimHelp(outlook, worths.speedMonster), attacks: false },
  invisibility: {
    use: when.atFoes,
    aim(outlook, wand) {
      const reveals = believedLevel(outlook.caster, wand) >= WAND_LEVEL.skilled;
      return aimAlongLine(
        outlook,
        'beam',
        false,
        worths.makeInvisible(reveals, has(outlook.fight.hero, 'see invisible')),
      );
    },
    attacks: false,
  },
  teleportation: zapped(when.toTeleport, () => worths.harmful, false),

  digging: plain(when.wouldDig),
  'create monster': summoning,
  wishing: plain(({ caster }) => caster.side !== 'hero'),
};

/** It waits to identify the potion, if it has the means. */
function wantsLevel({ caster, hurt }: Outlook, potion: Belonging): boolean {
  if (isAppraised(caster, potion)) return potion.blessing !== 'cursed' || hurt;
  const success = caster.cancelled ? 0 : (knowing(caster, 'identify')?.success ?? 0);
  return success < LEAST_SUCCESS_TO_WAIT && !atHand(caster).some(({ type }) => type?.effect === 'identify');
}

const isPestilence = ({ species }: Monster): boolean => kindOf(species) === 'Pestilence';
const healing = plain<Belonging>(({ hurt, caster }) => hurt && !isPestilence(caster));

const POTIONS: Tactics = {
  blindness: thrown(when.ifBold, worths.unlessSuffering('blinded')),
  confusion: thrown(when.ifBold, worths.unlessSuffering('confused')),
  acid: thrown(when.ifBold, worths.unlessResisted('acid')),
  paralysis: thrown(when.atFoes, worths.unless('free action')),
  sleep: attack(when.atFoes, (outlook) =>
    aimAtFoes(outlook, 'missile', false, worths.sleepingPotion(outlook.fight.rules.magic.sleepWorth)),
  ),

  healing,
  'extra healing': healing,
  'full healing': healing,
  sickness: plain(({ hurt, caster }) => hurt && isPestilence(caster)),
  'gain level': plain(wantsLevel),
  'see invisible': unlessCursed(({ caster }) => !has(caster, 'see invisible')),
  invisibility: plain(when.wantsInvisibility),
  polymorph: plain(({ caster }) => when.isWeak(caster)),
  speed: plain(({ caster }) => canBeHasted(caster) || suffers(caster, 'slowed')),
  'detect monsters': plain(
    ({ caster }, potion) => believed(caster, potion) === 'blessed' && !suffers(caster, 'detecting'),
  ),
};

/** True if it wears some armour, and every piece is such. */
function wearsOnly({ gear }: Monster, isFit: (piece: Item) => boolean): boolean {
  const armor = gear.worn.filter((piece) => (ARMOR_SLOTS as readonly string[]).includes(piece.armor.slot));
  return armor.length > 0 && armor.every(isFit);
}

/** QUIRK: the game asks whether the scroll is out of charges, and not the wand. One that it has looked at always is. */
function wantsCharging({ caster }: Outlook, scroll: Belonging): boolean {
  const isKnownWand = (item: Belonging): boolean => item.class === 'wand' && item.judged === true;
  return scroll.judged === true && atHand(caster).some(isKnownWand);
}

const SCROLLS: Tactics = {
  'stinking cloud': {
    use: when.ifBold,
    aim: (outlook, { appraised, blessing }) =>
      aimCloud(outlook, appraised ? Number(blessing === 'blessed') - Number(blessing === 'cursed') : 0),
    attacks: true,
  },
  taming: attack(when.ifBold, aimCharm),

  teleportation: plain((outlook) => when.toTeleport(outlook) === 'plain'),
  recall: unlessCursed(({ hurt, close }) => hurt && close),
  'create monster': summoning,
  genocide: plain(
    ({ hurt, close, caster }, scroll) =>
      close && (believed(caster, scroll) === 'cursed' ? caster.side === 'hostile' : hurt),
  ),
  charging: unlessCursed(wantsCharging),
  'remove curse': unlessCursed(({ caster }, scroll) =>
    when.knowsOfCurse(caster, believed(caster, scroll) === 'blessed'),
  ),
  identify: plain(({ caster }, scroll) =>
    puzzling(caster, IDENTIFY_RANKS[believed(caster, scroll)]).some((other) => other !== scroll),
  ),
  'enchant weapon': unlessCursed(
    ({ caster: { gear } }) =>
      gear.wielded?.type?.weapon !== undefined && (gear.wielded.enchantment ?? 0) <= MOST_WEAPON_ENCHANTMENT,
  ),
  'enchant armor': unlessCursed(({ caster }) =>
    wearsOnly(caster, ({ enchantment = 0 }) => enchantment <= MOST_ARMOR_ENCHANTMENT),
  ),
  'destroy armor': unlessCursed(({ caster }) =>
    wearsOnly(caster, ({ enchantment = 0, blessing }) => blessing === 'cursed' && enchantment <= 0),
  ),
};

/** It thinks of no resistance to a horn, nor of reflection. */
const horn = thrown(when.ifBold, worths.harmful);

const whip: ItemTactic = attack(
  ({ close, fight, caster: { gear } }, item) =>
    close && (item === gear.wielded || gear.wielded?.blessing !== 'cursed') && fight.dice.chance(1, 2)
      ? 'aimed'
      : undefined,
  ({ fight: { hero }, caster }) =>
    hero.gear.wielded && areFoes(caster, hero) && isBeside(caster, hero)
      ? { score: FOE, heading: HEADINGS.self, at: hero }
      : undefined,
);

const book = plain<Belonging>(({ fight: { rules }, caster, close }, item) => {
  const spell = close || !canRead(caster) ? undefined : spellIn(rules.ruleset.tables.spells, item);
  return spell !== undefined && isWorthReading(rules, caster, item, spell);
});

const BY_CLASS: Readonly<Record<string, Tactics | undefined>> = {
  wand: WANDS,
  potion: POTIONS,
  scroll: SCROLLS,
  tool: { fire: horn, cold: horn, 'create monster': summoning },
  weapon: { disarming: whip },
};

const inventedAttack: ItemTactic = attack(when.ifBold, (outlook, item) => {
  const record = item.type as Invented;
  const isRay = record.shape === 'ray';
  const form = item.class === 'potion' || record.shape === 'ball' ? 'missile' : isRay ? 'ray' : 'beam';
  return aimAtFoes(outlook, form, isRay, worths.invented(record));
});

const inventedAid = plain<Belonging>((outlook, { type }) => when.wantsAid(outlook, type as Invented));

/** Absent for an item that a monster never weighs. */
export function tacticOf({ class: kind, type }: Item): ItemTactic | undefined {
  if (kind === 'spellbook') return book;
  if (isInvented(type)) return isAimed(type) ? inventedAttack : inventedAid;
  const purpose = type?.ray ?? type?.effect;
  return purpose && BY_CLASS[kind]?.[purpose];
}

/** It passes over what it knows to be empty or about to explode, and a scroll that it cannot make out. */
export function isUsable(monster: Monster, item: Belonging): boolean {
  if (item.class === 'scroll') return item.judged === true || canRead(monster);
  return !isKnownEmpty(item) && (item.class !== 'wand' || believedLevel(monster, item) > WAND_LEVEL.explodes);
}
