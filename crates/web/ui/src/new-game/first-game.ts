// The opponent of someone who has just learned the rules.

export const FIRST_GAME = {
  level: 1,
  adaptive: false,
  fullStrength: false,
  style: null,
  engine: null,
};
