import { readFileSync } from 'node:fs';
import { audit, button, expect, heading, link, test } from './fixtures.ts';

const nameOn = (page) => page.locator('.TopBar_guestName');
const field = (page, label) => page.getByLabel(label, { exact: true });

test('a player claims a handle, signs out, recovers a lost password in another browser, and signs in with a passkey', async ({
  visit,
  server,
}) => {
  const desk = await visit('/me');
  const otherTab = await desk.context().newPage();
  await otherTab.goto('/me');
  await link(desk, 'Claim a handle').click();
  await field(desk, 'Handle').fill('Ada');
  await field(desk, 'Password').fill('soon to be forgotten');
  await desk.keyboard.press('Enter');
  const [file] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Download').click()]);
  const code = await desk.getByRole('textbox', { name: 'Recovery code' }).inputValue();
  expect(readFileSync(await file.path(), 'utf8')).toContain(code);
  await button(desk, 'I have kept it').click();
  await expect(link(otherTab, 'Your profile')).toBeVisible();
  await button(desk, 'Sign out').click();
  await expect(link(otherTab, 'Claim a handle')).toBeVisible();
  await expect(nameOn(desk)).toHaveText(await nameOn(otherTab).innerText());

  // An IP address has no passkeys.
  const baseURL = server.url.replace('127.0.0.1', 'localhost');
  const phone = await visit('/sign-in', { baseURL, viewport: { width: 360, height: 640 } });
  const devTools = await phone.context().newCDPSession(phone);
  await devTools.send('WebAuthn.enable');
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await link(phone, 'Lost your password?').click();
  await field(phone, 'Recovery code').fill(code.toLowerCase().replaceAll('-', ' '));
  await field(phone, 'Handle').fill('ada');
  await field(phone, 'New password').fill('one to remember');
  await button(phone, 'Set the password').click();
  await button(phone, 'I have kept it').click();

  await button(phone, 'Add a passkey').click();
  await field(phone, 'Password').and(phone.locator('input')).fill('one to remember');
  await button(phone, 'Go on').click();
  await expect(phone.getByText('Not used yet')).toBeVisible();
  await audit(phone);
  await button(phone, 'Sign out').click();
  await link(phone, 'name and record').click();
  await link(phone, 'Sign in').click();
  await button(phone, 'Use a passkey').click();
  await link(phone, 'account and record').click();
  await expect(heading(phone, 'Ada')).toBeVisible();
});
