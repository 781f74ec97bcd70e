import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { contentPaths } from '#shared/content-paths';
import { useHasPage } from '#client/lib/api/site';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { answer } from './answer';
import { allowed, configured, consent, type Service, type Services } from './consent';
import styles from './Consent.module.css';

export default function ConsentBanner({
  services,
  onChoose,
}: {
  services: Services;
  onChoose: () => void;
}): ReactNode {
  const { t, i18n } = useTranslation('consent');
  const hasPage = useHasPage();
  const offered = configured(services);
  const purposes = new Intl.ListFormat(i18n.language).format(
    offered.map((service) => t(`${service}.purpose`)),
  );
  return (
    <section className={styles.banner} aria-label={t('title')}>
      <p>
        {t('question', { purposes })}{' '}
        {hasPage(contentPaths.cookiePolicy) && <Link to={contentPaths.cookiePolicy}>{t('policy')}</Link>}
      </p>
      <div className={styles.answers}>
        <Button onClick={() => answer(services, [])}>{t('refuse')}</Button>
        <Button onClick={() => answer(services, offered)}>{t('accept')}</Button>
        <Button variant="quiet" aria-haspopup="dialog" onClick={onChoose}>
          {t('choose')}
        </Button>
      </div>
    </section>
  );
}

export function ConsentDialog({ services, onClose }: { services: Services; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['consent', 'common']);
  const [ticked, setTicked] = useState(() => allowed(services, consent.get()));
  const save = (granted: Service[]): void => {
    answer(services, granted);
    onClose();
  };
  return (
    <Dialog title={t('common:shell.consent')} onClose={onClose}>
      <p>{t('lead')}</p>
      {configured(services).map((service) => (
        <Checkbox
          key={service}
          name={service}
          label={t(`${service}.label`)}
          hint={t(`${service}.hint`)}
          value={ticked.includes(service)}
          onChange={(isOn) =>
            setTicked(isOn ? [...ticked, service] : ticked.filter((other) => other !== service))
          }
        />
      ))}
      <DialogActions>
        <Button variant="secondary" onClick={() => save([])}>
          {t('refuse')}
        </Button>
        <Button onClick={() => save(ticked)}>{t('common:action.save')}</Button>
      </DialogActions>
    </Dialog>
  );
}
