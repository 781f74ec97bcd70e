import type { DemoCategory, Text } from './types';

type List = [slug: string, en: string, el: string, productIds: number[]];

const rootId = 200;
const rootPath = '/starter-lists/';

// prettier-ignore
const events: [slug: string, en: string, el: string, lists: List[]][] = [
  ['wedding', 'Wedding', 'Γάμος', [
    ['first-home', 'Our first home', 'Το πρώτο μας σπίτι', [
      1001, 1010, 1011, 1012, 1014, 1015, 1017, 1018, 1019, 1020, 1021, 1024, 1025, 1027, 1101, 1102, 1103, 1104,
      1105, 1107, 1108, 1109, 1110, 1112, 1113, 1115, 1116, 1117, 1118, 1119, 1208, 1210, 1022, 1013,
    ]],
    ['honeymoon', 'Honeymoon and adventures', 'Ταξίδι του μέλιτος και περιπέτειες', [
      1901, 1902, 1903, 1906, 1909, 1910, 1608, 1216, 1510, 1514, 1515, 1611,
    ]],
    ['friends-over', 'Friends for dinner', 'Τραπέζι σε φίλους', [
      1105, 1117, 1119, 1120, 1121, 1410, 1409, 1701, 1801, 1802, 1803, 1020,
    ]],
  ]],
  ['baptism', 'Baptism', 'Βάπτιση', [
    ['keepsakes', 'Keepsakes', 'Για να θυμάται', [1615, 1616, 1306, 1304, 1307, 1704, 1702, 1952, 1955]],
    ['growing-up', 'For the years ahead', 'Για τα επόμενα χρόνια', [
      1401, 1403, 1405, 1406, 1407, 1413, 1417, 1309, 1310, 1311, 1711, 1859,
    ]],
  ]],
  ['baby-shower', 'Baby shower', 'Baby shower', [
    ['first-months', 'The first months', 'Οι πρώτοι μήνες', [
      1301, 1302, 1303, 1304, 1305, 1306, 1307, 1308, 1309, 1312, 1024, 1704, 1217,
    ]],
  ]],
  ['birthday', 'Birthday', 'Γενέθλια', [
    ['children', 'For a child', 'Για παιδιά', [
      1401, 1402, 1404, 1406, 1408, 1411, 1414, 1415, 1416, 1418, 1502, 1508, 1702,
    ]],
    ['grown-ups', 'For a grown-up', 'Για μεγάλους', [
      1209, 1216, 1409, 1503, 1610, 1613, 1705, 1707, 1806, 1907, 1909,
    ]],
  ]],
  ['student-life', 'Student life', 'Φοιτητική ζωή', [
    ['first-flat', 'A first flat', 'Το φοιτητικό σπίτι', [
      1013, 1015, 1016, 1012, 1022, 1023, 1024, 1027, 1101, 1104, 1106, 1108, 1114, 1116, 1121, 1201, 1205, 1206,
      1209, 1410, 1701, 1709,
    ]],
  ]],
  ['lets-event', 'Let’s event', 'Εκδήλωση', [
    ['party', 'For the party', 'Για το πάρτι', [1118, 1120, 1121, 1210, 1211, 1214, 1216, 1708, 1806, 1859]],
  ]],
  ['other', 'Other', 'Άλλη περίσταση', [
    ['housewarming', 'A housewarming', 'Για τα καλορίζικα', [
      1017, 1020, 1021, 1025, 1026, 1115, 1117, 1801, 1802, 1952, 1953, 1954,
    ]],
  ]],
  ['group-activity', 'Group activity', 'Ομαδική δραστηριότητα', [
    ['together', 'Something to do together', 'Κάτι για όλη την παρέα', [
      1901, 1904, 1905, 1906, 1907, 1908, 1909, 1510, 1516, 1211,
    ]],
  ]],
];

const named = (en: string, el: string): Text => ({ en, el });

/** The categories from which a registry's starter collections come, each with the products listed in it. */
export const starterLists: (DemoCategory & { productIds: number[] })[] = [
  {
    id: rootId,
    parentId: null,
    name: named('Starter lists', 'Έτοιμες λίστες'),
    path: rootPath,
    productIds: [],
  },
  ...events.flatMap(([event, en, el, lists], index) => {
    const [id, path] = [rootId + 10 * (index + 1), `${rootPath}${event}/`];
    return [
      { id, parentId: rootId, name: named(en, el), path, productIds: [] },
      ...lists.map(([slug, listEn, listEl, productIds], place) => ({
        id: id + place + 1,
        parentId: id,
        name: named(listEn, listEl),
        path: `${path}${slug}/`,
        productIds,
      })),
    ];
  }),
];
