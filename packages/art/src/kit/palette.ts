export const SIDE_COLORS = { blue: '#3f7fff', red: '#f0503c' } as const;

export const SKIN = '#f3bd92';
export const STEEL = '#cfd8e6';
export const GOLD = '#f2c14e';
export const WOOD = '#8a5a33';
export const LEATHER = '#5d3d28';
export const BONE = '#efe8d2';
export const INK = '#1c1726';
