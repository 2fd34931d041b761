import { find } from '../../../base/names.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Effect, MonsterSpell, Useless } from '../casting/monster/casting.ts';
import { rayOf } from '../casting/monster/rays.ts';
import { type EffectTarget, plainSource } from '../effects/source.ts';
import { type Caster, overriding, suffers, type Target } from '../effects/target.ts';
import { type Deed, type Invented, isAimed } from './deeds.ts';
import { BY_RAY, BY_SPELL, harmOf, serve } from './effects.ts';

// A pack's own spells and lists, as monsters cast from them.

function effectOf(spell: Invented): Effect {
  const { name, shape } = spell;
  return (dice, caster, target, attack) => {
    const { level } = caster;
    const noteSpared: EffectTarget['noteSpared'] = (_what, defence) => {
      caster.report?.('resisted', name);
      target.showDefence?.(defence as Parameters<Target['has']>[0]);
    };
    if (shape === 'ray') rayOf(name, { hit: harmOf(spell, level, BY_RAY) })(dice, caster, target, attack);
    else if (isAimed(spell)) {
      const source = plainSource(name, 'spell', 0, level);
      harmOf(spell, level, BY_SPELL)(dice, source, overriding<EffectTarget>(target, { noteSpared }));
    }
    serve(dice, spell, level, {
      heal: (amount) => caster.heal(amount),
      summonNamed: (monster, count) => target.summonNamed?.(monster, count),
      uncounted: target.uncounted ?? false,
    });
  };
}

/** As with the game's own: it does not heal while whole, nor blind the blind. */
function isWasted({ heal, afflict }: Deed, caster: Caster, target: Target): boolean {
  if (heal !== undefined) return !caster.is('hurt');
  return (afflict === 'blinded' || afflict === 'stoning') && suffers(target, afflict);
}

/** `isBarred` is the game's own test of a spell of this kind. */
export function inventedSpell(
  spell: Invented & { readonly directed: boolean },
  isBarred: Useless,
): MonsterSpell {
  const { name, directed, does, shape } = spell;
  return {
    name,
    directed,
    effect: effectOf(spell),
    afflictions: does.flatMap(({ afflict }) => afflict ?? []),
    useless: (dice, caster, target) =>
      (shape === 'ray' && caster.is('out of line')) ||
      does.every((deed) => isWasted(deed, caster, target)) ||
      isBarred(dice, caster, target),
  };
}

/** One draw from a species' own `spells`, each entry as likely as the next, whatever its level. */
export function drawOwnSpell(
  dice: Dice,
  own: readonly string[],
  spells: ReadonlyMap<string, MonsterSpell>,
): MonsterSpell {
  const name = dice.pick(own);
  return (
    spells.get(name) ?? find([...spells.values()], name, { kind: 'monster spell', path: 'species.spells' })
  );
}
