-- The revisions that were checked before a check proved the grade. They keep the scoring that they were stored with.
create table first_release_revisions (
    revision_id bigint  primary key references revisions,
    reviewed    boolean not null default false, -- whether that scoring has been held against today's
    fault       text                            -- null: no difference was found
);
-- A problem from the form has no scores of its own.
insert into first_release_revisions (revision_id) select id from revisions where status = 'PASSED' and form is null;
