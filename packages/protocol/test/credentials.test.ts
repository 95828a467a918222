import { expect, test } from 'vitest';
import { tidyRecoveryCode, whyNotHandle } from '../src/index.ts';

test.each([
  '92z8 qwdv mrxx ejnr ggdy\r\n',
  'Code: 92Z8-QWDV-MRXX-EJNR-GGDY',
  'Lairlands recovery code  Handle: Ada  Code: 92Z8-QWDV-MRXX-EJNR-GGDY  If you lose your password',
])('a recovery code is read from %j', (pasted) => {
  expect(tidyRecoveryCode(pasted)).toBe('92Z8QWDVMRXXEJNRGGDY');
});

test('a handle with a space is told of the space', () => {
  expect(whyNotHandle('Ada Lovelace')).toMatch(/in place of a space/);
});
