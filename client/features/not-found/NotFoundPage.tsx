import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { EmptyState } from '#client/ui/States';

export default function NotFoundPage(): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  usePageTitle(t('notFound.title'));
  return (
    <Page>
      <EmptyState icon={Compass} heading="h1" title={t('notFound.title')} text={t('notFound.text')}>
        <ButtonLink to={paths.home}>{t('common:action.goHome')}</ButtonLink>
        <ButtonLink variant="secondary" to={paths.findRegistry}>
          {t('common:nav.findRegistry')}
        </ButtonLink>
      </EmptyState>
    </Page>
  );
}
