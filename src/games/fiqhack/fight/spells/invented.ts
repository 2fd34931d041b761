import {
  BY_BLAST,
  type Deed,
  type Delivery,
  type EffectTarget,
  harmOf,
  type Invented,
  isAimed,
  resistsElement,
  rollDamage,
  type Source,
  serveUser,
} from '../../../hack/index.ts';
import { PARTIAL } from '../creatures.ts';
import {
  type Aimed,
  always,
  blastAt,
  castBeam,
  castRay,
  flyToBurst,
  type SpellRule,
  sourceOf,
} from './cast.ts';
import * as effects from './effects.ts';

// A pack's own spells and wands, under FIQHack's saving throws and partial resistances.

function resistsInPart(target: EffectTarget, element: Deed['element']): boolean {
  return element !== undefined && element in PARTIAL && target.has(PARTIAL[element as keyof typeof PARTIAL]);
}

const lasts: Delivery['lasts'] = (target, ailment, turns) =>
  ailment === 'asleep' ? effects.sleepLeft(target, turns) : turns;

const RAY: Delivery = {
  lasts,
  hurt(dice, source, target, element) {
    if (element === 'fire') effects.FIRE_RAY.hit(dice, source, target);
    else if (element === 'cold') effects.COLD_RAY.hit(dice, source, target);
    else if (element === 'shock') effects.shock(dice, source, target, rollDamage(dice, source));
    else if (!resistsElement(source, target, element))
      effects.hurtByRay(dice, source, target, rollDamage(dice, source), resistsInPart(target, element));
  },
};

const BLAST: Delivery = {
  lasts,
  hurt(dice, source, target, element) {
    const damage = rollDamage(dice, source);
    if (element === 'fire' || element === 'cold') effects.blast(element, damage)(dice, source, target);
    else {
      const left = resistsInPart(target, element) ? damage >> 1 : damage;
      BY_BLAST.hurt(dice, { ...source, roll: () => left }, target, element);
    }
  },
};

/** One cast of a spell, or one zap of a wand. */
export function sendInvented(aimed: Aimed, source: Source, invented: Invented): void {
  const { fight, caster } = aimed;
  const { name, shape } = invented;
  const hit = harmOf(invented, caster.level, shape === 'ball' ? BLAST : RAY);
  if (shape === 'ray') castRay(aimed, source, { hit });
  else if (shape === 'ball') blastAt(aimed, name, flyToBurst(aimed, name), hit);
  else if (isAimed(invented)) castBeam(aimed, source, hit);
  serveUser(fight, invented, caster);
}

const FORMS = { ray: 'ray', ball: 'missile', beam: 'beam', aid: 'self' } as const;

/** The name of its kind, which a save holds. */
export const inventedKind = (invented: Invented): string =>
  `invented ${isAimed(invented) ? (invented.shape ?? 'beam') : 'aid'}`;

export const INVENTED_KINDS: readonly (readonly [string, SpellRule])[] = Object.entries(FORMS).map(
  ([shape, form]) => [
    `invented ${shape}`,
    always(form, (cast) => sendInvented(cast, sourceOf(cast), cast.spell as Invented)),
  ],
);
