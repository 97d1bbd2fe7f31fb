-- What each worker has last reported of itself. Only a running worker deletes the row of one that has gone silent.
create table workers (
    id             uuid primary key,
    host           text        not null,
    data_folder    text        not null, -- with the host, it tells that a worker has been started again
    seen_at        timestamptz not null,
    sandbox_defect text,                 -- null unless the sandbox has failed its test
    languages      text        not null  -- JSON: the result of each language's self-test
);

-- The language that a worker must be able to run to take the job; null if any worker may. The three tables stay alike.
alter table jobs add language text;
alter table program_jobs add language text;
alter table search_jobs add language text;
update program_jobs set language = s.language
from submissions s where task_name = 'judge-program' and task_instance = s.id::text;

-- Null for an output, until a worker finds that it cannot run the source that came with it.
alter table searches add language text;
update searches set language = s.language
from judgements j join submissions s on s.id = j.submission_id where j.id = judgement_id and ending is null;
