// extwee has types, but its package does not export them.
declare module 'extwee' {
  export interface Story {
    name: string;
    format: string;
    start: string;
    passages: { name: string; tags: string[]; text: string }[];
    storyJavaScript: string;
    storyStylesheet: string;
  }
  export function parseTwee(text: string): Story;
  export function parseTwine2HTML(page: string): Story;
}
