/** For editors that delete unknown tags. The link's `data-` attributes become the player's. */
export function upgradeLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a.cuento[href]')) {
    if (link.closest('cuento-player,cuento-library') || link.isContentEditable) continue;
    const player = document.createElement('cuento-player');
    for (const { name, value } of link.attributes) {
      const own =
        /^(?:data-)?(autoplay|base|lang|loading|ratings|ratings-url|server|seed|storage|story-id|theme)$/.exec(
          name,
        );
      if (own) player.setAttribute(own[1]!, value);
    }
    player.setAttribute('src', link.href);
    link.replaceWith(player);
    player.append(link);
  }
}
