package dev.umpire.grading.tryout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.program.SentCode;
import dev.umpire.grading.submission.SentFile;
import dev.umpire.judge.Bytes;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The route that runs a program without submitting it. */
@Path(Api.BASE)
@Tag(name = "Solving")
@OpenInExams
public class TryoutResource {
    /** A program, with either an input or the id of a submission that has a counterexample. */
    public record TryoutRequest(
            @Nullable String language,
            @Nullable String source,
            @Nullable String zip,
            @Nullable String input,
            @Nullable Long counterexample) {}

    private final Tryouts tryouts;

    TryoutResource(Tryouts tryouts) {
        this.tryouts = tryouts;
    }

    @POST
    @Path("/problems/{slug}/tryouts")
    @Blocking
    public CompletionStage<TryoutView> tryOut(
            @BeanParam Programs.Destination destination, TryoutRequest request, @Context Caller caller)
            throws IOException {
        Tryouts.Draft draft = new Tryouts.Draft(
                destination, new SentCode(request.language(), SentCode.Naming.BINDING, List.of(fileIn(request))));
        String input = request.input();
        Long counterexample = request.counterexample();
        if (input != null && counterexample == null) {
            return tryouts.onOwnInput(caller, draft, Bytes.of(input));
        }
        if (input == null && counterexample != null) {
            return tryouts.onCounterexample(caller, draft, counterexample);
        }
        throw Refusal.invalidField("input", "or %s must be given: exactly one of the two.", "counterexample");
    }

    private static SentFile fileIn(TryoutRequest request) {
        String zip = request.zip();
        if (zip == null) {
            return SentFile.of("", Fields.required("source", request.source()).getBytes(UTF_8));
        }
        if (request.source() != null) {
            throw Refusal.invalidField("zip", "cannot be given together with %s.", "source");
        }
        try {
            return SentFile.of("program.zip", Base64.getDecoder().decode(StringUtils.deleteWhitespace(zip)));
        } catch (IllegalArgumentException e) {
            throw Refusal.invalidField("zip", "must be in Base64.");
        }
    }
}
