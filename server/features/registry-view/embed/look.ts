import { channelsOf, contrastRatio, parseColor, readableContrast } from '#shared/colors';

// A host's parameters only choose among our own values, or are read as numbers. None of their text reaches the page.

const sans = 'system-ui, sans-serif';
const serif = 'Georgia, serif';

/** A frame cannot use its host's web fonts, so these are ones that devices have. */
const fonts = new Map([
  ['sans-serif', sans],
  ['system-ui', sans],
  ['serif', serif],
  ['monospace', 'ui-monospace, Menlo, Consolas, monospace'],
  ['arial', 'Arial, Helvetica, sans-serif'],
  ['helvetica', '"Helvetica Neue", Helvetica, Arial, sans-serif'],
  ['verdana', 'Verdana, sans-serif'],
  ['trebuchet ms', '"Trebuchet MS", sans-serif'],
  ['georgia', serif],
  ['garamond', 'Garamond, "EB Garamond", Georgia, serif'],
  ['palatino', 'Palatino, "Palatino Linotype", Georgia, serif'],
  ['times new roman', '"Times New Roman", Times, serif'],
]);

const [paper, ink, blue, white, black] = ['#faf6ef', '#1d2733', '#153e64', '#ffffff', '#000000'];

function blend(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((each, index) =>
    Math.round(each + ((target[index] ?? 0) - each) * share),
  );
  return `#${channels.map((each) => each.toString(16).padStart(2, '0')).join('')}`;
}

const isReadable = (color: string, background: string): boolean =>
  contrastRatio(color, background) >= readableContrast;

/** The first that can be read on it. Black or white always can. */
function readableOn(background: string, ...wanted: (string | null)[]): string {
  return [...wanted, white].find((color) => color && isReadable(color, background)) ?? black;
}

function colorsOf(asked: (name: string) => string, brand: string | null): Record<string, string> {
  const colorOf = (name: string): string | null =>
    parseColor(asked(name).replace(/^#?(\w)(\w)(\w)$/, '$1$1$2$2$3$3'));
  const background = colorOf('background') ?? paper;
  const text = readableOn(background, colorOf('text'), ink);
  const accent = colorOf('accent') ?? readableOn(background, brand ?? blue, text);
  const inks = {
    text,
    strong: readableOn(background, accent, text),
    soft: readableOn(background, blend(text, background, 0.25), text),
    given: readableOn(background, '#2c6548', text),
  };
  const tiles = [0.6, 0.07].map((share) => blend(background, white, share));
  const tile = tiles.find((each) => Object.values(inks).every((color) => isReadable(color, each)));
  return {
    ...inks,
    background,
    accent,
    'on-accent': readableOn(accent, white, ink),
    tile: tile ?? background,
    line: blend(background, text, 0.14),
  };
}

const commonCss = `
* { box-sizing: border-box }
.fitted { scrollbar-width: none }
.fitted::-webkit-scrollbar { display: none }
body { margin: 0; padding: 16px; background: var(--background); color: var(--text); font: 15px/1.4 var(--font); overflow-wrap: anywhere }
header { display: flex; flex-wrap: wrap; gap: 12px; align-items: center; justify-content: space-between; margin-bottom: 16px }
h1 { margin: 0; color: var(--strong); font: 24px/1.2 var(--heading-font) }
header a { padding: 11px 20px; border-radius: 22px; background: var(--accent); color: var(--on-accent); font-weight: 600; text-decoration: none }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--column), 1fr)); gap: 12px; margin: 0; padding: 0; list-style: none }
li a { display: flex; flex-direction: column; gap: 4px; height: 100%; padding: 10px; border: 1px solid var(--line); border-radius: 12px; background: var(--tile); color: inherit; text-decoration: none }
li a:hover { border-color: var(--strong) }
img, svg { width: 100%; aspect-ratio: 1; padding: 6%; border-radius: 8px; background: var(--background); object-fit: contain }
svg { fill: none; stroke: var(--soft); stroke-linejoin: round }
strong { margin-top: auto; color: var(--strong) }
small, .held strong, .outOfStock strong { color: var(--soft) }
.taken img, .held img, .outOfStock img { opacity: 0.6 }
.taken strong { color: var(--given) }
`;

/** In one column a square picture would fill the screen. */
const rowsCss = `
li a { position: relative; min-height: 110px; padding-left: 112px }
img, svg { position: absolute; left: 10px; width: 88px; padding: 6px }`;

/** The style that a host has asked for in the frame's address. A value that is not understood is left out. */
export function embedCss(query: Record<string, unknown>, brand: string | null): string {
  const asked = (name: string): string => {
    const value = query[name];
    return typeof value === 'string' ? value.trim().toLowerCase() : '';
  };
  const font = fonts.get(asked('font'));
  const columns = /^[1-6]$/.test(asked('columns')) ? Number(asked('columns')) : null;
  const tokens = {
    ...colorsOf(asked, brand),
    font: font ?? sans,
    'heading-font': font ?? serif,
    // A narrow frame gets fewer columns than were asked for.
    column: columns ? `max(120px, 100% / ${columns} - 12px)` : 'clamp(120px, 20vw, 160px)',
  };
  const declarations = Object.entries(tokens).map(([name, value]) => `--${name}: ${value}`);
  return `:root { ${declarations.join('; ')} }${commonCss}${columns === 1 ? rowsCss : ''}`;
}
