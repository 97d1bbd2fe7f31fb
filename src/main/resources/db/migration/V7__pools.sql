-- What the nodes that serve requests and those that make cases must tell each other. No row: nothing so far.
create table pools (
    revision_id   bigint  not null references revisions on delete cascade,
    part          text    not null,
    waiters       integer not null default 0, -- the requests that stood in line at the node that last found it empty
    waited_at     timestamptz, -- when that was, by the database's clock; null: never
    resting_until timestamptz, -- no case is made before this, by the server's clock; null: it has never failed
    primary key (revision_id, part)
);
