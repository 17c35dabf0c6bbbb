export const INK = '#3b2747';
export const WHITE = '#fff';
export const CREAM = '#fff3d6';
export const RED = '#ea5547';
export const WINE = '#b5304f';
export const ORANGE = '#ff9445';
export const YELLOW = '#ffd23f';
export const GOLD = '#f7b32b';
export const LIME = '#9bd356';
export const GREEN = '#4fae5c';
export const TEAL = '#2fb0a8';
export const SKY = '#a9e0f7';
export const BLUE = '#4a8fdc';
export const NAVY = '#3b4f94';
export const PURPLE = '#9459c2';
export const PINK = '#ff9db5';
export const TAN = '#e3ae6e';
export const BROWN = '#96593a';
export const COCOA = '#63403a';
export const SILVER = '#d5dbe8';
export const GREY = '#969db3';
export const CHARCOAL = '#544c68';
export const THROAT = '#7c2b47';
export const TONGUE = '#ff8f8f';

export const SKINS = {
  pale: '#fcd9bd',
  light: '#f0b88c',
  olive: '#dba06c',
  brown: '#bd7c4f',
  dark: '#935a3c',
};
export const HAIRS = {
  black: '#40303f',
  brown: '#70412f',
  red: '#dd6a30',
  blond: '#f5c451',
  white: '#ece9f2',
};

// These four stand for a drawing's own `colours`, which a look may change.
export const SKIN = '{skin}';
export const HAIR = '{hair}';
export const CLOTHES = '{clothes}';
export const FUR = '{fur}';
