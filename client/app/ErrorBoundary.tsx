import { Component, type ReactNode } from 'react';
import { Page } from '../ui/Layout';
import { ErrorState } from '../ui/States';

interface Props {
  /** The children get another chance when this changes. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  error: unknown;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.error && previous.resetKey !== this.props.resetKey) this.setState({ error: null });
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    // The usual cause is code that failed to download, and only a reload asks for it again.
    return (
      <Page>
        <ErrorState heading="h1" error={this.state.error} onRetry={() => window.location.reload()} />
      </Page>
    );
  }
}
