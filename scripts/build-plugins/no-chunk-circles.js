/**
 * A Vite plugin. Grouping modules can make chunks import each other though no modules do, and then whichever
 * is asked for first decides whether they work.
 */
export const noChunkCircles = () => ({
  name: 'no-chunk-circles',
  generateBundle(_, bundle) {
    const cleared = new Set();
    const visit = (file, path) => {
      if (path.includes(file)) {
        const names = [...path.slice(path.indexOf(file)), file].map((each) => bundle[each].name);
        this.error(`Chunks import each other: ${names.join(' → ')}. Regroup them in scripts/chunks.js.`);
      }
      if (cleared.has(file)) return;
      for (const imported of bundle[file]?.imports ?? []) visit(imported, [...path, file]);
      cleared.add(file);
    };
    for (const file of Object.keys(bundle)) visit(file, []);
  },
});
