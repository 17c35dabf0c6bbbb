import type { MapNode, StoryMap } from '../../authoring/story-map.js';

export const CARD = { width: 128, height: 116 };

/** The scene that holds a line. Above the first scene, that one. */
export const nodeAt = ({ nodes }: StoryMap, line: number): MapNode | undefined =>
  nodes.findLast((node) => node.line <= line) ?? nodes[0];
