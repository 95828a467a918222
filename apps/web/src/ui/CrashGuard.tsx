import { Component, type ReactNode } from 'react';
import { DeadEnd } from './DeadEnd.tsx';

/** Contains a crash. With `part`, only that part of the screen gives way, and play goes on around it. */
export class CrashGuard extends Component<
  { part?: string; onCrash?: () => void; children: ReactNode },
  { crashed: boolean }
> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(): void {
    this.props.onCrash?.();
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    if (this.props.part) {
      return (
        <div className="panel stack" role="alert">
          The {this.props.part} could not be shown. Your match is safe.
          <button type="button" className="button" onClick={() => this.setState({ crashed: false })}>
            Try again
          </button>
        </div>
      );
    }
    return (
      <DeadEnd title="This screen broke">
        Your matches are safe on the server. Reload the page to go on.
      </DeadEnd>
    );
  }
}
