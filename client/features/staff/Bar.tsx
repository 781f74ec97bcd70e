import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useSiteName } from '#client/lib/api/site';
import { Button } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { Cluster, Muted } from '#client/ui/Layout';
import { useCurrentInView } from '#client/ui/use-current-in-view';
import { signOut, useAccount } from '#client/entities/account/session';
import { useIsManager } from './api';
import { deskPaths } from './paths';
import { sectionAt, sections } from './sections';

function Menu(): ReactNode {
  const { t } = useTranslation('staff');
  const current = sectionAt(useParams().section);
  const navigate = useNavigate();
  const isManager = useIsManager();
  const marked = sections.find(({ name }) => name === current)?.isUnder ?? current;
  const strip = useCurrentInView();

  useEffect(() => {
    const follow = (event: KeyboardEvent): void => {
      const section = sections.find(({ shortcut }) => shortcut === event.key);
      if (!section || event.altKey || event.ctrlKey || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      void navigate(deskPaths.section(section.name));
    };
    window.addEventListener('keydown', follow);
    return () => window.removeEventListener('keydown', follow);
  }, [navigate]);

  return (
    <nav aria-label={t('frame.title')}>
      <ul ref={strip} className="desk-menu">
        {sections
          .filter(({ isForManagers, isUnder }) => !isUnder && (isManager || !isForManagers))
          .map(({ name, shortcut }) => (
            <li key={name}>
              <Link
                to={deskPaths.section(name)}
                aria-current={name === marked ? 'page' : undefined}
                aria-keyshortcuts={shortcut}
              >
                {t(`${name}.title`)}
                {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
              </Link>
            </li>
          ))}
      </ul>
    </nav>
  );
}

export function Bar({ hasMenu, languagePicker }: { hasMenu: boolean; languagePicker: ReactNode }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const siteName = useSiteName();
  const account = useAccount();
  const navigate = useNavigate();
  const { run } = useActionWithAlert(t('common:nav.signOut'));
  return (
    <header className="desk-bar">
      <p className="desk-brand">
        {siteName} · {t('frame.title')}
      </p>
      <Cluster gap={2}>
        {account && (
          <>
            <Muted>
              {account.firstName} {account.lastName}
            </Muted>
            <Button variant="quiet" onClick={() => run(() => signOut(() => void navigate(paths.staff)))}>
              {t('common:nav.signOut')}
            </Button>
          </>
        )}
        {languagePicker}
      </Cluster>
      {hasMenu && <Menu />}
    </header>
  );
}
