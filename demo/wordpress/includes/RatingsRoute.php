<?php

namespace CuentoPersonalizado;

use WP_Error;
use WP_REST_Request;
use WP_REST_Response;

/** `/cuento/v1/ratings`. It takes no nonce: anyone may vote, and a cached page's would expire. */
final class RatingsRoute
{
    private const STORY_ID = [
        'type' => 'string',
        'maxLength' => 1000,
        'pattern' => '^[^\x00-\x1f]+\z',
    ];

    public static function url(): string
    {
        return rest_url('cuento/v1/ratings');
    }

    public static function register(): void
    {
        $required = ['required' => true, 'validate_callback' => 'rest_validate_request_arg'];
        register_rest_route('cuento/v1', '/ratings', [
            [
                'methods' => 'GET',
                'callback' => [self::class, 'read'],
                'permission_callback' => '__return_true',
                'args' => [
                    'stories' => $required
                        + ['type' => 'array', 'minItems' => 1, 'maxItems' => 50, 'items' => self::STORY_ID],
                ],
            ],
            [
                'methods' => 'POST, PUT',
                'callback' => [self::class, 'vote'],
                'permission_callback' => [self::class, 'checkOrigin'],
                'args' => [
                    'storyId' => $required + self::STORY_ID,
                    'readingId' => $required + ['type' => 'string', 'pattern' => '^[A-Za-z0-9_-]{7,64}\z'],
                    'stars' => $required + ['type' => 'integer', 'minimum' => 0, 'maximum' => 5],
                ],
            ],
        ]);
    }

    /** WordPress lets any site call its API, so another one could vote from each of its visitors' addresses. */
    public static function checkOrigin(WP_REST_Request $request)
    {
        $origin = $request->get_header('origin');
        $host = fn ($url) => strtolower((string) wp_parse_url($url, PHP_URL_HOST));
        return !$origin || $host($origin) === $host(home_url()) || is_allowed_http_origin($origin)
            ? true
            : new WP_Error('cuento_other_site', 'Votes are only taken from this site’s pages.', ['status' => 403]);
    }

    public static function read(WP_REST_Request $request)
    {
        return Schema::isCurrent() ? self::tallies($request['stories'], 200) : self::unavailable();
    }

    public static function vote(WP_REST_Request $request)
    {
        if (!Schema::isCurrent()) {
            return self::unavailable();
        }
        [$story, $reading, $stars] = [$request['storyId'], $request['readingId'], $request['stars']];
        // A PUT for a reading with no vote is taken as its first, since it may have overtaken the POST.
        $replaces = $request->get_method() === 'PUT';
        if (Votes::has($reading)) {
            $isStored = !$replaces || Votes::store($story, $reading, $stars, true);
            return $isStored ? self::tallies([$story], 200) : self::notStored();
        }
        $wait = RateLimit::count();
        if ($wait) {
            $error = new WP_Error('cuento_too_many', 'Too many votes from this address.', ['status' => 429]);
            $response = rest_convert_error_to_response($error);
            $response->header('Retry-After', (string) $wait);
            return $response;
        }
        return Votes::store($story, $reading, $stars, $replaces) ? self::tallies([$story], 201) : self::notStored();
    }

    private static function tallies(array $storyIds, int $status): WP_REST_Response
    {
        return new WP_REST_Response(Votes::tallies($storyIds), $status, ['Cache-Control' => 'no-store']);
    }

    private static function notStored(): WP_Error
    {
        return new WP_Error('cuento_not_stored', 'The database did not take the vote.', ['status' => 500]);
    }

    private static function unavailable(): WP_Error
    {
        $message = 'The tables of ratings could not be made, or belong to a newer version of the plugin.';
        return new WP_Error('cuento_schema', $message, ['status' => 503]);
    }
}
