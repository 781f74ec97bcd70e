import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Container, Stack } from './Layout';
import styles from './SideNav.module.css';

interface SideNavProps {
  label: string;
  links: { to: string; label: string; icon: LucideIcon; isCurrent: boolean }[];
  children: ReactNode;
}

/** Up to five places: a sidebar beside their pages, or on a phone one row above them. */
export function SideNav({ label, links, children }: SideNavProps): ReactNode {
  return (
    <Container className={styles.layout}>
      <nav className={styles.nav} aria-label={label}>
        <ul className={styles.links}>
          {links.map(({ to, label: text, icon: Icon, isCurrent }) => (
            <li key={to}>
              <Link to={to} aria-current={isCurrent || undefined}>
                <Icon />
                {text}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
      <Stack className={styles.content}>{children}</Stack>
    </Container>
  );
}
