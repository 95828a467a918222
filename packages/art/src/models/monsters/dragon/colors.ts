import { glowing } from '../../../kit/shapes.ts';

export const SCALES = '#d22f3a';
export const DARK_SCALES = '#8a1c36';
export const HORN = '#f6e6c0';
export const SPIKE = '#f0a040';

export const HEAT = glowing('#ffc63a', 0.9);
