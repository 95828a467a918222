import { z } from 'zod';
import { absent } from '../file/fieldSchemas.ts';
import { NOTES } from './names.ts';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Takes out what only clutters: the bounds of every integer, and fields that a ruleset does not have. */
function tidy(schema: z.core.$ZodType, json: JsonSchema): void {
  if (json.minimum === Number.MIN_SAFE_INTEGER) delete json.minimum;
  if (json.maximum === Number.MAX_SAFE_INTEGER) delete json.maximum;
  // Zod calls a choice of whole numbers `number`, of which a generator would make floats.
  if (json.type === 'number' && (json.enum ?? [json.const]).every(Number.isInteger)) json.type = 'integer';
  if (schema instanceof z.ZodObject)
    for (const key in schema.shape) if (schema.shape[key] === absent) delete json.properties?.[key];
}

/** What may be sent, with each named schema that it uses in `$defs`. Objects are open, so that keys can be added. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    target: 'draft-2020-12',
    io: 'input',
    metadata: NOTES as z.core.ToJSONSchemaParams['metadata'],
    unrepresentable: ({ zodSchema }) => (zodSchema instanceof z.ZodUndefined ? { not: {} } : 'throw'),
    override: ({ zodSchema, jsonSchema }) => tidy(zodSchema, jsonSchema),
  });
}
