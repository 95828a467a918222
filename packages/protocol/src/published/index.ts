// The protocol for other languages. Loading this builds every schema, so it is apart from the main export.
export { jsonSchemaDocument } from './jsonSchemaDocument.ts';
export { openApiDocument } from './openApiDocument.ts';
