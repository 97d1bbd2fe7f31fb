-- Whether the judgement ended a JE that no program could. It is not judged again by itself, even if it is a JE too.
alter table judgements add column settled boolean not null default false;

-- The browsers in which an account has signed in. Each has its own allowance of wrong passwords.
create table known_browsers (
    account_id   bigint      not null references accounts on delete cascade,
    digest       bytea       not null, -- SHA-256 of the secret in its cookie
    signed_in_at timestamptz not null,
    primary key (account_id, digest)
);
