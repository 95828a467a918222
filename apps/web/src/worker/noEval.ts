import { z } from 'zod';

// The page's security policy forbids the code that zod would otherwise try to compile.
z.config({ jitless: true });
