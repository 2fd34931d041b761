import { seededDice } from 'spellwright/chance';
import { castAt, fiqhack430, makeCaster, regenerate, type Target } from 'spellwright/fiqhack';

const dice = seededDice(1);
let hp = 200;
const player: Target = {
  has: (property) => property === 'fire resistance',
  hurt(amount) {
    hp -= amount;
    return hp > 0;
  },
  afflict: (affliction, turns) => console.log(`You are ${affliction} for ${turns} turns.`),
};
const shaman = makeCaster(fiqhack430, 'orc shaman', { dice, spells: ['magic missile', 'speed monster'] });

for (let turn = 1; turn <= 30 && hp > 0; turn++) {
  regenerate(dice, shaman);
  for (const spell of castAt(dice, shaman, player, { distance: 4 }))
    console.log(`${spell}: ${shaman.energy} of ${shaman.maxEnergy} energy left`);
}
