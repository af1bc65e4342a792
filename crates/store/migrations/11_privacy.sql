CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    -- May be empty.
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

-- A row outlives its account, so that a deleted pupil's games stay within the class.
CREATE TABLE pupils (
    user_id TEXT NOT NULL,
    class_id TEXT NOT NULL,
    -- 1 from the roster until the first login, while nobody may have seen the password.
    is_new BIGINT NOT NULL,
    PRIMARY KEY (user_id, class_id)
);
CREATE INDEX pupils_by_class ON pupils (class_id);

-- The journal tells a roster's account from any other: its first entry is its registration, and
-- it did not arrive before it had logged in. A pause of five seconds divides two rosters.
INSERT INTO pupils (user_id, class_id, is_new)
WITH firsts AS (
    SELECT user_id, MIN(id) AS entry,
        MIN(CASE WHEN kind = 'registered' THEN id END) AS registered,
        MIN(CASE WHEN kind = 'login' THEN id END) AS logged_in,
        MIN(CASE WHEN kind = 'arrival' THEN id END) AS arrived
    FROM journal WHERE user_id IS NOT NULL GROUP BY user_id
), enrolled AS (
    SELECT user_id, registered, logged_in, is_admin,
        registered - LAG(registered) OVER (ORDER BY registered) AS pause
    FROM firsts JOIN users ON users.id = user_id
    WHERE registered = entry AND registered / 1000 - created_at < 60000
        AND (arrived IS NULL OR logged_in < arrived)
), numbered AS (
    SELECT user_id, registered, logged_in, is_admin,
        SUM(CASE WHEN pause < 5000000 THEN 0 ELSE 1 END) OVER (ORDER BY registered) AS roster
    FROM enrolled
)
SELECT user_id, FIRST_VALUE(user_id) OVER (PARTITION BY roster ORDER BY registered),
    CASE WHEN logged_in IS NULL THEN 1 ELSE 0 END
FROM numbered WHERE is_admin = 0;

INSERT INTO classes (id, name, created_at)
SELECT id, '', created_at FROM users WHERE id IN (SELECT class_id FROM pupils);

-- What each name looks like. Rows for older accounts are added when the store opens.
CREATE TABLE name_skeletons (
    skeleton TEXT PRIMARY KEY,
    user_id TEXT NOT NULL
);
CREATE INDEX name_skeletons_by_user ON name_skeletons (user_id);

-- The names under which a person's games may have gone out in files.
CREATE TABLE former_names (
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, name)
);
INSERT INTO former_names (user_id, name)
SELECT DISTINCT user_id, journal.name FROM journal JOIN users ON users.id = user_id
WHERE journal.name <> users.name AND kind <> 'failed_login' AND users.name_key IS NOT NULL;

-- For a record of the club's own people or styles, its fingerprint without the players' names.
-- It is empty until it has been worked out.
ALTER TABLE records ADD COLUMN moves_fingerprint TEXT;
UPDATE records SET moves_fingerprint = ''
WHERE COALESCE(first_user, second_user, first_style, second_style) IS NOT NULL;
CREATE INDEX records_by_moves ON records (moves_fingerprint) WHERE moves_fingerprint IS NOT NULL;

-- The accounts whose deletion has begun, and is not yet known to have left nothing.
CREATE TABLE deletions (
    user_id TEXT PRIMARY KEY,
    began_at BIGINT NOT NULL
);
INSERT INTO deletions (user_id, began_at) SELECT id, 0 FROM users WHERE name_key IS NULL;

CREATE INDEX journal_by_user ON journal (user_id);
