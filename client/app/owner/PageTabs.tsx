import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import styles from './PageTabs.module.css';

interface Props {
  label: string;
  links: { to: string; label: string }[];
}

/** The pages of one place. Nothing for a place that has only one. */
export function PageTabs({ label, links }: Props): ReactNode {
  if (links.length < 2) return null;
  return (
    <nav aria-label={label}>
      <ul className={styles.tabs}>
        {links.map(({ to, label: text }) => (
          <li key={to}>
            <NavLink to={to} end>
              {text}
            </NavLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}
