/** A player's input for one frame is the sum of the buttons that are down. It fits in a byte. */
export const Button = {
  left: 1,
  right: 2,
  jump: 4,
  attack: 8,
  special: 16,
  charge: 32,
  dodge: 64,
  shoot: 128,
} as const;
