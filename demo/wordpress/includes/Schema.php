<?php

namespace CuentoPersonalizado;

/** The plugin's two tables, and their version. */
final class Schema
{
    private const VERSION = 1;
    private const OPTION = 'cuento_schema_version';

    public static function votes(): string
    {
        return $GLOBALS['wpdb']->prefix . 'cuento_votes';
    }

    public static function visitors(): string
    {
        return $GLOBALS['wpdb']->prefix . 'cuento_visitors';
    }

    /** False while the tables are missing or are a newer release's, which this one must not touch. */
    public static function isCurrent(): bool
    {
        return (int) get_option(self::OPTION) === self::VERSION;
    }

    public static function upgrade(): void
    {
        global $wpdb;
        if ((int) get_option(self::OPTION) >= self::VERSION) {
            return;
        }
        require_once ABSPATH . 'wp-admin/includes/upgrade.php';
        [$votes, $visitors, $charset] = [self::votes(), self::visitors(), $wpdb->get_charset_collate()];

        // Keys are hashes: an id may be too long for an index, and the collation would take "Ñu" for "nu".
        dbDelta([
            "CREATE TABLE $votes (
                reading_key char(64) NOT NULL,
                story_key char(64) NOT NULL,
                story_id text NOT NULL,
                stars tinyint(3) unsigned NOT NULL,
                created_gmt datetime NOT NULL,
                PRIMARY KEY  (reading_key),
                KEY story_stars (story_key,stars)
            ) $charset",
            "CREATE TABLE $visitors (
                visitor_key char(64) NOT NULL,
                votes int(10) unsigned NOT NULL,
                expires bigint(20) unsigned NOT NULL,
                PRIMARY KEY  (visitor_key),
                KEY expires (expires)
            ) $charset",
        ]);
        if ($wpdb->query("SELECT 1 FROM $votes, $visitors LIMIT 1") !== false) {
            update_option(self::OPTION, self::VERSION);
        }
    }

    /** A site that is deleted from a network takes its tables along. */
    public static function addToDropped(array $tables, $siteId): array
    {
        $prefix = $GLOBALS['wpdb']->get_blog_prefix($siteId);
        return array_merge($tables, [$prefix . 'cuento_votes', $prefix . 'cuento_visitors']);
    }

    public static function drop(): void
    {
        $GLOBALS['wpdb']->query('DROP TABLE IF EXISTS ' . self::votes() . ', ' . self::visitors());
        delete_option(self::OPTION);
    }
}
