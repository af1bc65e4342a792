ALTER TABLE users ADD COLUMN is_teacher BIGINT NOT NULL DEFAULT 0;

CREATE TABLE teachers (
    user_id TEXT NOT NULL,
    class_id TEXT NOT NULL,
    PRIMARY KEY (user_id, class_id)
);
CREATE INDEX teachers_by_class ON teachers (class_id);

ALTER TABLE classes ADD COLUMN is_archived BIGINT NOT NULL DEFAULT 0;
-- With it people ask to join, until code_until.
ALTER TABLE classes ADD COLUMN code TEXT;
ALTER TABLE classes ADD COLUMN code_until BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX classes_by_code ON classes (code);
-- What its pupils may not use, until closed_until.
ALTER TABLE classes ADD COLUMN closes_chat BIGINT NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN closes_hall BIGINT NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN closes_analysis BIGINT NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN closed_until BIGINT NOT NULL DEFAULT 0;

-- 1 if the account is the class's, so that its teachers may rename it, reset it and erase it.
ALTER TABLE pupils ADD COLUMN is_managed BIGINT NOT NULL DEFAULT 1;
ALTER TABLE pupils ADD COLUMN joined_at BIGINT NOT NULL DEFAULT 0;
-- Someone whom an admin put in a class may have brought an account of their own.
UPDATE pupils SET is_managed = 0, joined_at = (
    SELECT MAX(id) / 1000 FROM journal
    WHERE journal.user_id = pupils.user_id AND kind = 'joined_class'
) WHERE is_new = 0 AND user_id IN (SELECT user_id FROM journal WHERE kind = 'joined_class');

-- So may anyone of whom the journal no longer shows how they came.
UPDATE pupils SET is_managed = 0
WHERE is_new = 0 AND user_id NOT IN (
    SELECT user_id FROM journal WHERE kind = 'registered' AND user_id IS NOT NULL
);

-- Those who have brought a class's code, and wait for a teacher to admit them.
CREATE TABLE applicants (
    user_id TEXT NOT NULL,
    class_id TEXT NOT NULL,
    asked_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, class_id)
);
CREATE INDEX applicants_by_class ON applicants (class_id);

-- Who did it, if that was not its subject; in which class; and a former name, a title or an id.
ALTER TABLE journal ADD COLUMN actor_id TEXT;
ALTER TABLE journal ADD COLUMN class_id TEXT;
ALTER TABLE journal ADD COLUMN detail TEXT;

CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL,
    title TEXT NOT NULL,
    note TEXT NOT NULL,
    -- 0 if it is only for those in homework_pupils.
    is_for_all BIGINT NOT NULL,
    due_at BIGINT,
    set_at BIGINT NOT NULL
);
CREATE INDEX homework_by_class ON homework (class_id);

CREATE TABLE homework_pupils (
    user_id TEXT NOT NULL,
    homework_id TEXT NOT NULL,
    PRIMARY KEY (user_id, homework_id)
);

CREATE TABLE homework_tasks (
    homework_id TEXT NOT NULL,
    -- From 0.
    task BIGINT NOT NULL,
    -- puzzle, lesson, record, games or wins.
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    -- The id of the puzzle, lesson or record, or the computer's level.
    subject TEXT NOT NULL,
    -- A puzzle's position.
    start TEXT,
    -- How many exercises or games finish it, and otherwise 1.
    steps BIGINT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (homework_id, task)
);

-- How far each pupil has come in each task that they have touched.
CREATE TABLE homework_work (
    homework_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    task BIGINT NOT NULL,
    -- Rises with each write, so that of two at once one is refused.
    revision BIGINT NOT NULL,
    steps BIGINT NOT NULL,
    has_given_up BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    spent_ms BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- Empty until there is something to say.
    body TEXT NOT NULL,
    PRIMARY KEY (homework_id, user_id, task)
);
CREATE INDEX homework_work_by_user ON homework_work (user_id);

CREATE TABLE teaching_boards (
    class_id TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    -- Until when pupils may follow it.
    live_until BIGINT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE teaching_pages (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    body TEXT NOT NULL
);

-- Each pupil's answer to the last question that they answered.
CREATE TABLE teaching_answers (
    class_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    question BIGINT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (class_id, user_id)
);

-- The tables that a class's teachers have opened or paused.
CREATE TABLE class_tables (
    class_id TEXT NOT NULL,
    table_id TEXT NOT NULL,
    -- When its round was paired, or 0 for a table that its players opened.
    paired_at BIGINT NOT NULL,
    is_held BIGINT NOT NULL,
    PRIMARY KEY (class_id, table_id)
);
