/** Does to a page what a browser's translation does: every piece of text ends up inside two <font> elements. */
export function keepTranslating() {
  const untouched = 'font,script,style,textarea,option,svg,[translate=no]';
  const translate = () => {
    for (const element of document.querySelectorAll('body *')) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      for (const text of element.closest(untouched) ? [] : texts) {
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.textContent = text.textContent;
        outer.append(inner);
        text.replaceWith(outer);
      }
    }
  };
  addEventListener('DOMContentLoaded', () => setInterval(translate, 150));
}
