import type { ReactNode } from 'react';
import styles from './Points.module.css';

/** A bulleted list of the sentences that apply. */
export function Points({ points }: { points: (string | false | null | undefined)[] }): ReactNode {
  return <ul className={styles.points}>{points.map((point) => point && <li key={point}>{point}</li>)}</ul>;
}
