// Pages for the layout audit to judge, on a screen of 320 × 568. A dialog that is not open is shown as a modal.

const GO = '<button class="button">Go</button>';
const LONG = 'W'.repeat(40);
const TALL = '<div style="height: 900px"></div>';
const CORNER = 'position: fixed; top: 0; left: 0; width: 100px; height: 60px; background: red';
const ONE_LINE = 'overflow: hidden; white-space: nowrap';
const CLAMPED = 'display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1; overflow: hidden';

/** Each with all that the audit must say of it. */
export const FAULTY_PAGES = [
  [`${GO}<div style="${CORNER}"></div>`, 'button.button “Go” is covered by div'],
  [`${GO}<div style="${CORNER}; width: 12px; height: 12px"></div>`, 'button.button “Go” is covered by div'],
  [
    `${GO}<div role="status" style="pointer-events: none"><p style="${CORNER}">Hi</p></div>`,
    'button.button “Go” is covered by p “Hi”',
  ],
  [
    `<p role="alert" style="pointer-events: none">Hi</p><div style="${CORNER}"></div>`,
    'p “Hi” is covered by div',
  ],
  [`<div style="pointer-events: none">${GO}</div>`, 'button.button “Go” is clipped, or lets a press through'],
  [`<input style="position: fixed; top: 560px">${TALL}`, 'input is off screen'],
  [`<div style="height: 99px; overflow: hidden">${TALL}<input></div>${TALL}`, 'input is covered by div'],
  [
    `<dialog>${GO}<i style="position: absolute; inset: 0"></i></dialog>`,
    'button.button “Go” is covered by i',
  ],
  [`<div data-drawer>${GO}<div style="${CORNER}"></div></div>`, 'button.button “Go” is covered by div'],
  [`<p style="${ONE_LINE}">${LONG}</p>`, 'the text of p “WW…” is cut off by its own box'],
  [
    '<div style="height: 10px; overflow: hidden"><p>Hi</p></div>',
    'the text of p “Hi” is cut off by div “Hi”',
  ],
  [
    `<p style="${ONE_LINE}; text-overflow: ellipsis">${LONG}</p>`,
    'the text of p “WW…” ends in an ellipsis and has no title',
  ],
  [`<p style="${CLAMPED}">${LONG}</p>`, 'the text of p “WW…” ends in an ellipsis and has no title'],
  [
    '<p class="panel" style="width: 50px; white-space: nowrap">Far too long</p>',
    'the text of p.panel “Far too long” runs out of its own box',
  ],
  ['<p style="margin-left: -9px">Hi</p>', 'the text of p “Hi” runs off screen'],
  [
    `<div style="position: fixed; top: 0; height: 700px; overflow: auto">${TALL}<p>Hi</p></div>${TALL}`,
    'the text of p “Hi” runs off screen',
  ],
  [
    '<main style="height: 99px"><div data-pans style="position: relative; z-index: -1; height: 99px"></div></main>',
    'no press reaches the map, and one at its middle hits main',
  ],
  ['<hr style="width: 372px">', 'the page scrolls sideways, as far as hr'],
  ['<div style="overflow: auto"><hr style="width: 372px"></div>', 'div scrolls sideways, as far as hr'],
  ['<p style="font-size: 15px">Hi</p>', 'the text of p “Hi” does not grow with the default font'],
];

export const SOUND_PAGES = [
  `${TALL}${GO}${TALL}<div style="${CORNER}"></div>`,
  `${TALL}<div style="height: 99px; overflow: auto">${TALL}${GO}</div>`,
  '<button aria-label="Round" style="width: 99px; height: 99px; border-radius: 50%"></button>',
  `${GO}<div data-drawer style="${CORNER}"></div>`,
  `${GO}<dialog open style="${CORNER}"></dialog>`,
  `<p style="${ONE_LINE}">${LONG}</p>${GO}<dialog>${GO}</dialog>`,
  `<div inert>${GO}</div><div class="unseen">${GO}</div><div style="${CORNER}"></div>`,
  `<div data-pans style="overflow: auto"><p style="width: 900px; text-align: right">${GO}</p></div>`,
  `<p title="${LONG}" style="${ONE_LINE}; text-overflow: ellipsis">${LONG}</p>`,
];
