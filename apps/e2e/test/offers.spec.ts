import { button, expect, heading, pick, test } from './fixtures.ts';
import { beginBout, confirm, inTurnOrder, invitedToConquest, invitedToDuel } from './pairs.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Presses the button of this text in the instant that it appears. */
function pounceOn(page, text, within = 'body') {
  return page.evaluate(
    ([text, within]) => {
      const watch = new MutationObserver(() => {
        const found = [...document.querySelectorAll(`${within} button`)].find(
          (each) => each.textContent === text,
        );
        if (!found) return;
        watch.disconnect();
        found.click();
      });
      watch.observe(document.body, { subtree: true, childList: true, characterData: true });
    },
    [text, within],
  );
}

const placesOf = (...controls) => Promise.all(controls.map((control) => control.boundingBox()));

test('on a phone an offer moves no control of a Conquest, and takes no tap at once @thorough', async ({
  visit,
}) => {
  const [ann, bob] = await invitedToConquest((address) => visit(address, PHONE));
  await pick(ann, 'Greeks', 'Warrior', 'Ada');
  await pick(bob, 'Romans', 'Thief', 'Rex');
  await inTurnOrder(ann, bob);
  const controls = [ann.getByRole('grid'), button(ann, 'Threats'), button(ann, 'Menu')];
  const before = await placesOf(...controls);
  await pounceOn(ann, 'Accept');
  await confirm(bob, 'Offer a draw');
  await expect(bob.getByText('Your offer was sent')).toBeVisible();
  await expect(button(ann, 'Accept')).toBeEnabled();
  expect(await placesOf(...controls)).toEqual(before);

  await pounceOn(ann, 'Look at the map');
  await button(ann, 'Accept').click();
  await expect(button(ann, 'Rematch')).toBeEnabled();
  const ends = [button(ann, 'Look at the map'), button(ann, /^(Rematch|Accept)$/)];
  const atTheEnd = await placesOf(...ends);
  await button(bob, 'Rematch').click();
  await expect(button(ann, 'Accept')).toBeEnabled();
  expect(await placesOf(...ends)).toEqual(atTheEnd);
});

test('in a Duel a double tap resigns nothing, and a withdrawn rematch is blamed on nobody else @thorough', async ({
  visit,
}) => {
  const [ann, bob] = await beginBout(...(await invitedToDuel((address) => visit(address, PHONE))));
  const before = await placesOf(ann.locator('[data-action="attack"]'), button(ann, 'Menu'));
  await confirm(bob, 'Offer a draw');
  await expect(button(ann, 'Accept')).toBeVisible();
  expect(await placesOf(ann.locator('[data-action="attack"]'), button(ann, 'Menu'))).toEqual(before);

  await pounceOn(ann, 'Resign', 'dialog:not([aria-label="Menu"])');
  await confirm(ann, 'Resign');
  await expect(heading(ann, 'Defeat')).toBeVisible();
  await button(ann, 'Rematch').click();
  await button(ann, 'Withdraw').click();
  await expect(bob.getByText('Your rival withdrew their offer.')).toBeVisible();
  await ann.reload();
  await expect(ann.getByText('You withdrew your offer.')).toBeVisible();
});
