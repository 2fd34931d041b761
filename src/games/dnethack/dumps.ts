import type { Alignment, Gender, Hero } from '../../base/hero.ts';
import type { Dumps } from '../manifest.ts';

const NATURE =
  /(?:,|You are an?) (lawful|neutral|chaotic|[a-z-]+) (?:(male|female) )?[a-z-]+(?: [a-z]+)? [A-Z]/g;
const ALIGNMENT = /^(?:lawful|neutral|chaotic)$/;
const SPIRITS = /Your soul (?:is|was) bound to ([^.]{1,300})\./;
const FULL_SANITY = 100;

function heroIn(prose: string): Hero {
  const figure = (pattern: RegExp): number | undefined => {
    const [, digits] = [...prose.matchAll(pattern)].at(-1) ?? [];
    return digits === undefined ? undefined : Number(digits);
  };
  const said = [...prose.matchAll(NATURE)];
  const [, alignment = '', gender] = said.find(([, word = '', sex]) => sex || ALIGNMENT.test(word)) ?? [];
  const sanity = figure(/You ha(?:ve|d) (\d{1,3}) sanity points/g);
  return {
    gender: gender as Gender | undefined,
    alignment: ALIGNMENT.test(alignment) ? (alignment as Alignment) : undefined,
    dr: figure(/\bDR: ?(-?\d{1,2})\b/g),
    sanity: sanity === FULL_SANITY ? undefined : sanity,
    insight: figure(/You ha(?:ve|d) (\d{1,4}) insight points/g) || undefined,
    spirits: SPIRITS.exec(prose)?.[1]?.split(/,? and |, /),
  };
}

export const dumps: Dumps = {
  nearest: [
    [309, 'dnethack-classic'],
    [324, 'dnethack-3.23'],
    [Infinity, 'dnethack-3.25'],
  ],
  signs: [
    [/\bBr:\d+ .{0,20}\bDR:/, 'the status line has Br and DR', 'dnethack-3.25'],
    [/to dNetHack!|dNetHack, Copyright/, 'the game names itself', 'dnethack-3.25'],
    [/\bFail Memory\b/, 'the spell menu has a Memory column', 'fiqhack-4.3.0', 'dnethack-3.25'],
  ],
  heroIn,
};
