import { z } from 'zod';
import { tidyText, whyNotName, whyNotSay } from './text.ts';

export function textSchema(
  whyNot: (typed: string) => string | undefined,
  tidy = tidyText,
): z.ZodType<string> {
  return z
    .string()
    .superRefine((typed, context) => {
      const message = whyNot(typed);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .transform(tidy);
}

export const name = textSchema(whyNotName);
export const chatText = textSchema(whyNotSay);
