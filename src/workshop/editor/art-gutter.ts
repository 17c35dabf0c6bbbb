import { RangeSet, StateEffect, StateField, type Extension } from '@codemirror/state';
import { gutter, GutterMarker } from '@codemirror/view';
import type { UsedArt } from '../../art/used-art.js';
import { artUrl } from '../runtime.js';

class ArtMarker extends GutterMarker {
  constructor(
    readonly path: string,
    readonly label: string,
  ) {
    super();
  }

  override eq({ path }: ArtMarker): boolean {
    return path === this.path;
  }

  override toDOM(): Node {
    return Object.assign(new Image(), { src: artUrl(this.path), alt: '', title: this.label });
  }
}

export const showArt = StateEffect.define<UsedArt[]>();

const markers = StateField.define<RangeSet<ArtMarker>>({
  create: () => RangeSet.empty,
  update(before, { effects, changes, newDoc }) {
    const art = effects.find((effect) => effect.is(showArt))?.value as UsedArt[] | undefined;
    if (!art) return before.map(changes);
    const byLine = new Map(
      art.filter(({ line, keeps }) => line <= newDoc.lines && !keeps).map((it) => [it.line, it]),
    );
    const ranges = [...byLine].map(([line, { path, drawing }]) =>
      new ArtMarker(path, drawing.label).range(newDoc.line(line).from),
    );
    return RangeSet.of(ranges, true);
  },
});

/** Beside the line where a name first appears, the built-in drawing that it took. */
export const artGutter: Extension = [
  markers,
  gutter({ class: 'art-gutter', markers: ({ state }) => state.field(markers) }),
];
