import type { Heading, Point } from '../../../../engine/geometry.ts';
import { isMonster } from '../../../hack/index.ts';
import type { Creature, Fight } from '../creatures.ts';
import type { Known } from './known.ts';
import { startMaintaining, stopMaintaining, wantsToMaintain } from './maintaining.ts';

/** A spell and where it is meant to go. Unaimed, both mean the caster. */
export interface Intent {
  readonly known: Known;
  readonly heading: Heading;
  readonly at: Point;
  /** The hero's wish to keep it up. A monster decides for itself. */
  readonly maintain?: boolean;
}

/** One attempt by the hero or a monster. False if it took no time. Follows spelleffects in spell.c. */
export function castSpell(fight: Fight, caster: Creature, intent: Intent): boolean {
  const { known, heading, at } = intent;
  const { spell } = known;
  if (caster.maintained.includes(spell)) {
    stopMaintaining(fight, caster, spell, 'stopped');
    return false;
  }
  const attempt = fight.rules.magic.pay(fight, caster, known);
  if (attempt !== 'cast') {
    fight.emit?.({ type: 'castFailed', actor: caster, spell: spell.name });
    return attempt === 'failed';
  }
  fight.emit?.({ type: 'cast', actor: caster, spell: spell.name });
  if (isMonster(caster)) fight.countCast(spell.name);
  const isHeroBeam = known.form === 'beam' && !isMonster(caster);
  if (known.form !== 'self' && !isHeroBeam && fight.hero.gulpsLeft !== undefined)
    fight.notModelled('spells into or out of an engulfer: they go as if it only held the hero');
  if (isMonster(caster) ? wantsToMaintain(fight, caster, known) : intent.maintain) {
    startMaintaining(fight, caster, spell);
  }
  known.kind.apply({ fight, caster, spell, rank: known.rank, heading, at });
  return true;
}
