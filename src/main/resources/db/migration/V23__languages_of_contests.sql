-- The languages that a contest takes and their time factors, as JSON. Null: it has never set any.
alter table contests add column language_rules text;

-- How many times the problem's time limit a program was given. A rejudge compares it with the present factor.
alter table judgements add column time_factor numeric not null default 1;
alter table proposals add column time_factor numeric not null default 1;
alter table tryouts add column time_factor numeric not null default 1;

-- Whether `languages` takes account of the drivers in the package's include folder. The server reads the others at its start.
alter table revisions add column drivers_read boolean not null default false;
