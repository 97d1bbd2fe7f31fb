alter table accounts
    add anonymised    boolean not null default false,
    add from_roster   boolean not null default false, -- a roster made or listed it, so its username may be a campus login
    add pseudonym_key uuid    not null default gen_random_uuid(); -- secret: its pseudonyms follow from it
create trigger noted_roster after update of from_roster on accounts
    for each row when (old.from_roster <> new.from_roster) execute function note_change('id');

alter table members
    add alias_shown boolean not null default false, -- whether the student lets this course's boards show their alias
    add namesake_id bigint references accounts, -- null unless a roster names this member by another account's username
    add merged_into_id bigint references accounts, -- null unless the seat and the work went to that account
    add unconfirmed boolean not null default false; -- staff have yet to say whose the namesake is, or without one this account
create index members_by_namesake on members (namesake_id) where namesake_id is not null;
create index members_by_merge on members (merged_into_id) where merged_into_id is not null;

-- The state of a course when somebody last previewed a file for it. An import of that file deletes the row.
create table roster_previews (
    course_id    bigint not null references courses,
    account_id   bigint not null references accounts,
    file_digest  text   not null,
    state_digest text   not null,
    primary key (course_id, account_id, file_digest)
);

-- A board only ever gains results, so work that goes to another account has every board loaded anew.
create function note_moved_work() returns trigger language plpgsql as $$
begin
    insert into changes (account_id) values (-1);
    return null;
end $$;
create trigger noted_move after update of account_id on attempts
    for each row when (old.account_id <> new.account_id) execute function note_moved_work();
create trigger noted_move after update of account_id on adjustments
    for each row when (old.account_id <> new.account_id) execute function note_moved_work();

update accounts set anonymised = true, password_hash = null where username ~ '^anonymous-[0-9a-f]{12}$' and name = username;
delete from tokens where account_id in (select id from accounts where anonymised);
delete from password_links where account_id in (select id from accounts where anonymised);

update accounts set from_roster = true
where id in (select account_id from members where made_here or login || email || student_id || canvas_id <> '');

-- These courses have been showing the alias already.
update members set alias_shown = true where account_id in (select id from accounts where alias is not null);

-- Seats stay, as nothing tells a stranger from a student in mid-term. The roster's page asks staff about each.
update members m set unconfirmed = true
where seat in ('STUDENT', 'OUTSIDER') and not exists (select from members where account_id = m.account_id and made_here);

-- A link to an account that is in use may be older than one of its courses.
delete from password_links l
where (select password_hash from accounts where id = l.account_id) is not null
  and (select count(*) from members where account_id = l.account_id) > 1;
