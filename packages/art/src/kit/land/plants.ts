import { group, type Part, times } from '../Part.ts';
import { BONE, LEATHER, WOOD } from '../palette.ts';
import { ball, cone, dome, glowing, sheet, tube } from '../shapes.ts';
import { between, oneOf } from './chance.ts';
import { around } from './ground.ts';
import { blend } from './rocks.ts';

export function pine(color = oneOf('#1f7a48', '#2a8c4e', '#1c6e4a')): Part {
  return group(
    tube(LEATHER, 0.022, 0.03, 0.12).at(0, 0.06),
    times(3, (tier) =>
      cone(blend(color, '#7fd068', tier * 0.13).getStyle(), 0.14 - tier * 0.033, 0.21 - tier * 0.015, 7)
        .at(0, 0.2 + tier * 0.125)
        .turn(0, between(0, 6)),
    ),
  );
}

export function bush(color = '#3f9c45'): Part {
  const light = blend(color, '#e4f07a', 0.16).getStyle();
  return group(
    ball(color, 0.075).at(-0.055, 0.05, 0.02),
    ball(color, 0.07).at(0.06, 0.05, 0.02),
    ball(light, 0.09).at(0, 0.11, -0.01),
  );
}

export function oak(color?: string): Part {
  return group(tube(WOOD, 0.022, 0.034, 0.2).at(0, 0.1), bush(color).at(0, 0.15).size(1.1, 1.2, 1));
}

export function cypress(): Part {
  return group(ball('#256b40', 0.05).size(1, 3, 1).at(0, 0.15));
}

export function palm(): Part {
  const frond = (): Part => group(ball(oneOf('#2f9a48', '#45b552'), 0.075, 0).size(0.45, 0.16, 1).turn(0.5));
  return group(
    tube(WOOD, 0.013, 0.022, 0.3).at(0.015, 0.15).turn(0, 0, -0.1),
    group(around(0.06, 6, frond)).at(0.03, 0.3),
  );
}

export function tuft(color = '#67a63f'): Part {
  return group(
    [-1, 0, 1].map((lean) =>
      group(
        sheet(
          color,
          [
            [-0.013, 0],
            [0.013, 0],
            [0, lean ? 0.075 : 0.1],
          ],
          0.008,
        ),
      )
        .at(lean * 0.014, 0)
        .turn(-0.3, 0, -lean * 0.45),
    ),
  );
}

export function flower(color: string): Part {
  return group(
    tube('#5a9a3a', 0.004, 0.004, 0.05).at(0, 0.025),
    group(
      around(0.013, 5, () => ball(color, 0.011, 0)),
      ball('#ffc93c', 0.009, 0).at(0, 0.006),
    )
      .at(0, 0.05)
      .turn(0.5),
  );
}

/** About 1 high, with a cap that shines. */
export function mushroom(color: string, glow = 0.35): Part {
  const spot = (tilt: number) => (): Part =>
    group(
      ball(glowing('#fff6dc', glow + 0.2), between(0.05, 0.08))
        .size(1, 0.35, 1)
        .at(0, 0.49),
    ).turn(tilt);
  return group(
    tube(glowing(BONE, glow * 0.2), 0.09, 0.15, 0.75).at(0, 0.37),
    tube(glowing(blend(color, '#ffffff', 0.45).getStyle(), glow * 1.6), 0.48, 0.1, 0.1, 9).at(0, 0.65),
    group(dome(glowing(color, glow), 0.5), around(0, 6, spot(1.15)), around(0, 3, spot(0.55), 1))
      .size(1, 0.7, 1)
      .at(0, 0.7),
  );
}

/** A bare tree about 1 high, each bough of which forks `forks` times more. */
export function deadTree(color: string, forks = 3): Part {
  const bough = (side: number): Part =>
    deadTree(color, forks - 1)
      .at(0, 0.42)
      .size(between(0.58, 0.74))
      .turn(between(-0.3, 0.3), between(-0.6, 0.6), side * between(0.3, 0.85));
  return group(tube(color, 0.04, 0.062, 0.46, 5).at(0, 0.23), forks > 0 && [bough(-1), bough(1)]);
}
