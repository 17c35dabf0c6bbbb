<?php

/**
 * Plugin Name:       CuentoPersonalizado
 * Description:       Cuentos ilustrados en los que el lector decide, con el shortcode [cuento] y valoraciones.
 * Version:           0.2.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       cuento-personalizado
 * Update URI:        false
 */

namespace CuentoPersonalizado;

defined('ABSPATH') || exit;

require_once __DIR__ . '/includes/Assets.php';
require_once __DIR__ . '/includes/RateLimit.php';
require_once __DIR__ . '/includes/RatingsRoute.php';
require_once __DIR__ . '/includes/Schema.php';
require_once __DIR__ . '/includes/Shortcode.php';
require_once __DIR__ . '/includes/Votes.php';

// Not on activation, which runs neither after an update nor for each site of a network.
add_action('init', [Schema::class, 'upgrade']);
add_action('rest_api_init', [RatingsRoute::class, 'register']);
add_action('wp_scheduled_delete', [RateLimit::class, 'forgetExpired']);
add_filter('wpmu_drop_tables', [Schema::class, 'addToDropped'], 10, 2);

add_shortcode('cuento', [Shortcode::class, 'render']);
add_filter('the_content', [Shortcode::class, 'closeThoseWithFiles'], 8);
add_filter('no_texturize_shortcodes', fn ($tags) => [...$tags, 'cuento']);
add_filter('attachment_fields_to_edit', [Shortcode::class, 'offerInMediaLibrary'], 10, 2);

add_action('wp_enqueue_scripts', [Assets::class, 'enqueueForCurrentPost']);
add_filter('the_content', [Assets::class, 'enqueueForMarkup'], 99);
add_filter('widget_block_content', [Assets::class, 'enqueueForMarkup'], 99);
