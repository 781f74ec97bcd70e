import { Router } from 'express';
import { z } from 'zod';
import { parseInput } from '../errors';
import { panelOf, type Shop } from '../shop/shop';
import { TAX_CLASS_IDS, taxZones, type TaxZone, zoneOf } from '../shop/tax';
import { paging, sendV2List, v3Item, v3List, type Json } from './format';

const rateQuery = paging.extend({ 'tax_zone_id:in': z.string().optional() });

function zoneJson({ id, name, countryCode, postcodes = [], customerGroupId }: TaxZone): Json {
  const locations = countryCode
    ? [{ country_code: countryCode, subdivision_codes: [], postal_codes: postcodes }]
    : [];
  return {
    id,
    name,
    enabled: true,
    price_display_settings: {
      show_inclusive: true,
      show_both_on_detail_view: false,
      show_both_on_list_view: false,
    },
    shopper_target_settings: { locations, customer_groups: customerGroupId ? [customerGroupId] : [] },
  };
}

function rateJson({ id, percent }: TaxZone): Json {
  const classRates = TAX_CLASS_IDS.map(([taxClass, classId]) => ({
    tax_class_id: classId,
    rate: percent[taxClass],
  }));
  return { id, tax_zone_id: id, name: 'VAT', enabled: true, priority: 1, class_rates: classRates };
}

export function taxRoutes(shop: Shop): Router {
  const router = Router();
  const zones = (): TaxZone[] => taxZones(panelOf(shop));

  router.get('/v2/tax_classes', (request, response) => {
    // The default class is not listed, and ids are text.
    const classes = TAX_CLASS_IDS.filter(([, id]) => id !== 0);
    sendV2List(response, classes, parseInput(paging, request.query, 400), ([name, id]) => ({
      id: String(id),
      name: name === 'none' ? 'Non-Taxable Products' : name,
    }));
  });

  router.get('/v3/tax/zones', (request, response) => {
    response.json(v3List(zones().map(zoneJson), parseInput(paging, request.query)));
  });

  router.get('/v3/tax/rates', (request, response) => {
    const query = parseInput(rateQuery, request.query);
    const zoneIds = query['tax_zone_id:in']?.split(',').map(Number);
    response.json(
      v3List(
        zones()
          .filter(({ id }) => zoneIds?.includes(id) ?? true)
          .map(rateJson),
        query,
      ),
    );
  });

  router.get('/v3/tax/settings', (_request, response) => {
    const panel = panelOf(shop);
    response.json(
      v3Item({
        tax_entered_with_prices: !panel.netPrices,
        should_subtract_store_tax: panel.subtractStoreTax,
        should_use_geolocation_to_determine_guest_shopper_tax_zone: false,
        guest_shopper_tax_zone_id: zoneOf(panel).id,
        store_tax_zone_id: zoneOf(panel).id,
      }),
    );
  });

  return router;
}
