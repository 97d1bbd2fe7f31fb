alter table grade_log alter actor_id drop not null; -- null: the server, by itself
