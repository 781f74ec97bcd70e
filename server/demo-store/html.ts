/** Text that is already safe to send as HTML. */
export interface Html {
  markup: string;
}

type Content = Html | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content === 'object') return content.markup;
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes everything put into it, except other templates. */
export function html(literals: TemplateStringsArray, ...contents: Content[]): Html {
  return { markup: literals.map((literal, index) => literal + render(contents[index])).join('') };
}
