import { Router } from 'express';
import { z } from 'zod';
import { parseInput } from '../errors';
import { HOME_ZONE, TAX_CLASS_IDS, TAX_ZONES, type TaxZone } from '../shop/tax';
import { paging, v3Item, v3List, type Json } from './format';

const rateQuery = paging.extend({ 'tax_zone_id:in': z.string().optional() });

function zoneJson({ id, name, countryCode }: TaxZone): Json {
  const locations = countryCode
    ? [{ country_code: countryCode, subdivision_codes: [], postal_codes: [] }]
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
    shopper_target_settings: { locations, customer_groups: [] },
  };
}

function rateJson({ id, percent }: TaxZone): Json {
  const classRates = TAX_CLASS_IDS.map(([taxClass, classId]) => ({
    tax_class_id: classId,
    rate: percent[taxClass],
  }));
  return { id, tax_zone_id: id, name: 'VAT', enabled: true, priority: 1, class_rates: classRates };
}

export function taxRoutes(): Router {
  const router = Router();

  router.get('/v3/tax/zones', (request, response) => {
    response.json(v3List(TAX_ZONES.map(zoneJson), parseInput(paging, request.query)));
  });

  router.get('/v3/tax/rates', (request, response) => {
    const query = parseInput(rateQuery, request.query);
    const zoneIds = query['tax_zone_id:in']?.split(',').map(Number);
    response.json(v3List(TAX_ZONES.filter(({ id }) => zoneIds?.includes(id) ?? true).map(rateJson), query));
  });

  router.get('/v3/tax/settings', (_request, response) => {
    response.json(
      v3Item({
        tax_entered_with_prices: true,
        should_subtract_store_tax: true,
        should_use_geolocation_to_determine_guest_shopper_tax_zone: false,
        guest_shopper_tax_zone_id: HOME_ZONE.id,
        store_tax_zone_id: HOME_ZONE.id,
      }),
    );
  });

  return router;
}
