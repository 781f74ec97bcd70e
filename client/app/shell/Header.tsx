import { Menu, ShoppingBag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { IconButton } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { Dialog } from '#client/ui/Dialog';
import { Container } from '#client/ui/Layout';
import { countGifts } from '#client/entities/cart/lines';
import { useCart } from '#client/entities/cart/stored-cart';
import { AccountLinks } from './AccountLinks';
import { Brand } from './Brand';
import { LanguagePicker } from './LanguagePicker';
import { MainMenu } from './MainMenu';
import { ProductSearch } from './ProductSearch';
import styles from './Header.module.css';
import { useStickyBody } from './use-sticky-body';

const MiniCart = lazyPart(() => import('#client/features/cart/MiniCart'), ['cart']);
const MobileMenu = lazyPart(() => import('./MobileMenu'));

type Drawer = 'menu' | 'cart';

/** One that stands back keeps the shop's menu and search in the drawer at every width. */
export function Header({ standsBack }: { standsBack: boolean }): ReactNode {
  const { t } = useTranslation();
  const count = countGifts(useCart().lines);
  useStickyBody();
  const visit = useLocation().key;
  // A drawer belongs to one visit of one page, so following any link closes it.
  const [opened, setOpened] = useState<{ drawer: Drawer; visit: string } | null>(null);
  if (opened && opened.visit !== visit) setOpened(null);
  const close = (): void => setOpened(null);

  return (
    <header className={cx(styles.header, standsBack && styles.standsBack)}>
      <Container className={styles.bar}>
        <Brand />
        {!standsBack && <ProductSearch />}
        <div className={styles.tools}>
          <nav aria-label={t('shell.account')}>
            <AccountLinks />
          </nav>
          <LanguagePicker />
          <IconButton
            icon={ShoppingBag}
            label={count > 0 ? t('shell.cartWith', { count }) : t('shell.cart')}
            aria-haspopup="dialog"
            onClick={() => setOpened({ drawer: 'cart', visit })}
          >
            {count > 0 && <span className={styles.count}>{count}</span>}
          </IconButton>
          <IconButton
            icon={Menu}
            label={t('shell.menu')}
            className={cx(!standsBack && styles.narrowOnly)}
            aria-haspopup="dialog"
            onClick={() => setOpened({ drawer: 'menu', visit })}
          />
        </div>
      </Container>
      {!standsBack && <MainMenu />}
      {opened && (
        <Dialog shape="drawer" title={t(`shell.${opened.drawer}`)} onClose={close}>
          {opened.drawer === 'cart' ? <MiniCart /> : <MobileMenu />}
        </Dialog>
      )}
    </header>
  );
}
