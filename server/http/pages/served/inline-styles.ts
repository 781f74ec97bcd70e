// A served page brings the styles that it needs in its head, so that its first paint waits for no second request.

const entities: Record<string, string> = { '&quot;': '"', '&#x27;': "'", '&amp;': '&' };

/** As `shortClassName` in the client's build names them. */
const moduleClass = /(?<=\.)[a-z]\w*_[\da-f]{5}\b/gi;

export interface StyleRule {
  text: string;
  classes: string[];
}

/** The outermost rules of a built style sheet. */
export function rulesOf(css: string): StyleRule[] {
  const rules: StyleRule[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of css.matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
    if (token === '{') depth += 1;
    if (token !== '}' || --depth > 0) continue;
    const text = css.slice(start, (start = index + 1));
    rules.push({ text, classes: text.match(moduleClass) ?? [] });
  }
  return rules;
}

/** Those that name one of the page's classes, or no class at all. */
export function rulesFor(html: string, rules: StyleRule[]): string {
  const used = new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = '']) => names.split(' ')));
  return rules
    .filter(({ classes }) => classes.length === 0 || classes.some((name) => used.has(name)))
    .map(({ text }) => text)
    .join('');
}

/**
 * The content policy refuses style attributes in HTML, though not those that React sets by script, so they become rules.
 * React escapes every quote in text, so only a real attribute matches. `&lt;` stays escaped, and cannot end the element.
 */
export function extractStyles(html: string): { html: string; css: string } {
  const styles: string[] = [];
  const bare = html.replace(
    / style="([^"]*)"/g,
    (_attribute, style: string) =>
      ` data-style="${styles.includes(style) ? styles.indexOf(style) : styles.push(style) - 1}"`,
  );
  const css = styles
    .map(
      (style, index) =>
        `#root [data-style="${index}"]{${style.replace(/&(?:quot|#x27|amp);/g, (entity) => entities[entity] ?? '')}}`,
    )
    .join('');
  return { html: bare, css };
}
