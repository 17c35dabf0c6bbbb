<?php

namespace CuentoPersonalizado;

use WP_Post;

/** `[cuento id="12"]`, `[cuento src="…"]` and `[cuento]a guion[/cuento]`. */
final class Shortcode
{
    private const STORY_TYPES = ['application/zip', 'text/plain'];
    private const PASSED_ON = ['story-id', 'loading', 'seed', 'lang', 'storage', 'theme', 'server'];

    public static function render($given, $content = ''): string
    {
        $given = (array) $given;
        $defaults = array_fill_keys(['id', 'src', 'base', 'autoplay', ...self::PASSED_ON], '');
        $values = shortcode_atts($defaults, $given, 'cuento');
        $guion = self::plainText((string) $content);
        $src = esc_url_raw($values['src'], ['http', 'https']);

        if ($values['id'] !== '') {
            if (!ctype_digit($values['id']) || !self::isStory((int) $values['id'])) {
                /* translators: %s: the value of the id attribute. */
                $problem = __('no hay ningún .zip ni .txt con el id «%s» en Medios.', 'cuento-personalizado');
                return self::notice(sprintf($problem, $values['id']));
            }
            $src = wp_get_attachment_url((int) $values['id']);
        } elseif ($values['src'] !== '' && !$src) {
            return self::notice(__('src debe ser una dirección http o https.', 'cuento-personalizado'));
        } elseif (!$src && trim($guion) === '') {
            return self::notice(__('falta el cuento. Copia su shortcode desde Medios.', 'cuento-personalizado'));
        }

        $attributes = ['src' => $src, 'base' => esc_url_raw($values['base'], ['http', 'https'])];
        $attributes += wp_array_slice_assoc($values, self::PASSED_ON);
        $isAutomatic = in_array('autoplay', $given, true) || rest_sanitize_boolean($values['autoplay']);
        $markup = $isAutomatic && $values['autoplay'] !== 'no' ? ' autoplay' : '';
        foreach (array_filter($attributes, 'strlen') as $name => $value) {
            $markup .= sprintf(' %s="%s"', $name, esc_attr($value));
        }

        Assets::enqueue();
        return "<cuento-player$markup>" . ($src ? self::link($src) : self::holder($guion)) . '</cuento-player>';
    }

    /** Left open, `[cuento id="12"]` would swallow the post up to a later `[/cuento]`, and stop its quotes curling. */
    public static function closeThoseWithFiles($content)
    {
        $open = '#\[cuento(?=[^\[\]]*\s(?:id|src)=)\s[^\[\]]*\](?!\]|[^\[]*+\[/cuento\])#';
        return is_string($content) ? preg_replace_callback($open, [self::class, 'closed'], $content) : $content;
    }

    /** Shows a file's shortcode beside it, since WordPress shows its id nowhere. */
    public static function offerInMediaLibrary(array $fields, WP_Post $file): array
    {
        if (self::isStory($file->ID)) {
            $fields['cuento'] = [
                'label' => __('Cuento', 'cuento-personalizado'),
                'helps' => __('Si este archivo es un cuento, pega esto en una entrada.', 'cuento-personalizado'),
                'input' => 'html',
                'html' => sprintf(
                    '<input type="text" class="widefat" id="attachments-%d-cuento" readonly value="%s">',
                    $file->ID,
                    esc_attr("[cuento id=\"$file->ID\"]")
                ),
            ];
        }
        return $fields;
    }

    private static function closed(array $match): string
    {
        return preg_replace('#\s/\]$#', ']', $match[0]) . '[/cuento]';
    }

    private static function isStory(int $id): bool
    {
        return $id > 0 && in_array(get_post_mime_type($id), self::STORY_TYPES, true);
    }

    /** Undoes the paragraphs, line breaks and entities that the editor and wpautop put in. */
    private static function plainText(string $html): string
    {
        $lines = preg_replace('#<br\s*/?>\r?\n?|</(p|pre|div)>#i', "\n", $html);
        // strip_tags would also take "n <3" and all that follows it.
        $lines = preg_replace('#</?[a-z][^<>]*>#i', '', $lines);
        return ltrim(html_entity_decode($lines, ENT_QUOTES | ENT_HTML5, 'UTF-8'), "\r\n");
    }

    /** Not a <pre>, which would close a paragraph around the player, and the player with it. */
    private static function holder(string $guion): string
    {
        // A block theme looks for shortcodes a second time, and would take a scene "[video]" for one.
        $text = str_replace('[', '&#x5B;', htmlspecialchars($guion, ENT_NOQUOTES | ENT_SUBSTITUTE, 'UTF-8'));
        return "<script type=\"text/plain\">$text</script>";
    }

    /** What feeds and browsers without JavaScript show. */
    private static function link(string $src): string
    {
        return sprintf('<a href="%s">%s</a>', esc_url($src), esc_html__('Descargar el cuento', 'cuento-personalizado'));
    }

    /** Only for those who can mend it. */
    private static function notice(string $problem): string
    {
        $canMend = get_the_ID() ? current_user_can('edit_post', get_the_ID()) : current_user_can('edit_theme_options');
        return $canMend ? '<strong class="cuento-notice">Cuento: ' . esc_html($problem) . '</strong>' : '';
    }
}
