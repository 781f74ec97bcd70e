import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { useMenu } from '#client/lib/api/site';
import { Pending } from '#client/ui/Pending';
import { AccountLinks } from './AccountLinks';
import { LanguagePicker } from './LanguagePicker';
import { linksUnder, MenuLinks } from './MenuLinks';
import styles from './MobileMenu.module.css';
import { ProductSearch } from './ProductSearch';

export default function MobileMenu(): ReactNode {
  const { t } = useTranslation();
  const menu = useMenu();
  return (
    <>
      <ProductSearch />
      <nav className={styles.account} aria-label={t('shell.account')}>
        <AccountLinks />
      </nav>
      <Pending read={menu} height="2.75rem" count={6} />
      <nav aria-label={t('shell.menu')}>
        <ul className={styles.items}>
          {menu.data?.main.map((item, index) => (
            <li key={item.path}>
              {item.children.length > 0 ? (
                <details open={index === 0}>
                  <summary>{item.name}</summary>
                  <MenuLinks links={linksUnder(item, t('shell.seeAll'))} />
                </details>
              ) : (
                <NavLink to={item.path}>{item.name}</NavLink>
              )}
            </li>
          ))}
        </ul>
      </nav>
      <LanguagePicker spelledOut />
    </>
  );
}
