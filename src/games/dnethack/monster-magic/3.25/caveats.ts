import type { Caster, Caveat, Species } from '../../../hack/index.ts';
import { castingAttacks, kindOf } from '../../../hack/index.ts';
import type { DNetHackAttack } from '../../tables.ts';
import { hasStatefulList } from '../own-lists.ts';

// What an answer rests on, or leaves out, once a spell or a species has a part in it.

const assumed = (note: string): Caveat => ({ note });
const leftOut = (note: string, deadly?: string): Caveat => ({
  note,
  leftOut: true,
  ...(deadly && { deadly }),
});
const inFights = (caveat: Caveat): Caveat => ({ ...caveat, only: 'fight' });
const inThreat = (caveat: Caveat): Caveat => ({ ...caveat, only: 'threat' });

const SANE = assumed("the hero's sanity counts as full, and what a spell takes of it does no harm");
const NO_INSIGHT = assumed("the hero's insight counts as none");
const NO_SPIRITS = assumed('no spirit guards the hero, though some ward off touch of death or a pit');
const NO_REDUCTION = assumed(
  "the hero's damage reduction counts as none against spells, though it blunts hail and missiles",
);
const SMALL_BLAST = inFights(assumed('a blast spares the caster and other monsters'));

/** Deadly only where blows are struck too. */
const opening = (note: string, deadly: string): Caveat[] => [
  inThreat(leftOut(note)),
  inFights(leftOut(note, deadly)),
];

/** These do nothing here that the hero would notice, so the answer names each. */
export const UNPLAYED: ReadonlyMap<string, readonly Caveat[]> = new Map([
  ['protection', [leftOut("protection, which makes the caster's allies harder to hit")]],
  [
    'burn into life',
    [leftOut('burn into life, which halves the damage that the caster and its allies take')],
  ],
  ['red word', [SANE, ...opening('red word, which makes the hero panic', 'red word')]],
  [
    "mother's gaze",
    [NO_INSIGHT, leftOut("mother's gaze, which slows and shocks as insight grows", "mother's gaze")],
  ],
  [
    'bear trap',
    [leftOut('bear trap, which wounds and holds the hero, or brings a chain golem', 'bear trap')],
  ],
]);

export const SPELL_CAVEATS = new Map<string, readonly Caveat[]>([
  ...UNPLAYED,
  ['vulnerability', [inThreat(leftOut('vulnerability, which makes the next blows land harder'))]],
  ['sanity bolt', [SANE]],
  ['blood rain', [SANE]],
  ['madness fire burst', [SANE]],
  ['crush bolt', [SANE, inFights(leftOut('the spells and speech that crush bolt takes away'))]],
  ['barf bolt', [inFights(leftOut('the nausea after barf bolt, which confuses and stuns', 'nausea'))]],
  [
    'babble bolt',
    [inFights(leftOut('the babbling after babble bolt, which stops the hero reading or casting'))],
  ],
  ['panic bolt', [inFights(leftOut('the panic after panic bolt', 'panic'))]],
  ['touch of death', [NO_SPIRITS]],
  ['earth crack', [NO_SPIRITS]],
  ['earthquake', [NO_SPIRITS]],
  ['tremor', [NO_SPIRITS]],
  ['punish', [assumed("the hero's alignment record is 20 or more, so that punish works 1 time in 20")]],
  ['ice storm', [NO_REDUCTION]],
  ['hail flurry', [NO_REDUCTION]],
  ['pyro storm', [NO_REDUCTION]],
  ['starfall', [NO_REDUCTION]],
  ['pest threads', [NO_REDUCTION]],
  [
    'arrow rain',
    [
      NO_REDUCTION,
      assumed('each missile of arrow rain hits, and harms as was counted for a caster of level 30'),
    ],
  ],
  ...[
    'fira',
    'firaga',
    'blizzara',
    'blizzaga',
    'thundara',
    'thundaga',
    'acid blast',
    'flare',
    'prismatic spray',
  ].map((name): [string, Caveat[]] => [name, [SMALL_BLAST]]),
  ['sterility curse', [assumed('the hero is sterile already, so that sterility curse drains life')]],
  [
    'poison gas',
    [
      {
        ...inThreat(leftOut('the cloud of poison gas, which harms whoever stays in it', 'poison gas')),
        unless: ['poison resistance'],
      },
    ],
  ],
  ['solid fog', [inFights(leftOut('solid fog, which hides and slows'))]],
  ['warp throw', [inThreat(leftOut('warp throw, which can dash the hero against a wall', 'warp throw'))]],
  ['nail to the sky', [inFights(leftOut('the long levitation after nail to the sky'))]],
  ['incarcerate', opening('the straitjacket of incarcerate, and the armour that it steals', 'incarcerate')],
  [
    'disintegration',
    [inThreat(leftOut('that disintegration kills once it has eaten all armour', 'disintegration'))],
  ],
  ['yellow dead', [inFights(assumed('yellow dead raises the same undead as raise dead'))]],
]);

/** By the name of a casting attack that has no list. */
export const FIXED_CAVEATS: ReadonlyMap<string, readonly Caveat[]> = new Map([
  ['starlight', [NO_REDUCTION]],
  ['variable element', [assumed("Oona's element is one that the hero does not resist, if any is")]],
]);

const CHOOSES = inThreat(
  assumed('it casts at every chance, though in the game it chooses between spells and blows'),
);
const HAS_FAMILIAR = assumed("a witch's familiar is alive, so that she can cast");
const NO_MIRROR = leftOut('the mirror with which a Kamerel never fumbles a spell');

const OF_SPECIES: ReadonlyMap<string, Caveat> = new Map([
  ...['Kraken, the Fiend of Water', 'doom knight', 'silverknight', 'Gae Eladrin', 'Caillea Eladrin'].map(
    (name) => [name, CHOOSES] as const,
  ),
  ...['apprentice witch', 'witch', 'coven leader'].map((name) => [name, HAS_FAMILIAR] as const),
  ...['Amm', 'Hudor', 'Sharab', 'Ara'].map((kind) => [`${kind} Kamerel`, NO_MIRROR] as const),
  [
    'lilitu',
    inThreat(leftOut("a lilitu's spells, which she casts only at a hero in doubt", "a lilitu's spells")),
  ],
  ['Light-elf', assumed('a Light-elf wears its soul lens, so that it can cast')],
  ['shadowsmith', assumed('a shadowsmith stands in shadow, so that it can cast')],
]);

function caveatsOfSpecies(species: Species): Caveat[] {
  const { name, flags } = species;
  const attacks: DNetHackAttack[] = castingAttacks(species);
  const insight = attacks.find(({ minInsight }) => minInsight !== undefined)?.minInsight;
  const hidden = `the spells of ${name}`;
  return [
    OF_SPECIES.get(kindOf(species)),
    insight !== undefined && NO_INSIGHT,
    insight !== undefined &&
      leftOut(`${hidden}, which it casts at a hero of insight ${insight} or more`, hidden),
    hasStatefulList(species) && leftOut(`${hidden}, whose choice hangs on more than level and id`, hidden),
    flags.includes('undead') &&
      attacks.some(({ dice }) => dice > 0) &&
      assumed('it is not midnight, when the undead cast with more dice'),
  ].filter((caveat) => typeof caveat === 'object');
}

const known = new WeakMap<Species, Caveat[]>();

export function caveatsOfCaster({ species }: Caster): readonly Caveat[] {
  if (!known.has(species)) known.set(species, caveatsOfSpecies(species));
  return known.get(species) as Caveat[];
}
