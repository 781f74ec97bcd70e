export const facadeBase = '/api/v1';
export const embedBase = '/embed';
