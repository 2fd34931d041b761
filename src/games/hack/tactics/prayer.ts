import { turnsLeft } from '../../../engine/actor.ts';
import type { CommandRule } from '../../../engine/game.ts';
import { USUAL_NUTRITION, WEAK } from '../casting/hero/mind.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { isHeard } from '../creature.ts';
import { drainLevel, lowerAttribute } from '../effects/afflictions.ts';
import { raiseMaxHp } from '../effects/boons.ts';
import { isLucky } from '../fight/luck.ts';
import { returnToOwnForm } from '../forms/hero-form.ts';
import { curseItems } from '../items/curses.ts';
import { itemsOf } from '../items/refit.ts';
import { doubtPlace } from './standing.ts';

// A prayer away from any altar. Follows dopray, in_trouble, pleased and angrygods in pray.c.

const PRAYER = 'prayer';
const PRAYER_TURNS = 3;
/** With a lower alignment record, a god mends one trouble at most. */
const STRIDENT = 4;
interface Trouble {
  afflicts(fight: Fight): boolean;
  mend(fight: Fight): void;
}

function timed(name: string): Trouble {
  return {
    afflicts: ({ hero }) => turnsLeft(hero, name) > 0,
    mend: (fight) => fight.setTimer(fight.hero, name, 0),
  };
}

const WOUNDS: Trouble = {
  afflicts: ({ hero, rules }) => hero.hp <= rules.criticalHp(hero),
  mend(fight) {
    const { hero, dice } = fight;
    const gain = hero.form || hero.maxHp < 5 * hero.level + 11 ? dice.roll(1, 5) : 0;
    raiseMaxHp(fight, hero, Math.max(gain, 6 - hero.maxHp));
    fight.heal(hero, hero.maxHp);
  },
};

const HUNGER: Trouble = {
  afflicts: ({ hero }) => hero.mind.nutrition <= WEAK,
  mend({ hero }) {
    hero.mind = { ...hero.mind, nutrition: USUAL_NUTRITION };
  },
};

const LYCANTHROPY: Trouble = {
  afflicts: ({ hero }) => hero.wereForm !== undefined,
  mend(fight) {
    const { hero } = fight;
    if (hero.form?.species === hero.wereForm) returnToOwnForm(fight);
    hero.wereForm = undefined;
  },
};

/** The worst first. */
const MAJOR = [...['stoning', 'sliming', 'strangled', 'sick'].map(timed), HUNGER, WOUNDS, LYCANTHROPY];
const MINOR = ['blinded', 'stunned', 'confused', 'hallucinating'].map(timed);

function favour(fight: Fight): void {
  const { hero, dice } = fight;
  const { record } = hero.standing;
  const drawn = Math.min(3, dice.roll(1, hero.luck + 2));
  const goodwill = record >= STRIDENT ? drawn : record > 0 || isLucky(fight, 2) ? 1 : 0;
  const major = MAJOR.filter(({ afflicts }) => afflicts(fight));
  const mended = goodwill > 1 ? major : major.slice(0, goodwill);
  if (goodwill === 3 && major.length === 0) {
    if (itemsOf(hero.gear).some(({ blessing }) => blessing === 'cursed'))
      fight.notModelled('the lifting of a curse by prayer');
    else mended.push(...MINOR.filter(({ afflicts }) => afflicts(fight)).slice(0, 1));
  }
  fight.emit?.({ type: 'prayed', answer: mended.length > 0 ? 'help' : 'nothing' });
  for (const { mend } of mended) mend(fight);
}

/** How many of the punishments, from the mildest up, the god draws among. In Gehennom another god answers. */
function rangeOfAnger(fight: Fight): number {
  const {
    luck,
    standing: { record, place },
  } = fight.hero;
  const third = Math.trunc(luck / 3);
  if (place !== 'Gehennom') return luck > 0 || record >= STRIDENT ? -third : -luck;
  if (record > 0 && isLucky(fight, record)) return 0;
  return Math.trunc(record / 2) - (luck > 0 ? third : luck);
}

function wrath(fight: Fight): void {
  const { hero, dice } = fight;
  const anger = dice.below(Math.max(1, Math.min(15, rangeOfAnger(fight))));
  fight.emit?.({ type: 'prayed', answer: anger > 1 ? 'wrath' : 'nothing' });
  if (anger > 6) fight.notModelled('what a furious god sends', { deadly: "a god's fury" });
  else if (anger > 3) curseItems(fight, hero);
  else if (anger > 1) {
    lowerAttribute(fight, 'wis', 1);
    drainLevel(fight);
  }
}

export function endPrayer(fight: Fight): void {
  if (isHeard(fight.hero)) favour(fight);
  else wrath(fight);
}

/** A turn of a prayer that shelters: no other count runs. */
export function prayOn(fight: Fight): void {
  const prayer = fight.hero.timers.find(({ name }) => name === 'praying');
  if (!prayer || --prayer.turns > 0) return;
  fight.setTimer(fight.hero, 'praying', 0);
  endPrayer(fight);
}

export const prayCommand: CommandRule<HeroCreature, Monster> = {
  label: 'Pray',
  key: '#',
  usualName: PRAYER,
  names: () => [PRAYER],
  describe: ({ hero, rules }: Fight) => ({
    name: PRAYER,
    aim: 'none',
    cost: `${PRAYER_TURNS} turns`,
    detail: `heals at ${rules.criticalHp(hero)} hit points or fewer`,
    blocked: hero.standing.canPray ? undefined : 'it is not known to be safe',
  }),
  perform(fight: Fight) {
    const { hero } = fight;
    doubtPlace(fight);
    hero.standing = { ...hero.standing, canPray: false };
    fight.setTimer(hero, 'praying', PRAYER_TURNS);
  },
};
