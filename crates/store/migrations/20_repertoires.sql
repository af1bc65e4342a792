-- The moves that each person means to play with one side, and the replies that they are ready for.
CREATE TABLE repertoire_moves (
    user_id TEXT NOT NULL,
    pool TEXT NOT NULL,
    -- 0 for the side that moves first.
    side BIGINT NOT NULL,
    -- The position's canonical key, and the move's number there.
    position_key BIGINT NOT NULL,
    move_number BIGINT NOT NULL,
    -- When the position is to be drilled, in milliseconds since 1970. Null for a reply.
    due_at BIGINT,
    streak BIGINT NOT NULL,
    PRIMARY KEY (user_id, pool, side, position_key, move_number)
);
