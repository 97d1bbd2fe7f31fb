package dev.umpire.course;

import java.util.List;
import java.util.Set;

/** Tells in which courses people have work. The package that stores the work implements it. */
public interface CourseWork {
    /** Returns each pair of a course and one of these accounts that has begun or sent work in the course's contests. */
    Set<Member.Key> of(List<Long> accountIds);
}
