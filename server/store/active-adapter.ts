// The one file that names the adapter. Another kind of store is a folder beside `bigcommerce` with these exports.
export { chooseStore } from './bigcommerce/connector';
export { storeChoicesOf, storeSettingPrefix, storeSettings, storeVariables } from './bigcommerce/settings';
