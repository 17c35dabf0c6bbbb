// `cuento-workshop.js`: pages load it as a classic script or as a module, so it has no static import and no
// `import.meta`. It fetches the workshop's modules, whose tools are downloaded when they are used.
const script = document.currentScript as HTMLScriptElement | null;

/** Modules need CORS and fail on `file:`. The all-in-one classic script does neither. */
function loadAllInOne(error?: unknown): void {
  if (!script) throw error;
  const fallback = document.createElement('script');
  fallback.nonce = script.nonce;
  fallback.src = beside('cuento-workshop-all.js');
  document.head.append(fallback);
}

/** The script's query comes along, since a site may use it to renew its caches. */
const beside = (name: string): string => new URL(name + new URL(script!.src).search, script!.src).href;

// Chunks import the core by its bare name, and with a query it would run twice.
const core = script ? new URL('cuento-workshop-core.js', script.src).href : './cuento-workshop-core.js';
if (core.startsWith('file:')) loadAllInOne();
else import(/* @vite-ignore */ core).catch(loadAllInOne);

export {};
