import type { Coord } from '@lairlands/core/conquest/map';
import type { ReactNode } from 'react';
import { ToolButton } from '../../../match/ToolButton.tsx';
import type { Camera } from '../map/camera/Camera.ts';

/** The wheel, a pinch and the keys zoom by degrees, so one button will do. */
export function ZoomButton({ camera, focus }: { camera: Camera; focus: Coord }): ReactNode {
  return (
    <ToolButton
      icon="overview"
      label="Zoom in or out"
      hotkey="0"
      data-controls
      onClick={() => camera.toggleOverview(focus)}
    />
  );
}
