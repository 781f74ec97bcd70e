import type { ReactNode } from 'react';

interface Bar {
  label: string;
  value: number;
  isCurrent: boolean;
}

interface BarChartProps {
  /** Says what the chart shows. Its figures belong in a table beside it. */
  label: string;
  bars: Bar[];
  format: (value: number) => string;
  /** The least distance between two lines of the scale. */
  minStep: number;
}

const plot = { top: 20, height: 176 };
const lineCount = 4;

/** 1, 2 or 5 times a power of ten. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
}

/** Its widths are percentages, so that it fits any screen while its text keeps one size. */
export function BarChart({ label, bars, format, minStep }: BarChartProps): ReactNode {
  const values = bars.map(({ value }) => value);
  const step = roundStep(Math.max(minStep, (Math.max(0, ...values) - Math.min(0, ...values)) / lineCount));
  const lowest = Math.floor(Math.min(0, ...values) / step);
  const highest = Math.max(1, Math.ceil(Math.max(...values) / step));
  const lines = Array.from({ length: highest - lowest + 1 }, (_, index) => (lowest + index) * step);
  const yOf = (value: number): number =>
    plot.top + (plot.height * (highest - value / step)) / (highest - lowest);
  const slot = 86 / bars.length;
  const xOf = (position: number): string => `${14 + position * slot}%`;

  return (
    <svg className="desk-chart" role="img" aria-label={label}>
      {lines.map((value) => (
        <g key={value}>
          <line x1="0" x2="100%" y1={yOf(value)} y2={yOf(value)} />
          <text y={yOf(value) - 4}>{format(value)}</text>
        </g>
      ))}
      {bars.map((bar, index) => (
        <g key={index}>
          <rect
            x={xOf(index + 0.15)}
            width={`${slot * 0.7}%`}
            y={yOf(Math.max(0, bar.value))}
            height={Math.abs(yOf(bar.value) - yOf(0))}
            rx="2"
            data-current={bar.isCurrent}
          >
            <title>{`${bar.label}: ${format(bar.value)}`}</title>
          </rect>
          <text
            x={xOf(index + 0.5)}
            y={plot.top + plot.height + 20}
            textAnchor="middle"
            data-minor={(bars.length - index) % 2 === 0}
          >
            {bar.label}
          </text>
        </g>
      ))}
    </svg>
  );
}
