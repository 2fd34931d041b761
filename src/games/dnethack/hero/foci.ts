import type { Item, School, Spell } from '../../hack/index.ts';
import { kindOf } from '../../hack/index.ts';
import type { Caster, HerosRole } from './caster.ts';
import { kindOf as baseOf } from './item-names.ts';

// What a wielded item does for a cast. Follows percent_success in spell.c.

interface Focus {
  /** Kinds and artifacts. */
  readonly items: readonly string[];
  /** The thirds of the role's `suit` term that it takes off; an artifact takes off twice as many. */
  readonly thirds: number;
  readonly schools: readonly School[];
  /** Whether it helps this role with every school. */
  readonly helpsAll?: (role: HerosRole) => boolean | undefined;
}

const isHealer = (role: HerosRole): boolean => kindOf(role) === 'healer';
const isDevout = (role: HerosRole): boolean => role.priestly || isHealer(role);
const ANY_WAND = 'wand';

const FOCI: readonly Focus[] = [
  { items: ['quarterstaff', 'ritual ringed spear'], thirds: 2, schools: ['attack'] },
  { items: ['athame'], thirds: 1, schools: ['attack', 'enchantment'] },
  { items: ["shepherd's crook"], thirds: 2, schools: ['enchantment'] },
  { items: ['crystal ball'], thirds: 2, schools: ['divination'] },
  { items: ['scalpel', 'staff of aesculapius'], thirds: 2, schools: ['healing'], helpsAll: isHealer },
  {
    items: ['bell', 'bell of opening', 'effigy', "velka's rapier"],
    thirds: 2,
    schools: ['healing', 'clerical'],
    helpsAll: isDevout,
  },
  {
    items: ['khakkhara', 'ritual ringed spear'],
    thirds: 2,
    schools: ['healing', 'clerical'],
    helpsAll: (role) => isDevout(role) || kindOf(role) === 'monk',
  },
  { items: [ANY_WAND], thirds: 1, schools: [], helpsAll: ({ wizardly }) => wizardly },
  { items: ['callandor'], thirds: 1, schools: [], helpsAll: ({ gender }) => gender !== 'female' },
];

// biome-ignore format: like things share a line
const CHANNELS: readonly string[] = [
  'tentacle rod', 'garnet rod', 'aryfaern kerym', "infinity's mirrored arc", 'profaned greatscythe',
];

/** What wielding it takes off the penalty. */
export function focusRelief(
  { role }: Pick<Caster, 'role'>,
  item: Item,
  { school }: Pick<Spell, 'school'>,
): number {
  const [kind, artifact = ''] = [item.class === 'wand' ? ANY_WAND : baseOf(item), item.artifact?.name];
  const isChannel =
    CHANNELS.includes(artifact) ||
    (kindOf(role) === 'knight' && artifact === 'magic mirror of merlin') ||
    role.weapons?.includes(kind);
  const times = kind === 'bell of opening' || (artifact && artifact !== 'pen of the void') ? 2 : 1;
  let relief = isChannel ? role.suit : 0;
  for (const { items, thirds, schools, helpsAll } of FOCI) {
    if (!items.includes(kind) && !items.includes(artifact)) continue;
    if (schools.includes(school as School) || helpsAll?.(role))
      relief += Math.trunc((role.suit * thirds * times) / 3);
  }
  return relief;
}
