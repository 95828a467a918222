import { Vector3 } from 'three';
import { group, type Part, type Parts } from '../Part.ts';
import { ball, dome, type Paint } from '../shapes.ts';
import { type Point, rod } from './forms.ts';
import type { Hand, Stance } from './stances.ts';

export interface Limb {
  readonly length: number;
  readonly radius: number;
  readonly upper: Paint;
  readonly lower: Paint;
  /** The hand or foot. */
  readonly end: Paint;
  readonly endRadius: number;
}

/** The trunk and head face +z. What a hand holds points up from the grip, with its edge to +x. */
export interface Body {
  /** Its origin is between the hips. */
  readonly trunk: Parts;
  /** From there: half the width, and the height. */
  readonly shoulders: Point;
  /** Built round a ball of radius 1. */
  readonly head: Parts;
  readonly headRadius: number;
  /** How far a hunched head sits ahead of and above its usual place. */
  readonly hunch?: Point;
  readonly arm: Limb;
  readonly leg: Limb;
  readonly nearHeld?: Parts;
  readonly farHeld?: Parts;
}

const HAND_DEPTH = 0.45;

/** Two lengths that bend toward `bend`, and stretch to an end that is out of reach. */
export function limb(kind: Limb, from: Vector3, to: Vector3, bend: Vector3): Parts {
  const along = to.clone().sub(from);
  const slack = Math.sqrt(Math.max(0, kind.length ** 2 - along.lengthSq())) / 2;
  const joint = bend.projectOnPlane(along).setLength(slack).add(from).addScaledVector(along, 0.5);
  return [
    ball(kind.upper, kind.radius * 1.15).at(from.x, from.y, from.z),
    rod(kind.upper, from, joint, kind.radius * 1.15, kind.radius),
    ball(kind.upper, kind.radius).at(joint.x, joint.y, joint.z),
    rod(kind.lower, joint, to, kind.radius * 1.12, kind.radius * 0.95),
  ];
}

function reach(shoulder: Vector3, [x, y, , z = HAND_DEPTH]: Hand, length: number): Vector3 {
  return new Vector3(x, y, z).multiplyScalar(length).add(shoulder);
}

function arms(body: Body, { nearHand, farHand }: Stance, trunk: Part): Parts {
  const { arm, shoulders } = body;
  const shoulder = (side: number): Vector3 =>
    trunk.localToWorld(new Vector3(side * shoulders[0], shoulders[1]));
  const armTo = (side: number, hand: Vector3, aim: number, held: Parts): Parts => [
    limb(arm, shoulder(side), hand, new Vector3(side * 0.5, -1, 0)),
    group(ball(arm.end, arm.endRadius), held).at(hand.x, hand.y, hand.z).turn(0, 0, -aim),
  ];
  const near = reach(shoulder(-1), nearHand, arm.length);
  const aim = nearHand[2];
  return [
    armTo(-1, near, aim, body.nearHeld),
    typeof farHand === 'number'
      ? armTo(1, new Vector3(Math.sin(aim), Math.cos(aim)).multiplyScalar(farHand).add(near), aim, false)
      : armTo(1, reach(shoulder(1), farHand, arm.length), farHand[2], body.farHeld),
  ];
}

function legOf({ leg, shoulders }: Body, side: number, [x, y]: Point, trunk: Part): Parts {
  const hip = trunk.localToWorld(new Vector3(side * shoulders[0] * 0.42, 0.02));
  const ankle = new Vector3(x * leg.length, y * leg.length + leg.endRadius * 0.7, -side * 0.09);
  const swing = Math.atan2(ankle.x - hip.x, hip.y - ankle.y);
  const boot = dome(leg.end, leg.endRadius, 0.6)
    .size(1, 1.1, 1.45)
    .at(0, -leg.endRadius * 0.4, 0.04);
  return [
    limb({ ...leg, length: leg.length * 0.85 }, hip, ankle, new Vector3(1, 0.2, 0.4)),
    // A foot in the air follows its leg.
    group(group(boot).turn(0, side < 0 && y === 0 ? 0.45 : 1.15))
      .at(ankle.x, ankle.y, ankle.z)
      .turn(0, 0, y > 0 ? swing * 0.8 : 0),
  ];
}

/** Twisted from the viewer toward the foe, and then leant clockwise. */
export function turned(parts: Parts, lean: number, twist: number): Part {
  const part = group(parts);
  part.rotation.set(0, twist, -lean, 'ZYX');
  return part;
}

/** Puts a body into a stance. Elbows and knees find their own places. */
export function rig(body: Body, stance: Stance): Part {
  const { leg, shoulders, headRadius, hunch = [0, 0] } = body;
  const trunk = turned(body.trunk, stance.lean, stance.twist);
  trunk.at(stance.hips[0] * leg.length, stance.hips[1] * leg.length);
  const neck = trunk.localToWorld(new Vector3(0, shoulders[1] + 0.06 + hunch[1], 0.02 + hunch[0]));
  const head = turned(
    group(body.head)
      .size(headRadius)
      .at(0, headRadius * 0.85),
    stance.headLean,
    stance.headTwist,
  );
  return group(
    arms(body, stance, trunk),
    legOf(body, -1, stance.nearFoot, trunk),
    legOf(body, 1, stance.farFoot, trunk),
    trunk,
    head.at(neck.x, neck.y, neck.z),
  );
}
