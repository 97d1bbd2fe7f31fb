alter table grade_log alter actor_id drop not null; -- null: the server, by itself

-- What an applied rejudge did to a student's points for its problem.
create table rejudged_points (
    rejudge_id    bigint         not null references rejudges,
    account_id    bigint         not null references accounts,
    contest_id    bigint references contests, -- null: practice
    points_before numeric(12, 2) not null,
    points_after  numeric(12, 2) not null,
    grade_before  numeric(12, 2), -- in the whole contest; null, like the next, in practice and in the rows made below
    grade_after   numeric(12, 2)
);
create index rejudged_points_by_rejudge on rejudged_points (rejudge_id);

-- The finished contests that an applied rejudge gave another full score.
create table rejudged_full_scores (
    rejudge_id   bigint         not null references rejudges,
    contest_id   bigint         not null references contests,
    score_before numeric(12, 2) not null,
    score_after  numeric(12, 2) not null,
    primary key (rejudge_id, contest_id)
);

-- Earlier rejudges keep the numbers that they showed: the best on each part, before any lateness.
insert into rejudged_points (rejudge_id, account_id, contest_id, points_before, points_after)
select rejudge_id, account_id, contest_id, sum(before), sum(after)
from (select r.id as rejudge_id, a.account_id, a.contest_id, max(x.before) as before, max(x.after) as after
      from rejudges r
      join attempts a on a.problem_id = r.problem_id and a.trial_revision_id is null
                      and (r.contest_id is null or a.contest_id = r.contest_id)
      join submissions s on s.attempt_id = a.id and s.submitted_at <= r.ended_at
      join judgements j on j.submission_id = s.id and j.is_current
      left join proposals p on p.rejudge_id = r.id and p.submission_id = s.id and p.kept_because is null
      left join judgements b on b.id = p.before_id
      cross join lateral (
          select part, score as before, 0 as after
          from part_results(a.part, null, coalesce(b.score, j.score), coalesce(b.parts, j.parts))
          union all
          select part, 0, score
          from part_results(a.part, null, coalesce(p.score, j.score), coalesce(p.parts, j.parts))) x
      where r.status = 'APPLIED'
      group by r.id, a.account_id, a.contest_id, x.part) best
group by rejudge_id, account_id, contest_id
having sum(after) <> sum(before);

-- When another revision was published in place of the kept one. Work from before the upgrade counts as it did.
alter table contest_problems add kept_at timestamptz;
update contest_problems set kept_at = now() where kept_revision_id is not null;

-- A digest of what a part's inputs are made from, by which it is known under another name.
alter table parts add source text;

-- Scoring now maps the parts of one revision to those of another. Each contest where that can matter gets an entry.
insert into grade_log (course_id, contest_id, contest, action, detail, at)
select k.course_id, k.id, k.slug, 'upgrade',
       'Some work on ' || p.slug || ' was judged when it had other parts. A renamed part now counts once and stays solved, ' ||
       'and what another revision judged earns its share of the points here. Grades may differ.',
       now()
from contest_problems listed
join contests k on k.id = listed.contest_id
join problems p on p.id = listed.problem_id
cross join lateral (select coalesce(listed.kept_revision_id, p.published_revision_id) as id) counting
where exists (
    select from parts judged
    where judged.revision_id in (
              select j.revision_id
              from attempts a join submissions s on s.attempt_id = a.id
                              join judgements j on j.submission_id = s.id and j.is_current
              where a.contest_id = k.id and a.problem_id = p.id and not a.by_staff)
      and not exists (select from parts same
                      where same.revision_id = counting.id and same.name = judged.name and same.points = judged.points));
