import type { FlatNamespace } from 'i18next';
import { type ComponentType, createElement, type ReactNode, use } from 'react';
import { failToLoad } from '../api/release';
import { loadTexts } from '../i18n/setup';

interface LazyPart<Props> {
  (props: Props): ReactNode;
  preload: () => Promise<unknown>;
  /** Fetches it in case it is wanted. A failure costs nothing until then. */
  prefetch: () => void;
}

const failureKeptMs = 1000;

let reloading: Promise<never> | undefined;
const reloadPage = (): Promise<never> => (reloading ??= new Promise(() => window.location.reload()));

/** Like React's `lazy`, but it fetches the texts beside the code, and does not suspend once preloaded. */
export function lazyPart<Props extends object>(
  importComponent: () => Promise<{ default: ComponentType<Props> }>,
  namespaces: FlatNamespace[] = [],
  { withErrorTexts = true } = {},
): LazyPart<Props> {
  let loading: Promise<ComponentType<Props>> | undefined;
  let loaded: ComponentType<Props> | undefined;

  let hasPrefetchFailed = false;

  const fail = (error: unknown): never => {
    // Not at once: React renders again to learn of the failure, and would ask for ever.
    setTimeout(() => (loading = undefined), failureKeptMs);
    return failToLoad(error);
  };

  const preload = (): Promise<ComponentType<Props>> =>
    (loading ??= Promise.all([
      importComponent(),
      loadTexts(withErrorTexts ? [...namespaces, 'errors'] : namespaces),
    ]).then(([module]) => (loaded = module.default), fail));

  const prefetch = (): void => {
    if (navigator.onLine) preload().catch(() => (hasPrefetchFailed = true));
  };

  function Part(props: Props): ReactNode {
    if (loaded) return createElement(loaded, props);
    // A browser does not ask twice for a module that failed, so only a new document can get it.
    return createElement(use(hasPrefetchFailed && navigator.onLine ? reloadPage() : preload()), props);
  }
  return Object.assign(Part, { preload, prefetch });
}
