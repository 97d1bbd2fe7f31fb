-- Whoever holds attempts and earns results. Each account has a participant of its own, with the same id.
create table participants (id bigint primary key);
insert into participants select id from accounts;

create function add_participant() returns trigger language plpgsql as $$
begin
    insert into participants values (new.id);
    return null;
end $$;
create trigger participates after insert on accounts for each row execute function add_participant();

-- A submission says itself what it is and where it counts. Its account_id is who sent it.
alter table submissions
    add kind              text,
    add participant_id    bigint,
    add problem_id        bigint,
    add contest_id        bigint, -- null: practice
    add trial_revision_id bigint, -- null unless an owner is trying an unpublished revision
    add by_staff          boolean,
    add part              text, -- null, like attempt_id, for a program
    alter attempt_id drop not null;

update submissions s
set kind = case when a.case_id is null then 'PROGRAM' when c.opening is null then 'OUTPUT' else 'GAME' end,
    participant_id = a.account_id, problem_id = a.problem_id, contest_id = a.contest_id,
    trial_revision_id = a.trial_revision_id, by_staff = a.by_staff,
    part = case when a.case_id is not null then a.part end,
    attempt_id = case when a.case_id is not null then a.id end
from attempts a left join cases c on c.id = a.case_id
where a.id = s.attempt_id;

-- A foreign key costs a query and a row lock for every verdict, so a submission keeps only the one to its attempt, and a
-- judgement the one to its submission. Of the other rows that they name, only a contest is ever deleted. That is done under
-- its lock, and is refused while it has a submission.
alter table judgements drop constraint judgements_revision_id_fkey;
alter table submissions
    alter kind set not null,
    alter participant_id set not null,
    alter problem_id set not null,
    alter by_staff set not null,
    drop constraint submissions_account_id_fkey;
drop index submissions_by_account;
create index submissions_by_participant on submissions (participant_id, id);
create index submissions_by_problem on submissions (problem_id);
create index submissions_by_contest on submissions (contest_id);

-- These attempts only said where a program counts.
delete from attempts where case_id is null;
drop trigger noted_move on attempts;
alter table attempts rename account_id to participant_id;
alter index attempts_by_account rename to attempts_by_participant;
alter table attempts
    alter case_id set not null,
    drop constraint attempts_account_id_fkey,
    add foreign key (participant_id) references participants;
create trigger noted_move after update of participant_id on submissions
    for each row when (old.participant_id <> new.participant_id) execute function note_moved_work();

-- What a judgement gives a program on each part. An output or a game has one part, and no rows here.
create table part_results (
    judgement_id bigint  not null references judgements,
    position     integer not null,
    part         text    not null,
    verdict      text    not null,
    score        numeric not null,
    primary key (judgement_id, position)
);
insert into part_results
select j.id, n - 1, listed ->> 'part', listed ->> 'verdict', (listed ->> 'score')::numeric
from judgements j, jsonb_array_elements(j.parts::jsonb) with ordinality as x (listed, n);

-- What a rejudge would give a program on each part.
create table proposed_parts (
    rejudge_id    bigint  not null,
    submission_id bigint  not null,
    position      integer not null,
    part          text    not null,
    verdict       text    not null,
    score         numeric not null,
    primary key (rejudge_id, submission_id, position),
    foreign key (rejudge_id, submission_id) references proposals on delete cascade
);
insert into proposed_parts
select p.rejudge_id, p.submission_id, n - 1, listed ->> 'part', listed ->> 'verdict', (listed ->> 'score')::numeric
from proposals p, jsonb_array_elements(p.parts::jsonb) with ordinality as x (listed, n);

alter table judgements drop parts;
alter table proposals drop parts;
drop function part_results;

-- It goes up with every change to the contest, its list or its students' allowances, so that nodes can cache its rules.
alter table contests add version bigint not null default 0;
