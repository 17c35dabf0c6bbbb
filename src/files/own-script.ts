/** `cuento-all.js` notes its own tag here: a classic script has no `import.meta`. */
export const ownScript: { tag?: HTMLScriptElement | null } = {};
