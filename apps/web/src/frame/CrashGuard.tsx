import { Component, type ReactNode } from 'react';
import { DeadEnd } from './DeadEnd.tsx';

export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <DeadEnd title="This screen broke">
        Your matches are safe on the server. Reload the page to go on.
      </DeadEnd>
    );
  }
}
