import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { Container, Stack } from './Layout';
import styles from './SideNav.module.css';
import { useCurrentInView } from './use-current-in-view';

interface SideNavProps {
  label: string;
  links: { to: string; label: string; icon: LucideIcon; startsGroup?: boolean }[];
  children: ReactNode;
}

/** A group of pages: a sidebar beside them, or on a phone a strip of tabs above them. */
export function SideNav({ label, links, children }: SideNavProps): ReactNode {
  const strip = useCurrentInView();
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
