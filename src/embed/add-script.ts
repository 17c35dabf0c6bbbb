interface Policy {
  createScriptURL(name: string): string;
}

const NAMES = ['all', 'dictionary', 'online'] as const;

const POLICY = Symbol.for('cuento.policy');
const page = globalThis as {
  [POLICY]?: Policy;
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
};

/** Adds a classic script that lies beside one of ours. Unlike a module, it needs no CORS and loads from `file:`. */
export function addScript(beside: HTMLScriptElement, name: (typeof NAMES)[number]): HTMLScriptElement {
  const createScriptURL = (wanted: string): string => {
    const url = new URL(`cuento-${NAMES.find((known) => known === wanted) ?? NAMES[0]}.js`, beside.src);
    url.search = new URL(beside.src).search;
    return url.href;
  };
  // A page may allow one policy of this name and no duplicate.
  const policy = (page[POLICY] ??= page.trustedTypes?.createPolicy('cuento', { createScriptURL }));
  const script = document.createElement('script');
  script.nonce = beside.nonce;
  script.src = policy?.createScriptURL(name) ?? createScriptURL(name);
  return document.head.appendChild(script);
}
