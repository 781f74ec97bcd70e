import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation } from 'react-router-dom';
import type { MenuItem } from '#shared/contracts/content';
import { useMenu } from '#client/lib/api/site';
import { linksUnder, MenuLinks } from './MenuLinks';
import styles from './MainMenu.module.css';

function Dropdown({ item }: { item: MenuItem }): ReactNode {
  const { t } = useTranslation();
  const visit = useLocation().key;
  const [openedOn, setOpenedOn] = useState<string | null>(null);
  if (openedOn && openedOn !== visit) setOpenedOn(null);
  const isOpen = openedOn !== null;
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeOutside = ({ target }: Event): void => {
      if (!button.current?.parentElement?.contains(target as Node)) setOpenedOn(null);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpenedOn(null);
      button.current?.focus();
    };
    const options = { signal: listening.signal };
    document.addEventListener('pointerdown', closeOutside, options);
    document.addEventListener('focusin', closeOutside, options);
    document.addEventListener('keydown', closeOnEscape, options);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpenedOn(isOpen ? null : visit)}
      >
        {item.name}
      </button>
      {isOpen && <MenuLinks links={linksUnder(item, t('shell.seeAll'))} />}
    </>
  );
}

export function MainMenu(): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className={styles.mainMenu} aria-label={t('shell.menu')}>
      <ul>
        {useMenu().data?.main.map((item) => (
          <li key={item.path}>
            {item.children.length > 0 ? (
              <Dropdown item={item} />
            ) : (
              <NavLink to={item.path}>{item.name}</NavLink>
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
