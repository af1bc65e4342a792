/** The work of others that Qishe is built on. */

export const CREDITS = [
  { name: 'LXGW WenKai 霞鹜文楷', role: 'font', licence: 'SIL OFL 1.1' },
  {
    name: 'Svelte, Vite, focus-trap, markdown-it, Papa Parse, read-excel-file',
    role: 'pages',
    licence: 'MIT',
  },
  { name: 'Tokio, axum', role: 'server', licence: 'MIT' },
  { name: 'Rust, SQLx, Serde, clap', role: 'program', licence: 'MIT OR Apache-2.0' },
  { name: 'SQLite', role: 'storage', licence: null },
] as const;

/** The collections of games that the computer's human moves and the gallery's styles come from. */
export const COLLECTIONS = [
  { name: 'Chinese Chess Practical Dataset (CCPD)', role: 'ccpd' },
  { name: 'zfdang/chinese-chess-android', role: 'xqf' },
  { name: 'maksimKorzh/wukong-xiangqi', role: 'wxf' },
  { name: 'WTHOR', role: 'wthor' },
  { name: 'Gomocup', role: 'gomocup' },
  { name: 'PlayOK', role: 'playok' },
] as const;
