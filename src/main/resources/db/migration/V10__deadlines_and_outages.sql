-- Under points scoring, a deadline given to the minute includes that minute. Attempts that end with one get it too.
update attempts a
set expires_at = least(a.expires_at + interval '59.999999 seconds',
                       a.opened_at + a.window_seconds * interval '1 second' * coalesce(
                           (select time_factor from extensions e
                            where (e.contest_id, e.account_id) = (a.contest_id, a.account_id)), 1))
from contests c
where c.id = a.contest_id and c.scoring = 'POINTS' and not a.by_staff
  and a.expires_at = date_trunc('minute', a.expires_at) and a.expires_at > now() - interval '1 minute';

alter table grade_log alter actor_id drop not null; -- null: the server did it by itself

-- Grades follow from the rules, so stored work from such a minute may now count for more. The log says whose.
with zones as materialized (select name from pg_timezone_names),
sent as (
    select c.course_id, c.id as contest_id, c.slug, s.account_id, c.late_until,
           date_trunc('minute', s.submitted_at) as minute, coalesce(zones.name, 'UTC') as zone,
           case when e.ends_at is not null and (e.shortens or e.ends_at > c.ends_at) then e.ends_at else c.ends_at end as due
    from contests c
    join attempts a on a.contest_id = c.id and not a.by_staff
    join submissions s on s.attempt_id = a.id and s.submitted_at > date_trunc('minute', s.submitted_at)
    join judgements j on j.submission_id = s.id and j.is_current and j.score > 0
    left join extensions e on (e.contest_id, e.account_id) = (c.id, a.account_id)
    left join courses k on k.id = c.course_id
    left join zones on zones.name = coalesce(k.time_zone, c.time_zone)
    where c.scoring = 'POINTS')
insert into grade_log (course_id, contest_id, contest, student_id, action, detail, at)
select distinct course_id, contest_id, slug, account_id, 'upgrade',
       'A deadline now includes its minute. Work that this student sent in such a minute is a day less late, and may count for more.',
       now()
from sent
where minute in (due, late_until)
   or late_until is not null and minute > due and (minute at time zone zone)::time = (due at time zone zone)::time;
