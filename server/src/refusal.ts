import type { ZodType } from 'zod/v4';
import type { Refused } from '../../src/online/protocol.js';

/** A request that the server will not do. Over HTTP it has a status; over a socket it is the reply. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly status = 409,
    readonly details: Omit<Refused, 'code'> = {},
  ) {
    super(code);
  }

  toJSON(): Refused {
    return { ...this.details, code: this.code };
  }
}

/** What came from the network, in the schema's shape. Otherwise it throws a refusal that names the field. */
export function checked<Value>(schema: ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw new Refusal('bad-request', 400, { message: `${issue!.path.join('.') || 'body'}: ${issue!.message}` });
}
