alter table revisions
    add memory_limit bigint, -- null: the revision is older than this column
    add languages    text[] not null default '{}'; -- empty: all

-- A program has an attempt to itself, with no case and an empty part. That says where it counts, as for any submission.
alter table attempts alter case_id drop not null;

alter table submissions
    add language  text, -- null unless the content is a program
    add retry_key text; -- null unless its sender gave one
create index submissions_by_retry_key on submissions (account_id, retry_key) where retry_key is not null;

-- Both are JSON, and null unless the submission is a program.
alter table judgements add parts text, add cases text;
alter table proposals add parts text, add cases text;

-- What a judgement gives on each part: on its attempt's alone, or for a program on all.
create function part_results(own_part text, own_verdict text, own_score numeric, parts text)
    returns table (part text, verdict text, score numeric) language plpgsql immutable rows 1 as $$
begin
    if parts is null then
        return query select own_part, own_verdict, own_score;
    else
        return query select * from jsonb_to_recordset(parts::jsonb) as listed (part text, verdict text, score numeric);
    end if;
end $$;

-- The programs that have no judgement yet. Only each account's oldest has a job.
create table waiting_programs (
    submission_id bigint primary key references submissions,
    account_id    bigint  not null references accounts,
    faults        integer not null,
    started       boolean not null,
    progress      text -- JSON; null until it has been built
);
create index waiting_programs_by_account on waiting_programs (account_id, submission_id);

-- The jobs that run students' code, for which a node has one worker per core.
create table program_jobs (like jobs including all);

create table replays (
    submission_id bigint primary key references submissions,
    batch         text not null, -- the key of the job that is to run it
    finding       text check (finding in ('SAME', 'DIFFERENT', 'FAILED')), -- null: pending
    detail        text
);
create index replays_pending on replays (batch, submission_id) where finding is null;
