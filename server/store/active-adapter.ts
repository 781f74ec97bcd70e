// The one file that names the adapter. Another kind of store is a folder beside `bigcommerce` with these two exports.
export { chooseStore } from './bigcommerce/connector';
export { storeSettings } from './bigcommerce/settings';
