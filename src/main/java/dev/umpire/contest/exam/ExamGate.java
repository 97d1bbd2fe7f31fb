package dev.umpire.contest.exam;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.ExamScope;
import dev.umpire.account.OpenInExams;
import dev.umpire.contest.Contest;
import dev.umpire.platform.http.Api;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ObjectUtils;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Notes where each sitting student's requests come from, and holds a student who sits an exam to that exam. */
@Singleton
public record ExamGate(Sitters sitters, Sightings sightings, InstantSource clock) {

    @ServerRequestFilter(nonBlocking = true, priority = Priorities.AUTHORIZATION)
    public void filter(ResourceInfo route, RoutingContext context) {
        Authentication.callerIfAny(context).ifPresent(caller -> {
            List<Sitters.Sitter> own = sitters.of(caller.accountId());
            // An admin is staff of every contest, whatever seat is stored.
            if (!own.isEmpty() && !caller.isAdmin()) {
                supervise(caller, own, route, context);
            }
        });
    }

    private void supervise(Caller caller, List<Sitters.Sitter> own, ResourceInfo route, RoutingContext context) {
        Instant now = clock.instant();
        OpenInExams open = ObjectUtils.firstNonNull(
                route.getResourceMethod().getAnnotation(OpenInExams.class),
                route.getResourceClass().getAnnotation(OpenInExams.class));
        List<Contest> exams = new ArrayList<>();
        for (Sitters.Sitter sitter : own) {
            Contest contest = sitter.rules().contest();
            if (sitter.allowance().runs(now)) {
                if (open == null || !open.polled()) {
                    sightings.note(contest, caller, !Api.serves(route), now);
                }
                if (contest.supervision.exam()) {
                    exams.add(contest);
                }
            }
        }
        if (exams.isEmpty()) {
            return;
        }
        ExamScope scope = new ExamScope(
                exams.stream().map(exam -> exam.id).collect(Collectors.toSet()),
                exams.stream().flatMap(exam -> exam.problemIds().stream()).collect(Collectors.toSet()),
                exams.get(0).slug,
                exams.get(0).title);
        Authentication.confine(context, scope);
        if (open == null) {
            throw scope.shut();
        }
    }
}
