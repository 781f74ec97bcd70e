import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { useApi } from '#client/lib/api/use-api';
import { useServedForm } from '#client/lib/served/use-served-form';
import { Button } from '#client/ui/Button';
import { Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { PendingPage } from '#client/ui/States';
import { OutsideLink } from '#client/entities/gift/OutsideLink';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './Give.module.css';
import { Sheet } from './Sheet';
import { WayBack } from './WayBack';

export default function PromisePage(): ReactNode {
  const { t } = useTranslation('give');
  const { refusal } = useServedForm();
  const { data, error, mutate } = useApi('POST /promises/{token}/open', {
    params: { token: useParams().token ?? '' },
  });
  if (!data) return <PendingPage error={error} onRetry={() => mutate()} />;
  const { status, list, gift, mail } = data;
  const stands = status === 'promised';
  return (
    <Sheet list={list} title={t(`promise.${status}.title`)}>
      <ErrorNotice error={refusal} />
      <p>{t(`promise.${status}.text`)}</p>
      {gift && (
        <div className={styles.gift}>
          <ProductPicture src={gift.primaryImage} className={styles.picture} />
          <Stack gap={1}>
            <strong>{gift.quantity > 1 ? `${gift.quantity} × ${gift.name}` : gift.name}</strong>
            {stands && <OutsideLink url={gift.url} />}
          </Stack>
        </div>
      )}
      {stands && !gift?.isListed && <Notice tone="warning">{t('promise.unlisted')}</Notice>}
      {stands && <Muted>{t(`promise.mail.${mail}`)}</Muted>}
      <WayBack list={list} />
      {stands && (
        <form method="post">
          <Button type="submit" variant="quiet">
            {t('promise.takeBack')}
          </Button>
        </form>
      )}
    </Sheet>
  );
}
