// Lets the conformance suite start on Debian 12's Node 18, and on Node 20. It imports fs.globSync (Node 22) and needs
// a global File (Node 20), but the scenarios that we run use neither.
import { File } from 'node:buffer';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  globalThis.File ??= File;
  register(import.meta.url);
}

export function resolve(specifier, context, nextResolve) {
  if (specifier !== 'fs' || !context.parentURL.includes('/conformance/dist/')) return nextResolve(specifier, context);
  return { url: 'data:text/javascript,export * from "node:fs"; export const globSync = null;', shortCircuit: true };
}
