-- Times are milliseconds since 1970 in UTC. Enums are stored under their public names.

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE flows (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    version     INTEGER NOT NULL,
    paused      INTEGER NOT NULL,
    settings    TEXT NOT NULL
) STRICT;

CREATE TABLE tokens (
    name       TEXT NOT NULL,
    role       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    revoked_at INTEGER,
    hash       BLOB NOT NULL UNIQUE
) STRICT;
CREATE UNIQUE INDEX tokens_in_use ON tokens (name) WHERE revoked_at IS NULL;

CREATE TABLE items (
    id               INTEGER PRIMARY KEY,
    flow_id          INTEGER NOT NULL,
    key              TEXT NOT NULL,
    state            TEXT NOT NULL,
    version          INTEGER NOT NULL,
    revision         INTEGER NOT NULL,
    attempts         INTEGER NOT NULL,
    duplicates       INTEGER NOT NULL,
    created_at       INTEGER NOT NULL,
    updated_at       INTEGER NOT NULL,
    updated_by       TEXT,
    state_since      INTEGER NOT NULL,
    source           TEXT,
    run              TEXT,
    batch            TEXT,
    amount           TEXT,
    currency         TEXT,
    claimed_by       TEXT,
    lease_until      INTEGER,
    external_id      TEXT,
    settled_as       TEXT,
    settled_by       TEXT,
    retryable        INTEGER NOT NULL,
    touched          INTEGER NOT NULL,
    doubted          INTEGER NOT NULL,
    changed_at       INTEGER,
    holder           TEXT,
    state_under_hold TEXT,
    assignee         TEXT,
    send_at          INTEGER,
    send_by          TEXT,
    handoff_until    INTEGER,
    sending_until    INTEGER,
    failed_pokes     INTEGER NOT NULL,
    accepted         INTEGER NOT NULL,
    lookups_left     INTEGER NOT NULL,
    lookup_asked     INTEGER NOT NULL,
    looked_up_at     INTEGER,
    lookup           TEXT,
    absent_since     INTEGER,
    lookup_at        INTEGER,
    waiting_since    INTEGER NOT NULL,
    error            TEXT
) STRICT;

-- The guard. The key comes first, so that the index also finds a key in every flow, and sorts by it.
CREATE UNIQUE INDEX items_key ON items (key, flow_id);

CREATE INDEX items_flow      ON items (flow_id);
CREATE INDEX items_updated   ON items (updated_at);
CREATE INDEX items_waiting   ON items (state, flow_id, waiting_since) WHERE state <> 'done';
CREATE INDEX items_unsettled ON items (id, state)
    WHERE (state <> 'done' AND state <> 'dismissed') OR changed_at IS NOT NULL;
