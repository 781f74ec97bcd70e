import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx';
import styles from './Layout.module.css';

type DivProps = ComponentProps<'div'>;
type Gap = 1 | 2 | 3 | 4 | 5 | 6;

/** Centres content between the page's gutters. */
export function Container({ className, ...rest }: DivProps): ReactNode {
  return <div className={cx(styles.container, className)} {...rest} />;
}

export function Page({ width, className, ...rest }: DivProps & { width?: 'narrow' | 'medium' }): ReactNode {
  return <Container className={cx(styles.page, width && styles[width], className)} {...rest} />;
}

export function PageHeading(props: { title: string; lead?: string; children?: ReactNode }): ReactNode {
  return (
    <Spread gap={[4, 4]}>
      <Stack gap={2}>
        <h1>{props.title}</h1>
        {props.lead && <p className={styles.lead}>{props.lead}</p>}
      </Stack>
      {props.children}
    </Spread>
  );
}

export function Card({ className, ...rest }: DivProps): ReactNode {
  return <div className={cx(styles.card, className)} {...rest} />;
}

/** A card in a grid, which opens something. */
export function Tile({ className, ...rest }: ComponentProps<'li'>): ReactNode {
  return <li className={cx(styles.tile, className)} {...rest} />;
}

export function Stack({ gap = 4, className, ...rest }: DivProps & { gap?: Gap }): ReactNode {
  return <div className={cx(styles.stack, className)} style={{ gap: `var(--space-${gap})` }} {...rest} />;
}

/** A row that wraps. */
export function Cluster({ gap = 3, className, ...rest }: DivProps & { gap?: Gap }): ReactNode {
  return <div className={cx(styles.cluster, className)} style={{ gap: `var(--space-${gap})` }} {...rest} />;
}

/** A row that wraps, with its ends pushed apart. */
export function Spread({ gap, className, ...rest }: DivProps & { gap: [row: Gap, column: Gap] }): ReactNode {
  const style = { gap: `var(--space-${gap[0]}) var(--space-${gap[1]})` };
  return <div className={cx(styles.spread, className)} style={style} {...rest} />;
}

/** Side by side where there is room, as with a name and a surname. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

export function Muted({ className, ...rest }: ComponentProps<'p'>): ReactNode {
  return <p className={cx(styles.muted, className)} {...rest} />;
}
