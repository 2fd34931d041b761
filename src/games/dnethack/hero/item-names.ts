import { type ItemText, parseItem } from '../../../base/item.ts';
import { lookUp } from '../../../base/names.ts';
import { type Item, type ItemType, newItem } from '../../hack/index.ts';
import { armorMade, type Make, weaponMade } from './materials.ts';
import { type OwnArmor, type OwnArtifact, type OwnHeroTables, SIZES, type WithHeroTables } from './tables.ts';

// An item is `[size] [properties] [material] name`. Follows doxname in objnam.c.

// biome-ignore format: like words share a line
const OBJECT_PROPERTIES: ReadonlySet<string> = new Set([
  'acidproof', 'coldproof', 'flameproof', 'voltproof', 'disintegration-proof', 'woolen', 'wool-lined',
  'magic-resistant', 'reflective', 'life-saving', 'healing', 'prayer-warded', 'ornate', "caster's", 'gem-set',
  'holy', 'unholy', 'axiomatic', 'anarchic', 'concordant', 'accordant', 'apodictic', 'unruly', 'occult',
  'flaming', 'forge-hot', 'red-hot', 'freezing', 'frosted', 'shocking', 'sparking', 'arcing', 'sizzling', 'acrid',
  'sparkling', 'glittering', 'misty', 'damp', 'whispering', 'rustling', 'psionic', 'faded', 'luminous', 'radiant',
  'vorpal', 'morgul', 'morgul-shard', 'wrathful', 'flaying', 'excoriating', 'life-drinking', 'drooling', 'lashing',
  'spiked', 'bladed', 'balanced', 'returning', 'living', 'self-poisoning', 'self-acidifying', 'self-greasing',
  'poison-secreting', 'acid-secreting', 'grease-secreting', 'tattered', 'tenuous', 'eroded',
]);

/** Words that no rule here reads. */
const IDLE =
  /^(?:pair|set|of|shatterproof|envenomed|stained|silvered|filth-crusted|[a-z]+-(?:coated|headed))$/;

/** Kinds of their own in NetHack, and so in the table, but here a material and a kind. */
const ONCE_KINDS = /^silver (?:saber|dagger|spear|mace)$/i;

type Kind = OwnArmor | OwnArtifact | ItemType;

function kindNamed({ armor, artifacts, items }: OwnHeroTables, name: string): Kind | undefined {
  if (ONCE_KINDS.test(name)) return undefined;
  const kinds = [lookUp(armor, name), lookUp(artifacts, name), lookUp(items, name)];
  // A stiletto is a knife, and stilettos are shoes.
  return kinds.find((kind) => kind?.name === name.toLowerCase()) ?? kinds.find(Boolean);
}

function made(tables: OwnHeroTables, kind: Kind, make: Make, text: ItemText): Item {
  const artifact = 'base' in kind ? kind : undefined;
  const record = artifact ? lookUp<Kind>(artifact.worn ? tables.armor : tables.items, artifact.base) : kind;
  if (!record) return newItem(undefined, text, artifact);
  const own =
    'slot' in record
      ? armorMade(tables, record, make, artifact)
      : weaponMade(record as ItemType, make, artifact);
  return newItem(own, text, artifact);
}

/** An artifact, or an item with words before its name. The whole name goes first: a silver dragon's scales are not silver. */
export function itemMade(this: WithHeroTables, text: ItemText): Item | undefined {
  const { tables } = this;
  const make: { -readonly [K in keyof Make]: Make[K] } = {};
  const said: string[] = [];
  let rest = text;
  for (;;) {
    const kind = kindNamed(tables, rest.name);
    if (kind && rest === text && !('base' in kind))
      return 'class' in kind && lookUp(tables.armor, text.name) ? newItem(kind, text) : undefined;
    if (kind) return made(tables, kind, make, { ...rest, name: [...said, kind.name].join(' ') });
    const [first = '', ...others] = rest.name.split(' ');
    if (others.length === 0) return undefined;
    const word = first.toLowerCase();
    const size = make.size ? undefined : SIZES.find((one) => one === word);
    const material = make.material ? undefined : lookUp(tables.materials, word);
    if (size) make.size = size;
    else if (material) make.material = material;
    if (size || material || OBJECT_PROPERTIES.has(word)) said.push(word);
    else if (!IDLE.test(word)) return undefined;
    // An enchantment may follow any of these words.
    const { name, enchantment = rest.enchantment } = parseItem(others.join(' '));
    rest = { ...rest, name, enchantment };
  }
}

/** The name of an item's kind, which for an artifact is that of its base. */
export function kindOf({ armor, type, artifact, name }: Item): string {
  return ((armor ?? type)?.name ?? artifact?.base ?? name).toLowerCase();
}

export function hasObjectProperty(item: Item): boolean {
  const own = (item.artifact?.name ?? kindOf(item)).length;
  return item.name
    .slice(0, -own)
    .split(' ')
    .some((word) => OBJECT_PROPERTIES.has(word));
}
