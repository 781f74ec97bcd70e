import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { isProblem } from '#client/lib/api/api-error';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { cx } from './cx';
import { LoginLink } from './LoginLink';
import styles from './Notice.module.css';

interface NoticeProps {
  tone?: 'info' | 'warning' | 'error';
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', title, action, children }: NoticeProps): ReactNode {
  return (
    <div className={cx(styles.notice, styles[tone])} role={tone === 'error' ? 'alert' : undefined}>
      {tone === 'info' ? <Info /> : <CircleAlert />}
      <div className={styles.content}>
        <p>
          {title && <strong>{title} </strong>}
          {children}
        </p>
        {action}
      </div>
    </div>
  );
}

/** Nothing while there is no error. */
export function ErrorNotice({
  error,
  text,
  ...rest
}: { error: unknown; text?: string } & Pick<NoticeProps, 'title' | 'action'>): ReactNode {
  const errorText = useErrorText();
  if (!error) return null;
  return (
    <Notice tone="error" {...rest} {...(isProblem(error, 'sign_in_required') && { action: <LoginLink /> })}>
      {text ?? errorText(error)}
    </Notice>
  );
}
