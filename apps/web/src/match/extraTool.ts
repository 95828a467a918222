import { createContext, type ReactNode } from 'react';

/** A button that the page around a match adds to its tools. Such a page has its own way home. */
export const ExtraToolContext = createContext<ReactNode>(undefined);
