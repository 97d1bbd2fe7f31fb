-- The number of drills that a revision hands out, on all of which its programs are judged.
-- It is null for the revisions that exist, whose programs are judged as they were.
alter table revisions add held_drills integer;
