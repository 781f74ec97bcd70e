import type { ReactNode } from 'react';
import styles from './EventArt.module.css';

const leaf = 'M0 0C3-3.4 9-3.6 14 0C9 3.6 3 3.4 0 0Z';

interface BranchProps {
  /** The branch follows a circle around this point, between two angles in degrees (0 is east, 90 south). */
  centre: [x: number, y: number];
  radius: number;
  from: number;
  to: number;
  leaves: number;
}

export function OliveBranch({ centre: [x, y], radius, from, to, leaves }: BranchProps): ReactNode {
  const heading = to > from ? 90 : -90;
  const pointAt = (degrees: number): string =>
    `${radius * Math.cos((degrees * Math.PI) / 180)} ${radius * Math.sin((degrees * Math.PI) / 180)}`;
  const arcFlags = `${Math.abs(to - from) > 180 ? 1 : 0} ${to > from ? 1 : 0}`;
  return (
    <g transform={`translate(${x} ${y})`} strokeWidth="0.9">
      <path d={`M${pointAt(from)}A${radius} ${radius} 0 ${arcFlags} ${pointAt(to)}`} />
      {Array.from({ length: leaves }, (_, index) => {
        const angle = from + ((to - from) * (index + 1)) / leaves;
        const spread = index === leaves - 1 ? 0 : index % 2 ? 36 : -36;
        return (
          <g key={index} transform={`rotate(${angle}) translate(${radius}) rotate(${heading + spread})`}>
            <path d={leaf} className={index % 3 === 1 ? styles.wash : styles.paper} />
            {index % 6 === 2 && <circle cx="2" cy="6" r="2" className={styles.accent} />}
          </g>
        );
      })}
    </g>
  );
}

/** Two branches that cup a drawing from below. */
export function Laurels(): ReactNode {
  return (
    <>
      <OliveBranch centre={[100, 74]} radius={76} from={110} to={186} leaves={13} />
      <OliveBranch centre={[100, 74]} radius={76} from={70} to={-6} leaves={13} />
    </>
  );
}

export function Sparkles({ at }: { at: [x: number, y: number][] }): ReactNode {
  const star = 'm0-4.5q.6 3.9 4.5 4.5-3.9.6-4.5 4.5-.6-3.9-4.5-4.5 3.9-.6 4.5-4.5z';
  return (
    <path d={at.map(([x, y]) => `M${x} ${y}${star}`).join('')} className={styles.accent} stroke="none" />
  );
}

/** Stands on its base point. */
export function Candle({ x, y, height }: { x: number; y: number; height: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y - height})`}>
      <path d={`M-2.2 0h4.4v${height}h-4.4zM0 0v-3`} className={styles.paper} />
      <path d="M0-3c-5-2-3.5-6.5 0-11 3.5 4.5 5 9 0 11z" className={styles.accent} strokeWidth="0.9" />
    </g>
  );
}
