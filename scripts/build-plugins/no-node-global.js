/**
 * A Vite plugin. Papa Parse holds a worker's source as text, which is never run here. Its `global.` makes
 * publint, and other tools that guess a file's format, take the classic scripts for CommonJS.
 */
export const noNodeGlobal = () => ({
  name: 'no-node-global',
  transform: (code, id) =>
    id.includes('papaparse') ? code.replace('global.IS_PAPA_WORKER=', 'self.IS_PAPA_WORKER=') : undefined,
});
