-- Revisions of one origin make the same cases, so they can share a pool and its answers. Null: the revision itself.
alter table parts add cases_origin_id bigint references revisions;
alter table revisions add drills_origin_id bigint references revisions;

-- The seeds of the generated cases that programs are judged on follow from this.
alter table problems add case_secret text not null default gen_random_uuid()::text;

-- Where programs have been sent, the cases stay as they are: their seeds followed from the first revision's hash.
update problems p
set case_secret = (select fingerprint from revisions where problem_id = p.id order by id limit 1)
where exists (select from attempts where problem_id = p.id and case_id is null);
