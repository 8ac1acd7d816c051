import { join } from 'node:path';

/** This code runs from src/node, dist/node or dist/bundle, and each is two folders down. */
export const PACKAGE_ROOT = join(__dirname, '..', '..');
