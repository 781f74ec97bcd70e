import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { PendingPage } from '#client/ui/States';

interface Props {
  /** The children get another chance when this changes. */
  resetKey?: string;
  /** For a part that the page can do without. */
  isSilent?: boolean;
  children: ReactNode;
}

interface State {
  error: unknown;
}

/** Not the router's link, which would keep whatever has broken. */
function HomeLink(): ReactNode {
  return <a href={paths.home}>{useTranslation().t('action.goHome')}</a>;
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
    if (this.props.isSilent) return null;
    // The usual cause is code that failed to download, and only a reload asks for it again.
    return (
      <PendingPage error={this.state.error} onRetry={() => window.location.reload()}>
        <HomeLink />
      </PendingPage>
    );
  }
}
