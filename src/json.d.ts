// A table's type is stated where it is imported. Inferring it from the file would slow the checker.
declare module '*.json' {
  const table: unknown;
  export default table;
}

declare module '*.json?raw' {
  const text: string;
  export default text;
}
