-- The ledger at the newest format version, as the scripts for SQLite leave it. A test holds the two together.
-- Text is compared byte for byte, as it is there. Writers take turns, and number rows themselves from ledger_state.

CREATE TABLE ledger_state (
    name   text PRIMARY KEY,
    number bigint NOT NULL
) WITH (fillfactor = 10);

CREATE TABLE meta (
    name  text COLLATE "C" NOT NULL,
    value bigint NOT NULL,
    PRIMARY KEY (name)
) WITH (fillfactor = 20);

CREATE TABLE flows (
    id          bigint,
    name        text COLLATE "C" NOT NULL,
    folded_name text COLLATE "C" NOT NULL,
    version     bigint NOT NULL,
    paused      bigint NOT NULL,
    settings    text COLLATE "C" NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (folded_name)
);

CREATE TABLE tokens (
    name       text COLLATE "C" NOT NULL,
    role       text COLLATE "C" NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint,
    hash       bytea NOT NULL,
    flows      text COLLATE "C",
    expires_at bigint,
    UNIQUE (hash)
);
CREATE UNIQUE INDEX tokens_in_use ON tokens (name) WHERE revoked_at IS NULL;

CREATE TABLE items (
    id               bigint,
    flow_id          bigint NOT NULL,
    key              text COLLATE "C" NOT NULL,
    state            text COLLATE "C" NOT NULL,
    version          bigint NOT NULL,
    revision         bigint NOT NULL,
    attempts         bigint NOT NULL,
    duplicates       bigint NOT NULL,
    created_at       bigint NOT NULL,
    updated_at       bigint NOT NULL,
    updated_by       text COLLATE "C",
    state_since      bigint NOT NULL,
    source           text COLLATE "C",
    run              text COLLATE "C",
    batch            text COLLATE "C",
    amount           text COLLATE "C",
    currency         text COLLATE "C",
    claimed_by       text COLLATE "C",
    lease_until      bigint,
    external_id      text COLLATE "C",
    settled_as       text COLLATE "C",
    settled_by       text COLLATE "C",
    retryable        bigint NOT NULL,
    touched          bigint NOT NULL,
    doubted          bigint NOT NULL,
    changed_at       bigint,
    holder           text COLLATE "C",
    state_under_hold text COLLATE "C",
    assignee         text COLLATE "C",
    send_at          bigint,
    send_by          text COLLATE "C",
    handoff_until    bigint,
    sending_until    bigint,
    failed_pokes     bigint NOT NULL,
    accepted         bigint NOT NULL,
    lookups_left     bigint NOT NULL,
    lookup_asked     bigint NOT NULL,
    looked_up_at     bigint,
    lookup           text COLLATE "C",
    absent_since     bigint,
    lookup_at        bigint,
    waiting_since    bigint NOT NULL,
    error            text COLLATE "C",
    erased           bigint NOT NULL,
    cause            text COLLATE "C",
    PRIMARY KEY (id)
);
CREATE UNIQUE INDEX items_key ON items (key, flow_id);
CREATE INDEX items_flow ON items (flow_id, id);
CREATE INDEX items_updated ON items (updated_at, id);
CREATE INDEX items_waiting ON items (state, flow_id, waiting_since) WHERE state <> 'done';
CREATE INDEX items_unsettled ON items (id, state)
    WHERE (state <> 'done' AND state <> 'dismissed') OR changed_at IS NOT NULL;
CREATE INDEX items_changed ON items (changed_at) WHERE changed_at IS NOT NULL;
CREATE INDEX items_send ON items (flow_id, send_at) WHERE send_at IS NOT NULL;
CREATE INDEX items_sending ON items (flow_id, sending_until) WHERE sending_until IS NOT NULL;
CREATE INDEX items_lookup ON items (flow_id, lookup_at) WHERE lookup_at IS NOT NULL;
CREATE INDEX items_handoff ON items (handoff_until) WHERE handoff_until IS NOT NULL;
CREATE INDEX items_source ON items (source, id) WHERE source IS NOT NULL;
CREATE INDEX items_run ON items (run, id) WHERE run IS NOT NULL;
CREATE INDEX items_batch ON items (batch, id) WHERE batch IS NOT NULL;
CREATE INDEX items_external_id ON items (external_id, id) WHERE external_id IS NOT NULL;
CREATE INDEX items_holder ON items (holder, id) WHERE holder IS NOT NULL;
CREATE INDEX items_assignee ON items (assignee, id) WHERE assignee IS NOT NULL;

CREATE TABLE attempts (
    item_id     bigint NOT NULL,
    position    bigint NOT NULL,
    revision    bigint NOT NULL,
    secret      text COLLATE "C",
    request_id  text COLLATE "C",
    run         text COLLATE "C",
    effect_run  text COLLATE "C",
    started_at  bigint NOT NULL,
    lease       bigint NOT NULL,
    evidence    text COLLATE "C" NOT NULL,
    safe_repeat bigint NOT NULL,
    judged      bigint NOT NULL,
    reports     text COLLATE "C",
    PRIMARY KEY (item_id, position)
);

