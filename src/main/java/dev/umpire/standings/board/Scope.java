package dev.umpire.standings.board;

import dev.umpire.contest.Contest;
import dev.umpire.course.Course;
import dev.umpire.platform.Refusal;

/** Identifies a board. The slug is empty for the overall board. */
public record Scope(Kind kind, String slug) {
    public enum Kind {
        OVERALL,
        COURSE,
        CONTEST
    }

    public static final Scope OVERALL = new Scope(Kind.OVERALL, "");

    public static Scope course(String slug) {
        return new Scope(Kind.COURSE, slug);
    }

    public static Scope contest(String slug) {
        return new Scope(Kind.CONTEST, slug);
    }

    Refusal absent() {
        return kind == Kind.COURSE ? Course.absent(slug) : Contest.absent(slug);
    }
}
