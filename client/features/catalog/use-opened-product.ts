import { useSearchParams } from 'react-router-dom';
import { overPage, useStepBack } from '#client/lib/routing/use-step-back';

interface OpenedProduct {
  productId: number | null;
  open: (productId: number) => void;
  close: () => void;
}

/** The product's dialog is `?product=` in the address, so Back closes it and a link opens it. */
export function useOpenedProduct(): OpenedProduct {
  const [parameters, setParameters] = useSearchParams();
  const named = parameters.get('product') ?? '';
  const others = [...parameters].filter(([name]) => name !== 'product');
  return {
    productId: /^[1-9]\d{0,8}$/.test(named) ? Number(named) : null,
    open: (productId) => setParameters([...others, ['product', String(productId)]], { state: overPage }),
    close: useStepBack({ search: new URLSearchParams(others).toString() }),
  };
}
