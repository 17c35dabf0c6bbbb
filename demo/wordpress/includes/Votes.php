<?php

namespace CuentoPersonalizado;

/** One row for each rated reading. It says nothing of who read. */
final class Votes
{
    public static function has(string $readingId): bool
    {
        global $wpdb;
        $table = Schema::votes();
        return (bool) $wpdb->get_var(
            $wpdb->prepare("SELECT 1 FROM $table WHERE reading_key = %s", self::key($readingId))
        );
    }

    /** False if the database failed. A reading's earlier vote stays, unless this one `$replaces` it. */
    public static function store(string $storyId, string $readingId, int $stars, bool $replaces): bool
    {
        global $wpdb;
        $table = Schema::votes();
        return false !== $wpdb->query($wpdb->prepare(
            "INSERT INTO $table (reading_key, story_key, story_id, stars, created_gmt)
                VALUES (%s, %s, %s, %d, UTC_TIMESTAMP())
                ON DUPLICATE KEY UPDATE stars = IF(%d AND story_key = VALUES(story_key), VALUES(stars), stars)",
            self::key($readingId),
            self::key($storyId),
            $storyId,
            $stars,
            $replaces
        ));
    }

    /** What the player's `ratings` takes: `{ total, count }` by story id. */
    public static function tallies(array $storyIds): object
    {
        global $wpdb;
        $table = Schema::votes();
        $idsByKey = array_combine(array_map([self::class, 'key'], $storyIds), $storyIds);
        $marks = implode(',', array_fill(0, count($idsByKey), '%s'));
        $rows = $wpdb->get_results($wpdb->prepare(
            "SELECT story_key, SUM(stars) AS total, COUNT(*) AS votes FROM $table
                WHERE story_key IN ($marks) GROUP BY story_key",
            array_keys($idsByKey)
        ));
        $tallies = [];
        foreach ($rows as $row) {
            $tallies[$idsByKey[$row->story_key]] = ['total' => (int) $row->total, 'count' => (int) $row->votes];
        }
        return (object) $tallies;
    }

    private static function key(string $id): string
    {
        return hash('sha256', $id);
    }
}