CREATE TABLE payloads (
    item_id  bigint NOT NULL,
    position bigint NOT NULL,
    role     text COLLATE "C" NOT NULL,
    revision bigint,
    amount   text COLLATE "C",
    currency text COLLATE "C",
    status   bigint,
    headers  text COLLATE "C",
    body     bytea,
    bytes    bytea,
    UNIQUE (item_id, position)
);

CREATE TABLE events (
    id        bigint,
    item_id   bigint NOT NULL,
    kind      text COLLATE "C" NOT NULL,
    at        bigint NOT NULL,
    actor     text COLLATE "C",
    state     text COLLATE "C" NOT NULL,
    sighting  bigint,
    arguments text COLLATE "C" NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX events_item ON events (item_id, sighting);

CREATE TABLE decisions (
    id           bigint,
    decision_id  text COLLATE "C",
    at           bigint NOT NULL,
    actor        text COLLATE "C" NOT NULL,
    subject      text COLLATE "C" NOT NULL,
    flow         text COLLATE "C",
    key          text COLLATE "C",
    action       text COLLATE "C" NOT NULL,
    outcome      text COLLATE "C" NOT NULL,
    note         text COLLATE "C",
    version      bigint,
    state_before text COLLATE "C",
    state_after  text COLLATE "C",
    external_id  text COLLATE "C",
    assignee     text COLLATE "C",
    bulk         bigint,
    changes      text COLLATE "C",
    evidence     text COLLATE "C",
    incident     bigint,
    PRIMARY KEY (id)
);
CREATE UNIQUE INDEX decisions_once ON decisions (decision_id) WHERE outcome <> 'decision_id_reused';
CREATE INDEX decisions_of_flows ON decisions (flow) WHERE subject = 'flow';
CREATE INDEX decisions_of_incidents ON decisions (incident) WHERE incident IS NOT NULL;
CREATE INDEX decisions_at ON decisions (at);

CREATE TABLE tallies (
    scope        text COLLATE "C" NOT NULL,
    owner        bigint NOT NULL,
    batch        text COLLATE "C" NOT NULL,
    received     bigint NOT NULL,
    processing   bigint NOT NULL,
    failed       bigint NOT NULL,
    needs_review bigint NOT NULL,
    done         bigint NOT NULL,
    dismissed    bigint NOT NULL,
    first_item   bigint NOT NULL,
    last_item    bigint NOT NULL,
    last_at      bigint NOT NULL,
    PRIMARY KEY (scope, owner, batch)
);

CREATE TABLE bulks (
    id         bigint,
    action     text COLLATE "C" NOT NULL,
    q          text COLLATE "C",
    note       text COLLATE "C",
    assignee   text COLLATE "C",
    actor      text COLLATE "C" NOT NULL,
    role       text COLLATE "C" NOT NULL,
    status     text COLLATE "C" NOT NULL,
    created_at bigint NOT NULL,
    per_minute bigint NOT NULL,
    trial      bigint NOT NULL,
    next_at    bigint NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX bulks_status ON bulks (status);

CREATE TABLE bulk_items (
    bulk_id bigint NOT NULL,
    item_id bigint NOT NULL,
    version bigint NOT NULL,
    tally   text COLLATE "C" NOT NULL,
    outcome text COLLATE "C",
    PRIMARY KEY (bulk_id, item_id)
);
CREATE INDEX bulk_items_waiting ON bulk_items (bulk_id, item_id) WHERE tally = 'waiting';
CREATE INDEX bulk_items_item ON bulk_items (item_id);

CREATE TABLE flow_counters (
    flow_id        bigint,
    failures       bigint NOT NULL,
    lookups_since  bigint NOT NULL,
    lookups        bigint NOT NULL,
    highest        text COLLATE "C",
    latest         text COLLATE "C",
    expected_since bigint NOT NULL,
    swept_item     bigint NOT NULL,
    swept_at       bigint NOT NULL,
    PRIMARY KEY (flow_id)
);

CREATE TABLE rejections (
    flow_id     bigint NOT NULL,
    reason      text COLLATE "C" NOT NULL,
    count       bigint NOT NULL,
    last_at     bigint NOT NULL,
    last_detail text COLLATE "C",
    PRIMARY KEY (flow_id, reason)
);

CREATE TABLE seen_files (
    flow_id  bigint NOT NULL,
    hash     text COLLATE "C" NOT NULL,
    first_at bigint NOT NULL,
    PRIMARY KEY (flow_id, hash)
);

CREATE TABLE workers (
    name    text COLLATE "C" NOT NULL,
    seen_at bigint NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE incidents (
    id                 bigint,
    flow_id            bigint NOT NULL,
    topic              text COLLATE "C" NOT NULL,
    key                text COLLATE "C" NOT NULL,
    revision           bigint NOT NULL,
    kind               text COLLATE "C" NOT NULL,
    sign               text COLLATE "C" NOT NULL,
    diagnosis          text COLLATE "C" NOT NULL,
    cause              text COLLATE "C" NOT NULL,
    cause_confirmed    bigint NOT NULL,
    opened_at          bigint NOT NULL,
    last_at            bigint NOT NULL,
    grew_at            bigint NOT NULL,
    items              bigint NOT NULL,
    duplicates         bigint NOT NULL,
    effects            bigint NOT NULL,
    amounts            text COLLATE "C",
    version            bigint NOT NULL,
    owner              text COLLATE "C",
    fix                text COLLATE "C",
    recovered_amount   text COLLATE "C",
    recovered_currency text COLLATE "C",
    closed_at          bigint,
    reopened           bigint NOT NULL,
    PRIMARY KEY (id)
);
CREATE UNIQUE INDEX incidents_topic ON incidents (flow_id, topic);
CREATE INDEX incidents_kind ON incidents (kind, id);
CREATE INDEX incidents_open ON incidents (kind, flow_id, cause, grew_at) WHERE closed_at IS NULL;

CREATE TABLE incident_items (
    incident_id bigint NOT NULL,
    item_id     bigint NOT NULL,
    first_at    bigint NOT NULL,
    refusals    bigint NOT NULL,
    amount      text COLLATE "C",
    currency    text COLLATE "C",
    PRIMARY KEY (incident_id, item_id)
);
CREATE INDEX incident_items_item ON incident_items (item_id);
CREATE INDEX incident_items_first ON incident_items (first_at);

CREATE TABLE fingerprints (
    day     bigint NOT NULL,
    digest  bigint NOT NULL,
    item_id bigint NOT NULL,
    PRIMARY KEY (day, digest)
);

CREATE TABLE grant_windows (
    record  text COLLATE "C" NOT NULL,
    flow_id bigint NOT NULL,
    ends_at bigint NOT NULL,
    grants  bigint NOT NULL,
    PRIMARY KEY (record, flow_id)
);
CREATE INDEX grant_windows_end ON grant_windows (ends_at);

CREATE TABLE alerts (
    id              bigint,
    topic           text COLLATE "C" NOT NULL,
    kind            text COLLATE "C" NOT NULL,
    severity        text COLLATE "C" NOT NULL,
    flow            text COLLATE "C",
    subject         text COLLATE "C",
    text            text COLLATE "C",
    items           bigint NOT NULL,
    key             text COLLATE "C",
    run             text COLLATE "C",
    owner           text COLLATE "C",
    place           text COLLATE "C",
    link            text COLLATE "C",
    newest_at       bigint NOT NULL,
    opened_at       bigint NOT NULL,
    last_at         bigint NOT NULL,
    times           bigint NOT NULL,
    suppressed      bigint NOT NULL,
    closed_at       bigint,
    told_at         bigint,
    told            bigint NOT NULL,
    owed            bigint NOT NULL,
    acknowledged_by text COLLATE "C",
    silenced_until  bigint,
    silence_reason  text COLLATE "C",
    archived        bigint NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (topic)
);
CREATE INDEX alerts_current ON alerts (archived, closed_at);

CREATE TABLE channels (
    id          bigint,
    name        text COLLATE "C" NOT NULL,
    kind        text COLLATE "C" NOT NULL,
    settings    text COLLATE "C" NOT NULL,
    digested_at bigint NOT NULL,
    marks       text COLLATE "C",
    busy_until  bigint NOT NULL,
    error       text COLLATE "C",
    PRIMARY KEY (id),
    UNIQUE (name)
);

CREATE TABLE deliveries (
    id           bigint,
    channel_id   bigint NOT NULL,
    channel      text COLLATE "C" NOT NULL,
    alert        bigint,
    purpose      text COLLATE "C" NOT NULL,
    uid          text COLLATE "C" NOT NULL,
    title        text COLLATE "C" NOT NULL,
    body         text COLLATE "C",
    marks        text COLLATE "C",
    status       text COLLATE "C" NOT NULL,
    created_at   bigint NOT NULL,
    tries        bigint NOT NULL,
    most_tries   bigint NOT NULL,
    next_at      bigint,
    delivered_at bigint,
    error        text COLLATE "C",
    PRIMARY KEY (id)
);
CREATE INDEX deliveries_alert ON deliveries (alert, channel_id) WHERE alert IS NOT NULL;
CREATE INDEX deliveries_channel ON deliveries (channel_id, id);
CREATE INDEX deliveries_due ON deliveries (channel_id, id) WHERE next_at IS NOT NULL;

INSERT INTO ledger_state VALUES
    ('format', 2),
    ('flows', 0),
    ('items', 0),
    ('events', 0),
    ('decisions', 0),
    ('bulks', 0),
    ('incidents', 0),
    ('alerts', 0),
    ('channels', 0),
    ('deliveries', 0);

CREATE FUNCTION keep_decisions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'a decision is never edited or deleted';
END $$;
CREATE TRIGGER decisions_kept BEFORE UPDATE OR DELETE OR TRUNCATE ON decisions EXECUTE FUNCTION keep_decisions();

-- Filled behind the claims. It only proposes candidates, which are then checked, so old entries do no harm.
CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE TABLE item_text (
    rowid bigint NOT NULL,
    words text
);
CREATE INDEX item_text_words ON item_text USING gin (words gin_trgm_ops);
CREATE INDEX item_text_item ON item_text (rowid);

-- What filters are written in. For SQLite these are in store/sqlite/sqlite_functions.cpp.

CREATE FUNCTION folded(words text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT translate(lower(normalize(words, NFC) COLLATE "und-x-icu"), 'ς', 'σ') COLLATE "C"
$$;

CREATE FUNCTION has_text(needle text, VARIADIC texts text[]) RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE AS $$
    SELECT strpos(folded(array_to_string(texts, chr(1))), needle) > 0
$$;

-- Not jsonb, which would rewrite numbers. PostgreSQL's text cannot hold a NUL.
CREATE FUNCTION payload_of(body bytea) RETURNS json LANGUAGE sql STABLE PARALLEL SAFE AS $$
    SELECT replace(convert_from(body, 'UTF8'), '\u0000', '\ufffd')::json
$$;

CREATE FUNCTION json_has_text(needle text, node json) RETURNS boolean LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
BEGIN
    CASE json_typeof(node)
    WHEN 'object' THEN RETURN EXISTS (SELECT 1 FROM json_each(node) WHERE json_has_text(needle, value));
    WHEN 'array' THEN RETURN EXISTS (SELECT 1 FROM json_array_elements(node) WHERE json_has_text(needle, value));
    WHEN 'string', 'number' THEN RETURN strpos(folded(node #>> '{}'), needle) > 0;
    ELSE RETURN FALSE;
    END CASE;
END $$;

-- Without escapes, what is not in the bytes is not in a value either, and most payloads need no parsing.
CREATE FUNCTION payload_has_text(needle text, body bytea) RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE COST 500 AS $$
    SELECT CASE WHEN position('\x5c'::bytea IN body) > 0 OR strpos(folded(convert_from(body, 'UTF8')), needle) > 0
                THEN json_has_text(needle, payload_of(body)) ELSE FALSE END
$$;

-- A member's own name may hold a dot, so names are tried against the path rather than cut from it.
CREATE FUNCTION json_field_is(node json, path text, wanted text, is_prefix boolean) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
DECLARE
    rest text := regexp_replace(path, '^\.', '');
    step text[] := regexp_match(rest, '^\[(\d{1,9})\](.*)$');
BEGIN
    IF node IS NULL OR json_typeof(node) = 'null' THEN
        RETURN FALSE;
    ELSIF json_typeof(node) = 'array' AND starts_with(rest, '[') THEN
        RETURN json_field_is(node -> step[1]::integer, step[2], wanted, is_prefix);
    ELSIF json_typeof(node) = 'array' THEN
        RETURN EXISTS (SELECT 1 FROM json_array_elements(node) WHERE json_field_is(value, rest, wanted, is_prefix));
    ELSIF rest = '' THEN
        RETURN CASE WHEN is_prefix THEN starts_with(folded(node #>> '{}'), wanted) ELSE folded(node #>> '{}') = wanted END;
    ELSIF json_typeof(node) = 'object' THEN
        RETURN EXISTS (SELECT 1 FROM json_each(node)
                       WHERE CASE WHEN starts_with(rest, key) AND substr(rest, length(key) + 1, 1) IN ('', '.', '[')
                                  THEN json_field_is(value, substr(rest, length(key) + 1), wanted, is_prefix) END);
    END IF;
    RETURN FALSE;
END $$;

CREATE FUNCTION payload_field_is(body bytea, path text, wanted text, is_prefix integer) RETURNS boolean
LANGUAGE sql STABLE PARALLEL SAFE COST 1000 AS $$
    SELECT json_field_is(payload_of(body), path, coalesce(wanted, ''), is_prefix = 1)
$$;

CREATE FUNCTION compare_amounts(a text, b text) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT sign(a::numeric - b::numeric)
$$;

CREATE FUNCTION amount_rank(amount text) RETURNS bigint LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
    SELECT greatest(-9e18, least(9e18, amount::numeric * 10000))::bigint
$$;
