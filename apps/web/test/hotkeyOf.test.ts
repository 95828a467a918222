import { expect, test } from 'vitest';
import { hotkeyOf } from '../src/browser/hotkeyOf.ts';

test.each([
  ['Russian', 'у', 'KeyE', 'E'],
  ['Greek', 'ς', 'KeyW', 'W'],
  ['Thai', 'ั', 'KeyY', 'Y'],
  ['Arabic', '؟', 'Slash', '?'],
  ['AZERTY', 'a', 'KeyQ', 'A'],
  ['AZERTY', 'é', 'Digit2', '2'],
  ['AZERTY', ',', 'KeyM', undefined],
  ['Czech', 'š', 'Digit3', '3'],
  ['Dvorak', '.', 'KeyE', undefined],
  ['Bépo', 'é', 'KeyW', undefined],
  ['US', '4', 'Numpad4', '4'],
  ['US', 'Dead', 'KeyE', undefined],
])('on a %s keyboard, %s at %s is the shortcut %s', (_, key, code, hotkey) => {
  expect(hotkeyOf({ key, code, shiftKey: false })).toBe(hotkey);
});

test('a sign that Shift makes of a digit is no shortcut', () => {
  expect(hotkeyOf({ key: '!', code: 'Digit1', shiftKey: true })).toBeUndefined();
});
