import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { Container, Stack } from './Layout';
import styles from './SideNav.module.css';

interface SideNavProps {
  label: string;
  links: { to: string; label: string; icon: LucideIcon; startsGroup?: boolean }[];
  children: ReactNode;
}

/** A group of pages: a sidebar beside them, or on a phone a strip of tabs above them. */
export function SideNav({ label, links, children }: SideNavProps): ReactNode {
  const strip = useRef<HTMLUListElement>(null);
  const { pathname } = useLocation();

  useEffect(() => {
    const list = strip.current;
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (list && current) list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
  }, [pathname, label]);

  return (
    <Container className={styles.layout}>
      <nav className={styles.nav} aria-label={label}>
        <ul ref={strip} className={styles.links}>
          {links.map(({ to, label: text, icon: Icon, startsGroup }) => (
            <li key={to} className={startsGroup ? styles.startsGroup : undefined}>
              <NavLink to={to} end>
                <Icon />
                {text}
              </NavLink>
            </li>
          ))}
        </ul>
      </nav>
      <Stack className={styles.content}>{children}</Stack>
    </Container>
  );
}
