import { css } from 'lit';

const dark = css`
  --page: #1c1730;
  --violet: #cdb2ff;
  --blue: #93caff;
  --green: #86e3ac;
  --orange: #ffbd80;
  --pink: #ffa3cb;
  --red: #ffa9a1;
  --alarm: #4d2230;
  --caution: #453718;
  --scene-line: #33285a;
  --active-line: #ffc93c1c;
`;

/** What the workshop adds to the player's theme. */
export const colourStyles = css`
  .frame {
    --page: #fff;
    --violet: #6430c2;
    --blue: #1257b0;
    --green: #0e6638;
    --orange: #9a4200;
    --pink: #b0195f;
    --red: #b3261e;
    --alarm: #ffe9e6;
    --caution: #fff3cd;
    --scene-line: #f1e9ff;
    --active-line: #ffc93c30;
  }
  :host([theme='dark']) .frame {
    ${dark}
  }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme='light'])) .frame {
      ${dark}
    }
  }
`;
