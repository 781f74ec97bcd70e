import type { TemplateName } from './invitation-templates';

export const ornamentSize = { width: 240, height: 60 };

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const mirrored = (half: string): string => `${half}<g transform="matrix(-1 0 0 1 240 0)">${half}</g>`;
const at = (x: number, y: number, turn: number, scale: number, shape: string): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shape}</g>`;
const stroke = (path: string, color: string, width = 1.5): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round"/>`;
const dot = (x: number, y: number, radius: number, color: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"/>`;

const leaf = (color: string): string => `<path d="M0 0Q11-7 26 0Q11 7 0 0" fill="${color}"/>`;
const star = '<path d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10" fill="#d4b265"/>';
const flower = (color: string): string =>
  times(5, (petal) => at(0, 0, petal * 72, 1, `<ellipse cy="-11" rx="7" ry="10" fill="${color}"/>`)) +
  dot(0, 0, 4.5, '#e6b655');
const cloud =
  '<path d="M-24 10a9 9 0 0 1 1-18a14 14 0 0 1 26-5a10 10 0 0 1 16 6a8.5 8.5 0 0 1 3 17z" fill="#fff" stroke="#8db8d6" stroke-width="1.5"/>';
const flagColors = ['#e2603f', '#eaa93b', '#3f9c8f', '#7a62b3'];

const drawings: Record<Exclude<TemplateName, 'plain'>, () => string> = {
  olive: () =>
    mirrored(
      stroke('M124 44Q80 40 30 28', '#6f7d46') +
        times(4, (step) => {
          const [x, y] = [106 - step * 20, 42 - step * 3.4];
          return at(x, y, 228, 1, leaf('#7f8f55')) + at(x - 6, y, 158, 0.9, leaf('#a9b482'));
        }) +
        at(32, 28.5, 194, 1, leaf('#7f8f55')),
    ) +
    dot(101, 50, 3.6, '#4a4459') +
    dot(124, 34, 3.8, '#4a4459') +
    dot(157, 48, 3.2, '#6b5d73'),
  aegean: () =>
    '<path d="M121 3v28h-21zM124 10v21h14z" fill="#3f7fb8"/><path d="M100 34h40l-7 7h-27z" fill="#c8603a"/>' +
    stroke(`M20 46${'q10-7 20 0t20 0'.repeat(5)}`, '#3f7fb8', 2) +
    stroke(`M60 55${'q10-7 20 0t20 0'.repeat(3)}`, '#9cc3e2', 2) +
    stroke('M160 16q5-6 9 0q4-6 9 0M62 24q4-5 7 0q3-5 7 0', '#3f7fb8'),
  midnight: () =>
    '<path d="M124 9a21 21 0 1 0 16 30a17 17 0 0 1-16-30" fill="#d4b265"/>' +
    mirrored(
      at(80, 22, 0, 1, star) +
        at(54, 38, 0, 0.7, star) +
        at(28, 26, 0, 0.5, star) +
        dot(84, 46, 1.4, '#d4b265') +
        dot(52, 14, 1.2, '#d4b265'),
    ),
  blossom: () =>
    mirrored(
      stroke('M100 34Q60 42 22 30', '#8fa078') +
        at(66, 37, 215, 0.8, leaf('#a5b48f')) +
        at(56, 37, 155, 0.75, leaf('#8fa078')) +
        dot(22, 30, 4, '#e0a3a0') +
        at(82, 34, 20, 0.65, flower('#f0c3bc')),
    ) + at(120, 30, 0, 1.1, flower('#df9394')),
  meander: () =>
    stroke('M12 12H228M12 48H228', '#b5562c', 1.5) +
    `<path d="M12 41${'h3v-22h20v15h-8v-7h-5v14h17'.repeat(8)}" fill="none" stroke="#b5562c" stroke-width="2.5"/>`,
  clouds: () =>
    dot(138, 19, 13, '#f3d37c') +
    at(116, 38, 0, 1.25, cloud) +
    mirrored(at(50, 34, 0, 0.7, cloud) + at(78, 13, 0, 0.5, star) + at(16, 22, 0, 0.4, star)),
  bunting: () =>
    times(8, (flag) => {
      const x = 22 + flag * 28;
      const y = 26 - ((x - 120) / 116) ** 2 * 20;
      return at(x, y, (120 - x) / 6, 1, `<path d="M-11 0h22L0 26z" fill="${flagColors[flag % 4]}"/>`);
    }) + stroke('M4 6Q120 46 236 6', '#3b2f5c'),
};

/** A template's drawing as an SVG document. */
export function ornamentOf(template: TemplateName): string | null {
  if (template === 'plain') return null;
  const { width, height } = ornamentSize;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${drawings[template]()}</svg>`;
}
