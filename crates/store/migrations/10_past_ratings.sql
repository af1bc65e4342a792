-- With rating_after, the player's rating as this game left it. Null unless the game was rated.
ALTER TABLE results ADD COLUMN games_after BIGINT;
ALTER TABLE results ADD COLUMN is_provisional_after BIGINT;
CREATE INDEX rated_results ON results (user_id, pool, ended_at) WHERE rating_after IS NOT NULL;

-- Earlier deviations were not kept. None falls to 110 in fewer than ten games, and from then on
-- the player's latest one is the best that is known.
UPDATE results SET games_after = counted.games, is_provisional_after = counted.is_provisional
FROM (
    SELECT table_id, user_id, games,
        CASE WHEN games < 10 OR deviation > 110 THEN 1 ELSE 0 END AS is_provisional
    FROM (
        SELECT table_id, user_id, deviation,
            ROW_NUMBER() OVER (PARTITION BY user_id, pool ORDER BY ended_at, table_id) AS games
        FROM results LEFT JOIN ratings USING (user_id, pool) WHERE rating_after IS NOT NULL
    ) AS numbered
) AS counted
WHERE results.table_id = counted.table_id AND results.user_id = counted.user_id;
