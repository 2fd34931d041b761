import { readFileSync } from 'node:fs';

/** Compiling is left out of the time, in WebPPL's favour. */
export async function webppl(file) {
  const { default: language } = await import('webppl');
  const compiled = language.compile(readFileSync(new URL(file, import.meta.url), 'utf8'));
  return () => new Promise((resolve) => language.prepare(compiled, (_, value) => resolve(value)).run());
}

/** The yardstick's own loop, over rot.js's generator. */
export async function duelByHand(trials) {
  const { RNG } = (await import('rot-js')).default;
  RNG.setSeed(1);
  const below = (n) => Math.floor(RNG.getUniform() * n);
  const d6 = (count) => {
    let sum = count;
    for (let die = 0; die < count; die++) sum += below(6);
    return sum;
  };
  const dies = () => {
    let [hp, used] = [120, 0];
    for (let round = 0; round < 10 && hp > 0; round++) {
      let spell = below(12);
      while (used & (1 << spell)) spell = below(12);
      if (spell === 0) hp -= d6(13);
      else if (spell === 1) hp -= d6(8);
      else if (spell === 2) hp -= (d6(8) + 1) >> 1;
      else if (spell === 3 && below(100) < 48) hp = 0;
      else if (spell >= 4 && spell <= 6) used |= 1 << spell;
    }
    return hp <= 0;
  };
  return () => {
    let deaths = 0;
    for (let trial = 0; trial < trials; trial++) if (dies()) deaths++;
    return deaths / trials;
  };
}
