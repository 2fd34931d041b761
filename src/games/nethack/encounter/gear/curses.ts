import { type Belonging, wields } from '../../../../core/gear.ts';
import type { Battle } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { belongingsOf, changeItem } from './refit.ts';

/** Follows rndcurse in sit.c. */
export function curseItems(rules: CombatRules, arena: Battle): void {
  const { hero, dice } = arena;
  if (wields(hero.gear, 'magicbane') && dice.chance(19, 20)) {
    arena.emit?.({ type: 'unharmed', actor: hero, what: 'curse', why: 'Magicbane' });
    return;
  }
  const defences =
    Number(hero.properties.has('magic resistance')) + Number(hero.properties.has('half spell damage'));
  for (let picks = dice.roll(1, 6 / (defences + 1)); picks > 0; picks--) {
    const items = belongingsOf(hero.gear);
    const item = items.length > 0 ? dice.pick(items) : undefined;
    if (!item || item.blessing === 'cursed' || (isIntelligent(item) && dice.chance(4, 5))) continue;
    const blessed = item.blessing === 'blessed';
    changeItem(
      rules,
      arena,
      item,
      { ...item, blessing: blessed ? 'uncursed' : 'cursed' },
      blessed ? 'no longer blessed' : 'cursed',
    );
  }
}

/** The quest artifacts, which all have "of" in their names, and two swords. */
function isIntelligent({ artifact }: Belonging): boolean {
  return artifact !== undefined && / of |^excalibur$|^stormbringer$/.test(artifact.name);
}
