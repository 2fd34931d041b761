import { type Effect, lightningBolt, listKindOf, RAYS, rayOf } from '../../../hack/index.ts';

const boltFromAbove = lightningBolt(true);
const lightningRay = rayOf('lightning bolt', RAYS.shock);

export const RAY_SPELLS: Readonly<Record<string, Effect>> = {
  'magic missile': rayOf('magic missile', RAYS['magic missile']),
  'cone of cold': rayOf('cone of cold', RAYS.cold),
  sleep: rayOf('sleep', RAYS.sleep),
  'lightning bolt'(dice, caster, target, attack) {
    const isCleric = caster.species.attacks.some((each) => listKindOf(each) === 'cleric');
    (isCleric ? boltFromAbove : lightningRay)(dice, caster, target, attack);
  },
};
