/** Whose colours a figure wears. Each is also a global class, which sets `--tint`. */
export type Tint = 'blue' | 'red' | 'monster';
