// The source as the compiler sees it. Meanings are doc comments, so they add nothing to a bundle.
import { API, SignatureKind, SymbolFlags } from 'typescript/sync';
import { root } from '../../support/cli.ts';

const api = new API({ cwd: root });
const [{ program, checker }] = api.createSnapshot({ openProjects: [`${root}tsconfig.json`] }).getProjects();

export const closeSource = () => api.close();
export { checker };

/** What a file exports, as pairs of a name and the symbol that it stands for. */
export function exportsOf(file) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(root + file));
  return checker
    .getExportsOfModule(module)
    .map((symbol) => [
      symbol.name,
      symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    ]);
}

export const exported = (file, name) => new Map(exportsOf(file)).get(name);

export const isType = (symbol) =>
  Boolean(symbol.flags & (SymbolFlags.Interface | SymbolFlags.TypeAlias | SymbolFlags.Class));

export const typeOf = (symbol) =>
  isType(symbol) ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);

export const meaningOf = (symbol) =>
  checker.getDocumentationCommentOfSymbol(symbol).replace(/\s+/g, ' ').trim();

export const isOptional = (symbol) => Boolean(symbol.flags & SymbolFlags.Optional);

export const signaturesOf = (type) =>
  checker.getSignaturesOfType(checker.getNonNullableType(type), SignatureKind.Call);

const alternativesOf = (type) => (type.isUnionType() ? type.getTypes() : [type]);

const isOurs = (symbol) => symbol.declarations.some(({ path }) => !path.includes('node_modules'));

const isPublic = (symbol) =>
  !symbol.name.startsWith('__') &&
  !checker.getJsDocTagsOfSymbol(symbol).some(({ name }) => name === 'internal') &&
  !symbol.valueDeclaration?.resolve().modifiers?.some((word) => /private|protected/.test(word.getText()));

/** The members that we declare for a type, or for any of its alternatives. */
export function membersOf(type) {
  const all = alternativesOf(type).flatMap((one) => checker.getPropertiesOfType(one).filter(isOurs));
  return all.filter((symbol, at) => all.findIndex(({ name }) => name === symbol.name) === at);
}

export const publicMembersOf = (type) => membersOf(type).filter(isPublic);

/** The keys inside a value, with the suffix that leads to them: `[]` through a list, `.*` through a map. */
export function keysWithin(type) {
  const value = checker.getNonNullableType(type);
  if (checker.isArrayType(value)) return ['[]', membersOf(checker.getTypeArguments(value)[0])];
  const [index] = value.isObjectType() ? checker.getIndexInfosOfType(value) : [];
  const own = membersOf(value);
  return index && own.length === 0 ? ['.*', membersOf(index.valueType)] : ['', own];
}
