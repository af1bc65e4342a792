-- Each person's way through each puzzle that they have touched.
CREATE TABLE puzzle_tries (
    user_id TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    game TEXT NOT NULL,
    -- Rises with each write, so that of two at once one is refused.
    revision BIGINT NOT NULL,
    -- How it went the first time, and at best: 0 clean, 1 hinted, 2 missed, 3 shown.
    first_mark BIGINT,
    best_mark BIGINT,
    -- What the first time did to their rating.
    rating_change DOUBLE PRECISION,
    -- When it comes back, and how often in a row it has been solved on coming back.
    due_at BIGINT,
    streak BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle_id)
);
CREATE INDEX puzzle_tries_by_puzzle ON puzzle_tries (puzzle_id);
CREATE INDEX puzzles_due ON puzzle_tries (user_id, due_at) WHERE due_at IS NOT NULL;

-- Glicko-2 ratings. `holder` is a person's id, or a puzzle's.
CREATE TABLE puzzle_ratings (
    holder TEXT NOT NULL,
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    tries BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (holder, game)
);

-- How far each person has come in each lesson, and in each game's ladder.
CREATE TABLE progress (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    -- A lesson's id, or '' for the ladder.
    course TEXT NOT NULL,
    done BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, course)
);

-- Each person's latest timed run.
CREATE TABLE puzzle_runs (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    revision BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    -- The best score of the runs before it.
    best BIGINT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
);

CREATE TABLE puzzle_sets (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX puzzle_sets_by_owner ON puzzle_sets (owner);

-- The puzzles that people make.
CREATE TABLE own_puzzles (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    set_id TEXT,
    -- Its order in its set, or else the time at which it was made.
    place BIGINT NOT NULL,
    title TEXT NOT NULL,
    -- 0 while it waits for the solver, 1 once proved, 2 if it could not be.
    state BIGINT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX own_puzzles_by_owner ON own_puzzles (owner);
CREATE INDEX own_puzzles_in_order ON own_puzzles (set_id, place);

-- As in puzzle_tries, for a mistake that has been solved.
ALTER TABLE mistakes ADD COLUMN due_at BIGINT;
ALTER TABLE mistakes ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
