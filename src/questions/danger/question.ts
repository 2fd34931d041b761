import * as v from 'valibot';
import { checkWork } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { yesOrNo } from '../../base/schema.ts';
import { standardError } from '../../chance/index.ts';
import type { Adviser } from '../../engine/adviser.ts';
import type { Plan } from '../../engine/plan.ts';
import type { Company, Stage } from '../../engine/setup/stage.ts';
import type { CastingRuleset, Monster } from '../../games/hack/index.ts';
import { highestLevel } from '../../games/hack/index.ts';
import { namesIn, noteTrials } from '../fight/figures.ts';
import { FIGHT_KEYS, workOf } from '../fight/query.ts';
import { type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { type HelpFigures, helpsFor, rankHelps } from './helps.ts';
import { adviserOf, fightOf, glanceAt, type Outcomes, playPlainly, stageOf, TURNS } from './meeting.ts';

const schema = queryOf({
  hero: FIGHT_KEYS.hero,
  monster: FIGHT_KEYS.monster,
  /** They stand around the square that is `distance` away. */
  monsters: FIGHT_KEYS.monsters,
  /** By default the worse of 1 and 5. */
  distance: FIGHT_KEYS.distance,
  races: FIGHT_KEYS.races,
  /** `false` leaves `helps` empty, and gives the same figures several times sooner. */
  helps: v.optional(yesOrNo),
  ...SAMPLING_FIELDS,
});

type ByName = Readonly<Record<string, number>>;

interface Ends {
  /** The chance that the hero dies, or is left with a deadly countdown and no cure for it. */
  readonly death: number;
  /** The chance that the last foe dies, and the hero lives. */
  readonly win: number;
  /** The rest: the turns run out, or the last foe or the hero leaves the level. */
  readonly undecided: number;
}

export interface DangerFigures extends Ends {
  readonly method: 'sampled';
  /** Unless given, from 200 to 4,000: the fewer, the more a fight has in it. */
  readonly trials: number;
  readonly seed: number;
  readonly turns: number;
  readonly monsters: readonly Company[];
  /** For one monster that was given neither a level nor a depth, and can be met above its base level. */
  readonly highestLevel?: number;
  readonly distance: number;
  /** The best of a few plain ones, as `fight` takes it. */
  readonly plan: Plan;
  /** The chance of death at each distance that was tried. */
  readonly deathByDistance: ByName;
  /** The commonest first. */
  readonly deathByCause: ByName;
  /** The part of `death` that comes after the fight, from a countdown. */
  readonly deathAfterwards: number;
  /** The chance of each harm that outlasts a fight, however that ends, under its name in `fight`'s `afflictions`. */
  readonly lastingHarm: ByName;
  /** The changes that clearly lower `death`: what the hero carries first, then the rest; each with the best first. */
  readonly helps: readonly HelpFigures[];
  readonly standardErrors: Ends;
}

function commonestFirst(names: readonly string[], chanceOf: (name: string) => number): ByName {
  const chances = [...new Set(names)].map((name) => [name, chanceOf(name)] as const);
  return Object.fromEntries(chances.filter(([, chance]) => chance > 0).sort(([, a], [, b]) => b - a));
}

/** For a lone monster that can be met above its base level. */
function higherLevelIn({ models }: Stage): number | undefined {
  const [only, ...others] = models.monsters as readonly Monster[];
  if (!only?.species || others.length > 0) return undefined;
  const species = only.trueForm ?? only.species;
  return highestLevel(species) > species.level ? highestLevel(species) : undefined;
}

export function notePlainPlay(adviser: Adviser, notes: Notes): void {
  notes.assume(`the hero fights for up to ${TURNS} turns in a lit room`);
  adviser.notePlainPlay(notes);
}

/** All but the helps. */
function figuresOf(played: Outcomes, stage: Stage, seed: number): DangerFigures {
  const [{ death, win, trials, tally, fight }] = played;
  const isOpen = ((fight.monster ?? fight.monsters?.[0])?.level ?? fight.hero.depth) === undefined;
  const highest = isOpen ? higherLevelIn(stage) : undefined;
  const undecided = Math.round((1 - death - win) * trials) / trials || 0;
  return {
    method: 'sampled',
    trials,
    seed,
    turns: TURNS,
    monsters: stage.company,
    ...(highest !== undefined && { highestLevel: highest }),
    distance: fight.distance,
    plan: fight.plan,
    death,
    win,
    undecided,
    deathByDistance: Object.fromEntries(played.map((one) => [one.fight.distance, one.death])),
    deathByCause: commonestFirst(
      [...namesIn(tally, 'causes'), ...namesIn(tally, 'dooms')],
      (cause) => tally.share('causes', cause) + tally.share('dooms', cause),
    ),
    deathAfterwards: tally.share('figures', 'doomed'),
    lastingHarm: commonestFirst(adviserOf(stage.game).lastingHarm, (harm) =>
      tally.share('afflictions', harm),
    ),
    helps: [],
    standardErrors: {
      death: standardError(death, trials),
      win: standardError(win, trials),
      undecided: standardError(undecided, trials),
    },
  };
}

/** Will it kill me? The fight as the game plays it, by the best of a few plain plans, and what would help. */
export const question: Question<typeof schema, CastingRuleset, DangerFigures> = {
  schema,
  figures: {
    chance: 'death win undecided deathByDistance deathByCause deathAfterwards lastingHarm helps',
    count: 'turns monsters highestLevel distance plan helps.*.trials',
  },
  async answer({ ask: _, trials: wanted, seed = 1, helps: wantsHelps = true, ...query }, ruleset, context) {
    const { notes, estimate } = context;
    const meeting = { ...query, rules: ruleset.id };
    const first = fightOf(meeting, query.distance ?? 1, { attack: true });
    const stage = await stageOf(first, ruleset, notes);
    checkWork((wantsHelps ? 40 : 3) * workOf({ ...first, trials: wanted ?? 1 }, { turns: TURNS }));
    const adviser = adviserOf(stage.game);
    notePlainPlay(adviser, notes);
    const plans = adviser.plainPlans(query.hero);
    const figuresFor = (played: Outcomes, aside = notes): DangerFigures => {
      for (const { tally } of played) noteTrials(tally, aside);
      return figuresOf(played, stage, seed);
    };

    if (estimate) {
      const aside = new Notes();
      aside.adopt(notes);
      estimate({ ...figuresFor(await glanceAt(context, meeting, plans, seed), aside), ...aside });
    }
    const part = { done: 0, total: wantsHelps ? 4 : 1 };
    const played = await playPlainly(context, meeting, plans, { seed, trials: wanted, part });
    const figures = figuresFor(played);
    if (!wantsHelps) return figures;
    estimate?.(figures);
    context.verdict?.(figures);
    const effort = { seed, trials: wanted, isCrowded: adviser.isCrowded, actionCost: adviser.actionCost };
    return { ...figures, helps: await rankHelps(context, helpsFor(stage, played[0].fight), played, effort) };
  },
};
