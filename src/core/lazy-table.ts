/** Tables with one more, which is parsed from its JSON only when first read: most questions need no monsters. */
export function withLazyTable<Tables extends object, Name extends keyof Tables>(
  tables: Record<Exclude<keyof Tables, Name>, unknown>,
  name: Name,
  json: string,
): Tables {
  const settle = (): unknown => {
    const value: unknown = JSON.parse(json);
    Object.defineProperty(tables, name, { value });
    return value;
  };
  return Object.defineProperty(tables, name, { get: settle, enumerable: true, configurable: true }) as Tables;
}
