import { FULL_SETTING } from '../../../../engine/setup/lineup.ts';
import type { CombatGame, FamilyRules, Fight, Species } from '../../../hack/index.ts';
import { hasTrait, helplessFor, isMonster, locateHero } from '../../../hack/index.ts';
import { levelToHit } from '../../hero/in-fight.ts';
import type { DNetHackRuleset } from '../../ruleset.ts';
import { dnethackGame } from '../game.ts';
import { CLASSIC, type FightVersion } from '../rules.ts';
import { type FamilyAdviser, wardsScaring } from '../tactics.ts';
import { attackHero } from './attacks.ts';
import { poison } from './damage.ts';
import { afterDeath } from './deaths.ts';
import { passiveGaze } from './gazes.ts';
import { luckToHit, pastDefences } from './hero-blow.ts';
import { leftOut } from './left-out.ts';
import { retaliate } from './passives.ts';
import { silenced } from './silences.ts';
import { hitPoints, speciesAmong } from './species.ts';

const VERSION: FightVersion = {
  speciesAmong,
  hitPoints,
  combat: { ...CLASSIC.combat, luckToHit, blows: { ...CLASSIC.combat.blows, levelToHit, pastDefences } },
  steps: {
    attacks: { attackHero, retaliate, afterDeath, leftOut },
    wards: wardsScaring('oOT', 'orcs, ogres and trolls'),
    deadlyPoison: (fight, attribute) => poison(fight, attribute),
  },
};

const NATURAL = { ...FULL_SETTING, natural: true };

const ASSUMED = [
  "monsters' blows, gazes and breaths are 3.25's; engulfing, theft, missiles, mind blasts and calling demons are NetHack 3.6's",
  'the hero is sane, with no insight and no spirits, and it is day',
  "no monster has a template, such as a zombie's, or one of dNetHack's own weapons",
];

/** A ranking of all that can be met names what is deadly and not played in any of them. */
function owningUp(adviser: FamilyAdviser, species: readonly Species[]): FamilyAdviser {
  return {
    ...adviser,
    locals(hero, notes) {
      const met = adviser.locals(hero, notes);
      const names = new Set(met.map(({ name }) => name));
      for (const one of species.filter(({ name }) => names.has(name)))
        for (const note of leftOut(one, NATURAL)) if (note.deadly) notes.leaveOut(note.text, note);
      notes.assume('no branch or special level has monsters of its own');
      return met;
    },
  };
}

/** The game of today. Its species and their attacks are its own, and the rest is as in the classic game's fights. */
export function dnethackGame325(ruleset: DNetHackRuleset): CombatGame {
  const base = dnethackGame(ruleset, VERSION);
  return {
    ...base,
    commands: silenced(base.commands),
    ...(base.adviser && { adviser: owningUp(base.adviser, (base.rules as FamilyRules).tables.monsters) }),
    fight: {
      ...base.fight,
      // Here a monster spits from beside the hero too.
      noteBeside(monster, notes) {
        const attacks = monster.species.attacks.filter(({ type }) => type !== 'spit');
        base.fight.noteBeside?.({ ...monster, species: { ...monster.species, attacks } }, notes);
      },
    },
    monster(fields, notes, path, setting, hero) {
      if (setting.melee) for (const note of ASSUMED) notes.assume(note);
      return base.monster(fields, notes, path, setting, hero);
    },
    upkeep(fight: Fight, actor) {
      base.upkeep(fight, actor);
      if (isMonster(actor) && fight.setting.melee && !actor.gone && !fight.hero.gone)
        passiveGaze(fight, actor);
    },
    act(fight: Fight, monster) {
      if (!hasTrait(monster.species, 'stationary')) base.act(fight, monster);
      else if (monster.side === 'hostile' && helplessFor(monster) === 0) {
        locateHero(fight, monster);
        attackHero(fight, monster);
      }
    },
  };
}
