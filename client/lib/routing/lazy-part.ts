import type { FlatNamespace } from 'i18next';
import { type ComponentType, createElement, type ReactNode, use } from 'react';
import { failToLoad } from '../api/release';
import { loadTexts } from '../i18n/setup';

interface LazyPart<Props> {
  (props: Props): ReactNode;
  preload: () => Promise<unknown>;
}

/** Like React's `lazy`, but it fetches the texts beside the code, and does not suspend once preloaded. */
export function lazyPart<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
  namespaces: FlatNamespace[] = [],
  { withErrorTexts = true } = {},
): LazyPart<Props> {
  let loading: Promise<ComponentType<Props>> | undefined;
  let loaded: ComponentType<Props> | undefined;

  const preload = (): Promise<ComponentType<Props>> =>
    (loading ??= Promise.all([
      importComponent(),
      loadTexts(withErrorTexts ? [...namespaces, 'errors'] : namespaces),
    ]).then(([component]) => (loaded = component), failToLoad));

  function Part(props: Props): ReactNode {
    return createElement(loaded ?? use(preload()), props);
  }
  return Object.assign(Part, { preload });
}
