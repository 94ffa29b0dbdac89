-- Incidents gain a diagnosis and a review, and may be about several items, or about a key that was never seen.
ALTER TABLE incidents RENAME TO old_incidents;
DROP INDEX incidents_item;
CREATE TABLE incidents (
    id                 INTEGER PRIMARY KEY AUTOINCREMENT,
    flow_id            INTEGER NOT NULL,
    topic              TEXT NOT NULL,
    key                TEXT NOT NULL,
    revision           INTEGER NOT NULL,
    kind               TEXT NOT NULL,
    sign               TEXT NOT NULL,
    diagnosis          TEXT NOT NULL,
    cause              TEXT NOT NULL,
    cause_confirmed    INTEGER NOT NULL,
    opened_at          INTEGER NOT NULL,
    last_at            INTEGER NOT NULL,
    grew_at            INTEGER NOT NULL,
    items              INTEGER NOT NULL,
    duplicates         INTEGER NOT NULL,
    effects            INTEGER NOT NULL,
    amounts            TEXT,
    version            INTEGER NOT NULL,
    owner              TEXT,
    fix                TEXT,
    recovered_amount   TEXT,
    recovered_currency TEXT,
    closed_at          INTEGER,
    reopened           INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX incidents_topic ON incidents (flow_id, topic);
CREATE INDEX incidents_kind ON incidents (kind, id);
CREATE INDEX incidents_open ON incidents (kind, flow_id, cause, grew_at) WHERE closed_at IS NULL;

-- The item is 0 for a key that was never seen.
CREATE TABLE incident_items (
    incident_id INTEGER NOT NULL,
    item_id     INTEGER NOT NULL,
    first_at    INTEGER NOT NULL,
    refusals    INTEGER NOT NULL,
    amount      TEXT,
    currency    TEXT,
    PRIMARY KEY (incident_id, item_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX incident_items_item  ON incident_items (item_id);
CREATE INDEX incident_items_first ON incident_items (first_at);

-- The diagnosis reads the whole history once, and so reaches these as well. An item has one blocked incident now.
INSERT INTO incidents (id, flow_id, topic, key, revision, kind, sign, diagnosis, cause, cause_confirmed, opened_at,
                       last_at, grew_at, items, duplicates, effects, amounts, version, reopened)
SELECT o.id, i.flow_id,
       CASE WHEN o.kind <> 'blocked' THEN 'effects ' || o.revision || ' '
            WHEN o.id = (SELECT min(id) FROM old_incidents WHERE item_id = i.id AND kind = 'blocked') THEN 'refusals '
            ELSE 'revision ' || o.revision || ' ' END || i.key,
       i.key, o.revision, o.kind, o.sign, '{}', o.cause, 0, o.opened_at, o.opened_at, o.opened_at, 1, i.duplicates,
       iif(o.kind = 'blocked', 0, 2),
       iif(i.amount IS NULL, NULL, json_array(json_object('amount', i.amount, 'currency', i.currency))), 1, 0
FROM old_incidents o JOIN items i ON i.id = o.item_id;
INSERT INTO incident_items
SELECT o.id, i.id, o.opened_at, i.duplicates, i.amount, i.currency FROM old_incidents o JOIN items i ON i.id = o.item_id;
DROP TABLE old_incidents;

ALTER TABLE decisions ADD COLUMN incident INTEGER;
CREATE INDEX decisions_of_incidents ON decisions (incident) WHERE incident IS NOT NULL;
CREATE INDEX decisions_at ON decisions (at);

-- Recent payloads that name something, to notice one that comes again under another key.
CREATE TABLE fingerprints (
    day     INTEGER NOT NULL,
    digest  INTEGER NOT NULL,
    item_id INTEGER NOT NULL,
    PRIMARY KEY (day, digest)
) STRICT, WITHOUT ROWID;

-- Grants counted against a limit. The record '*' stands for the whole flow.
CREATE TABLE grant_windows (
    record  TEXT NOT NULL,
    flow_id INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    grants  INTEGER NOT NULL,
    PRIMARY KEY (record, flow_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX grant_windows_end ON grant_windows (ends_at);

ALTER TABLE flow_counters ADD COLUMN expected_since INTEGER NOT NULL DEFAULT 0;

-- Alerts are never deleted, and there is one for each topic: its row is the throttle.
CREATE TABLE alerts (
    id              INTEGER PRIMARY KEY,
    topic           TEXT NOT NULL UNIQUE,
    kind            TEXT NOT NULL,
    severity        TEXT NOT NULL,
    flow            TEXT,
    subject         TEXT,
    text            TEXT,
    items           INTEGER NOT NULL,
    key             TEXT,
    run             TEXT,
    owner           TEXT,
    place           TEXT,
    link            TEXT,
    newest_at       INTEGER NOT NULL,
    opened_at       INTEGER NOT NULL,
    last_at         INTEGER NOT NULL,
    times           INTEGER NOT NULL,
    suppressed      INTEGER NOT NULL,
    closed_at       INTEGER,
    told_at         INTEGER,
    told            INTEGER NOT NULL,
    owed            INTEGER NOT NULL,
    acknowledged_by TEXT,
    silenced_until  INTEGER,
    silence_reason  TEXT,
    archived        INTEGER NOT NULL
) STRICT;
CREATE INDEX alerts_current ON alerts (archived, closed_at);

CREATE TABLE channels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL UNIQUE,
    kind        TEXT NOT NULL,
    settings    TEXT NOT NULL,
    digested_at INTEGER NOT NULL,
    marks       TEXT,
    busy_until  INTEGER NOT NULL,
    error       TEXT
) STRICT;

CREATE TABLE deliveries (
    id           INTEGER PRIMARY KEY,
    channel_id   INTEGER NOT NULL,
    channel      TEXT NOT NULL,
    alert        INTEGER,
    purpose      TEXT NOT NULL,
    uid          TEXT NOT NULL,
    title        TEXT NOT NULL,
    body         TEXT,
    marks        TEXT,
    status       TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    tries        INTEGER NOT NULL,
    most_tries   INTEGER NOT NULL,
    next_at      INTEGER,
    delivered_at INTEGER,
    error        TEXT
) STRICT;
CREATE INDEX deliveries_alert   ON deliveries (alert, channel_id) WHERE alert IS NOT NULL;
CREATE INDEX deliveries_channel ON deliveries (channel_id);
CREATE INDEX deliveries_due     ON deliveries (channel_id, id) WHERE next_at IS NOT NULL;

ALTER TABLE tokens ADD COLUMN flows TEXT;
ALTER TABLE tokens ADD COLUMN expires_at INTEGER;

ALTER TABLE items ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
-- The error with its ids and numbers folded out.
ALTER TABLE items ADD COLUMN cause TEXT;
UPDATE items SET cause = error_cause(error) WHERE state <> 'done' AND error IS NOT NULL;

-- How far retention has got through the flow's items, and when it last reached their end.
ALTER TABLE flow_counters ADD COLUMN swept_item INTEGER NOT NULL DEFAULT 0;
ALTER TABLE flow_counters ADD COLUMN swept_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX bulk_items_item ON bulk_items (item_id);
