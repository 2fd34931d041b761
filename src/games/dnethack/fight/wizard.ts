import type { Notes } from '../../../base/notes.ts';
import type { Fight, Monster, Species } from '../../hack/index.ts';
import { isWizardOfYendor, levelAfterDeaths, summonSpecies } from '../../hack/index.ts';
import type { DNetHackHero, Feud } from './creatures.ts';
import { listHeldBy } from './lists.ts';

const USUAL_RETURNS = 1;
const USUAL_WAIT = 10;

export interface Returns {
  readonly returns?: number | undefined;
  readonly returnsAfter?: number | undefined;
}

/**
 * The game brings him back for ever, about 900 turns after each death (wizard.c, wizdead and intervene), which would
 * leave no fight to win or to watch. So a scenario says how often and how soon.
 */
export function feudOf({ returns, returnsAfter }: Returns, notes: Notes): Omit<Feud, 'deaths'> {
  const feud = { returnsLeft: returns ?? USUAL_RETURNS, returnsAfter: returnsAfter ?? USUAL_WAIT };
  if (returns === undefined)
    notes.assume('the Wizard comes back from death once; in the game he never stops');
  if (returnsAfter === undefined && feud.returnsLeft > 0)
    notes.assume(`the Wizard comes back after ${USUAL_WAIT} turns; the game takes about 900`);
  notes.leaveOut('the curses and summonses that the Wizard sends from afar once he has died');
  return feud;
}

/** Each one that is made anew, clones too, has a level for each death so far. */
export function levelOfNewcomer({ feud }: DNetHackHero, species: Species, level: number): number {
  return feud && isWizardOfYendor(species) && level === species.level
    ? levelAfterDeaths(species, feud.deaths)
    : level;
}

export function wizardDied(fight: Fight, wizard: Monster): void {
  const hero: DNetHackHero = fight.hero;
  if (!hero.feud) return;
  const { deaths, returnsLeft, returnsAfter } = hero.feud;
  const due = returnsLeft > 0 && !fight.anyMonster(({ species }) => isWizardOfYendor(species));
  hero.feud = { ...hero.feud, deaths: deaths + 1, dueAt: due ? fight.turn + returnsAfter : undefined };
  if (due) fight.emit?.({ type: 'returnDue', actor: wizard, turns: returnsAfter });
}

/** wizard.c, resurrect: a new monster with a new id, beside the hero. With no room for him, he waits. */
export function resurrect(fight: Fight): void {
  const hero: DNetHackHero = fight.hero;
  const { feud } = hero;
  if (feud?.dueAt === undefined || fight.turn < feud.dueAt || hero.gone) return;
  const wizard = summonSpecies(
    fight,
    hero,
    () => fight.rules.tables.monsters.find(isWizardOfYendor) as Species,
  );
  if (!wizard) return;
  hero.feud = { ...feud, returnsLeft: feud.returnsLeft - 1, dueAt: undefined };
  fight.emit?.({
    type: 'returned',
    actor: wizard,
    level: wizard.level,
    list: listHeldBy(fight, wizard) ?? '',
  });
}
