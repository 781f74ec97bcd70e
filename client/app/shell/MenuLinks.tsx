import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import type { Link, MenuItem } from '#shared/contracts/content';
import styles from './MenuLinks.module.css';

/** An item's children, and its own page unless that is among them. */
export function linksUnder({ path, children }: MenuItem, seeAll: string): Link[] {
  return children.some((child) => child.path === path) ? children : [...children, { name: seeAll, path }];
}

export function MenuLinks({ links }: { links: Link[] }): ReactNode {
  return (
    <ul className={styles.links}>
      {links.map(({ name, path }) => (
        <li key={path}>
          <NavLink end to={path}>
            {name}
          </NavLink>
        </li>
      ))}
    </ul>
  );
}
