import { CloudOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isProblem } from '#client/lib/api/api-error';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { Button } from './Button';
import { Page } from './Layout';
import { LoginLink } from './LoginLink';
import styles from './States.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** `h1` when the state is the whole page. */
  heading?: 'h1' | 'h2';
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  text,
  heading: Heading = 'h2',
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <Heading>{title}</Heading>
      {text && <p>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

type ErrorStateProps = Pick<EmptyStateProps, 'heading' | 'children'> & {
  error: unknown;
  onRetry: () => unknown;
};

export function ErrorState({ error, onRetry, heading, children }: ErrorStateProps): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  if (isProblem(error, 'registry_suspended'))
    return (
      <EmptyState icon={CloudOff} heading={heading} title={t('state.suspended')} text={errorText(error)} />
    );
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} heading={heading} title={t('state.loadFailed')} text={errorText(error)}>
        <Button onClick={() => void onRetry()}>{t('action.retry')}</Button>
        {isProblem(error, 'sign_in_required') && <LoginLink />}
        {children}
      </EmptyState>
    </div>
  );
}

/** Grey shapes where content is about to be: `count` of them, `height` tall. */
export function Skeleton({
  height,
  count = 1,
  className,
}: {
  height: string;
  count?: number;
  className?: string;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={className ?? styles.skeletons} role="status" aria-label={t('state.loading')}>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className={styles.skeleton} style={{ height }} />
      ))}
    </div>
  );
}

/** Holds a whole page's place, so that the footer does not jump. */
export function LoadingBar(): ReactNode {
  const { t } = useTranslation();
  return <div className={styles.loadingBar} role="progressbar" aria-label={t('state.loading')} />;
}

/** Stands in for a whole page until its read has an answer. */
export function PendingPage(props: Omit<ErrorStateProps, 'heading'>): ReactNode {
  if (!props.error) return <LoadingBar />;
  return (
    <Page>
      <ErrorState heading="h1" {...props} />
    </Page>
  );
}
