import { execFileSync } from 'node:child_process';
import { BUNDLE } from '../../server/test/builtServer.ts';
import { button, expect, heading, test } from './fixtures.ts';

const lines = (page) => page.getByRole('log', { name: 'Chat lines' });

async function ask(page, path, data) {
  return (await page.request.post(`/api/${path}`, { data })).json();
}

test('a reported line is removed by a moderator whom the command named, and leaves the other screen', async ({
  visit,
  server,
}) => {
  const warden = await visit('/healthz');
  await ask(warden, 'guest', {});
  await ask(warden, 'account', { handle: 'Warden', password: 'correct horse battery' });
  const { match } = await ask(warden, 'matches', { mode: 'duel', rules: 2 });
  const [ann, rex] = [await visit(`/m/${match}?watch`), await visit(`/m/${match}?watch`)];
  for (const page of [ann, rex]) await button(page, /^Chat/).click();
  for (const text of ['good luck', 'a foul word']) {
    await rex.getByLabel('Say something').fill(text);
    await button(rex, 'Send').click();
    await expect(lines(ann)).toContainText(text);
  }

  await button(ann, /^Report or block/)
    .last()
    .click();
  await button(ann, /^Report Ask/).click();
  await ann.getByLabel('A note').fill('Not in front of the children');
  await button(ann, 'Send report').click();
  await expect(ann.getByText('The moderators have your report')).toBeVisible();

  execFileSync(process.execPath, [BUNDLE, 'moderator', 'add', 'warden'], {
    env: { DATA_DIR: server.dataDir },
  });
  await warden.goto('/moderation');
  await expect(warden.getByText('Not in front of the children')).toBeVisible();
  await button(warden, 'Remove line').last().click();
  await button(warden.getByRole('dialog'), 'Remove line').click();
  for (const page of [ann, rex]) {
    await expect(lines(page)).not.toContainText('a foul word');
    await expect(lines(page)).toContainText('good luck');
  }

  await button(warden, 'Silence').click();
  await button(warden.getByRole('dialog'), 'Silence').click();
  await expect(heading(rex, /You are silenced until/)).toBeVisible();
});
