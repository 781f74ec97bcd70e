import express, { type Request, type Response, Router } from 'express';
import { z } from 'zod';
import { found, parseInput } from '../errors';
import { MAX_QUANTITY } from '../shop/cart-lines';
import { createCart, mintLink } from '../shop/carts';
import { findProduct, type Product, visibleProducts } from '../shop/products';
import type { Language } from '../shop/records';
import { channelOf, type Shop } from '../shop/shop';
import { browserLanguage, type View } from './layout';
import { productPage, productView } from './product-page';
import { allowScripts, scriptsOn } from './scripts';

const cartItem = z
  .object({ 'qty[]': z.coerce.number().int().min(1).max(MAX_QUANTITY) })
  .catchall(z.union([z.string(), z.array(z.string())]));

/** A ticked box follows the hidden field of the same name. */
function optionsIn(fields: Record<string, unknown>): { optionId: number; value: string }[] {
  return Object.entries(fields).flatMap(([name, sent]) => {
    const [optionId, value] = [/^attribute\[(\d+)\]$/.exec(name)?.[1], String([sent].flat().at(-1))];
    return optionId && value ? { optionId: Number(optionId), value } : [];
  });
}

function languageOf(request: Request): Language {
  const { lang } = request.query;
  return lang === 'en' || lang === 'el' ? lang : browserLanguage(request);
}

export function productRoutes(shop: Shop, viewIn: (language: Language) => View): Router {
  const router = Router();

  function productOf(request: Request): Product {
    const product = findProduct(shop, Number(request.params.id));
    return found(product?.visible ? product : undefined, 'product');
  }

  function showProduct(response: Response, product: Product, language: Language): void {
    const scripts = scriptsOn(shop, { channelId: channelOf(language), page: 'storefront' });
    const related = visibleProducts(shop).filter(
      ({ id, categoryIds }) =>
        id !== product.id && categoryIds.some((each) => each === product.categoryIds[0]),
    );
    allowScripts(response, scripts);
    response.send(productPage(viewIn(language), product, related.slice(0, 4), scripts));
  }

  // A product's own path, under the address of either channel's storefront.
  router.get('/*path', (request, response, next) => {
    const path = request.path.replace(/^\/el\//, '/');
    const product = visibleProducts(shop).find((each) => each.path === path);
    if (product) showProduct(response, product, path === request.path ? 'en' : 'el');
    else next();
  });

  router.get('/products/:id', (request, response) => {
    showProduct(response, productOf(request), languageOf(request));
  });

  router.get('/products/:id/quick-view', (request, response) => {
    response.send(productView(viewIn(languageOf(request)), productOf(request), 'h2').markup);
  });

  router.post(
    '/products/:id',
    express.urlencoded({ extended: false, limit: '64kb' }),
    (request, response) => {
      const fields = parseInput(cartItem, request.body);
      const line = {
        productId: productOf(request).id,
        quantity: fields['qty[]'],
        options: optionsIn(fields),
      };
      const cart = createCart(shop, {
        channelId: channelOf(languageOf(request)),
        customerId: 0,
        lines: [line],
      });
      response.redirect(303, new URL(mintLink(shop, cart, 'cart')).pathname);
    },
  );

  return router;
}
