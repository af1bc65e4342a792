// A class's code, as people read and type it.

/** Drops what an input method or a copy adds, so that the rest can stand in an address. */
export function bareCode(typed: string): string {
  return typed.normalize('NFKC').toLowerCase().replace(/\W/g, '');
}

/** In fours, to be read out or copied from a screen. */
export function spacedCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$& ');
}
