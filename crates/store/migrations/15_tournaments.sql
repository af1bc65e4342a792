-- The truth about every tournament.
CREATE TABLE tournament_events (
    tournament_id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);

-- What lists need to know without replaying events. Written in the same transaction.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    organiser TEXT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    system TEXT NOT NULL,
    -- upcoming, running or over.
    status TEXT NOT NULL,
    class_id TEXT,
    is_by_code BIGINT NOT NULL,
    is_online BIGINT NOT NULL,
    entrants BIGINT NOT NULL,
    starts_at BIGINT,
    -- From when it may have something to do by itself.
    due_at BIGINT,
    created_at BIGINT NOT NULL
);

CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_in_order ON tournaments (created_at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

-- Each tournament's entrants and officials who have an account.
CREATE TABLE tournament_people (
    user_id TEXT NOT NULL,
    tournament_id TEXT NOT NULL,
    -- Until when they are taken to be playing on a real board, or 0.
    playing_until BIGINT NOT NULL,
    PRIMARY KEY (user_id, tournament_id)
);

-- The rest of what a game was rated from, so that it can be rated again after an earlier result
-- is corrected. rated_order is microseconds since 1970, and the same in both of a game's rows.
ALTER TABLE results ADD COLUMN deviation_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN volatility_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN rated_order BIGINT;
