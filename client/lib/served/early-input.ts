// A script of its own, which runs before the page is shown. Until the app takes over, it keeps what the visitor types and
// taps. Links need no help.

// As a classic script it shares the page's globals, hence the function.
(() => {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const typed = new Map<number, { value: string; checked: boolean }>();
  let tap: { index: number; element: HTMLElement } | undefined;

  /** React may have to replace the elements, so they are known by their place. */
  const controls = (): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>('main :is(button,input,textarea,select)'),
  ];
  const fields = (): HTMLInputElement[] => [
    ...document.querySelectorAll<HTMLInputElement>('input,textarea,select'),
  ];

  document.addEventListener(
    'input',
    ({ target }) => {
      const field = target as HTMLInputElement;
      const index = fields().indexOf(field);
      typed.delete(index);
      typed.set(index, { value: field.value, checked: field.checked });
    },
    options,
  );

  // Enter in a field clicks its form's button too.
  document.addEventListener(
    'click',
    (event) => {
      const element = (event.target as Element).closest('button');
      if (!element) return;
      event.preventDefault();
      event.stopPropagation();
      tap?.element.removeAttribute('data-waiting');
      element.setAttribute('data-waiting', '');
      tap = { element, index: controls().indexOf(element) };
    },
    options,
  );

  /** React reports a change only if the field differs from what it last set itself. */
  function retype(field: HTMLInputElement, value: string, checked: boolean): void {
    if (field.type === 'radio' || field.type === 'checkbox') {
      field.checked = !checked;
      return field.click();
    }
    field.value = '';
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
    field.dispatchEvent(new Event(field.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }));
  }

  document.addEventListener(
    'hydrated',
    () => {
      listening.abort();
      for (const [index, { value, checked }] of typed) {
        const field = fields()[index];
        if (field) retype(field, value, checked);
      }
      tap?.element.removeAttribute('data-waiting');
      setTimeout(() => (tap?.element.isConnected ? tap.element : controls()[tap?.index ?? -1])?.click());
    },
    options,
  );
})();