CREATE INDEX items_changed   ON items (changed_at)    WHERE changed_at IS NOT NULL;
CREATE INDEX items_send      ON items (flow_id, send_at)       WHERE send_at IS NOT NULL;
CREATE INDEX items_sending   ON items (flow_id, sending_until) WHERE sending_until IS NOT NULL;
CREATE INDEX items_lookup    ON items (flow_id, lookup_at)     WHERE lookup_at IS NOT NULL;
CREATE INDEX items_handoff   ON items (handoff_until) WHERE handoff_until IS NOT NULL;
CREATE INDEX items_source      ON items (source)      WHERE source IS NOT NULL;
CREATE INDEX items_run         ON items (run)         WHERE run IS NOT NULL;
CREATE INDEX items_batch       ON items (batch)       WHERE batch IS NOT NULL;
CREATE INDEX items_external_id ON items (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX items_holder      ON items (holder)      WHERE holder IS NOT NULL;
CREATE INDEX items_assignee    ON items (assignee)    WHERE assignee IS NOT NULL;

CREATE TABLE attempts (
    item_id     INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    secret      TEXT,
    request_id  TEXT,
    run         TEXT,
    effect_run  TEXT,
    started_at  INTEGER NOT NULL,
    lease       INTEGER NOT NULL,
    evidence    TEXT NOT NULL,
    safe_repeat INTEGER NOT NULL,
    judged      INTEGER NOT NULL,
    reports     TEXT,
    PRIMARY KEY (item_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE payloads (
    item_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,
    role     TEXT NOT NULL,
    revision INTEGER,
    amount   TEXT,
    currency TEXT,
    status   INTEGER,
    headers  TEXT,
    body     BLOB,
    bytes    BLOB,
    UNIQUE (item_id, position)
) STRICT;

CREATE TABLE events (
    id        INTEGER PRIMARY KEY,
    item_id   INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    at        INTEGER NOT NULL,
    actor     TEXT,
    state     TEXT NOT NULL,
    sighting  INTEGER,
    arguments TEXT NOT NULL
) STRICT;
CREATE INDEX events_item ON events (item_id, sighting);

CREATE TABLE decisions (
    id           INTEGER PRIMARY KEY,
    decision_id  TEXT,
    at           INTEGER NOT NULL,
    actor        TEXT NOT NULL,
    subject      TEXT NOT NULL,
    flow         TEXT,
    key          TEXT,
    action       TEXT NOT NULL,
    outcome      TEXT NOT NULL,
    note         TEXT,
    version      INTEGER,
    state_before TEXT,
    state_after  TEXT,
    external_id  TEXT,
    assignee     TEXT,
    bulk         INTEGER,
    changes      TEXT,
    evidence     TEXT
) STRICT;
CREATE UNIQUE INDEX decisions_once ON decisions (decision_id) WHERE outcome <> 'decision_id_reused';
CREATE INDEX decisions_of_flows ON decisions (flow) WHERE subject = 'flow';

CREATE TRIGGER decisions_no_update BEFORE UPDATE ON decisions
BEGIN SELECT RAISE(ABORT, 'a decision is never edited'); END;
CREATE TRIGGER decisions_no_delete BEFORE DELETE ON decisions
BEGIN SELECT RAISE(ABORT, 'a decision is never deleted'); END;
-- REPLACE deletes a row without firing the trigger above.
CREATE TRIGGER decisions_no_replace BEFORE INSERT ON decisions
WHEN EXISTS (SELECT 1 FROM decisions WHERE id = NEW.id)
    OR (NEW.outcome <> 'decision_id_reused' AND EXISTS (
        SELECT 1 FROM decisions WHERE decision_id = NEW.decision_id AND outcome <> 'decision_id_reused'))
BEGIN SELECT RAISE(ABORT, 'a decision is never replaced'); END;

CREATE TABLE incidents (
    id        INTEGER PRIMARY KEY,
    item_id   INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    cause     TEXT NOT NULL,
    sign      TEXT NOT NULL,
    opened_at INTEGER NOT NULL
) STRICT;
CREATE INDEX incidents_item ON incidents (item_id, revision);

-- Items by state, kept in step with every write, so that counting never reads the items.
-- Scope 'flow': owner is the flow. 'batch': the flow, with the batch's name. 'time': the quarter hour first seen.
CREATE TABLE tallies (
    scope        TEXT NOT NULL,
    owner        INTEGER NOT NULL,
    batch        TEXT NOT NULL,
    received     INTEGER NOT NULL,
    processing   INTEGER NOT NULL,
    failed       INTEGER NOT NULL,
    needs_review INTEGER NOT NULL,
    done         INTEGER NOT NULL,
    dismissed    INTEGER NOT NULL,
    first_item   INTEGER NOT NULL,
    last_item    INTEGER NOT NULL,
    last_at      INTEGER NOT NULL,
    PRIMARY KEY (scope, owner, batch)
) STRICT, WITHOUT ROWID;

CREATE TABLE bulks (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    action     TEXT NOT NULL,
    q          TEXT,
    note       TEXT,
    assignee   TEXT,
    actor      TEXT NOT NULL,
    role       TEXT NOT NULL,
    status     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    per_minute INTEGER NOT NULL,
    trial      INTEGER NOT NULL,
    next_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX bulks_status ON bulks (status);

CREATE TABLE bulk_items (
    bulk_id INTEGER NOT NULL,
    item_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    tally   TEXT NOT NULL,
    outcome TEXT,
    PRIMARY KEY (bulk_id, item_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX bulk_items_waiting ON bulk_items (bulk_id, item_id) WHERE tally = 'waiting';

-- What a flow counts besides its items. `highest` and `latest` are the marks of lists that keep only what is newer.
CREATE TABLE flow_counters (
    flow_id        INTEGER PRIMARY KEY,
    failures       INTEGER NOT NULL,
    lookups_since  INTEGER NOT NULL,
    lookups        INTEGER NOT NULL,
    highest        TEXT,
    latest         TEXT
) STRICT;

CREATE TABLE rejections (
    flow_id     INTEGER NOT NULL,
    reason      TEXT NOT NULL,
    count       INTEGER NOT NULL,
    last_at     INTEGER NOT NULL,
    last_detail TEXT,
    PRIMARY KEY (flow_id, reason)
) STRICT, WITHOUT ROWID;

CREATE TABLE seen_files (
    flow_id  INTEGER NOT NULL,
    hash     TEXT NOT NULL,
    first_at INTEGER NOT NULL,
    PRIMARY KEY (flow_id, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE workers (
    name    TEXT PRIMARY KEY,
    seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Filled behind the claims. It only proposes candidates, which are then checked, so old entries do no harm.
CREATE VIRTUAL TABLE item_text USING fts5(
    words, content = '', detail = none, columnsize = 0, tokenize = 'trigram case_sensitive 1'
);
