// `npm run manifest` writes custom-elements.json, which editors read to complete tags and attributes.
import { readdirSync, readFileSync } from 'node:fs';

const sources = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  // The workshop and the pupils' page are scripts of their own, and no part of the module described here.
  .filter((path) => path.endsWith('.ts') && !/^src\/(workshop|pupil)\//.test(path))
  .filter((path) => /class \w+ extends (Lit|Cuento|Lazy)Element\b/.test(readFileSync(path, 'utf8')))
  .sort();

const LIT_MEMBERS = ['styles', 'properties'];
const isPublic = ({ name, privacy = 'public' }) =>
  privacy === 'public' && !name.startsWith('#') && !LIT_MEMBERS.includes(name);

/** The analyzer also lists the bare entries of Lit's `properties`, which only a comment makes public. */
const isDocumented = ({ kind, description, readonly }) => kind === 'method' || readonly || description;

function publicPart(element) {
  const own = (member) => ({ ...member, inheritedFrom: undefined });
  const members = element.members.filter(isPublic).filter(isDocumented).map(own);
  const attributes = element.attributes?.map(own).map(({ fieldName, ...attribute }) => {
    const field = members.find(({ name }) => name === fieldName);
    return field ? { type: field.type, description: field.description, ...attribute, fieldName } : attribute;
  });
  return { ...element, superclass: undefined, members, attributes };
}

/** Describes the package as it is installed: one module that defines every element. */
const asPublished = {
  name: 'as-published',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const path = 'lib/index.js';
    const declarations = manifest.modules
      .flatMap((module) => module.declarations)
      .filter(({ tagName }) => tagName)
      .sort((a, b) => (a.tagName < b.tagName ? -1 : 1))
      .map(publicPart);
    const exports = declarations.map(({ name, tagName }) => ({
      kind: 'custom-element-definition',
      name: tagName,
      declaration: { name, module: path },
    }));
    manifest.modules = [{ kind: 'javascript-module', path, declarations, exports }];
  },
};

export default { globs: sources, litelement: true, packagejson: false, plugins: [asPublished] };
