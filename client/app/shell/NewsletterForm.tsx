import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { ErrorNotice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { subscribe } from './newsletter';
import styles from './NewsletterForm.module.css';

export function NewsletterForm(): ReactNode {
  const { t } = useTranslation();
  const [email, setEmail] = useState('');
  const { run, busy, error } = useAction();

  const send = async (): Promise<void> => {
    await subscribe(email);
    setEmail('');
    toast(t('newsletter.sent'), 'info');
  };

  return (
    <form
      className={styles.newsletter}
      onSubmit={(event) => {
        event.preventDefault();
        run(send);
      }}
    >
      <label htmlFor="newsletter">{t('newsletter.label')}</label>
      <input
        id="newsletter"
        type="email"
        required
        autoComplete="email"
        placeholder="name@example.com"
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <Button type="submit" busy={busy}>
        {t('newsletter.submit')}
      </Button>
      <ErrorNotice error={error} />
    </form>
  );
}
