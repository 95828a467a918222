import { z } from 'zod';
import { tidyText, whyNotName, whyNotSay } from './text.ts';

function textSchema(whyNot: (typed: string) => string | undefined): z.ZodType<string> {
  return z
    .string()
    .superRefine((typed, context) => {
      const message = whyNot(typed);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .transform(tidyText);
}

export const name = textSchema(whyNotName);
export const chatText = textSchema(whyNotSay);
