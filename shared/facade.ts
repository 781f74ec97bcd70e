export const facadeBase = '/api/v1';
